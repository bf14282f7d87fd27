from functools import partial

import pytest

from fairdeal.competition.series.leaderboards.counting import earned_placing
from fairdeal.play.games.game import Game
from tests.support.api import Api
from tests.support.challenges import attempt, secret_deal, winning_line
from tests.support.site import at_once

CHALLENGE = "/v1/challenges/golf/2027-01-31"
BOARD = f"{CHALLENGE}/leaderboard"


@pytest.fixture
def line(site, api, solver):
    site.set_clock("2027-01-31T09:30:00Z")
    api.get(CHALLENGE)
    return winning_line(solver, secret_deal(site))


def finishers(api, line, *cleared):
    players = [api.sign_up() for _ in cleared]
    for player, count in zip(players, cleared, strict=True):
        attempt(player, clear=count, line=line)
    return players


def test_equals_share_a_rank_wherever_it_is_shown(api, line):
    finishers(api, line, 1, 35, 0, 3, 1, 3, 1)
    board = api.get(BOARD)["items"]
    assert [(row["rank"], row["score"]) for row in board] == [
        (1, 0),
        (2, 32),
        (2, 32),
        (4, 34),
        (4, 34),
        (4, 34),
        (7, 35),
    ]

    for limit in (1, 2, 3):
        assert api.all_items(BOARD, limit=limit) == board
    for place, window in ((0, board[:3]), (1, board[:3]), (3, board[2:5]), (6, board[4:])):
        player_id = board[place]["player"]["id"]
        assert api.get(BOARD, around=player_id, limit=3)["items"] == window
        assert api.get(BOARD, around=player_id, limit=1)["items"] == [board[place]]
        assert api.all_items(BOARD, around=player_id, limit=3) == board[board.index(window[0]) :]
        assert api.get(f"/v1/players/{player_id}/challenges")["items"][0]["rank"] == board[place]["rank"]
    assert api.refusal("GET", f"{BOARD}?around={api.sign_up().id}") == "not_found"

    challenge = api.get(CHALLENGE)
    assert challenge["finishers"] == 7
    assert [(row["score"], row["count"]) for row in challenge["scores"]] == [(0, 1), (32, 2), (34, 3), (35, 1)]


def test_quitting_early_gains_nothing_and_equals_are_listed_fastest_first(site, api, ada, bob, line):
    slow, quick = ada.post(f"{CHALLENGE}/games"), bob.post(f"{CHALLENGE}/games")
    site.set_clock("2027-01-31T09:30:01Z")
    bob.resign(bob.move_each(quick, ["draw"] * 3))
    site.set_clock("2027-01-31T09:30:02Z")
    ada.resign(slow)
    assert [(row["rank"], row["player"]["name"]) for row in api.get(BOARD)["items"]] == [(1, "Bob"), (1, "Ada")]


def test_among_wins_fewer_moves_rank_higher():
    def placing(status, score, moves, elapsed):
        game = Game._make([None] * len(Game._fields))._replace(id="g", challenge_id="c", created_at=0)
        return earned_placing(
            game._replace(status=status, score=score, move_count=moves, updated_at=elapsed),
            excluded=False,
            place_expired=False,
        )

    assert placing("won", 0, 45, 9000) < placing("won", 0, 46, 10) < placing("lost", 1, 40, 10)


def test_paging_while_results_arrive_repeats_and_skips_nothing(api, line):
    earlier = {player.id for player in finishers(api, line, 1, 1, 2, 2, 3, 0)}
    seen, page = [], api.get(BOARD, limit=2)
    while page["next"]:
        seen += page["items"]
        finishers(api, line, 4, *([1] if len(seen) == 2 else []))
        page = api.get(BOARD, limit=2, cursor=page["next"])
    ids = [row["player"]["id"] for row in seen + page["items"]]
    assert len(ids) == len(set(ids))
    assert earlier <= set(ids)


def test_players_finishing_at_once_are_all_counted(site, api, line):
    players = [api.sign_up() for _ in range(8)]
    at_once(*(partial(attempt, player, clear=number % 2, line=line) for number, player in enumerate(players)))
    assert [row["rank"] for row in api.get(BOARD)["items"]] == [1] * 4 + [5] * 4
    assert site.command("audit").exit_code == 0


def test_a_ban_takes_a_player_off_the_boards_until_it_is_lifted(site, api, line):
    cheat, honest = finishers(api, line, 2, 1)
    board, log = api.get(BOARD), site.sql("SELECT * FROM entries ORDER BY game_id, seq")

    for _ in range(2):
        assert site.command("ban", cheat.id).exit_code == 0
    assert cheat.refusal("GET", "/v1/me") == "unauthorized"
    assert [(row["rank"], row["player"]["id"]) for row in api.get(BOARD)["items"]] == [(1, honest.id)]
    assert api.get(CHALLENGE)["scores"] == [{"score": 34, "count": 1}]
    assert api.get(f"/v1/players/{cheat.id}/challenges")["items"][0]["rank"] is None
    assert site.sql("SELECT * FROM entries ORDER BY game_id, seq") == log
    assert site.command("audit").exit_code == 0

    assert site.command("ban", cheat.id, "--lift").exit_code == 0
    assert cheat.get(BOARD) == board
    assert site.command("ban", "nobody").output == "Error: There is no player with that id.\n"


def test_a_banned_player_cannot_sign_in_again(site):
    backend = Api(site.node(signup_key="sesame").http, "sesame")
    site.command("ban", backend.post("/v1/players", {"external_id": "7"})["id"])
    assert backend.refusal("POST", "/v1/players", {"external_id": "7"}) == "forbidden"


def streak(player):
    found = next(row for row in player.get(f"/v1/players/{player.id}")["streaks"] if row["variant"] == "golf")
    return found["current"], found["longest"]


def play(player, day):
    player.resign(player.move(player.post(f"/v1/challenges/golf/{day}/games"), "draw"))


def test_three_days_make_a_streak_and_a_missed_day_ends_it(site, ada):
    for day in ("2027-02-27", "2027-02-28", "2027-03-01"):
        site.set_clock(f"{day}T12:00:00Z")
        play(ada, day)
    assert streak(ada) == (3, 3)
    site.set_clock("2027-03-03T11:59:59.999Z")
    assert streak(ada) == (3, 3)
    site.set_clock("2027-03-03T12:00:00Z")
    assert streak(ada) == (0, 3)
    play(ada, "2027-03-03")
    assert streak(ada) == (1, 3)

    def calendar(**filters):
        return [day["date"] for day in ada.all_items(f"/v1/players/{ada.id}/challenges", limit=1, **filters)]

    assert calendar() == ["2027-03-03", "2027-03-01", "2027-02-28", "2027-02-27"]
    assert calendar(**{"from": "2027-02-28", "to": "2027-03-01"}) == ["2027-03-01", "2027-02-28"]
    assert calendar(variant="yukon") == []


def test_playing_tomorrow_first_keeps_a_streak_alive(site, ada):
    site.set_clock("2027-01-29T12:00:00Z")
    play(ada, "2027-01-29")
    play(ada, "2027-01-30")
    site.set_clock("2027-01-31T12:00:00Z")
    play(ada, "2027-02-01")
    assert streak(ada) == (2, 2)
    play(ada, "2027-01-31")
    assert streak(ada) == (4, 4)


def test_resigning_without_a_move_is_no_streak(ada):
    attempt(ada)
    assert streak(ada) == (0, 0)

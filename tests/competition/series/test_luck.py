import json
from typing import get_args

import pytest

from fairdeal.competition.series.hosting import luck
from fairdeal.engine import State, rules_for
from fairdeal.runtime.web import limits
from fairdeal.solver import Difficulty
from fairdeal.solver.search import solve
from tests.support.series import host_series, play, put_deal, start

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])

DEAL = {"pysol": "27"}  # Its win is far from what the cards in sight suggest.
LINE = solve(rules_for("golf"), State.deal(rules_for("golf"), DEAL).position).line


def on_day(site, day):
    """Go to a day of February, for which each series of Golf has DEAL ready, so that the solver plans for it once."""
    date = f"2027-02-{day:02}"
    site.set_clock(f"{date}T13:00:00Z")
    site.sql(
        "INSERT INTO ready_deals (series_id, date, deal, par, expires_at) "
        "SELECT id, :date, :deal, :par, :never FROM series WHERE variant = 'golf' ON CONFLICT DO NOTHING",
        date=date,
        deal=json.dumps(DEAL),
        par=len(LINE),
        never=2**62,
    )


def path_of(series, player):
    return f"{series}/members/{player.id}/luck"


def test_the_last_seven_closed_attempts_are_reviewed_a_few_at_a_time(site, club, ada, bob):
    played = []
    for day in (1, 2, 3, 4, 6, 7, 8, 9, 10):
        on_day(site, day)
        played.append(game := start(bob, club))
        if day != 9:  # That one expires.
            bob.resign(bob.move(game, LINE[0]) if day == 8 else game)
    play(ada, club)
    play(bob, host_series(ada))

    for reviewed in (3, 6):
        reply = ada.call("GET", path_of(club, bob))
        assert (reply.status_code, reply.json()["code"], reply.headers["Retry-After"]) == (503, "busy", "1")
        assert reply.json()["detail"].startswith(f"{reviewed} of these 7")
    found = ada.get(path_of(club, bob))
    assert found["player"]["id"] == bob.id
    assert [row["game_id"] for row in found["games"]] == [game["id"] for game in played[-2:0:-1]]
    assert [row["date"][-2:] for row in found["games"]] == ["09", "08", "07", "06", "04", "03", "02"]
    assert [row["median_move_ms"] for row in found["games"][:2]] == [None, 0]
    for row in found["games"]:
        review = ada.get(f"/v1/games/{row['game_id']}/review")
        assert (row["luck"], row["score"]) == (review["luck"], review["score"])
    assert (found["threshold"], found["stands_out"]) == (luck.THRESHOLDS[None][6], False)


@on_sqlite
def test_a_scout_of_the_daily_stands_out_to_the_operator(site, admin, ada, bob):
    daily = "/v1/series/golf"
    for day in (1, 2, 3):
        on_day(site, day)
        game = start(bob, daily)
        for move in LINE:
            game = bob.move(game, move)
    on_day(site, 5)
    found = admin.get(path_of(daily, bob))
    assert found["mean_luck"] == pytest.approx(sum(row["luck"] for row in found["games"]) / 3, abs=0.005)
    assert (found["threshold"], found["stands_out"], found["honest_share"]) == (luck.THRESHOLDS[None][2], True, 0.01)
    assert bob.refusal("GET", path_of(daily, bob)) == "forbidden"

    none = admin.get(path_of(daily, ada))
    assert [none[name] for name in ("games", "mean_luck", "threshold", "stands_out")] == [[], None, None, False]


@on_sqlite
def test_one_deal_of_the_hosts_leaves_no_threshold(site, club, ada, bob):
    put_deal(ada, club, deal=DEAL)
    play(bob, club)
    on_day(site, 1)
    play(bob, club)
    on_day(site, 2)
    found = ada.get(path_of(club, bob))
    assert (len(found["games"]), found["mean_luck"], found["threshold"]) == (2, 0, None)


def test_every_difficulty_has_thresholds_but_only_under_the_rules_that_were_measured():
    for difficulty in get_args(Difficulty):
        assert luck.luck_threshold(rules_for("golf"), difficulty, luck.MOST_GAMES) == luck.THRESHOLDS[difficulty][-1]
    assert luck.luck_threshold(rules_for("golf", {"wrap": False}), None, 1) == luck.THRESHOLDS[None][0]
    assert luck.luck_threshold(rules_for("golf", {"queens_on_kings": True}), None, 1) is None


@on_sqlite
def test_luck_needs_a_player_and_in_yukon_there_is_only_pace(site, club, ada, bob):
    assert ada.refusal("GET", f"{club}/members/{club.rpartition('/')[2]}/luck") == "not_found"
    yukon = host_series(ada, variant="yukon")
    put_deal(ada, yukon, deal={"pysol": "2"})
    game = start(bob, yukon)
    bob.resign(bob.move(game, game["board"]["legal_moves"][0]["move"]))
    on_day(site, 1)
    found = ada.get(path_of(yukon, bob))
    assert [(row["luck"], row["cost"], row["median_move_ms"]) for row in found["games"]] == [(None, None, 0)]
    assert [found[name] for name in ("mean_luck", "mean_cost", "threshold", "stands_out")] == [None, None, None, False]
    assert ada.get(path_of(yukon, bob), period="2027-02")["games"] == []


@on_sqlite
@pytest.mark.slow
def test_one_who_copies_the_cards_into_a_casual_game_and_follows_its_advice_stands_out(site, club, ada, bob):
    twin, moves = bob.deal(deal=DEAL), []
    while twin["status"] == "playing":
        moves += (line := bob.get(f"/v1/games/{twin['id']}/advice")["line"])
        twin = bob.move(twin, *line)
    verdicts = []
    for day, played in enumerate(
        [moves, [], moves, moves], start=1
    ):  # A thrown game raises the mean, and hides nothing.
        on_day(site, day)
        bob.resign(bob.move_each(start(bob, club), played))
        on_day(site, day + 1)
        verdicts.append((found := ada.get(path_of(club, bob)))["stands_out_for"])
    assert (verdicts[-1], found["stands_out"], "adviser" in verdicts[:-1]) == ("adviser", True, False)
    assert [row["cost"] == 0 for row in found["games"]] == [True, True, False, True]


@on_sqlite
def test_new_reviews_count_against_the_hosts_limit(site):
    on_day(site, 1)
    node = site.node(rate_limits="on")
    host, early, late = (node.sign_up() for _ in range(3))
    club = host_series(host)
    put_deal(host, club, deal=DEAL)
    for player in (early, late):
        play(player, club)
    on_day(site, 2)
    host.get(path_of(club, early))
    site.sql("UPDATE rate_counters SET used = :used", used=limits.SOLVES.most)
    assert host.refusal("GET", path_of(club, late)) == "rate_limited"
    host.get(path_of(club, early))

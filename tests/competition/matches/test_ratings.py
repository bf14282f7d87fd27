"""Every ending of a quick match is rated once or void, and the audit agrees."""

import json
from functools import partial
from itertools import combinations

import pytest

from tests.support.matches import Clock, ask, changes, concede, make_a_move, pair, path_of, standing
from tests.support.site import at_once

WIN, LOSS = 79, -79  # between newcomers


@pytest.fixture(autouse=True)
def clock(site):
    return Clock(site)


@pytest.fixture
def dealt(ada, bob, clock):
    """A quick match near its end, in which both have moved and Ada has cleared a card."""
    path = pair(ada, bob)
    game = ada.post(f"{path}/games")
    bob.post(f"{path}/games")
    clock.advance(280)
    make_a_move(bob, path)
    while game["score"] == 35:
        game = ada.move(game, min(game["board"]["legal_moves"], key=lambda move: move["move"] == "draw")["move"])
    return path


def flaws(site):
    return [
        (line["kind"], line["code"])
        for line in map(json.loads, site.command("audit", "--json").stdout.splitlines()[:-1])
    ]


def ratings(api, *players):
    return [[(row["rating"], row["matches"]) for row in api.get(f"/v1/players/{one.id}")["ratings"]] for one in players]


def assert_won_once(site, api, path, winner, loser):
    assert ratings(api, winner, loser) == [[(1500 + WIN, 1)], [(1500 + LOSS, 1)]]
    match = api.get(path)
    assert (match["status"], match["rated"], changes(match, winner, loser)) == ("finished", True, [WIN, LOSS])
    assert [standing(match, one)["rank"] for one in (winner, loser)] == [1, 2]
    assert (flaws(site), site.sql("SELECT * FROM tickets")) == ([], [])


def finish(player, path):
    for _ in range(2):
        player.resign(player.post(f"{path}/games"))


def test_finished(site, api, ada, bob, dealt):
    finish(ada, dealt)
    assert changes(api.get(dealt), ada, bob) == [None, None]
    finish(bob, dealt)
    assert_won_once(site, api, dealt, ada, bob)
    assert api.get(f"/v1/players/{ada.id}")["ratings"] == [
        {"variant": "golf", "rating": 1579, "deviation": 242, "matches": 1, "opponents": 1}
    ]


@pytest.mark.parametrize("noticed_by", ["housekeeping", "asking again", "the table", "three nodes at once"])
def test_timed_out_unread(site, api, ada, bob, dealt, clock, noticed_by):
    clock.advance(300)
    {
        "housekeeping": lambda: site.run_jobs(),
        "asking again": lambda: ask(bob.via(api), "yukon") and bob.post(f"{path_of(ask(bob, 'yukon'))}/leave"),
        "the table": lambda: api.get("/v1/ratings/golf"),
        "three nodes at once": lambda: at_once(*(partial(site.node().get, dealt) for _ in range(3))),
    }[noticed_by]()
    assert site.sql("SELECT count(*) FROM rating_changes") == [(2,)]
    assert_won_once(site, api, dealt, ada, bob)


@pytest.mark.parametrize("then", ["finishes", "leaves too", "runs out of time"])
def test_one_who_leaves_while_ahead_loses(site, api, ada, bob, dealt, clock, then):
    ada.post(f"{dealt}/leave")
    {
        "finishes": lambda: finish(bob, dealt),
        "leaves too": lambda: bob.post(f"{dealt}/leave"),
        "runs out of time": lambda: clock.advance(300),
    }[then]()
    assert_won_once(site, api, dealt, bob, ada)


@pytest.mark.parametrize("how", ["banned", "erased"])
def test_one_who_is_removed_loses(site, api, ada, bob, dealt, how):
    site.command("ban", ada.id) if how == "banned" else ada.call("DELETE", "/v1/me")
    finish(bob, dealt)
    assert_won_once(site, api, dealt, bob, ada)
    assert standing(api.get(dealt), ada)["player"]["name"] is None


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_rating_that_fails_half_way_leaves_nothing_and_is_made_later(site, api, ada, bob, dealt, clock):
    clock.advance(300)
    site.sql("CREATE TRIGGER fail BEFORE UPDATE ON ratings BEGIN SELECT RAISE(ABORT, 'failed'); END")
    assert api.call("GET", dealt).status_code == 500
    assert (site.sql("SELECT * FROM rating_changes"), flaws(site)) == ([], [])
    site.sql("DROP TRIGGER fail")
    assert_won_once(site, site.node(), dealt, ada, bob)


@pytest.mark.parametrize("how", ["left", "banned", "never came"])
def test_a_player_who_was_never_dealt_a_round_voids_it(site, api, ada, bob, clock, how):
    path = pair(ada, bob)
    finish(ada, path)
    {
        "left": lambda: bob.post(f"{path}/leave"),
        "banned": lambda: site.command("ban", bob.id),
        "never came": lambda: clock.advance(300),
    }[how]()
    match = api.get(path)
    assert (match["status"], match["rated"], match["unrated_reason"]) == ("finished", False, "void")
    assert (changes(match, ada, bob), ratings(api, ada, bob), flaws(site)) == ([None, None], [[], []], [])


def test_an_edited_round_rates_nobody(site, api, ada, bob, dealt, clock):
    site.sql("UPDATE games SET score = 0 WHERE player_id = :id", id=bob.id)
    clock.advance(300)
    assert (api.get(dealt)["unrated_reason"], ratings(api, ada, bob)) == ("damaged", [[], []])


def test_a_tie_is_a_draw_which_favours_the_weaker(site, api, ada, bob, clock):
    clock.beat(ada, bob)
    ask(ada)
    clock.advance(15)
    path = pair(ada, bob)
    for player in ada, bob:
        make_a_move(player, path)
        finish(player, path)
    match = api.get(path)
    assert ([row["rank"] for row in match["standings"]], flaws(site)) == ([1, 1], [])
    assert changes(match, ada, bob) == [-15, 15]


def test_a_pair_is_rated_three_times_a_day(site, api, ada, bob, clock):
    ada.post(f"{pair(ada, bob)}/leave")  # A void match is not one of the three.
    played = [clock.beat(ada, bob, variant) for variant in ("golf", "yukon", "golf", "yukon")]
    assert [match["unrated_reason"] for match in played] == [None, None, None, "pair_limit"]
    assert changes(played[-1], ada, bob) == [None, None]
    clock.advance(24 * 3600 - 61)
    assert [clock.beat(ada, bob)["rated"] for _ in range(2)] == [False, True]
    golf, yukon = api.get(f"/v1/players/{ada.id}")["ratings"]
    assert (golf["matches"], golf["opponents"], yukon["matches"], flaws(site)) == (3, 1, 1, [])


def test_the_table(site, api, clock):
    players = [api.sign_up(f"Player {number}") for number in range(6)]
    *most, last = combinations(players, 2)
    for winner, loser in most:
        clock.beat(winner, loser)

    def listed(**query):
        rows = api.all_items("/v1/ratings/golf", limit=2, **query)
        assert flaws(site) == []
        return [(row["rank"], players.index(next(p for p in players if p.id == row["player"]["id"]))) for row in rows]

    assert listed() == [(1, 0), (2, 1), (3, 2), (4, 3)]
    clock.beat(*last)
    assert listed(around=players[3].id) == [(4, 3), (5, 4), (6, 5)]
    assert api.get("/v1/ratings/yukon")["items"] == []
    site.command("ban", players[0].id)
    players[2].call("DELETE", "/v1/me")
    assert listed() == [(1, 1), (2, 3), (3, 4), (4, 5)]
    site.command("ban", players[0].id, "--lift")
    assert listed() == [(1, 0), (2, 1), (3, 3), (4, 4), (5, 5)]


def test_equal_ratings_share_a_rank_across_pages(site, api, clock):
    pairs = [(api.sign_up(), api.sign_up()) for _ in range(3)]
    for winner, loser in pairs:
        clock.beat(winner, loser)
    site.sql("UPDATE ratings SET opponents = 4")  # One more opponent lists them.
    for (winner, _), (_, loser) in zip(pairs, pairs[1:] + pairs[:1], strict=True):
        clock.beat(winner, loser)
    assert [row["rank"] for row in api.all_items("/v1/ratings/golf", limit=2)] == [1, 1, 1, 4, 4, 4]


@pytest.mark.parametrize("database", ["sqlite"])  # The tests above run the audit's queries on both.
@pytest.mark.parametrize(
    ("edit", "kind"),
    [
        ("UPDATE ratings SET rating = rating + 1", "player"),
        ("UPDATE ratings SET opponents = 5", "player"),
        ("UPDATE ratings SET listed = true", "player"),
        ("DELETE FROM ratings", "player"),
        ("UPDATE rating_changes SET mu = mu + 0.01 WHERE number = 1", "match"),
        ("UPDATE rating_changes SET change = 0", "match"),
        ("DELETE FROM rating_changes WHERE number = 1", "match"),
        ("UPDATE rating_changes SET number = 3 WHERE number = 1", "match"),
        ("UPDATE seats SET departure = -departure", "match"),
        ("UPDATE matches SET quick = false", "match"),
        ("INSERT INTO rating_bands VALUES ('golf', 0, 1600, 1)", "ratings"),
    ],
)
def test_the_audit_finds_an_edit(site, ada, bob, clock, edit, kind):
    concede(pair(ada, bob), ada, bob)
    clock.beat(ada, bob)
    site.sql(edit)
    assert flaws(site)[0] == (kind, "rating_mismatch")

"""Quick matches that a player does not come to, or does not play."""

import pytest

from tests.support.matches import Clock, ask, changes, concede, host, make_a_move, pair, path_of, standing


@pytest.fixture(autouse=True)
def clock(site):
    return Clock(site)


def assert_unrated(site, match, reason, *players):
    assert (match["status"], match["rated"], match["unrated_reason"]) == ("finished", False, reason)
    assert (changes(match, *players), site.command("audit").exit_code) == ([None, None], 0)


@pytest.mark.parametrize(("last_move_s", "reason"), [(269, "abandoned"), (271, None)])
def test_a_match_that_runs_out_is_rated_only_if_someone_was_still_moving(api, ada, bob, clock, last_move_s, reason):
    path = pair(ada, bob)
    make_a_move(bob, path)
    ada.post(f"{path}/games")
    clock.advance(last_move_s)
    make_a_move(ada, path)
    clock.advance(300)
    match = api.get(path)
    assert (match["unrated_reason"], None in changes(match, ada, bob)) == (reason, bool(reason))


@pytest.mark.parametrize("how", ["leaves too", "resigns", "runs out of time"])
def test_nobody_gains_points_without_a_move(site, api, ada, bob, clock, how):
    path = pair(ada, bob)
    bob.post(f"{path}/games")
    make_a_move(ada, path)
    ada.post(f"{path}/leave")
    {
        "leaves too": lambda: bob.post(f"{path}/leave"),
        "resigns": lambda: [bob.resign(bob.post(f"{path}/games")) for _ in range(2)],
        "runs out of time": lambda: clock.advance(300),
    }[how]()
    assert_unrated(site, api.get(path), "unplayed", ada, bob)


@pytest.mark.parametrize("then", ["stays away", "leaves"])
def test_nobody_loses_points_without_a_move_since_they_may_have_seen_no_card(site, api, ada, bob, clock, then):
    path = pair(ada, bob)
    bob.post(f"{path}/games")  # His page shows no card until Ada has come, and he closes it.
    clock.advance(10)
    make_a_move(ada, path)
    for _ in range(2):
        ada.resign(ada.post(f"{path}/games"))
    clock.advance(300) if then == "stays away" else bob.post(f"{path}/leave")
    assert_unrated(site, api.get(path), "unplayed", ada, bob)


@pytest.mark.parametrize("noticed_by", ["the latecomer", "the job process"])
def test_the_server_calls_off_a_match_that_a_player_has_not_come_to(site, api, ada, bob, clock, noticed_by):
    path = pair(ada, bob)
    bob.post(f"{path}/games")
    clock.advance(15)
    assert ada.refusal("POST", f"{path}/games") == "match_over"
    if noticed_by == "the latecomer":
        assert ask(ada)["status"] == "waiting"
    else:
        site.run_jobs("call_off", "settle")
    assert_unrated(site, api.get(path), "void", ada, bob)


def test_giving_up_on_absent_opponents_is_no_miss_for_either(ada, bob, clock):
    for _ in range(3):
        path = pair(ada, bob)
        ada.post(f"{path}/games")
        clock.advance(5)
        ada.post(f"{path}/leave")
    assert (ask(ada)["status"], ask(bob)["status"]) == ("waiting", "playing")


def test_waits_that_came_to_nothing_are_not_among_a_players_matches(ada, clock):
    for _ in range(2):
        ask(ada)
        clock.advance(60)
    waiting = ask(ada)
    assert ada.get(f"/v1/players/{ada.id}/matches")["items"] == [waiting]


def test_one_who_came_can_call_the_match_off_for_good(site, api, ada, bob, clock):
    path = pair(ada, bob)
    game = ada.post(f"{path}/games")
    assert api.get(path)["may_call_off_at"] == "2027-01-31T09:30:15.000Z"
    clock.advance(14.999)
    assert ada.refusal("POST", f"{path}/call-off") == "match_in_progress"
    clock.advance(0.001)
    assert bob.refusal("POST", f"{path}/call-off") == api.sign_up().refusal("POST", f"{path}/call-off") == "forbidden"

    match = ada.post(f"{path}/call-off")
    assert_unrated(site, match, "void", ada, bob)
    assert (ada.post(f"{path}/call-off"), match["may_call_off_at"]) == (match, None)
    assert (bob.refusal("POST", f"{path}/games"), ada.reread(game)["status"]) == ("match_over", "resigned")
    assert (ada.get("/v1/me/stats")["stats"], ask(ada)["status"]) == ([], "waiting")


def test_a_match_cannot_be_called_off_once_both_have_come(api, ada, bob, clock):
    quick, hosted = pair(ada, bob), host(ada, bob)
    clock.advance(14.999)
    for player, path in (ada, quick), (bob, quick), (ada, hosted):
        player.post(f"{path}/games")
    clock.advance(5)
    for path in quick, hosted:
        assert (ada.refusal("POST", f"{path}/call-off"), api.get(path)["may_call_off_at"]) == ("forbidden", None)


def test_leaving_an_opponent_who_has_not_come_loses_nothing(site, ada, bob):
    path = pair(ada, bob)
    ada.post(f"{path}/games")
    assert_unrated(site, ada.post(f"{path}/leave"), "void", ada, bob)
    assert bob.refusal("POST", f"{path}/games") == "match_over"


@pytest.mark.parametrize("how", ["leaves", "is called off", "never comes", "never moves"])
def test_one_who_misses_three_in_a_row_must_wait_and_is_told(ada, bob, clock, how):
    def miss():
        path = pair(ada, bob)
        make_a_move(ada, path)
        if how == "never moves":
            bob.post(f"{path}/games")
        clock.advance({"leaves": 0, "is called off": 15}.get(how, 300))
        bob.post(f"{path}/leave") if how == "leaves" else ada.call("POST", f"{path}/call-off")

    for _ in range(3):
        miss()
    refused = bob.call("POST", "/v1/matches/quick", {"variant": "golf"})
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "300")
    assert "missed your last 3 quick matches" in refused.json()["detail"]
    assert ask(ada)["status"] == "waiting"

    clock.advance(300)
    concede(pair(ada, bob), ada, bob)
    ask(ada)
    clock.advance(15)
    miss()
    assert ask(bob)["status"] == "waiting"


@pytest.mark.parametrize("first_to_ask", ["the player", "the stranger"])
def test_one_whose_own_match_has_just_started_is_sent_to_it(api, ada, bob, clock, first_to_ask):
    friendly, stranger = host(bob, ada, start=False), api.sign_up()
    wait = path_of(ask(ada))
    bob.post(f"{friendly}/start")
    for player in (ada, stranger) if first_to_ask == "the player" else (stranger, ada):
        match = ask(player)
        assert path_of(match) == friendly if player is ada else match["status"] == "waiting"
    assert api.get(wait)["status"] == "cancelled"

    clock.advance(60)
    assert standing(api.get(pair(ada, stranger)), ada)

"""Who is paired with whom, and when."""

import pytest

from tests.support.matches import Clock, ask, concede, pair, path_of, standing


@pytest.fixture(autouse=True)
def clock(site):
    return Clock(site)


def rated_at(site, api, rating):
    player = api.sign_up()
    site.sql(
        "INSERT INTO ratings VALUES (:id, 'golf', :mu, 100, :rating, 1, 1, false)",
        id=player.id,
        mu=rating * 1.0,
        rating=rating,
    )
    return player


def test_two_who_ask_are_playing_and_nobody_else_can_get_in(api, ada, bob, clock):
    waiting = ask(ada)
    path, cy = path_of(waiting), api.sign_up()
    assert (waiting["status"], waiting["quick"], waiting["rated"], waiting["auto_start"]) == (
        "waiting",
        True,
        True,
        True,
    )
    assert api.get("/v1/matches")["items"] == api.get(f"/v1/players/{ada.id}/matches")["items"] == []
    assert (cy.refusal("POST", f"{path}/join"), ada.refusal("POST", f"{path}/start")) == (
        "forbidden",
        "too_few_players",
    )
    clock.advance(2)
    assert ask(ada) == waiting

    match = ask(bob)
    assert (match["id"], match["status"], match["rounds"], match["time_limit_s"]) == (waiting["id"], "playing", 2, 300)
    assert ask(ada) == ask(bob) == ask(bob, "yukon") == match
    assert ada.post(f"{path}/games")["commitment"] == bob.post(f"{path}/games")["commitment"] == match["commitments"][0]
    assert ask(cy)["status"] == "waiting"


def test_a_player_waits_for_one_variant_at_a_time(api, ada, bob):
    golf, yukon = ask(ada), ask(ada, "yukon")
    assert api.get(path_of(golf))["status"] == "cancelled"
    assert ask(bob)["status"] == "waiting"
    match = ask(bob, "yukon")
    assert (match["id"], match["rounds"], match["time_limit_s"]) == (yukon["id"], 1, 480)
    assert ask(api.sign_up())["status"] == "waiting"


def test_one_who_closed_the_tab_is_not_matched_until_they_ask_again(api, ada, bob, clock):
    first = ask(ada)
    clock.advance(6)
    second = ask(bob)
    assert second["status"] == "waiting"
    clock.advance(5.999)
    assert ask(ada)["id"] == ask(bob)["id"] == second["id"]
    assert api.get(path_of(first))["status"] == "cancelled"


def test_a_wait_lasts_as_long_as_it_is_asked_for_and_leaves_nothing_behind(site, api, ada, clock):
    path = path_of(ask(ada))
    for _ in range(2):
        clock.advance(59)
        assert path_of(ask(ada)) == path
    clock.advance(60)
    match = api.get(path)
    assert (match["status"], match["rated"], site.sql("SELECT * FROM tickets")) == ("cancelled", False, [])
    assert path_of(ask(ada)) != path


@pytest.mark.parametrize("how", ["leave", "erase", "interrupted ban"])
def test_one_who_has_gone_is_not_matched(site, ada, bob, how):
    path = path_of(ask(ada))
    if how == "interrupted ban":
        site.sql("UPDATE players SET banned = true WHERE id = :id", id=ada.id)
    else:
        assert ada.call(*(("POST", f"{path}/leave") if how == "leave" else ("DELETE", "/v1/me"))).is_success
    assert [row["player"]["id"] for row in ask(bob)["standings"]] == [bob.id]


def test_the_nearest_in_rating_is_taken(site, api, ada):
    far, near = (ask(rated_at(site, api, rating)) for rating in (1410, 1580))
    assert (far["status"], near["status"], ask(ada)["id"]) == ("waiting", "waiting", near["id"])


@pytest.mark.parametrize(("rating", "seconds"), [(1720, 4), (2900, 15)])
def test_reach_widens_with_the_longer_wait(site, api, ada, clock, rating, seconds):
    strong = rated_at(site, api, rating)
    ask(strong)
    clock.advance(seconds - 0.001)
    assert ask(strong)["status"] == ask(ada)["status"] == "waiting"
    clock.advance(0.001)
    assert standing(ask(ada), strong)


def test_one_whose_opponent_left_as_they_were_paired_goes_on_waiting(api, ada, bob):
    path = pair(ada, bob)
    assert bob.post(f"{path}/leave")["unrated_reason"] == "void"
    assert ask(ada)["status"] == "waiting"
    assert api.get(path)["status"] == "finished"


def test_one_who_is_through_need_not_wait_for_the_other(api, ada, bob):
    path = pair(ada, bob)
    for _ in range(2):
        assert path_of(ask(ada)) == path
        ada.resign(ada.post(f"{path}/games"))
    assert (ask(ada)["status"], path_of(ask(bob))) == ("waiting", path)


def test_a_rematch_starts_by_itself_and_is_not_rated(api, ada, bob):
    path = path_of(concede(pair(ada, bob), ada, bob))
    ada.post(f"{path}/rematch")
    again = concede(path_of(bob.post(f"{path}/rematch")), ada, bob)
    assert (again["status"], again["rated"], again["quick"]) == ("finished", False, False)
    assert api.get(f"/v1/players/{bob.id}")["ratings"][0]["matches"] == 1


@pytest.mark.parametrize("database", ["sqlite"])
def test_repeats_have_a_limit_of_their_own(site, ada, bob):
    limited = site.node(rate_limits="on")
    replies = [ada.via(limited).call("POST", "/v1/matches/quick", {"variant": "golf"}) for _ in range(121)]
    assert [reply.status_code for reply in replies] == [200] * 120 + [429]
    assert site.sql("SELECT used FROM rate_counters") == [(1,)]
    assert ask(bob.via(limited))["status"] == "playing"


@pytest.mark.parametrize("database", ["sqlite"])
def test_bad_requests(api, ada):
    assert api.refusal("POST", "/v1/matches/quick", {"variant": "golf"}) == "unauthorized"
    for body in ({}, {"variant": "chess"}, {"variant": "golf", "rounds": 9}):
        assert ada.refusal("POST", "/v1/matches/quick", body) == "invalid_request"
    assert (
        api.refusal("GET", "/v1/ratings/chess")
        == api.refusal("GET", f"/v1/ratings/golf?around={ada.id}")
        == "not_found"
    )

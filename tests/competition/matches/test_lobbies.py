"""Nobody is left waiting for a player who has gone."""

import pytest

from fairdeal.runtime.storage.batches import BATCH
from tests.support.matches import host, path_of, standing


def test_a_public_lobby_outlives_its_hosts_attention(site, api, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    path, private, cy = host(ada, bob, start=False, public=True), host(ada, bob, start=False), api.sign_up()
    site.set_clock("2027-01-31T09:32:00Z")
    assert ada.post(f"{path}/join")["anyone_may_start_at"] == "2027-01-31T09:35:00.000Z"
    site.set_clock("2027-01-31T09:34:59.999Z")
    assert bob.post(f"{path}/join")["anyone_may_start_at"] == "2027-01-31T09:35:00.000Z"
    assert bob.refusal("POST", f"{path}/start") == "forbidden"

    site.set_clock("2027-01-31T09:41:59.999Z")
    assert len(api.get("/v1/matches")["items"]) == 1
    site.set_clock("2027-01-31T09:42:00Z")
    assert (api.get("/v1/matches")["items"], api.get(path)["listed_until"]) == ([], "2027-01-31T09:42:00.000Z")
    assert cy.refusal("POST", f"{path}/start") == bob.refusal("POST", f"{private}/start") == "forbidden"
    started = bob.post(f"{path}/start")
    assert (started["status"], started["anyone_may_start_at"]) == ("playing", None)
    assert bob.post(f"{path}/start") == started


@pytest.mark.parametrize("how", ["left", "forgotten"])
def test_a_rematch_that_came_to_nothing_can_be_asked_for_again(site, api, ada, bob, how):
    site.set_clock("2027-01-31T09:30:00Z")
    path = host(ada, bob)
    for player in (ada, bob):
        player.post(f"{path}/leave")
    first = ada.post(f"{path}/rematch")["id"]
    if how == "left":
        ada.post(f"/v1/matches/{first}/leave")
    else:
        site.set_clock("2027-02-01T09:30:00Z")
    assert api.get(f"/v1/matches/{first}")["status"] == "cancelled"

    second = bob.post(f"{path}/rematch")
    assert (second["status"], second["host_id"], api.get(path)["rematch_id"]) == ("waiting", bob.id, second["id"])
    assert standing(ada.post(f"{path}/rematch"), ada)
    assert bob.refusal("POST", f"/v1/matches/{first}/join") == "match_over"


def test_a_page_is_bounded_by_what_its_matches_hold(api, ada):
    guests = [api.sign_up() for _ in range(7)]
    hosts = [ada, *guests, api.sign_up()]
    paths = {host(one, ada, *guests, start=False, public=True, rounds=18, max_players=10) for one in hosts}
    for address in ("/v1/matches", f"/v1/players/{ada.id}/matches"):
        assert len(api.get(address)["items"]) == 7
        assert sorted(f"/v1/matches/{match['id']}" for match in api.all_items(address)) == sorted(paths)


def test_a_rematch_has_a_seat_for_each_player_and_does_not_wait_for_ever_for_its_host(site, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    by_itself, by_hand = host(ada, bob, auto_start=True), host(ada, bob)
    for action in "leave", "rematch":
        started, waiting = ([one.post(f"{path}/{action}") for one in (ada, bob)][-1] for path in (by_itself, by_hand))
    assert (started["status"], started["max_players"]) == ("playing", 2)
    assert (waiting["anyone_may_start_at"], waiting["listed_until"]) == ("2027-01-31T09:33:00.000Z", None)
    assert bob.refusal("POST", f"/v1/matches/{waiting['id']}/start") == "forbidden"
    site.set_clock("2027-01-31T09:33:00Z")
    assert bob.post(f"/v1/matches/{waiting['id']}/start")["status"] == "playing"


@pytest.mark.slow
def test_a_player_with_more_games_and_matches_than_a_batch_has_them_all_counted(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    paths = sorted(host(ada) for _ in range(BATCH + 1))
    for _ in paths:
        ada.resign(ada.deal())
    assert [row["played"] for row in ada.get("/v1/me/stats")["stats"]] == [BATCH + 1]
    ada.call("PATCH", "/v1/me", {"name": "Ada L."})
    listed = ada.all_items(f"/v1/players/{ada.id}/matches", limit=200)
    assert (sorted(map(path_of, listed)), {match["version"] for match in listed}) == (paths, {1})

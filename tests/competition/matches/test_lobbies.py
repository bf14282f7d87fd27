"""Nobody is left waiting for a player who has gone."""

import pytest

from fairdeal.runtime.storage.database import BATCH
from tests.support.matches import Clock, host, path_of, standing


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


def played(*players, **terms):
    path = host(*players, **terms)
    for player in players:
        player.post(f"{path}/leave")
    return path


def seated(match):
    return [row["player"]["name"] for row in match["standings"]]


@pytest.mark.parametrize("kind", ["rematch", "public"])
@pytest.mark.parametrize(("away_s", "status"), [(89, "playing"), (90, "waiting")])
def test_no_match_starts_by_itself_against_a_player_who_has_gone(site, api, ada, bob, kind, away_s, status):
    clock, cy = Clock(site), api.sign_up("Cy")
    if kind == "rematch":
        way_in = f"{played(ada, bob, cy, auto_start=True)}/rematch"
    else:
        way_in = f"{host(ada, public=True, auto_start=True, max_players=3)}/join"
    for player in ada, bob:
        player.post(way_in)
    clock.advance(60)
    ada.post(way_in)
    clock.advance(away_s - 60)
    match = cy.post(way_in)
    assert (match["status"], "Bob" in seated(match)) == (status, status == "playing")
    assert bob.post(way_in)["status"] == "playing"


def test_a_rematch_is_not_started_against_a_player_who_has_gone(site, ada, bob):
    clock, before = Clock(site), played(ada, bob)
    path = [path_of(player.post(f"{before}/rematch")) for player in (ada, bob)][-1]
    clock.advance(180)
    assert bob.refusal("POST", f"{path}/start") == "too_few_players"
    match = bob.post(f"{path}/join")
    assert (seated(match), match["host_id"], match["max_players"]) == (["Bob"], bob.id, 2)
    ada.post(f"{before}/rematch")
    assert bob.post(f"{path}/start")["status"] == "playing"


def test_a_private_match_starts_by_itself_whoever_is_there(site, ada, bob):
    clock, path = Clock(site), host(ada, auto_start=True, max_players=2)
    clock.advance(3600)
    assert bob.post(f"{path}/join")["status"] == "playing"


def test_a_rematch_for_two_can_be_declined_by_the_other_player_alone(api, ada, bob):
    path = path_of(ada.post(f"{played(ada, bob)}/rematch"))
    assert api.sign_up().post(f"{path}/leave")["status"] == "waiting"
    declined = bob.post(f"{path}/leave")
    assert (declined["status"], bob.post(f"{path}/leave")) == ("cancelled", declined)


def test_only_a_hosts_newest_lobby_is_listed(site, api, ada, bob):
    clock, paths = Clock(site), []
    for player in bob, ada, ada, ada:
        clock.advance(1)
        paths.append(host(player, public=True))
    assert list(map(path_of, api.get("/v1/matches")["items"])) == [paths[3], paths[0]]
    ada.post(f"{paths[3]}/leave")
    assert list(map(path_of, api.get("/v1/matches")["items"])) == [paths[2], paths[0]]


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

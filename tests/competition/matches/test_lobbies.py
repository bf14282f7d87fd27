"""Nobody is left waiting for a player who has gone."""

import pytest

from tests.support.matches import host, standing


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


def test_a_page_is_bounded_by_what_its_matches_hold(api, ada, bob, monkeypatch):
    monkeypatch.setattr("fairdeal.competition.matches.lists.MOST_ROWS_PER_PAGE", 40)
    paths = {host(ada, bob, start=False, public=True, rounds=rounds) for rounds in (18, 18, 18, 9, 9)}
    for address in ("/v1/matches", f"/v1/players/{ada.id}/matches"):
        page = api.get(address)
        assert 0 < sum(2 * (match["rounds"] + 1) for match in page["items"]) <= 40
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


def test_a_players_games_and_matches_read_the_same_in_batches(site, api, ada, bob, monkeypatch):
    site.set_clock("2027-01-31T09:30:00Z")
    paths = [host(ada, bob, time_limit_s=seconds) for seconds in (60, 60, 60, 600, 600)]
    for path in paths:
        ada.post(f"{path}/games")
        ada.play_out(ada.deal())
    site.set_clock("2027-01-31T09:35:00Z")

    def read():
        return ada.get("/v1/me/stats"), ada.all_items(f"/v1/players/{ada.id}/matches", limit=2)

    with monkeypatch.context() as patch:
        patch.setattr("fairdeal.runtime.storage.batches.BATCH", 2)
        ada.call("PATCH", "/v1/me", {"name": "Ada L."})
        stats, listed = read()
    assert (stats, listed) == read()
    assert ([row["played"] for row in stats["stats"]], len(listed)) == ([5, 3], 5)

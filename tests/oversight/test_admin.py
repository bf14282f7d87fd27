"""The admin key, and what it may do to players."""

from functools import partial

import pytest

from tests.support.api import Api
from tests.support.challenges import attempt
from tests.support.contract import operations
from tests.support.matches import host, standing
from tests.support.site import at_once

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])
BOARD = "/v1/challenges/golf/today/leaderboard"


@pytest.fixture
def admin(site):
    return Api(site.node(admin_key="root", signup_key="sesame").http, "root")


def change(admin, player, **fields):
    response = admin.call("PATCH", f"/v1/admin/players/{player.id}", fields)
    assert response.status_code == 200, response.text
    return response.json()


@on_sqlite
def test_every_admin_route_is_refused_to_everyone_else(api, admin, ada):
    routes = [(method, path.format(player_id=ada.id)) for method, path, _ in operations() if "/admin/" in path]
    assert len(routes) == 5
    for token, status in ((None, 401), ("roo", 401), ("sesame", 403), (ada.token, 403)):
        for method, path in routes:
            assert Api(admin.http, token).problem(method, path, {"banned": True})["status"] == status
    for token in (None, "root", ada.token):
        for method, path in routes:
            assert "FAIRDEAL_ADMIN_KEY" in Api(api.http, token).problem(method, path)["detail"]
    assert ada.get("/v1/me")["name"] == "Ada"


@on_sqlite
def test_a_page_on_another_origin_may_ask_to_send_the_key(admin):
    asking = {"Origin": "https://example.com", "Access-Control-Request-Method": "GET"}
    assert "Access-Control-Allow-Origin" in admin.http.options("/v1/admin/players", headers=asking).headers
    assert admin.http.options("/v1/admin/players", headers=asking).is_success


@on_sqlite
def test_the_admin_key_reads_as_a_stranger_and_plays_nothing(api, admin, ada):
    game = ada.deal(mode="ranked")
    assert admin.reread(game) == api.reread(game)
    assert admin.refusal("GET", f"/v1/games/{game['id']}/record") == "sealed"
    for method, path in (("GET", "/v1/me"), ("POST", "/v1/games"), ("POST", f"/v1/games/{game['id']}/resign")):
        assert admin.http.request(method, path, headers={"Authorization": "Bearer root"}).json()["code"] == "forbidden"


@on_sqlite
def test_the_admin_key_signs_players_up_with_or_without_a_sign_up_key(site, admin):
    made = admin.post("/v1/players", {"external_id": " User 7 "})
    alone = Api(site.node(admin_key="root").http, "root")
    assert alone.post("/v1/players", {"external_id": " User 7 "})["id"] == made["id"]
    assert alone.post("/v1/players", {"external_id": "User 7"})["id"] != made["id"]


def test_players_are_found_by_id_external_id_or_name(site, admin):
    made = []
    for number, name in enumerate(["Ada", "100%", "Ada", "ZOË Straße", "Σοφία"]):
        site.set_clock(f"2027-01-31T09:30:0{number}Z")
        made.append(admin.post("/v1/players", {"name": name, "external_id": f"é&{number}"})["id"])

    def found(**query):
        return [made.index(player["id"]) for player in admin.all_items("/v1/admin/players", limit=1, **query)]

    assert found(name="Ada") == found(name=" Ada ") == found(external_id=["é&2", "é&0", "nobody"]) == [0, 2]
    assert found(id=made[1:3]) == found(id=made[2], name="100%") == [1, 2]
    assert found(name="%") == found(search="_") == []
    assert [found(search=part) for part in ("AD", "%", "zoe\u0308 STRASS", " σΟΦΊ ")] == [[0, 2], [1], [3], [4]]
    assert found(search="a", id=made[1]) == [0, 1, 2, 3]
    assert admin.get("/v1/admin/players", id=made[0])["items"] == [
        {
            "id": made[0],
            "name": "Ada",
            "external_id": "é&0",
            "banned": False,
            "name_locked": False,
            "created_at": "2027-01-31T09:30:00.000Z",
        }
    ]
    for query in ("", "externalid=7", "name=%00", "external_id=%00", "id=%00", "search="):
        assert admin.refusal("GET", f"/v1/admin/players?{query}") == "invalid_request"


def test_a_locked_name_is_the_operators_to_change(admin, ada):
    locked, _ = at_once(
        lambda: change(admin, ada, name=" Player 1 "),
        lambda: ada.call("PATCH", "/v1/me", {"name": "Rude"}),
    )
    assert (locked["name"], locked["name_locked"], ada.get("/v1/me")["name"]) == ("Player 1", True, "Player 1")
    assert ada.refusal("PATCH", "/v1/me", {"name": "Rude"}) == "forbidden"
    assert change(admin, ada, name="Player 2") == change(admin, ada) == {**locked, "name": "Player 2"}
    change(admin, ada, name="Player 3", name_locked=False)
    assert ada.call("PATCH", "/v1/me", {"name": "Ada"}).json()["name"] == "Ada"


def test_a_ban_hides_a_player_until_it_is_lifted(api, admin, ada):
    game = attempt(ada)
    for _ in range(2):
        assert change(admin, ada, banned=True)["name"] == "Ada"
        assert ada.refusal("GET", "/v1/me") == "unauthorized"
        assert (api.get(f"/v1/players/{ada.id}")["name"], api.get(BOARD)["items"]) == (None, [])
        assert api.reread(game)["player"]["name"] is None
    change(admin, ada, banned=False)
    assert [row["player"]["name"] for row in ada.get(BOARD)["items"]] == ["Ada"]


def test_the_operator_erases_a_player_for_good(api, admin, ada):
    path = f"/v1/admin/players/{ada.id}"
    assert [admin.call("DELETE", path).status_code for _ in range(2)] == [204, 204]
    assert ada.refusal("GET", "/v1/me") == "unauthorized"
    assert admin.refusal("PATCH", path, {"name": "Back", "banned": True}) == "invalid_request"
    row = change(admin, ada)
    assert (row["name"], row["banned"]) == (None, False)
    for method, suffix in (("PATCH", ""), ("DELETE", ""), ("GET", "/export")):
        assert admin.refusal(method, f"/v1/admin/players/nobody{suffix}") == "not_found"


@pytest.fixture(params=["erased", "banned", "banned by command"])
def remove(request, site, admin):
    return {
        "erased": lambda player: player.call("DELETE", "/v1/me"),
        "banned": lambda player: change(admin, player, banned=True),
        "banned by command": lambda player: site.command("ban", player.id),
    }[request.param]


def test_nobody_waits_for_a_player_who_is_gone(api, ada, bob, remove):
    lobby, alone = host(ada, bob, start=False, public=True), host(ada, public=True)
    in_play = host(ada, bob)
    ada.post(f"{in_play}/games")
    bob.resign(bob.post(f"{in_play}/games"))
    remove(ada)

    assert bob.get(lobby)["host_id"] == bob.id
    assert alone not in [f"/v1/matches/{match['id']}" for match in api.get("/v1/matches")["items"]]
    assert api.get(in_play)["status"] == "finished"
    assert {row["player"]["name"] for row in api.get(in_play)["standings"]} == {"Bob", None}


def test_a_matchs_watchers_see_each_change_of_name(site):
    api = site.serve(workers=1, admin_key="root").api
    admin, ada, bob, cy = Api(api.http, "root"), *(api.sign_up(name) for name in ("Ada", "Bob", "Cy"))
    changes = [
        (lambda: ada.call("PATCH", "/v1/me", {"name": "Rude"}), "Rude"),
        (lambda: change(admin, ada, name="Player 1"), "Player 1"),
        (lambda: change(admin, ada, banned=True), None),
        (lambda: change(admin, ada, banned=False), "Player 1"),
        (lambda: ada.call("DELETE", "/v1/me"), None),
    ]
    with api.watch(host(ada, bob, cy)) as events:
        for make, name in changes:
            make()
            assert any(standing(match, ada)["player"]["name"] == name for match in events)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_player_removed_while_joining_keeps_no_seat(admin, bob):
    for number in range(6):
        made = admin.post("/v1/players", {"external_id": str(number)})
        player, lobby = Api(admin.http, made["token"]), host(bob)
        replies = at_once(
            partial(player.call, "POST", f"{lobby}/join"),
            partial(player.call, "POST", "/v1/matches", {"variant": "golf", "public": True}),
            partial(player.call, "POST", "/v1/me/tokens"),
            partial(admin.call, "PATCH", f"/v1/admin/players/{made['id']}", {"banned": True, "name": "Gone"}),
            partial(admin.call, "DELETE", f"/v1/admin/players/{made['id']}"),
        )
        assert max(reply.status_code for reply in replies) < 500
        assert [row["player"]["id"] for row in bob.get(lobby)["standings"]] == [bob.id]
        assert bob.get("/v1/matches")["items"] == []

"""Co-hosts, hidden names, and the external ids that the operator lets hosts see."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest

from tests.support import contract
from tests.support.api import Api
from tests.support.series import DEAL, assert_audited, change, host_series, picked, play, put_deal, start, table
from tests.support.servers import wait_until

HOSTS_ALONE = {"appointCohost", "dismissCohost"}
OPEN_TO_ALL = {"getSeries", "leaveSeries"}


def joined(api, host, path, name):
    player = api.sign_up(name)
    player.post(f"{path}/join", {"invite": host.get(path)["invite"]})
    return player


def cohost(api, host, path, name="Editor"):
    player = joined(api, host, path, name)
    change(host, "PUT", f"{path}/cohosts/{player.id}")
    return player


def test_every_route_under_a_series_as_each_kind_of_caller(site, api, club, ada):
    path = host_series(ada, invite_only=True)
    put_deal(ada, path)
    callers = {"host": ada, "cohost": cohost(api, ada, path), "former": cohost(api, ada, path)}
    callers |= {"member": joined(api, ada, path, "Member"), "stranger": api.sign_up()}
    change(callers["former"], "DELETE", f"{path}/cohosts/{callers['former'].id}")
    assert [one.get(path)["standing"] for one in callers.values()] == ["host", "cohost", "member", "member", None]
    bodies = {
        "putSeriesDeal": picked(DEAL),
        "excludeMember": {"period": "2027-01", "reason": "Had help"},
        "excludeAttempt": {"reason": "Had help"},
        "createWebhook": {"url": "https://example.org/hook"},
    }
    routes = [route for route in contract.operations() if re.search("{series_id}|{game_id}/exclusion", route[1])]
    assert len(routes) > 35
    for method, template, operation in sorted(routes, key=lambda route: route[2]["operationId"] == "leaveSeries"):
        name, other = (
            operation["operationId"],
            cohost(api, ada, path) if "cohosts" in template else joined(api, ada, path, "Other"),
        )
        ids = {"player_id": other.id, "game_id": start(other, path)["id"], "date": "today", "webhook_id": "none"}
        address = template.format(series_id=path.split("/")[-1], **ids)
        address += "?period=2027-01" if name == "restoreMember" else ""
        let_in = set()
        for role, caller in reversed(callers.items()):
            response = caller.call(method, address, bodies.get(name))
            if not (response.is_error and response.json()["code"] in ("forbidden", "not_a_member")):
                let_in.add(role)
        if name in HOSTS_ALONE:
            assert let_in == {"host"}, name
        elif operation.get("x-only-for") == "host":
            assert let_in == {"host", "cohost"}, name
        else:
            assert let_in == set(callers) - (set() if name in OPEN_TO_ALL else {"stranger"}), name


def test_what_a_cohost_may_not_do(api, club, ada, bob):
    editor, other = cohost(api, ada, club), cohost(api, ada, club, "Other")
    assert [one["name"] for one in api.get(club)["cohosts"]] == ["Editor", "Other"]
    for body in ({"ends_on": "2027-03-01"}, {"host_id": editor.id}, {"shows_external_ids": True}):
        assert editor.refusal("PATCH", club, body) == "forbidden"
    for player in (ada, other):
        assert editor.refusal("DELETE", f"{club}/members/{player.id}") == "forbidden"
    assert change(editor, "PATCH", club, {"name": "Renamed"})["name"] == "Renamed"

    change(ada, "PUT", f"{club}/members/{bob.id}")
    for unfit in (bob.id, ada.id, "nobody"):
        assert ada.refusal("PUT", f"{club}/cohosts/{unfit}") == "invalid_request"
    for _ in range(3):
        cohost(api, ada, club)
    assert ada.refusal("PUT", f"{club}/cohosts/{joined(api, ada, club, 'Sixth').id}") == "too_many_cohosts"


@pytest.mark.parametrize("how", ["steps down", "leaves", "is removed", "is banned", "is erased", "becomes the host"])
def test_the_role_and_its_webhooks_end(site, club, ada, admin, how):
    api = site.node(webhook_hosts="example.org")
    editor = cohost(api, ada, club)
    editor.post(f"{club}/webhooks", {"url": "https://example.org/hook"})
    assert len(admin.get(f"{club}/webhooks")["items"]) == 1
    change(
        *{
            "steps down": (editor, "DELETE", f"{club}/cohosts/{editor.id}"),
            "leaves": (editor, "POST", f"{club}/leave"),
            "is removed": (ada, "DELETE", f"{club}/members/{editor.id}"),
            "is banned": (admin, "PATCH", f"/v1/admin/players/{editor.id}", {"banned": True}),
            "is erased": (editor, "DELETE", "/v1/me"),
            "becomes the host": (ada, "PATCH", club, {"host_id": editor.id}),
        }[how]
    )
    assert (api.get(club)["cohosts"], admin.get(f"{club}/webhooks")["items"]) == ([], [])


def test_a_deal_that_one_host_picked_places_none_of_them(site, api, club, ada, bob):
    picker, former = cohost(api, ada, club), cohost(api, ada, club)
    put_deal(picker, club)
    change(ada, "DELETE", f"{club}/cohosts/{former.id}")
    play(bob, club)
    late = cohost(api, ada, club)
    change(ada, "PUT", f"{club}/cohosts/{bob.id}")
    for player in (picker, ada, former, late):
        assert player.get(f"{club}/challenges/today")["dealt_by_me"]
        assert start(player, club)["excluded"]["by"] == "dealer"
        play(player, club)
    assert table(api, club) == [(1, "Bob", 35, 1, 0, 0)]
    assert_audited(site)


def test_a_hidden_name_is_in_nothing_that_others_get(site, api, club, ada, bob, admin):
    rude = joined(api, ada, club, "Obscene")
    games = []
    for day in ("2027-01-29", "2027-01-30"):
        site.advance_to(f"{day}T09:30:00Z")
        put_deal(ada, club)
        games.append(play(rude, club, moves=4))
    change(ada, "PUT", f"/v1/games/{games[1]['id']}/exclusion", {"reason": "Had help"})
    change(ada, "PUT", f"{club}/members/{rude.id}/exclusion", {"period": "2027-W05", "reason": "Had help"})
    change(ada, "PUT", f"{club}/cohosts/{rude.id}")
    site.advance_to("2027-02-01T09:30:00Z")
    ids = {"series_id": club.split("/")[-1], "player_id": rude.id, "date": "2027-01-29", "game_id": games[0]["id"]}
    addresses = []
    for method, template, operation in contract.operations():
        is_own_game = template.startswith("/v1/games/{game_id}") and not template.endswith(
            ("events", "analysis", "hint")
        )
        if method == "GET" and ("{series_id}" in template or is_own_game):
            takes = {parameter["name"] for parameter in operation.get("parameters", ())}
            address = template.format(**ids) + ("?period=2027-01&" if "period" in takes else "?")
            addresses += [address, address + "format=csv"] if "format" in takes else [address]

    def places_that_show(name, *viewers):
        replies = [viewer.call("GET", address) for address in addresses for viewer in viewers]
        return {reply.url.path for reply in replies if name in reply.text}

    before = places_that_show("Obscene", api, ada)
    assert {f"{club}/{part}" for part in ("feed", "standings/bundle", "members", "exclusions")} <= before
    change(ada, "PUT", f"{club}/members/{rude.id}/hidden-name")
    change(rude, "PATCH", "/v1/me", {"name": "Obscener"})
    assert places_that_show("Obscene", api, ada, bob, admin) == set()
    signed = api.call("GET", f"{club}/results/{rude.id}/proof?period=2027-01").text.splitlines()[-1]
    assert jwt.decode(json.loads(signed)["place"], options={"verify_signature": False})["name"] is None

    mine = rude.get(f"{club}/results/me")
    assert (rude.get(club)["name_hidden"], mine["name_hidden"], mine["player"]["name"]) == (True, True, "Obscener")
    assert not bob.get(club)["name_hidden"]
    rude.post(f"{club}/leave")
    assert table(api, club)[0][1] is None
    change(ada, "DELETE", f"{club}/members/{rude.id}/hidden-name")
    assert table(api, club)[0][1] == "Obscener"


def test_hosts_see_external_ids_only_while_the_operator_allows(api, club, ada, admin):
    made = admin.post("/v1/players", {"name": "Eve", "external_id": "reader-7"})
    eve, editor = Api(admin.http, made["token"], made["id"]), cohost(api, ada, club)
    put_deal(ada, club)
    play(eve, club)

    def shown_to(viewer):
        parts = ("feed", "standings?format=csv", "challenges/today/leaderboard?format=csv")
        return {"reader-7" in viewer.call("GET", f"{club}/{part}").text for part in parts}

    assert (shown_to(ada), ada.refusal("PATCH", club, {"shows_external_ids": True})) == ({False}, "forbidden")
    change(admin, "PATCH", club, {"shows_external_ids": True})
    assert [shown_to(viewer) for viewer in (ada, editor, eve, api)] == [{True}, {True}, {False}, {False}]
    assert not change(ada, "PATCH", club, {"host_id": eve.id})["shows_external_ids"]
    assert shown_to(eve) == shown_to(editor) == {False}


def test_a_cohost_who_came_after_the_pick_and_has_gone_again_is_placed(site, api, club, ada):
    put_deal(ada, club)
    by_mistake, begun = cohost(api, ada, club, "Mistake"), cohost(api, ada, club, "Begun")
    start(begun, club)
    for player in (by_mistake, begun):
        for method in ("PUT", "DELETE", "PUT", "DELETE"):
            change(ada, method, f"{club}/cohosts/{player.id}")
        play(player, club)
    heir = cohost(api, ada, club, "Heir")
    change(ada, "PATCH", club, {"host_id": heir.id})
    change(heir, "PATCH", club, {"host_id": ada.id})
    play(heir, club)
    assert sorted(row[1] for row in table(api, club)) == ["Heir", "Mistake"]
    assert_audited(site)


def test_a_hidden_name_stays_hidden_for_an_erased_players_next_account(site, api, club, ada, admin):
    def sign_in():
        made = admin.post("/v1/players", {"name": "Obscene", "external_id": "reader-7"})
        return Api(admin.http, made["token"], made["id"])

    put_deal(ada, club)
    (first := sign_in()).post(f"{club}/join")
    change(ada, "PUT", f"{club}/members/{first.id}/hidden-name")
    change(first, "DELETE", "/v1/me")
    site.run_jobs("sweep")
    second = sign_in()
    assert (api.get(f"{club}/results/{second.id}")["player"]["name"], second.get(club)["name_hidden"]) == (None, True)
    play(second, club)
    assert table(api, club)[0][1] is None

    change(ada, "DELETE", f"{club}/members/{second.id}/hidden-name")
    assert table(api, club)[0][1] == "Obscene"
    site.run_jobs("sweep")
    assert site.sql("SELECT count(*) FROM erasures") == [(0,)]


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_removal_and_an_excluded_players_first_start_do_not_deadlock(site, club, ada, bob):
    def await_blocked(count):
        wait_until(lambda: site.sql("SELECT count(*) FROM pg_locks WHERE NOT granted") == [(count,)])

    put_deal(ada, club)
    change(ada, "PUT", f"{club}/members/{bob.id}/exclusion", {"period": "2027-01", "reason": "Had help"})
    with ThreadPoolExecutor() as pool, site.db.write() as connection:
        connection.exec_driver_sql("SELECT 1 FROM series FOR NO KEY UPDATE")
        removal = pool.submit(ada.call, "DELETE", f"{club}/members/{bob.id}")
        await_blocked(1)
        attempt = pool.submit(bob.call, "POST", f"{club}/challenges/today/games")
        await_blocked(2)
    assert (removal.result().status_code, attempt.result().json()["code"]) == (204, "not_a_member")

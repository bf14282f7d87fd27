"""Walks the spec, so that a route added later is held to the same."""

import json
import re

import pytest

from fairdeal.engine import lay_out, rules_for
from tests.support.api import Api
from tests.support.contract import operations
from tests.support.series import ADMIN_KEY, SIGNUP_KEY, exclude, host_series, put_deal, start

SEED = "a-secret-seed"
BODIES = {
    "putSeriesDeal": {"deal": {"seed": "x"}},
    "excludeAttempt": {"reason": "Because"},
    "createWebhook": {"url": "http://127.0.0.1/never-called"},
    "excludeMember": {"period": "2027-01", "reason": "Because"},
}
QUERIES = {"restoreMember": "?period=2027-01"}
HOSTS_ROUTES = {
    *("updateSeries", "replaceInvite", "listMembers", "admitMember", "removeMember", "putSeriesDeal"),
    *("excludeAttempt", "restoreAttempt", "getMemberLuck", "withdrawSeriesDeal"),
    *(
        "excludeMember",
        "restoreMember",
        "listMemberExclusions",
        "getActivity",
        "getFeed",
        "createWebhook",
        "listWebhooks",
    ),
}


@pytest.fixture
def scene(site):
    """An unlisted series with one finished attempt, and everyone who might ask about it."""
    site.set_clock("2027-01-29T09:30:00Z")
    door = Api(site.node(admin_key=ADMIN_KEY, signup_key=SIGNUP_KEY, webhook_hosts="127.0.0.1").http, SIGNUP_KEY)
    people = {"nobody": Api(door.http), "admin": Api(door.http, ADMIN_KEY), "sign-up key": door}
    for name in ("host", "player", "member", "other host"):
        player = door.post("/v1/players", {"external_id": f"external-{name}"})
        people[name] = Api(door.http, player["token"], player["id"])
    path = host_series(people["host"], invite_only=True)
    host_series(people["other host"])
    series = people["host"].get(path)
    for name in ("player", "member"):
        people[name].post(f"{path}/join", {"invite": series["invite"]})
    put_deal(people["host"], path, deal={"seed": SEED})
    game = people["player"].resign(people["player"].move(start(people["player"], path), "draw"))
    names = {"series_id": series["id"], "game_id": game["id"], "player_id": people["player"].id}
    return people, series, game, {**names, "date": "2027-01-29", "variant": "golf"}


def addressed(names, wanted):
    for method, path, operation in operations():
        if wanted(method, path, operation) and set(re.findall(r"{(\w+)}", path)) <= names.keys():
            yield method, path.format(**names) + QUERIES.get(operation["operationId"], ""), operation


def said_to(viewer, names):
    reads = addressed(names, lambda method, *_: method == "GET")
    replies = [viewer.call("GET", address) for _, address, _ in reads]
    return "".join(reply.text + json.dumps(dict(reply.headers)) for reply in replies)


def test_each_hosts_and_admins_route_is_refused_to_everyone_else(scene):
    people, _, _, names = scene
    guarded = list(addressed(names, lambda _, path, operation: "x-only-for" in operation or "/admin/" in path))
    assert {operation["operationId"] for *_, operation in guarded if operation["x-only-for"] == "host"} >= HOSTS_ROUTES
    for method, address, operation in guarded:
        body, allowed = BODIES.get(operation["operationId"]), {"admin", operation["x-only-for"]}
        for name in people.keys() - allowed:
            status = people[name].problem(method, address, body)["status"]
            assert status == 403 or (status, name in ("nobody", "sign-up key")) == (401, True), (address, name)
    for name in ("host", "admin"):
        for method, address, operation in guarded:
            if operation["x-only-for"] == "host":
                reply = people[name].call(method, address, BODIES.get(operation["operationId"]))
                assert reply.status_code not in (401, 403), (address, name)


def test_what_lies_under_an_invite_only_series_is_for_its_members(scene):
    people, series, _, names = scene
    under = addressed(names, lambda _, path, operation: "{series_id}/" in path and "x-only-for" not in operation)
    calls = [(method, address) for method, address, _ in under if not address.endswith("/leave")]
    calls.append(("GET", f"/v1/players/{names['player_id']}/challenges?series={series['id']}"))
    assert len(calls) > 7
    assert {people["other host"].refusal(*call) for call in calls} == {"not_a_member"}


@pytest.mark.parametrize("clock", ["2027-01-29T09:31:00Z", "2027-02-01T00:00:00Z"], ids=["open", "closed"])
def test_no_reply_gives_away_more_than_its_reader_may_know(site, scene, clock):
    people, series, game, names = scene
    exclude(people["host"], game)
    site.set_clock(clock)
    drawn = lay_out(rules_for("golf"), {"seed": SEED})["stock"][-2]
    sealed = [SEED, f'"{drawn}"', game["head"], game["receipt"]] if "01-29" in clock else []
    private = [series["invite"], "external-player", "external-host"]
    unknowing = {name: value for name, value in names.items() if name != "series_id"}
    for name, known, secrets in (
        ("nobody", unknowing, [series["id"], *private, *sealed]),
        ("other host", unknowing, [series["id"], *private, *sealed]),
        ("other host", names, [*private, *sealed]),
        ("member", names, [*private, *sealed]),
        ("host", names, ["external-player", *sealed]),
        ("admin", names, sealed),
    ):
        said = said_to(people[name], known)
        assert [secret for secret in secrets if secret in said] == [], name
        assert game["commitment"] in said
    for name in ("player", "host", "admin"):
        assert people[name].reread(game)["series_id"] == series["id"]

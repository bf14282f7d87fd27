import sys

import pytest

from fairdeal.oversight import jobs
from fairdeal.runtime.storage.database import BATCH
from fairdeal.runtime.web import limits
from fairdeal.solver import SolverPool
from tests.support.api import Api
from tests.support.bulk import copy_row
from tests.support.matches import host
from tests.support.servers import wait_until
from tests.support.site import at_once

HISTORY = {"variant": "golf", "deal": {"seed": "hello"}, "moves": []}


def leave_room(site, limit, room):
    """As if all but some of a limit had been used."""
    site.sql("UPDATE rate_counters SET used = :used WHERE key LIKE :key", used=limit.most - room, key=f"{limit.name}:%")


@pytest.fixture
def api(site):
    site.set_clock("2027-01-31T09:30:00Z")
    return site.node(rate_limits="on")


@pytest.mark.parametrize(
    ("limit", "path", "body"),
    [
        (limits.SIGN_UPS, "/v1/players", None),
        (limits.CREATIONS, "/v1/games", {"variant": "golf"}),
        (limits.CREATIONS, "/v1/matches", {"variant": "golf"}),
        (limits.SOLVES, "/v1/games", {"variant": "golf", "winnable": True}),
        (limits.AUDITS, "/v1/audits", HISTORY),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_a_limit_holds_exactly_across_nodes_until_its_window_ends(site, ada, limit, path, body):
    nodes = [ada, ada.via(site.node(rate_limits="on"))]
    ada.post(path, body)
    leave_room(site, limit, 2)
    replies = at_once(*(lambda node=node: node.call("POST", path, body) for node in nodes * 3))

    refused = [reply for reply in replies if reply.is_error]
    assert [(reply.json()["code"], reply.headers["Retry-After"]) for reply in refused] == [
        ("rate_limited", str(limit.seconds))
    ] * 4
    site.set_clock("2027-01-31T10:30:00Z")
    assert ada.call("POST", path, body).is_success


def test_a_long_audit_counts_as_several(site, api):
    api.post("/v1/audits", {**HISTORY, "moves": ["draw", "undo"] * 1500})
    assert site.sql("SELECT used FROM rate_counters") == [(4,)]


def test_following_a_hint_costs_no_more_solves(site, ada):
    game = ada.deal(deal={"pysol": 2})
    for _ in range(3):
        game = ada.move(game, ada.get(f"/v1/games/{game['id']}/hint")["move"])
        leave_room(site, limits.SOLVES, 0)
    assert ada.refusal("GET", f"/v1/games/{ada.deal()['id']}/hint") == "rate_limited"


def test_a_start_that_finds_no_solver_is_not_charged_for_every_round(site):
    stopped = SolverPool()
    stopped.close()
    api = site.node(solver=stopped, rate_limits="on")
    ada = api.sign_up()
    path = host(ada, api.sign_up(), start=False, rounds=18, winnable=True)
    assert ada.refusal("POST", f"{path}/start") == "busy"
    assert site.sql("SELECT used FROM rate_counters WHERE key LIKE 'solves%'") == [(1,)]


def test_moves_are_limited_per_player(api, ada, bob):
    api.node.limiter.spend(limits.MOVES, ada.id, limits.MOVES.most - 2)
    game = ada.move_each(ada.deal(), ["draw", "draw"])
    assert ada.refused_move(game, "draw")["code"] == "rate_limited"
    assert bob.move(bob.deal(), "draw")["version"] == 1


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize("read", ["?at=1", "/moves", "/record", "/record?format=csv"])
def test_replays_are_limited_by_the_length_of_the_log(api, ada, read):
    api.node.limiter.spend(limits.REPLAYS, "127.0.0.1", limits.REPLAYS.most - 7)
    long, short = ada.move(ada.deal(), *["draw"] * 5), ada.move(ada.deal(), "draw", "draw")
    statuses = [api.call("GET", f"/v1/games/{game['id']}{read}").status_code for game in (long, long, short, short)]
    assert statuses == [200, 429, 200, 429]
    assert ada.call("GET", f"/v1/games/{long['id']}{read}").is_success


def sign_up_from(api, forwarded_for):
    return api.call("POST", "/v1/players", headers={"X-Forwarded-For": forwarded_for}).status_code


def test_a_forged_address_changes_nothing(site, api, ada):
    leave_room(site, limits.SIGN_UPS, 0)
    assert sign_up_from(api, "203.0.113.7") == 429


def test_behind_a_proxy_only_the_address_that_it_adds_counts(site):
    api = site.node(rate_limits="on", trusted_proxies=1)
    assert sign_up_from(api, "203.0.113.7") == sign_up_from(api, "2001:db8::1") == 201
    leave_room(site, limits.SIGN_UPS, 0)
    assert sign_up_from(api, "203.0.113.8, 203.0.113.7") == sign_up_from(api, "2001:db8::2") == 429
    assert sign_up_from(api, "203.0.113.7:50123") == sign_up_from(api, "[2001:db8::3]:443") == 429
    assert sign_up_from(api, "203.0.113.8") == sign_up_from(api, "203.0.113.9:50123") == 201


def test_a_site_that_signs_in_its_users_is_not_limited(site):
    Api(site.node(rate_limits="on", signup_key="sesame").http, "sesame").post("/v1/players")
    assert site.sql("SELECT * FROM rate_counters") == []


def test_old_keys_and_counters_are_cleared_away(site, ada):
    def create(key):
        return ada.post("/v1/games", {"variant": "golf"}, headers={"Idempotency-Key": key})["id"]

    first = create("a")
    copy_row(site, "idempotency_keys", 2 * BATCH, like={"key": "a"}, unique=["key"])
    site.set_clock("2027-02-01T09:30:00Z")
    jobs.clear_outlived(site.db)
    assert (site.sql("SELECT * FROM rate_counters"), create("a")) == ([], first)
    site.set_clock("2027-02-02T09:30:00Z")
    jobs.clear_outlived(site.db)
    assert site.sql("SELECT * FROM idempotency_keys") == []


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_server_sweeps_by_itself(site):
    site.sql("INSERT INTO rate_counters VALUES ('old', 1, 0)")
    site.serve(workers=1)
    wait_until(lambda: site.sql("SELECT * FROM rate_counters") == [])


def test_threads_at_one_address_give_back_just_what_they_took():
    shares, usual_interval = limits.ConcurrencyQuota(8), sys.getswitchinterval()

    def take_and_give_back():
        for _ in range(20_000):
            with shares.take("school") as has_room:
                assert has_room

    sys.setswitchinterval(1e-6)
    try:
        at_once(*[take_and_give_back] * 8)
    finally:
        sys.setswitchinterval(usual_interval)
    with shares.take("school", 8) as all_of_it, shares.take("school") as one_more:
        assert (all_of_it, one_more) == (True, False)

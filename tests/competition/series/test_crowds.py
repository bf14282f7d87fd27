"""A crowd at one challenge waits on no common lock, and cannot keep others from the server."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from fairdeal.app import create_app
from fairdeal.competition.contests.seals import share_seal
from fairdeal.competition.series.series import lock_series
from fairdeal.runtime.node import DOWNLOADS_PER_WORKER, MOST_WAITING, STARTS_PER_WORKER
from fairdeal.runtime.web import limits
from tests.support.series import assert_audited, exclude, play, put_deal, start, table
from tests.support.servers import wait_until


@pytest.mark.parametrize("database", ["postgresql"])
def test_finishers_are_saved_at_once_and_then_counted_together(site, api, club, ada):
    put_deal(ada, club)
    players = [api.sign_up("Player") for _ in range(14)]  # More than a worker has connections
    with ThreadPoolExecutor(len(players)) as pool:
        with site.db.write() as connection:
            lock_series(connection, club.split("/")[-1])
            finishing = [pool.submit(player.resign, start(player, club)) for player in players]
            wait_until(lambda: site.sql("SELECT count(*) FROM games WHERE status = 'resigned'") == [(len(players),)])
            assert ada.move(ada.deal(), "draw")["version"] == 1
            assert not any(finish.done() for finish in finishing)
        assert {finish.result()["status"] for finish in finishing} == {"resigned"}
    assert table(api, club) == [(1, "Player", 35, 1, 0, 0)] * len(players)
    assert site.sql("SELECT count(DISTINCT xmin::text) FROM placings") == [(1,)]
    assert_audited(site)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_steady_stream_of_starts_keeps_out_neither_a_ruling_nor_the_close(site, api, club, ada, bob):
    challenge, game, stop = put_deal(ada, club), play(bob, club), threading.Event()
    busy = site.node().node.db

    def keep_starting():
        while not stop.is_set():
            with busy.write() as connection:
                share_seal(connection, challenge["id"])
                stop.wait(0.05)

    with ThreadPoolExecutor() as pool:
        try:
            for _ in range(6):
                pool.submit(keep_starting)
                stop.wait(0.01)
            exclude(ada, game)
            site.set_clock("2027-01-30T00:00:00Z")
            assert api.get(f"{club}/challenges/2027-01-29")["status"] == "closed"
        finally:
            stop.set()


def test_starts_wait_out_a_stall_and_those_beyond_the_line_are_told_to_come_back(api, club, ada):
    put_deal(ada, club)
    address, players = f"{club}/challenges/today/games", [api.sign_up() for _ in range(MOST_WAITING + 1)]
    with ThreadPoolExecutor(len(players)) as pool, ExitStack() as stall:
        for _ in range(STARTS_PER_WORKER):
            stall.enter_context(api.node.starts)
        starts = {pool.submit(player.call, "POST", address): player for player in players}
        refused = (first := next(as_completed(starts))).result()
    assert (refused.status_code, refused.json()["code"], refused.headers["Retry-After"]) == (503, "busy", "2")
    assert sorted(reply.result().status_code for reply in starts) == [201] * MOST_WAITING + [503]
    assert starts[first].call("POST", address).status_code == 201


def test_a_worker_serves_a_few_downloads_at_a_time(site, api, club, ada, bob):
    put_deal(ada, club)
    play(bob, club)
    site.advance_to("2027-01-30T00:00:00Z")
    bundle = f"{club}/challenges/2027-01-29/bundle"
    with ExitStack() as slow_readers:
        for _ in range(DOWNLOADS_PER_WORKER):
            assert slow_readers.enter_context(api.http.stream("GET", bundle)).is_success
        for address in (bundle, f"{club}/standings?format=csv", "/v1/me/export"):
            refused = bob.call("GET", address)
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert all(api.call("GET", bundle).is_success for _ in range(DOWNLOADS_PER_WORKER + 1))


def test_one_address_cannot_hold_every_place_for_downloads(site, club, ada, bob):
    api, address = site.node(rate_limits="on"), f"{club}/standings?format=csv"
    transport = httpx.WSGITransport(create_app(api.node), remote_addr="192.0.2.7")
    with httpx.Client(transport=transport, base_url=api.http.base_url) as stranger, ExitStack() as slow_readers:
        held = [
            slow_readers.enter_context(stranger.stream("GET", address, headers={"Authorization": f"Bearer {token}"}))
            for token in (ada.token, bob.token) * (DOWNLOADS_PER_WORKER // 2)
        ]
        assert api.call("GET", address).status_code == 200
        assert [reply.status_code for reply in held] == [200, 200, 503, 503]
        slow_readers.close()
        assert all(stranger.head(address).status_code == 200 for _ in range(DOWNLOADS_PER_WORKER + 1))


@pytest.mark.parametrize(
    ("queue", "places", "method", "path"),
    [
        ("starts", STARTS_PER_WORKER, "POST", "challenges/today/games"),
        ("downloads", DOWNLOADS_PER_WORKER, "GET", "standings?format=csv"),
    ],
)
def test_a_caller_past_their_limit_holds_no_place_while_kept_waiting(
    site, club, ada, bob, monkeypatch, queue, places, method, path
):
    put_deal(ada, club)
    api, meanwhile = site.node(rate_limits="on"), []
    assert ada.via(api).call(method, f"{club}/{path}").is_success
    site.sql("UPDATE rate_counters SET used = 1000000")

    def sleep(_):
        meanwhile.append(bob.via(api).call(method, f"{club}/{path}").is_success)

    monkeypatch.setattr(limits, "time", SimpleNamespace(sleep=sleep, monotonic=time.monotonic))
    with ExitStack() as crowd:
        for _ in range(places - 1):
            crowd.enter_context(getattr(api.node, queue))
        assert ada.via(api).refusal(method, f"{club}/{path}") == "rate_limited"
    assert meanwhile == [True]

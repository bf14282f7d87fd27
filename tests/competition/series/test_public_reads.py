"""What strangers read of a series: kept by each worker, fit for a shared cache, and never out of date."""

import gzip
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from tests.support.series import admin_of, change, exclude, host_series, play, put_deal
from tests.support.servers import wait_until

READS = ("", "/challenges/today", "/challenges/today/leaderboard", "/standings?period=all")


def read_all(viewer, dealt_club):
    return [viewer.http.get(dealt_club + read).raise_for_status().json() for read in READS]


def test_an_unchanged_read_runs_no_query_but_the_look_up(api, bob, dealt_club):
    play(bob, dealt_club, moves=5)
    first, statements = read_all(api, dealt_club), []
    event.listen(api.node.db._backend.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert read_all(api, dealt_club) == first
    assert statements == []
    bob.get(f"{dealt_club}/standings", period="all")
    assert statements


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_crowd_that_misses_together_has_one_reply_built(site, api, bob, dealt_club):
    play(bob, dealt_club)
    address = dealt_club + READS[2]

    def shut_out_later_readers():
        with site.db.write() as connection:
            connection.exec_driver_sql("LOCK TABLE placings")
            return [read.result(timeout=3) for read in reads]

    with ThreadPoolExecutor(7) as pool, site.db.write() as holder:
        holder.exec_driver_sql("LOCK TABLE placings")
        reads = [pool.submit(api.get, address) for _ in range(6)]
        wait_until(site.lock_waits)
        time.sleep(0.1)  # Time for a second reader to reach the table, if any could.
        assert len(site.lock_waits()) == 1
        pages = pool.submit(shut_out_later_readers)
        wait_until(lambda: len(site.lock_waits()) == 2)
    assert pages.result() == [site.node().get(address)] * 6


def test_each_change_on_another_node_shows_in_the_very_next_read(site, ada, bob, dealt_club):
    watcher, admin, cy = site.node(), admin_of(site), site.node().sign_up("Cy")
    games = []
    steps = {
        "a finish": lambda: games.append(play(bob, dealt_club, moves=5)),
        "another": lambda: play(cy, dealt_club, moves=9),
        "a new name": lambda: change(bob, "PATCH", "/v1/me", {"name": "Robert"}),
        "a name from the operator": lambda: change(admin, "PATCH", f"/v1/admin/players/{bob.id}", {"name": "R"}),
        "the host's new name": lambda: change(ada, "PATCH", "/v1/me", {"name": "Adeline"}),
        "the series' new name": lambda: change(ada, "PATCH", dealt_club, {"name": "League"}),
        "an exclusion": lambda: exclude(ada, games[0]),
        "an erasure": lambda: change(cy, "DELETE", "/v1/me"),
        "the host's ban": lambda: change(admin, "PATCH", f"/v1/admin/players/{ada.id}", {"banned": True}),
        "midnight": lambda: site.set_clock("2027-01-16T00:00:00Z"),
    }
    for name, step in steps.items():
        before = read_all(watcher, dealt_club)
        step()
        assert before != read_all(watcher, dealt_club) == read_all(site.node(), dealt_club), name


def test_only_what_every_stranger_sees_is_public(api, ada, dealt_club):
    closed = host_series(ada, invite_only=True)
    put_deal(ada, closed)
    for path in (*(dealt_club + read for read in READS), "/v1/challenges/golf/today/leaderboard"):
        shared = api.http.get(path)
        assert shared.headers["Cache-Control"] == "public, max-age=0, s-maxage=3"
        assert shared.headers["Vary"] == "Accept-Encoding, Authorization"
        again = api.http.get(path, headers={"If-None-Match": shared.headers["ETag"]})
        assert (again.status_code, again.headers["Cache-Control"]) == (304, shared.headers["Cache-Control"])
        assert ada.call("GET", path).headers["Cache-Control"] == "private, no-cache"
    for path in (
        *(closed + read for read in READS),
        f"{dealt_club}/standings?period=all&format=csv",
        f"{dealt_club}/standings?limit=0",
    ):
        assert "public" not in api.http.get(path).headers.get("Cache-Control", "")


def test_no_cache_may_keep_a_reply_past_the_close(site, api, dealt_club):
    for moment, seconds in (("56.000", 3), ("56.001", 2), ("58.001", 0), ("59.999", 0)):
        site.set_clock(f"2027-01-15T23:59:{moment}Z")
        for read in READS:
            assert api.http.get(dealt_club + read).headers["Cache-Control"].endswith(f"s-maxage={seconds}")


def test_no_cache_may_keep_a_root_which_an_exclusion_could_change(site, api, dealt_club):
    site.advance_to("2027-02-01T09:00:00Z")
    closed, current = (api.http.get(f"{dealt_club}/standings?period={month}") for month in ("2027-01", "2027-02"))
    assert closed.json()["root"]
    assert [reply.headers["Cache-Control"].rpartition("=")[2] for reply in (closed, current)] == ["0", "3"]


def test_a_reply_for_one_origin_is_not_kept_for_another(site, dealt_club):
    http = site.node(cors_origins="https://news.example").http
    for headers in ({}, {"Origin": "https://news.example"}, {"Origin": "https://other.example"}):
        assert http.get(dealt_club, headers=headers).headers.get_list("Vary") == [
            "Accept-Encoding, Authorization, Origin"
        ]


def test_what_is_public_is_compressed_and_what_could_hold_a_secret_is_not(site, api, ada, bob, dealt_club):
    play(bob, dealt_club, moves=20)
    site.advance_to("2027-02-02T00:00:00Z")
    day = f"{dealt_club}/challenges/2027-01-15"
    downloads = (f"{day}/bundle", f"{day}/leaderboard?format=csv", f"{dealt_club}/standings/bundle?period=2027-01")
    for path in (day, "/openapi.yaml", *downloads):
        with api.http.stream("GET", path) as packed:
            unpacked = gzip.decompress(b"".join(packed.iter_raw()))
        plain = api.http.get(path, headers={"Accept-Encoding": "identity"})
        assert (plain.content, plain.headers.get("Content-Encoding")) == (unpacked, None)
        assert "Accept-Encoding" in plain.headers["Vary"]
    for path in (dealt_club, "/v1/me/export", "/v1/me/series"):
        assert "Content-Encoding" not in ada.call("GET", path).raise_for_status().headers

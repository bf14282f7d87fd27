"""One crowd, one large resource or one slow load must not hold up other streams."""

import time
from contextlib import ExitStack

import orjson
import pytest

from fairdeal.competition.contests.seals import lock_seal
from fairdeal.runtime.web import limits
from fairdeal.runtime.web.streams import channels, watcher
from tests.support.matches import host
from tests.support.servers import wait_until

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def path_of(game):
    return f"/v1/games/{game['id']}"


@on_sqlite
def test_a_newcomer_causes_no_event_for_the_others_and_a_move_reaches_everyone(api, ada):
    game = ada.deal()
    with ExitStack() as stack:
        readers = []
        for _ in range(10):
            readers.append(stack.enter_context(api.watch(path_of(game))))
            assert next(readers[-1]) == game
        game = ada.move(game, "draw")
        assert [next(events) for events in readers] == [game] * 10


@on_sqlite
def test_events_are_spaced_by_their_size_and_end_on_the_newest_state(site, api, ada):
    game = ada.deal()
    site.sql("UPDATE players SET name = :name", name="a" * 20_000)  # Makes the game as large as a full match.
    with api.watch(path_of(game)) as events:
        next(events)
        began = time.monotonic()
        for _ in range(3):
            game = ada.move_each(game, ["draw"] * 2)
            assert game in events
    assert time.monotonic() - began >= 2 * len(orjson.dumps(game)) * 0.9 / channels.BYTES_PER_SECOND


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_load_that_hangs_holds_up_only_the_games_under_its_seal(site, api, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    sealed, casual, lobby = ada.post(f"{host(ada, bob, time_limit_s=60)}/games"), bob.deal(), host(ada)
    with ExitStack() as stack:
        held, free, match = (stack.enter_context(api.watch(path)) for path in (path_of(sealed), path_of(casual), lobby))
        assert [next(held)["version"], next(free)["version"], len(next(match)["standings"])] == [0, 0, 1]
        with site.db.write() as holder:
            lock_seal(holder, sealed["match_id"])
            site.set_clock("2027-01-31T09:32:00Z")  # To load the overdue game is to expire it, under that lock.
            hanging = wait_until(site.lock_waits)
            assert bob.move(casual, "draw") == next(free)
            assert bob.post(f"{lobby}/join") == next(match)
            assert site.lock_waits() == hanging
        assert next(held)["status"] == "expired"


@on_sqlite
def test_a_load_that_fails_is_tried_again_and_the_rest_of_its_group_goes_on(site, api, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    games = [player.deal(mode="ranked") for player in (ada, *[bob] * 130)]  # More than one query asks about.
    with ExitStack() as stack:
        watched = [stack.enter_context(api.watch(path_of(game), last_id="none")) for game in games]
        assert [next(events)["id"] for events in watched] == [game["id"] for game in games]
        assert bob.move(games[-1], "draw")["version"] == next(watched[-1])["version"]
        site.sql("UPDATE players SET name = x'00' WHERE id = :id", id=ada.id)  # JSON cannot hold these bytes.
        site.set_clock("2027-02-02T09:30:00Z")
        assert {next(events)["status"] for events in watched[1:]} == {"expired"}
        site.sql("UPDATE players SET name = 'Ada' WHERE id = :id", id=ada.id)
        assert next(watched[0])["status"] == "expired"


@on_sqlite
def test_among_many_streams_only_the_quiet_ones_are_looked_at_less_often(api, ada, monkeypatch):
    quiet, lively = ada.deal(), ada.deal()
    with api.watch(path_of(quiet)) as quiet_events, api.watch(path_of(lively)) as lively_events:
        assert [next(quiet_events), next(lively_events)] == [quiet, lively]
        lively = ada.move(lively, "draw")
        assert next(lively_events) == lively
        monkeypatch.setattr(watcher, "_RECENT_SECONDS", 3600)
        monkeypatch.setattr(watcher, "_QUIET_POLLS_PER_SECOND", 0.0001)
        monkeypatch.setattr(watcher, "_ALWAYS_POLLED", 1)
        for _ in range(3):  # Each takes a poll, so by the last the quiet stream has been put to rest.
            lively = ada.move(lively, "draw")
            assert next(lively_events) == lively
        ada.move(quiet, "draw")
        lively = ada.move(lively, "draw")
        assert next(lively_events) == lively
        api.node.watcher.stop()
        assert list(quiet_events) == []


def test_an_edited_game_ends_its_stream_and_is_told_from_a_missing_one(site, api, ada):
    game = ada.deal()
    with api.watch(path_of(game)) as events:
        next(events)
        site.sql("UPDATE games SET version = 7")
        assert list(events) == []
    assert api.refusal("GET", f"{path_of(game)}/events") == "corrupt_game"


def retry_ms(reply):
    assert reply.status_code == 200
    return int(reply.text.removeprefix("retry: "))


@on_sqlite
def test_one_address_gets_at_most_half_of_the_streams(site, ada):
    api, path = site.node(rate_limits="on", max_streams=4, trusted_proxies=1), path_of(ada.deal())
    with api.watch(path) as first:
        with api.watch(path) as second:
            assert next(first) == next(second)
            assert retry_ms(api.call("GET", f"{path}/events")) >= 1000
            with api.http.stream("GET", f"{path}/events", headers={"X-Forwarded-For": "203.0.113.7"}) as elsewhere:
                assert "event: game" in elsewhere.iter_lines()
        with api.watch(path) as in_the_freed_place:
            assert next(in_the_freed_place)["version"] == 0


@on_sqlite
def test_a_stream_over_the_rate_limit_is_told_when_to_come_back(site, ada):
    api, path = site.node(rate_limits="on"), path_of(ada.resign(ada.deal()))
    api.node.limiter.spend(limits.STREAMS, "127.0.0.1", limits.STREAMS.most - 1)
    assert "event: game" in api.call("GET", f"{path}/events").text
    assert retry_ms(api.call("GET", f"{path}/events")) > 30_000

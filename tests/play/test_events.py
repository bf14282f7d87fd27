from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event

from fairdeal.runtime.web.streams import sse
from tests.support.matches import host
from tests.support.servers import wait_until


def path_of(game):
    return f"/v1/games/{game['id']}"


def test_a_stream_sees_moves_made_at_another_node(site, ada):
    game = ada.deal()
    with site.node().watch(path_of(game)) as events:
        assert next(events) == game
        game = ada.move(game, "draw")
        assert next(events) == game
        resigned = ada.resign(game)
        assert list(events) == [resigned]


def test_reconnecting_skips_what_is_known_and_gets_204_at_the_end(api, ada):
    game = ada.move(ada.deal(), "draw")
    with api.watch(path_of(game), last_id=0) as events:
        assert next(events) == game
    with api.watch(path_of(game), last_id=1) as events:
        resigned = ada.resign(game)
        assert list(events) == [resigned]
    with api.watch(path_of(game), last_id="nonsense") as events:
        assert list(events) == [resigned]
    assert api.call("GET", f"{path_of(game)}/events", headers={"Last-Event-ID": "2"}).status_code == 204
    assert (
        api.refusal("GET", "/v1/games/nothing/events")
        == api.refusal("GET", "/v1/matches/nothing/events")
        == "not_found"
    )


def test_a_lost_casual_game_is_not_final(api, ada):
    lost = ada.play_out(ada.deal(deal={"pysol": 1}))
    with api.watch(path_of(lost)) as events:
        assert next(events)["status"] == "lost"
        ada.undo(lost)
        assert next(events)["status"] == "playing"


def test_a_deadline_reaches_watchers_though_nobody_asks(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    with api.watch(path_of(ada.deal(mode="ranked"))) as events:
        next(events)
        site.set_clock("2027-02-01T09:30:00Z")
        assert [game["status"] for game in events] == ["expired"]


def finished(site, path, players):
    for player in players:
        player.play_out(player.post(f"{path}/games"))


def timed_out(site, path, players):
    players[0].post(f"{path}/games")
    site.set_clock("2027-02-01T09:30:00Z")


def all_left(site, path, players):
    for player in players:
        player.post(f"{path}/leave")


def day_old(site, path, players):
    site.set_clock("2027-02-01T09:30:00Z")


@pytest.mark.parametrize(
    ("ending", "started", "status"),
    [
        (finished, True, "finished"),
        (timed_out, True, "finished"),
        (all_left, True, "finished"),
        (all_left, False, "cancelled"),
        (day_old, False, "cancelled"),
    ],
)
def test_every_ending_sends_its_final_event_once(site, api, ada, bob, ending, started, status):
    site.set_clock("2027-01-31T09:30:00Z")
    path, elsewhere = host(ada, bob, start=started), site.node()
    with api.watch(path) as dropped:
        last_seen = next(dropped)["version"]
    with elsewhere.watch(path) as steady:
        seen = [next(steady)]
        ending(site, path, (ada, bob))
        seen += steady

    assert [match["status"] == status for match in seen] == [False] * (len(seen) - 1) + [True]
    with api.watch(path, last_id=last_seen) as reconnected:
        assert list(reconnected) == [seen[-1]] == [api.get(path)]
    assert api.call("GET", f"{path}/events", headers={"Last-Event-ID": str(seen[-1]["version"])}).status_code == 204


def test_a_slow_reader_delays_nobody_and_skips_to_the_newest_state(api, ada):
    game = ada.deal()
    with api.watch(path_of(game)) as slow, api.watch(path_of(game)) as quick:
        assert next(slow) == next(quick) == game
        for _ in range(3):
            game = ada.move(game, "draw")
            assert next(quick) == game
        assert next(slow) == game


def test_idle_streams_share_one_query_and_hold_no_connection(site, ada, bob):
    watching, statements = site.node(), []
    engine = watching.node.db._backend.engine
    with ExitStack() as open_streams:
        for path in [*(path_of(ada.deal()) for _ in range(20)), host(ada, bob), host(bob)]:
            next(open_streams.enter_context(watching.watch(path)))
        event.listen(
            engine, "before_cursor_execute", lambda *args: statements.append((args[2], engine.pool.checkedout()))
        )
        wait_until(lambda: len(statements) > 5)
        assert len(set(statements[1:5])) == 1
        assert statements[1][1] == 1
    assert watching.node.watcher.streams == 0


@pytest.mark.parametrize("database", ["sqlite"])
def test_an_idle_stream_gets_a_comment(api, ada, monkeypatch):
    monkeypatch.setattr(sse, "HEARTBEAT_SECONDS", 0.01)
    with api.http.stream("GET", f"{path_of(ada.deal())}/events", headers={"Last-Event-ID": "0"}) as response:
        assert next(line for line in response.iter_lines() if line and not line.startswith("retry:")).startswith(":")


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_node_full_of_streams_says_retry_and_still_takes_moves(site):
    ada = site.serve(workers=1, max_streams=2).api.sign_up()
    game = ada.deal()
    with ada.watch(path_of(game)) as first, ada.watch(path_of(game)) as second:
        assert next(first) == next(second) == game
        turned_away = ada.call("GET", f"{path_of(game)}/events")
        assert (turned_away.status_code, turned_away.text.split()[0], turned_away.text.count(":")) == (200, "retry:", 1)
        game = ada.move(game, "draw")
        assert next(first) == game


def test_under_gunicorn_a_deadline_arrives_by_itself_and_sigterm_ends_streams(site, ada, bob):
    server, waiting = site.serve(workers=1, forked=False), host(ada)
    site.set_clock((datetime.now(UTC) - timedelta(seconds=58)).isoformat())
    nearly_over = host(ada, bob, time_limit_s=60)
    site.set_clock(None)
    with server.api.watch(nearly_over) as events:
        assert list(events)[-1]["status"] == "finished"

    with server.api.watch(waiting) as events:
        next(events)
        server.process.terminate()
        assert list(events) == []  # A stream that gunicorn had to cut off would raise.
    assert server.process.wait(30) == 0
    assert "graceful timeout" not in server.log

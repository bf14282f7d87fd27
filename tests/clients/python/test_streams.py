from contextlib import closing

import pytest

from fairdeal_client import Client, Problem
from tests.clients.python.proxy import Proxy


def test_a_watcher_who_was_cut_off_ends_like_one_who_was_not(client, proxy):
    game = client.create_game("golf")
    with Client(proxy.url) as watcher:
        steady, broken = client.watch_game(game["id"]), watcher.watch_game(game["id"])
        assert next(steady) == next(broken) == game
        proxy.cut()
        game = client.play_moves(game, "draw")
        assert next(broken) == game
        proxy.cut()
        game = client.resign_game(game["id"])
        assert list(broken) == list(steady)[-1:] == [game]
    assert [proxy.count(f"Last-Event-ID: {version}") for version in range(3)] == [1, 1, 1]


def test_a_watcher_passes_a_busy_node_and_outlives_a_killed_one(site, sign_up):
    busy, doomed = site.serve(workers=1, max_streams=0), site.serve(workers=1)
    with Proxy(busy) as to_busy, Client([to_busy.url, doomed.url]) as watcher:
        host = sign_up(url=[doomed.url, busy.url])
        match = host.create_match("golf")
        with closing(watcher.watch_match(match["id"])) as changes:
            assert next(changes) == match
            assert to_busy.count("/events") == 1
            doomed.kill()
            cancelled = host.leave_match(match["id"])
            assert list(changes) == [cancelled]


def test_watching_nothing_is_a_problem(client):
    with pytest.raises(Problem, match="no match"):
        next(client.watch_match("absent"))

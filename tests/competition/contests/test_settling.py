"""Every contest is settled once, read or not, whoever else is at it and wherever a node is killed."""

import dataclasses
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from fairdeal.competition.contests import settling
from fairdeal.competition.contests.settling import Contests
from fairdeal.server.housekeeping import settle_ended_contests
from tests.support.matches import host
from tests.support.servers import wait_until
from tests.support.site import at_once

PLAYERS = 5


class Killed(BaseException):
    pass


@pytest.fixture
def ended(site, api, monkeypatch):
    """The ids of a challenge and a match whose time is up, each with a game in play for every player."""
    monkeypatch.setattr(settling, "PLAYERS_PER_STEP", 2)
    site.set_clock("2021-01-31T09:30:00Z")
    players = [api.sign_up() for _ in range(PLAYERS)]
    match = host(*players)
    for player in players:
        attempt = player.post("/v1/challenges/golf/today/games")
        player.post(f"{match}/games")
    site.set_clock(None)
    return [attempt["challenge_id"], match.split("/")[-1]]


def spied_on(node, taken, finished, *, die_at=None):
    """The node, noting which games its kinds take in and which contests they finish."""

    def note(where, items):
        if die_at == len(taken) + len(finished):
            raise Killed
        where.extend(items)

    def spy(kind):
        def on_batch_checked(lock, sound, damaged):
            kind.on_batch_checked(lock, sound, damaged)
            note(taken, [game.id for game in sound])

        def prepare_finish(node, contest_id):
            finish = kind.prepare_finish(node, contest_id)
            return finish and (lambda lock: (finish(lock), note(finished, [contest_id])))

        return kind._replace(on_batch_checked=on_batch_checked, prepare_finish=prepare_finish)

    kinds = {name: spy(kind) for name, kind in node.contests._kinds.items()}
    return dataclasses.replace(node, contests=Contests(kinds, node.contests.select_games))


def assert_settled(site):
    assert site.sql("SELECT count(*) FROM seals WHERE opened AND settled") == [(2,)]
    assert site.sql("SELECT status, version FROM games") == [("expired", 1)] * 2 * PLAYERS
    assert site.command("audit").exit_code == 0


def test_a_server_settles_what_nobody_reads(site, ended):
    site.serve(workers=2)
    wait_until(lambda: not site.sql("SELECT 1 FROM seals WHERE NOT settled"))
    assert_settled(site)


def test_nodes_that_settle_together_take_each_step_once(site, ended):
    taken, finished = [], []
    nodes = [spied_on(site.node().node, taken, finished) for _ in range(3)]
    at_once(*(partial(node.contests.settle, node, contest_id) for node in nodes for contest_id in ended))
    assert (sorted(finished), len(taken), len(set(taken))) == (sorted(ended), 2 * PLAYERS, 2 * PLAYERS)
    assert_settled(site)


@pytest.mark.parametrize("die_at", [2, PLAYERS, 2 * PLAYERS + 1], ids=["midway", "first finish", "last finish"])
def test_another_node_goes_on_from_where_one_died(site, api, ended, die_at):
    taken, finished = [], []
    with pytest.raises(Killed):
        settle_ended_contests(spied_on(api.node, taken, finished, die_at=die_at))
    assert len(taken) + len(finished) == die_at
    assert not settle_ended_contests(spied_on(site.node().node, taken, finished))
    assert (sorted(finished), len(taken), len(set(taken))) == (sorted(ended), 2 * PLAYERS, 2 * PLAYERS)
    assert_settled(site)


def test_a_step_is_bounded(site, api, ended):
    assert api.node.contests.settle(api.node, ended[0], steps=1)
    assert site.sql("SELECT count(*) FROM games WHERE status = 'expired'") == [(2,)]


def test_a_clock_stepped_back_past_an_end_is_no_flaw(site, api, ended):
    settle_ended_contests(api.node)
    site.set_clock("2021-01-31T09:31:00Z")
    assert_settled(site)
    assert api.get(f"/v1/matches/{ended[1]}")["status"] == "finished"


@pytest.mark.parametrize("database", ["sqlite"])
def test_settling_leaves_sqlite_no_backlog_of_pages_to_stall_on(site, ended, tmp_path):
    node = site.node().node
    node.contests.settle(node, ended[0])
    with closing(sqlite3.connect(shutil.copy(node.db.file, tmp_path / "without-its-log.db"))) as copy:
        assert copy.execute("SELECT count(*) FROM checked_attempts").fetchall() == [(PLAYERS,)]

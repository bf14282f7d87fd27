"""One move is written at once, and a batch in a transaction. Both must get the same races right."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from fairdeal.play.games.lookup import find_game
from fairdeal.play.games.store import WriteConflict, append
from tests.support.pgbouncer import pgbouncer
from tests.support.relay import relay
from tests.support.servers import wait_until
from tests.support.site import at_once

on_postgresql = pytest.mark.parametrize("database", ["postgresql"])
either_way = pytest.mark.parametrize("count", [1, 2], ids=["one move", "a batch"])


@pytest.fixture(params=["direct", "pooled"])
def player(request, site):
    url = site.env()["FAIRDEAL_DATABASE_URL"]
    url = site.enter_context(pgbouncer(url, sessions=4)) if request.param == "pooled" else url
    api = site.node(database_url=url)
    player = api.sign_up()
    player.node = api.node
    return player


def drawing(node, game, count):
    """A write of some draws, worked out now and made when it is called."""
    found = find_game(node, game["id"])
    states = [found.game.state().move("draw")]
    while len(states) < count:
        states.append(states[-1].move("draw"))
    return partial(append, node, found.game, states, found.now)


def stored(site):
    return tuple(site.sql("SELECT version, (SELECT count(*) FROM entries) FROM games")[0])


def wait_for_waiters(site, count):
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    wait_until(lambda: len(site.sql(waiting)) == count)


@either_way
def test_a_deadline_that_comes_between_reading_and_writing_stops_the_write(site, api, ada, count):
    site.set_clock("2027-01-31T09:30:00Z")
    game = ada.deal(mode="ranked")
    write = drawing(api.node, game, count)
    site.set_clock(game["deadline"])
    with pytest.raises(WriteConflict):
        write()
    assert stored(site) == (0, 0)
    site.set_clock("2027-02-01T09:29:59.999Z")
    write()
    assert stored(site) == (count, count)


@on_postgresql
@either_way
def test_a_deadline_that_comes_while_waiting_for_the_row_stops_the_write(site, player, count):
    write = drawing(player.node, player.deal(mode="ranked"), count)
    site.sql("CREATE TABLE clock AS SELECT fairdeal_now() AS now")
    site.sql("CREATE OR REPLACE FUNCTION fairdeal_now() RETURNS bigint LANGUAGE sql AS 'SELECT now FROM clock'")
    with ThreadPoolExecutor() as pool, site.db.write() as holder:
        holder.exec_driver_sql("SELECT 1 FROM games FOR UPDATE")
        late = pool.submit(write)
        wait_for_waiters(site, 1)
        site.sql("UPDATE clock SET now = now + 24 * 3600 * 1000")
    assert isinstance(late.exception(), WriteConflict)
    assert stored(site) == (0, 0)


@on_postgresql
def test_a_deal_is_not_shown_while_a_move_that_was_in_time_is_still_being_written(site, api, player):
    site.set_clock("2027-01-31T09:30:00Z")
    write = drawing(player.node, player.post("/v1/challenges/golf/today/games"), 1)
    site.sql(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql "
        "AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END'"
    )
    site.sql("CREATE TRIGGER stall AFTER INSERT ON entries FOR EACH ROW EXECUTE FUNCTION stall()")
    with ThreadPoolExecutor() as pool, site.db.write() as holder:
        holder.exec_driver_sql("SELECT pg_advisory_xact_lock(1)")
        move = pool.submit(write)
        wait_for_waiters(site, 1)
        site.set_clock("2027-02-01T12:00:00Z")
        challenge = pool.submit(api.get, "/v1/challenges/golf/2027-01-31")
        wait_for_waiters(site, 2)
        assert site.sql("SELECT opened FROM seals") == [(False,)]
    assert move.result().version == 1
    assert challenge.result()["deal"] is not None


def test_of_writes_to_one_version_exactly_one_lands(site, api, ada):
    write = drawing(api.node, ada.deal(), 1)

    def lands():
        try:
            return bool(write())
        except WriteConflict:
            return False

    assert sum(at_once(*[lands] * 8)) == 1
    assert stored(site) == (1, 1)


def test_a_log_that_refuses_the_entry_leaves_the_row_as_it_was(site, ada):
    game = ada.deal()
    site.sql("INSERT INTO entries VALUES (:id, 1, 0, 'draw', '')", id=game["id"])
    assert ada.refused_move(game, "draw")["code"] == "corrupt_game"
    assert stored(site) == (0, 1)


@on_postgresql
@pytest.mark.parametrize("pooler", ["none", "transaction"])
def test_a_move_takes_three_round_trips(site, pooler):
    wire = site.enter_context(relay(site.env()["FAIRDEAL_DATABASE_URL"]))
    ada = site.node(database_url=wire.url, database_pooler=pooler, rate_limits="on").sign_up()
    games = [ada.deal(), ada.post("/v1/challenges/golf/today/games")]
    games = [ada.move(game, "draw") for game in games]  # The first prepares its statements.
    before = wire.round_trips
    for game in games:
        ada.move(game, "draw")
    assert wire.round_trips - before == 6

"""Taking turns at the database. On SQLite, writers that are ready together share a commit."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import exc, insert, text

from fairdeal.runtime.storage.fair_queue import FairQueue
from fairdeal.runtime.web.tables import rate_counters
from tests.support.servers import wait_until
from tests.support.site import at_once


def add(connection, key):
    connection.execute(insert(rate_counters).values(key=key, used=1, expires_at=0))


def committed(site):
    with site.db.read() as connection:
        return set(connection.scalars(text("SELECT key FROM rate_counters")))


def in_one_group(site, *bodies):
    """Runs each in a write of its own, and gives what each raised, if anything, and then saw committed."""

    def write(body):
        try:
            with site.db.write() as connection:
                body(connection)
        except Exception as error:
            return type(error), committed(site)
        return None, committed(site)

    with ThreadPoolExecutor(len(bodies)) as pool:
        with site.db.write():
            results = [pool.submit(write, body) for body in bodies]
            wait_until(lambda: len(site.db._backend._writer._waiting) == len(bodies))
        return [result.result() for result in results]


def test_a_write_is_committed_when_its_block_ends_and_not_at_all_if_it_raises(site):
    def write(number):
        try:
            with site.db.write() as connection:
                add(connection, str(number))
                time.sleep(0.001)
                1 / (number % 3)
        except ZeroDivisionError:
            return str(number) not in committed(site)
        return str(number) in committed(site)

    assert all(at_once(*(partial(write, number) for number in range(24))))
    assert committed(site) == {str(number) for number in range(24) if number % 3}


@pytest.mark.parametrize("database", ["sqlite"])
def test_one_writers_error_spares_the_rest_of_its_group(site):
    def twice(connection):
        add(connection, "b")
        add(connection, "b")

    results = in_one_group(site, partial(add, key="a"), twice, partial(add, key="c"))
    assert results == [(None, {"a", "c"}), (exc.IntegrityError, {"a", "c"}), (None, {"a", "c"})]


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize(
    "ruin",
    [
        ["INSERT OR ROLLBACK INTO rate_counters VALUES ('x', NULL, 0)"],
        ["PRAGMA defer_foreign_keys = ON", "INSERT INTO hints VALUES ('no game', '', '')"],
    ],
    ids=["rolled back", "commit refused"],
)
def test_if_the_shared_transaction_is_lost_nobody_is_told_that_it_landed(site, ruin):
    def ruining(connection):
        for statement in ruin:
            connection.exec_driver_sql(statement)

    results = in_one_group(site, partial(add, key="a"), ruining, partial(add, key="c"))
    assert results == [(exc.OperationalError, set())] * 3
    assert in_one_group(site, partial(add, key="a")) == [(None, {"a"})]


@pytest.mark.parametrize("database", ["sqlite"])
def test_another_programs_lock_fails_waiting_writers_together(site):
    def write(key):
        with pytest.raises(exc.OperationalError, match="locked"), site.db.write() as connection:
            add(connection, key)

    with closing(sqlite3.connect(site.db.file, isolation_level=None)) as other:
        other.execute("PRAGMA journal_mode=WAL")
        other.execute("BEGIN IMMEDIATE")
        at_once(*(partial(write, str(key)) for key in range(12)))
    assert committed(site) == set()


def test_a_freed_connection_goes_to_the_longest_waiter_and_not_to_whoever_asks_next():
    queue, order = FairQueue(1, seconds=60), []

    def use(name):
        with queue:
            order.append(name)

    with ThreadPoolExecutor(3) as pool:
        with queue:
            for count, name in enumerate("abc", start=1):
                pool.submit(use, name)
                wait_until(lambda count=count: len(queue._waiters) == count)
        use("back again")
    assert order == ["a", "b", "c", "back again"]


def test_giving_up_on_a_connection_costs_no_place():
    queue = FairQueue(1, seconds=0.01)
    for _ in range(2):
        with queue, pytest.raises(exc.TimeoutError), queue:
            pass
    assert (queue._free, len(queue._waiters)) == (1, 0)

"""Reading or deleting any number of rows a batch at a time, with no connection held between batches."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from sqlalchemy import ColumnElement, Row, Table, delete, literal, select, tuple_

from fairdeal.common.pacing import paced
from fairdeal.runtime.storage.backend import Query
from fairdeal.runtime.storage.database import Database

BATCH = 500


def batches(db: Database, which: ColumnElement[bool], *key: ColumnElement[Any]) -> Iterator[ColumnElement[bool]]:
    """Yield SQL conditions that split the rows matching `which` into batches, in order of a unique, indexed `key`."""
    rest = which
    for _ in paced(count()):
        with db.read() as connection:
            last = connection.execute(select(*key).where(rest).order_by(*key).offset(BATCH - 1).limit(1)).first()
        if last is None:
            yield rest
            return
        # Also bound the key's first column by itself, or PostgreSQL's planner would not see how few rows a batch has.
        bound = tuple_(*map(literal, last))
        yield rest & (key[0] <= last[0]) & (tuple_(*key) <= bound)
        rest = which & (key[0] >= last[0]) & (tuple_(*key) > bound)


def read_in_batches(
    db: Database, statement: Query, which: ColumnElement[bool], *key: ColumnElement[Any]
) -> Iterator[Row[*tuple[Any, ...]]]:
    for batch in batches(db, which, *key):
        rows = db.rows(statement.where(batch).order_by(*key))
        yield from rows


def sweep(db: Database, table: Table, is_outlived: ColumnElement[bool]) -> None:
    """Delete the rows that match `is_outlived`, a batch at a time. Safe to run in several processes at once."""
    batch = select(*table.primary_key).where(is_outlived).limit(BATCH).with_for_update(skip_locked=True).correlate(None)
    while True:
        with db.write() as connection:
            if connection.execute(delete(table).where(tuple_(*table.primary_key).in_(batch))).rowcount < BATCH:
                return

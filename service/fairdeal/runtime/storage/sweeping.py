"""Clearing away rows that have outlived their use. Any process may sweep at any time."""

from sqlalchemy import ColumnElement, Table, delete, select, tuple_

from fairdeal.runtime.storage.database import Database

BATCH = 500  # keeps each transaction short


def sweep(db: Database, table: Table, is_outlived: ColumnElement[bool]) -> None:
    batch = select(*table.primary_key).where(is_outlived).limit(BATCH).with_for_update(skip_locked=True).correlate(None)
    while True:
        with db.write() as connection:
            if connection.execute(delete(table).where(tuple_(*table.primary_key).in_(batch))).rowcount < BATCH:
                return

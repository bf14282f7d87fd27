"""Connections and transactions, alike on SQLite and PostgreSQL."""

import base64
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy import ColumnElement, Connection, Executable, Table, exc, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from fairdeal.common.pacing import paced
from fairdeal.runtime.storage.backend import AnySelect, Statement, Values
from fairdeal.runtime.storage.columns import metadata
from fairdeal.runtime.storage.sqlite import SQLite

# The database is down, full, read-only or too busy: nothing is wrong with the request, so it can be repeated.
UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

# The database's clock, the same for every node.
NOW = sa.func.fairdeal_now(type_=sa.BigInteger)
BATCH = 500
AnyRow: TypeAlias = sa.Row[*tuple[Any, ...]]

_CLOCK = select(NOW)
_POSTGRESQL_IDENTITY = """SELECT concat_ws(' ', system_identifier, timeline_id, 'events'::regclass::oid)
    FROM pg_control_system(), pg_control_checkpoint()"""
_pinned: ContextVar[Connection | None] = ContextVar("pinned", default=None)


class Database:
    """Connections are in autocommit, so a lone read is one round trip and every transaction is explicit.

    Hold one connection at a time, and do nothing slow with it: under SQLite a transaction that waits stalls
    every writer. Change no session setting: behind a pooler, the next caller gets the session.
    """

    def __init__(self, url: str, *, read_only: bool = False, pooler: str = "none", patient: bool = False) -> None:
        """Set up access to the database. `patient` lifts the statement timeout, as `fairdeal audit` needs."""
        self.file = Path(url.removeprefix("sqlite:///")) if url.startswith("sqlite") else None
        if self.file is None:
            from fairdeal.runtime.storage.postgresql import PostgreSQL  # Its driver is slow to import, and large.

            pooled = pooler == "transaction"
            self._backend: SQLite | PostgreSQL = PostgreSQL(url, read_only=read_only, pooled=pooled, patient=patient)
        else:
            self._backend = SQLite(self.file, read_only=read_only)

    def read(self) -> AbstractContextManager[Connection]:
        """Lend a connection on which each statement sees the latest commits, or within `one_moment` that snapshot."""
        return nullcontext(pinned) if (pinned := _pinned.get()) else self._backend.read()

    def snapshot(self) -> AbstractContextManager[Connection]:
        """Lend a connection whose reads all see one consistent snapshot of the database."""
        return nullcontext(pinned) if (pinned := _pinned.get()) else self._backend.snapshot()

    @contextmanager
    def one_moment(self) -> Iterator[None]:
        """Make every `read` and `snapshot` of this thread, within the block, share one snapshot."""
        with self.snapshot() as connection:
            before = _pinned.set(connection)
            try:
                yield
            finally:
                _pinned.reset(before)

    def write(self) -> AbstractContextManager[Connection]:
        """Open a transaction, which commits durably when the block ends and rolls back if the block raises."""
        return self._backend.write()

    def execute(self, statement: Executable, values: Values | None = None) -> sa.Result[*tuple[Any, ...]]:
        """Run one read outside any transaction. Its rows are fetched at once, so the result holds no connection."""
        with self.read() as connection:
            return connection.execute(statement, values).freeze()()

    def rows(self, statement: Executable) -> Sequence[AnyRow]:
        return self.execute(statement).all()

    def scalar(self, statement: Executable, values: Values | None = None) -> Any:
        return self.execute(statement, values).scalar()

    def scalars(self, statement: Executable) -> Sequence[Any]:
        return self.execute(statement).scalars().all()

    def batches(self, which: ColumnElement[bool], *key: ColumnElement[Any]) -> Iterator[ColumnElement[bool]]:
        """Yield conditions that split the rows matching `which` into batches, in order of a unique, indexed `key`."""
        rest = which
        for _ in paced(count()):
            last = self.execute(select(*key).where(rest).order_by(*key).offset(BATCH - 1).limit(1)).first()
            if last is None:
                yield rest
                return
            # Also bound the key's first column alone, or PostgreSQL's planner would not see how few rows a batch has.
            bound = tuple_(*map(sa.literal, last))
            yield rest & (key[0] <= last[0]) & (tuple_(*key) <= bound)
            rest = which & (key[0] >= last[0]) & (tuple_(*key) > bound)

    def read_in_batches(
        self, rows: AnySelect, which: ColumnElement[bool], *key: ColumnElement[Any]
    ) -> Iterator[AnyRow]:
        """Yield any number of rows in order of `key`, with no connection held between batches."""
        for batch in self.batches(which, *key):
            yield from self.execute(rows.where(batch).order_by(*key))

    def sweep(self, table: Table, is_outlived: ColumnElement[bool]) -> None:
        """Delete the rows that match `is_outlived`, a batch at a time. Safe to run in several processes at once."""
        batch = select(*table.primary_key).where(is_outlived).limit(BATCH).with_for_update(skip_locked=True)
        deleting = sa.delete(table).where(tuple_(*table.primary_key).in_(batch.correlate(None)))
        while True:
            with self.write() as connection:
                if connection.execute(deleting).rowcount < BATCH:
                    return

    def look_up(self, statement: AnySelect, key: str) -> Sequence[Any] | None:
        """Return the first row of a prebuilt statement, or None.

        `key` must be the statement's only unbound parameter.
        """
        return self._backend.look_up(statement, {"key": key})

    def write_at_once(self, statements: Mapping[str, Sequence[Statement]], values: Values) -> bool:
        """Run prebuilt statements as one durable transaction, and return whether every one changed a row.

        The statements are given for each dialect. SQLite stops at the first that changes no row. PostgreSQL takes a
        single statement, which returns a row if it wrote, and so needs one round trip.
        """
        return self._backend.write_at_once(statements["sqlite" if self.file else "postgresql"], values)

    def identity(self) -> str:
        """Return a string that differs in any copy of this database: a restored dump or file, or a promoted standby."""
        if self.file:
            return str(self.file.stat().st_ino)
        return str(self.scalar(sa.text(_POSTGRESQL_IDENTITY)))

    def close(self) -> None:
        self._backend.close()
        self._backend.engine.dispose()


Reader: TypeAlias = Database | Connection
"""What a read runs on: the connection of a transaction or snapshot, or else the database itself."""


def read_clock(reader: Reader) -> int:
    return int(reader.execute(_CLOCK).scalar_one())


def new_id() -> str:
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def upsert(connection: Connection, table: Table, changes: Values) -> sa.Insert:
    """Return an INSERT that, where the primary key is taken, makes `changes` to the stored row instead."""
    return _insert(connection, table).on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def offered(column: sa.Column[Any]) -> ColumnElement[Any]:
    """In the `changes` of an `upsert`, stands for the value that the column was to be inserted with."""
    return sa.literal_column(f"excluded.{column.name}", column.type)


def _insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def insert_if_new(connection: Connection, table: Table, **values: Any) -> bool:
    """Insert a row unless one of its unique keys is taken, and return whether it was inserted."""
    statement = _insert(connection, table).values(values).on_conflict_do_nothing().returning(table.c[0])
    return connection.execute(statement).first() is not None


def describe(error: Exception) -> str:
    """Return only the first line of a database error. Later lines can quote a row, which may hold a secret seed."""
    lines = str(getattr(error, "orig", None) or error).strip().splitlines()
    return lines[0] if lines else type(error).__name__


def sweep_expired(db: Database) -> None:
    for table in metadata.tables.values():
        if "expires_at" in table.c:
            db.sweep(table, table.c.expires_at <= NOW)

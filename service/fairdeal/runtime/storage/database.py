"""Connections and transactions, alike on SQLite and PostgreSQL."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Executable, Row, Table, exc, select
from sqlalchemy.dialects import postgresql as postgresql_dialect
from sqlalchemy.dialects import sqlite as sqlite_dialect

from fairdeal.runtime.storage.backend import Backend, Query, Statement, Values
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.sqlite import SQLite

# The database is down, full, read-only or too busy: nothing is wrong with the request, so it can be repeated.
UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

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
        """Set up access to the database at `url`. `patient` lifts the statement timeout, for commands like `fairdeal
        audit`.
        """
        self.file = Path(url.removeprefix("sqlite:///")) if url.startswith("sqlite") else None
        self._backend: Backend
        if self.file:
            self._backend = SQLite(self.file, read_only=read_only)
        else:
            from fairdeal.runtime.storage.postgresql import PostgreSQL  # Its driver is slow to import, and large.

            self._backend = PostgreSQL(url, read_only=read_only, pooled=pooler == "transaction", patient=patient)
        self._engine = self._backend.engine

    def read(self) -> AbstractContextManager[Connection]:
        """Lend a connection with no transaction, on which each statement sees the latest committed data."""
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

    def rows(self, statement: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        """Run one statement outside any transaction, and return its rows."""
        with self.read() as connection:
            return connection.execute(statement).all()

    def scalars(self, statement: Executable) -> list[Any]:
        return [row[0] for row in self.rows(statement)]

    def look_up(self, statement: Query, key: str) -> Sequence[Any] | None:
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
        with self.read() as connection:
            return str(connection.exec_driver_sql(_POSTGRESQL_IDENTITY).scalar_one())

    def close(self) -> None:
        self._backend.close()
        self._engine.dispose()


def read_clock(connection: Connection) -> int:
    return connection.execute(_CLOCK).scalar_one()


def upsert(connection: Connection, table: Table) -> postgresql_dialect.Insert | sqlite_dialect.Insert:
    """Return an INSERT in this database's dialect, which has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    is_sqlite = connection.dialect.name == "sqlite"
    return sqlite_dialect.insert(table) if is_sqlite else postgresql_dialect.insert(table)


def insert_if_new(connection: Connection, table: Table, **values: Any) -> bool:
    """Insert a row unless one of its unique keys is taken, and return whether it was inserted."""
    statement = upsert(connection, table).values(values).on_conflict_do_nothing().returning(table.c[0])
    return connection.execute(statement).first() is not None


def describe(error: Exception) -> str:
    """Return only the first line of a database error. Later lines can quote a row, which may hold a secret seed."""
    lines = str(getattr(error, "orig", None) or error).strip().splitlines()
    return lines[0] if lines else type(error).__name__

"""What is particular to PostgreSQL.

A session of our own is guarded once, when it opens. Behind a pooler there is no such thing, so everything runs in a
transaction that guards itself, and leaves nothing behind.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, partial
from typing import Any, cast

import psycopg
from sqlalchemy import Connection, create_engine, event, exc
from sqlalchemy.dialects.postgresql.psycopg import dialect

from fairdeal.storage.backend import Compiled, Query, Statement, Values
from fairdeal.storage.fair_queue import FairQueue
from fairdeal.storage.postgresql_session import Session, guards, read_address

CONNECTIONS_PER_WORKER = 10
QUEUE_SECONDS = 5


class PostgreSQL:
    def __init__(self, url: str, *, read_only: bool, pooled: bool, patient: bool) -> None:
        self._read_only = read_only
        self._guards = guards(local=True, patient=patient)
        self._queue = FairQueue(CONNECTIONS_PER_WORKER, QUEUE_SECONDS)
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=partial(Session.open, read_address(url), pooled=pooled, patient=patient, read_only=read_only),
            pool_size=CONNECTIONS_PER_WORKER,
            max_overflow=0,
            isolation_level="AUTOCOMMIT",
            use_native_hstore=False,
            hide_parameters=True,
        )
        event.listen(self.engine, "handle_error", _reconnect_after_failover)

    def read(self) -> AbstractContextManager[Connection]:
        return self._lend("READ COMMITTED READ ONLY", optional=not self._read_only)

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._lend("REPEATABLE READ READ ONLY")

    def write(self) -> AbstractContextManager[Connection]:
        return self._lend("READ COMMITTED READ ONLY" if self._read_only else "READ COMMITTED")

    def look_up(self, statement: Query, values: Values) -> Sequence[Any] | None:
        return self._first_row(statement, values)

    def write_at_once(self, statements: Sequence[Statement], values: Values) -> bool:
        (statement,) = statements
        assert not self._read_only
        return self._first_row(statement, values) is not None

    def close(self) -> None:
        pass

    @contextmanager
    def _lend(self, isolation: str, *, optional: bool = False) -> Iterator[Connection]:
        with self._queue, self.engine.connect() as connection:
            pooled = cast(Session, connection.connection.driver_connection).pooled
            if optional and not pooled:
                yield connection
                return
            guarded = f"; {self._guards}" if pooled and not self._read_only else ""
            connection.exec_driver_sql(f"BEGIN ISOLATION LEVEL {isolation}{guarded}")
            yield connection
            connection.commit()  # Even after reads, since psycopg forgets its prepared statements at a rollback.

    def _first_row(self, statement: Statement, values: Values) -> Sequence[Any] | None:
        """One round trip, which is a transaction of its own."""
        compiled = _compile(statement)
        try:
            with self._queue:
                lent = self.engine.raw_connection()
                session = cast(Session, lent.driver_connection)
                try:
                    if not session.pooled:
                        return session.execute(compiled.sql, compiled.bind(values), prepare=True).fetchone()
                    # Statements that are sent as one text are one transaction.
                    script = f"SET TRANSACTION ISOLATION LEVEL READ COMMITTED; {self._guards}; {compiled.sql}"
                    cursor = psycopg.ClientCursor(session).execute(script, compiled.bind(values))
                    while cursor.nextset():
                        pass
                    return cursor.fetchone()
                except psycopg.Error as error:
                    if session.closed or _is_from_a_standby(error):
                        self.engine.pool._invalidate(lent, error)  # with its fellows, as SQLAlchemy would
                    raise
                finally:
                    lent.close()
        except psycopg.Error as error:
            raise exc.DBAPIError.instance(None, None, error, psycopg.Error) from error


@lru_cache
def _compile(statement: Statement) -> Compiled:
    return Compiled.of(statement, dialect(paramstyle="format"))  # type: ignore[no-untyped-call]


def _is_from_a_standby(error: BaseException) -> bool:
    return isinstance(error, psycopg.errors.ReadOnlySqlTransaction)


def _reconnect_after_failover(context: Any) -> None:
    # The old primary still answers, but only a new connection reaches the one that writes.
    if _is_from_a_standby(context.original_exception):
        context.is_disconnect = True

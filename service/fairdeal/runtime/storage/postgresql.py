"""The PostgreSQL backend.

Each session starts by setting its *guards*: timeouts, and durable commits. Behind a transaction pooler, sessions are
shared with other clients, so each transaction sets the guards for itself alone.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, partial
from typing import Any, cast

import psycopg
from sqlalchemy import Connection, create_engine, event, exc
from sqlalchemy.dialects.postgresql.psycopg import dialect

from fairdeal.runtime.storage.backend import Compiled, KeptConnections, Statement, Values
from fairdeal.runtime.storage.fair_queue import FairQueue
from fairdeal.runtime.storage.postgresql_session import Session, guards, read_address

CONNECTIONS_PER_WORKER = 10
QUEUE_SECONDS = 5


class PostgreSQL:
    def __init__(self, url: str, *, read_only: bool, pooled: bool, patient: bool) -> None:
        self._read_only = read_only
        self._guards = guards(local=True, patient=patient)
        self._preamble = f"SET TRANSACTION ISOLATION LEVEL READ COMMITTED; {self._guards}"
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
        self._connections = KeptConnections(self.engine)
        event.listen(self.engine, "handle_error", self._replace_connections)

    def read(self) -> AbstractContextManager[Connection]:
        return self._lend("READ COMMITTED READ ONLY", optional=not self._read_only)

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._lend("REPEATABLE READ READ ONLY")

    def write(self) -> AbstractContextManager[Connection]:
        return self._lend("READ COMMITTED READ ONLY" if self._read_only else "READ COMMITTED")

    def write_at_once(self, statements: Sequence[Statement], values: Values) -> bool:
        (statement,) = statements
        assert not self._read_only
        return self.look_up(statement, values) is not None

    def close(self) -> None:
        self._connections.release_all()

    @contextmanager
    def _lend(self, isolation: str, *, optional: bool = False) -> Iterator[Connection]:
        with self._queue, self._connect() as connection:
            pooled = cast(Session, connection.connection.driver_connection).pooled
            if optional and not pooled:
                yield connection
                return
            guarded = f"; {self._guards}" if pooled and not self._read_only else ""
            connection.exec_driver_sql(f"BEGIN ISOLATION LEVEL {isolation}{guarded}")
            yield connection
            connection.commit()  # Commit even after reads, since psycopg forgets its prepared statements at a rollback.

    def _connect(self) -> Connection:
        # Return one kept connection to the pool, in case the fast path is holding all of them.
        self._connections.release_one()
        return self.engine.connect()

    def look_up(self, statement: Statement, values: Values) -> Sequence[Any] | None:
        """Run a statement directly on the driver, as one transaction and one round trip, and return its first row."""
        compiled = _compile(statement)
        with self._queue:
            kept = self._connections.take()
            session: Session = kept.driver
            try:
                if session.pooled:
                    return session.first_row_after(self._preamble, compiled.sql, compiled.bind(values))
                return session.first_row(compiled.sql, compiled.bind(values))
            except psycopg.Error as error:
                if session.closed or _is_from_a_standby(error):
                    session.close()
                    self._connections.release_all()
                    self.engine.pool._invalidate(kept.connection.connection, error)  # Drops every pooled connection.
                raise exc.DBAPIError.instance(None, None, error, psycopg.Error) from error
            finally:
                if session.closed:
                    kept.connection.invalidate()
                else:
                    self._connections.put_back(kept)

    def _replace_connections(self, context: Any) -> None:
        # After a failover the old primary may still answer as a read-only standby. Reconnect to reach the new primary.
        context.is_disconnect |= _is_from_a_standby(context.original_exception)
        if context.is_disconnect:
            self._connections.release_all()


@lru_cache
def _compile(statement: Statement) -> Compiled:
    return Compiled.of(statement, dialect(paramstyle="format"))  # type: ignore[no-untyped-call]


def _is_from_a_standby(error: BaseException) -> bool:
    return isinstance(error, psycopg.errors.ReadOnlySqlTransaction)

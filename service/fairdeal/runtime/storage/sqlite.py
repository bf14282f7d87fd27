"""The SQLite backend."""

import atexit
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import Boolean, Connection, Engine, QueuePool, create_engine, event, exc
from sqlalchemy.dialects import sqlite

from fairdeal.runtime.storage.backend import AnySelect, Compiled, KeptConnections, Statement, Values
from fairdeal.runtime.storage.sqlite_writer import Writer
from fairdeal.settings import SetupError

_OLDEST_VERSION = (3, 38)  # the first with both RETURNING and built-in json_each

# On macOS, only `fullfsync` gets a commit past the drive's own cache. Elsewhere it does nothing.
_WRITER_PRAGMAS = "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"


class SQLite:
    def __init__(self, file: Path, *, read_only: bool) -> None:
        self.engine = _open_engine(file, read_only=read_only)
        # Look-ups share the writer's connections, because a write empties the page cache of every other connection.
        self._connections = KeptConnections(self.engine)
        self._writer = None if read_only else Writer(self._connections, file)
        self._anchor: sqlite3.Connection | None = None
        if self._writer:
            event.listen(self.engine, "connect", lambda *_: self._hold_open(file))
            atexit.register(self.close)

    def read(self) -> AbstractContextManager[Connection]:
        return self.engine.connect()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        assert self._writer
        with self._writer.transaction() as kept:
            yield kept.connection

    def look_up(self, statement: AnySelect, values: Values) -> Sequence[Any] | None:
        compiled, booleans = _compile(statement)
        kept = self._connections.take()
        try:
            rows = kept.driver.execute(compiled.sql, compiled.bind(values)).fetchall()
        except sqlite3.Error as error:
            raise _wrapped(error) from error
        finally:
            self._connections.put_back(kept)
        if not rows:
            return None
        row = list(rows[0])
        for index in booleans:
            row[index] = None if row[index] is None else bool(row[index])
        return row

    def write_at_once(self, statements: Sequence[Statement], values: Values) -> bool:
        assert self._writer
        with self._writer.transaction() as kept:
            try:
                for statement in statements:
                    compiled, _ = _compile(statement)
                    if not kept.driver.execute(compiled.sql, compiled.bind(values)).rowcount:
                        return False
            except sqlite3.Error as error:
                raise _wrapped(error) from error
        return True

    def close(self) -> None:
        atexit.unregister(self.close)
        anchor, self._anchor = self._anchor, None
        if self._writer and anchor:
            # If the lock times out, the read-only anchor closes last, so no checkpoint runs and the WAL stays.
            with suppress(TimeoutError):
                self._writer.lock_until_closed()
                anchor.close()
        self._connections.release_all()
        self.engine.dispose()
        if anchor:
            anchor.close()
        if self._writer:
            self._writer.close()

    def _hold_open(self, file: Path) -> None:
        """Open the *anchor*: a read-only connection that stays open longer than all the others.

        SQLite checkpoints the WAL when its last connection closes, if that one is writable. The anchor keeps this from
        happening outside our write lock.
        """
        if self._anchor is None:
            self._anchor = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=1.0, check_same_thread=False)
            # A connection holds the WAL open only once it has read.
            self._anchor.execute("PRAGMA schema_version").fetchall()


@lru_cache
def _compile(statement: Statement) -> tuple[Compiled, list[int]]:
    """Return the compiled statement, and the indexes of its boolean columns, which SQLite returns as 0 or 1."""
    booleans = [index for index, column in enumerate(statement.exported_columns) if isinstance(column.type, Boolean)]
    return Compiled.of(statement, sqlite.dialect()), booleans


def _wrapped(error: sqlite3.Error) -> Exception:
    return exc.DBAPIError.instance(None, None, error, sqlite3.Error)


def _open_engine(file: Path, *, read_only: bool) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise SetupError(f"This Python has SQLite {sqlite3.sqlite_version}; Fairdeal needs 3.38, or PostgreSQL.")
    if read_only and not file.is_file():
        raise SetupError(f"There is no database at {file}. Check FAIRDEAL_DATA_DIR and FAIRDEAL_DATABASE_URL.")

    def connect() -> sqlite3.Connection:
        # Never use mode `rwc`, which would silently create an empty database if the file went missing.
        address = f"{file.as_uri()}?mode={'ro' if read_only else 'rw'}"
        # Keep the busy timeout short, since it blocks the whole worker. Only another program can trigger it, because
        # Fairdeal's own writers queue in `Writer`.
        connection = sqlite3.connect(address, uri=True, timeout=1.0, check_same_thread=False)
        try:
            connection.create_function("fairdeal_now", 0, lambda: time.time_ns() // 1_000_000)
            if not read_only:
                connection.executescript(_WRITER_PRAGMAS)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    return create_engine(
        "sqlite://",
        creator=connect,
        poolclass=QueuePool,
        pool_use_lifo=True,
        max_overflow=-1,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
    )

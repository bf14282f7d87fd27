"""What is particular to SQLite."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import Boolean, Connection, exc
from sqlalchemy.dialects import sqlite

from fairdeal.storage.backend import Compiled, Query, Statement, Values
from fairdeal.storage.sqlite_connections import KeptConnections, open_engine
from fairdeal.storage.sqlite_writer import Writer


class SQLite:
    def __init__(self, file: Path, *, read_only: bool) -> None:
        self.engine = open_engine(file, read_only=read_only)
        self._connections = KeptConnections(self.engine)
        self._writer = None if read_only else Writer(self._connections, file)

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

    def look_up(self, statement: Query, values: Values) -> Sequence[Any] | None:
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
        self._connections.close()
        if self._writer:
            self._writer.close()


@lru_cache
def _compile(statement: Statement) -> tuple[Compiled, list[int]]:
    """The SQL, and which of its columns SQLite gives as 0 or 1."""
    booleans = [index for index, column in enumerate(statement.exported_columns) if isinstance(column.type, Boolean)]
    return Compiled.of(statement, sqlite.dialect()), booleans


def _wrapped(error: sqlite3.Error) -> Exception:
    return exc.DBAPIError.instance(None, None, error, sqlite3.Error)

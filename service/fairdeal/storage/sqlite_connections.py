"""Opening SQLite, and keeping connections at hand."""

import sqlite3
import time
from pathlib import Path
from typing import NamedTuple, cast

from sqlalchemy import Connection, Engine, QueuePool, create_engine

from fairdeal.settings import SetupError

_OLDEST_VERSION = (3, 38)  # RETURNING, and json_each in every build

# On macOS, only `fullfsync` gets a commit past the drive's own cache. Elsewhere it does nothing.
_WRITER_PRAGMAS = "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"


class Kept(NamedTuple):
    connection: Connection
    driver: sqlite3.Connection


class KeptConnections:
    """For look-ups and writes. They share the last one used, as a write empties the page cache of every other."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._idle: list[Kept] = []

    def take(self) -> Kept:
        try:
            return self._idle.pop()
        except IndexError:
            connection = self._engine.connect()
        return Kept(connection, cast(sqlite3.Connection, connection.connection.driver_connection))

    def put_back(self, kept: Kept) -> None:
        self._idle.append(kept)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().connection.close()


def open_engine(file: Path, *, read_only: bool) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise SetupError(f"This Python has SQLite {sqlite3.sqlite_version}; Fairdeal needs 3.38, or PostgreSQL.")
    if read_only and not file.is_file():
        raise SetupError(f"There is no database at {file}. Check FAIRDEAL_DATA_DIR and FAIRDEAL_DATABASE_URL.")

    def connect() -> sqlite3.Connection:
        # Never `rwc`: if the file goes missing, an empty one must not take its place.
        address = f"{file.as_uri()}?mode={'ro' if read_only else 'rw'}"
        # This wait blocks a whole worker, but only another program's lock can cause it: ours take turns in Writer.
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

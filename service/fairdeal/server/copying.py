"""Moving an installation from SQLite to PostgreSQL."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast

import psycopg
from sqlalchemy import Connection, Table, inspect, select

import fairdeal.app  # noqa: F401  (It imports every feature's tables.)
from fairdeal.competition.series.tables import database_identity
from fairdeal.runtime.storage.columns import metadata
from fairdeal.runtime.storage.database import Database, describe
from fairdeal.runtime.storage.schema import migrate_within
from fairdeal.server.installation import prepare
from fairdeal.settings import Settings, SetupError

_ROWS_AT_ONCE = 2000
# Skip `database_identity`, so that the move is not taken for a restore from backup.
_TABLES = [table for table in metadata.sorted_tables if table is not database_identity]


def copy_to_postgresql(settings: Settings, url: str, advance: Callable[[int, int], None]) -> int:
    """Copy every row to PostgreSQL, verify the copy, and return the number of rows. A failure leaves the target empty.

    `advance` is called for each batch written or verified, with its size and the total size of all batches.
    """
    if not settings.database_url.startswith("sqlite") or url.startswith("sqlite"):
        raise SetupError("This copies from SQLite, in FAIRDEAL_DATA_DIR or FAIRDEAL_DATABASE_URL, to a PostgreSQL URL.")
    file = Path(settings.database_url.removeprefix("sqlite:///"))
    with _locked(file):
        pass  # Fail now if a server has the database open, before `prepare` migrates it.
    prepare(settings)
    with _locked(file) as source, closing(Database(url, patient=True)) as target:
        rows = sum(source.execute(f"SELECT count(*) FROM {table.name}").fetchone()[0] for table in _TABLES)
        with target.write() as connection:
            if inspect(connection).get_table_names():
                raise SetupError("The PostgreSQL database has tables already. Make an empty one with createdb.")
            migrate_within(connection)
            # Remove the two daily series that the migrations insert.
            connection.exec_driver_sql(f"TRUNCATE {', '.join(table.name for table in _TABLES)}")
            for table in _TABLES:
                _copy_and_compare(source, connection, table, lambda count: advance(count, 2 * rows))
            connection.exec_driver_sql("ANALYZE")
    return int(rows)


@contextmanager
def _locked(file: Path) -> Iterator[sqlite3.Connection]:
    """Open the SQLite file with an exclusive lock. Raises SetupError if it cannot, as when a server has it open."""
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, timeout=1)) as source:
            source.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
            yield source
    except sqlite3.Error as error:
        remedy = "Stop the server first" if error.sqlite_errorcode == sqlite3.SQLITE_BUSY else "Check FAIRDEAL_DATA_DIR"
        raise SetupError(f"Cannot copy {file}: {error}. {remedy}.") from None


def _copy_and_compare(
    source: sqlite3.Connection, target: Connection, table: Table, advance: Callable[[int], None]
) -> None:
    """Copy one table, and raise SetupError if the copy differs. Rows are compared by a sum of hashes, in any order."""
    columns, checksum = ", ".join(f'"{column.name}"' for column in table.c), 0
    reading = source.execute(f"SELECT {columns} FROM {table.name}")
    driver = cast(psycopg.Connection, target.connection.driver_connection)
    try:
        with driver.cursor().copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
            while batch := reading.fetchmany(_ROWS_AT_ONCE):
                for row in batch:
                    copy.write_row(row)
                checksum += sum(map(hash, batch))
                advance(len(batch))
    except psycopg.Error as error:
        raise SetupError(f"Cannot copy {table.name}: {describe(error)}. `fairdeal audit` finds damaged rows.") from None
    with target.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE}) as copied:
        for stored in copied.partitions():
            checksum -= sum(hash(tuple(row)) for row in stored)
            advance(len(stored))
    if checksum:
        raise SetupError(f"The copy of {table.name} differs from the original. `fairdeal audit` finds damaged rows.")

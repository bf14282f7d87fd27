"""What the definitions of all the SQL tables share."""

from typing import Any

from sqlalchemy import Column, Index, MetaData, Table, Text, text
from sqlalchemy.schema import SchemaItem

metadata = MetaData()

# Text that is compared byte by byte, so that SQLite and PostgreSQL sort and lock rows in the same order.
Key = Text().with_variant(Text(collation="C"), "postgresql")


def table(name: str, *parts: SchemaItem) -> Table:
    """Define a table. If it has an `expires_at` column, a job deletes each row once that time has passed."""
    return Table(name, metadata, *parts)


def clustered_table(name: str, *parts: SchemaItem) -> Table:
    """Define a table that SQLite stores in order of its primary key, which saves an index and a look-up."""
    return Table(name, metadata, *parts, sqlite_with_rowid=False)


def column(name: str, *definition: Any, **options: Any) -> Column[Any]:
    return Column(name, *definition, **{"nullable": False, **options})


def unique_when_set(name: str, *columns: str) -> Index:
    is_set = text(f"{columns[0]} IS NOT NULL")
    return Index(name, *columns, unique=True, sqlite_where=is_set, postgresql_where=is_set)

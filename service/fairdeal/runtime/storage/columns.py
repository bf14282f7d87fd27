"""Column types and helpers shared by all the table definitions."""

import base64
import secrets
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    MetaData,
    Text,
    func,
    text,
)

metadata = MetaData()

# The database's clock, the same for every node.
NOW = func.fairdeal_now(type_=BigInteger)

# Text that is compared byte by byte, so that SQLite and PostgreSQL sort and lock rows in the same order.
Key = Text().with_variant(Text(collation="C"), "postgresql")


def new_id() -> str:
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def column(name: str, *definition: Any, **options: Any) -> Column[Any]:
    return Column(name, *definition, **{"nullable": False, **options})


def unique_when_set(name: str, *columns: str) -> Index:
    is_set = text(f"{columns[0]} IS NOT NULL")
    return Index(name, *columns, unique=True, sqlite_where=is_set, postgresql_where=is_set)

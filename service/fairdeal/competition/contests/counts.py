"""Tables that count rows of another, so that a rank is a sum of few rows however many players there are."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Column, Connection, bindparam, delete

from fairdeal.runtime.storage.database import upsert


def add_to_counts(connection: Connection, count: Column[int], changes: Mapping[Any, int]) -> None:
    """Change a count at some values of its table's primary key. A row that comes to 0 is dropped.

    Rows are locked in order of key, so transactions that each call this function once cannot deadlock.
    """
    table, names = count.table, count.table.primary_key.columns.keys()
    keys = sorted(key for key in changes if changes[key])
    rows = [{**dict(zip(names, key, strict=True)), count.name: changes[key]} for key in keys]
    if rows:
        added = upsert(connection, table)
        total = {count.name: count + added.excluded[count.name]}
        connection.execute(added.on_conflict_do_update(index_elements=names, set_=total), rows)
    if lowered := [row for row in rows if row[count.name] < 0]:
        connection.execute(
            delete(table).where(count == 0, *(table.c[name] == bindparam(name) for name in names)), lowered
        )

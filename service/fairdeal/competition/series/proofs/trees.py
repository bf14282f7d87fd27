"""Reads and invalidates the stored Merkle tree of a period's standings. `tree_building.py` builds it."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, select

from fairdeal.common.periods import periods_of
from fairdeal.competition.series.series import SeriesLock
from fairdeal.competition.series.tables import tree_nodes, trees
from fairdeal.records.merkle import EMPTY_ROOT, path_places
from fairdeal.runtime.storage.database import Reader, upsert


class Tree(NamedTuple):
    build_id: str | None = None
    root: str | None = None
    """None until the tree is built."""
    rows: int = 0
    proof_bytes: int | None = None
    """An estimate of the size of the table's whole proof."""


def read_tree(reader: Reader, series_id: str, period: str) -> Tree:
    """Return the tree of a closed period. A period that had no challenge has no stored tree, and gets an empty one."""
    row = reader.execute(select(*trees.c[Tree._fields]).filter_by(series_id=series_id, period=period)).first()
    return Tree._make(row) if row else Tree(None, EMPTY_ROOT, 0, 0)


def read_path(connection: Connection, series_id: str, period: str, player_id: str, rows: int) -> tuple[int, list[str]]:
    """Return the index of a player's leaf, and the sibling hashes that prove it is in the tree."""
    table = {"series_id": series_id, "period": period}
    # Select only columns of `tree_nodes_by_player`. Otherwise SQLite ignores that index and scans all the tree's nodes.
    index = connection.execute(select(tree_nodes.c.position).filter_by(**table, player_id=player_id)).scalar_one()
    hashes = select(tree_nodes.c.hash).filter_by(**table)
    siblings = (hashes.filter_by(level=level, position=position) for level, position in path_places(index, rows))
    return index, [connection.execute(sibling).scalar_one() for sibling in siblings]


def outdate_trees(lock: SeriesLock, day: date) -> None:
    """Clear the Merkle roots of the periods that include `day`, and schedule their rebuilding.

    Call this in the transaction that changes their standings, so that no reader gets a stale root.
    """
    connection, series = lock
    waiting = {"due_at": series.now, "build_id": None, "root": None, "proof_bytes": None}
    tables = [{"series_id": series.id, "period": period, **waiting} for period in periods_of(day)]
    connection.execute(upsert(connection, trees, waiting).values(tables))

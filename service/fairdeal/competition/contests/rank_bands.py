"""Finds a player's rank without counting every better player.

A *merit* is the integer that players are ranked by, higher being better. A table counts the players in each range of
merits, called a *band*, at several band widths. To count the better players, sum the better bands of the largest width,
then the better bands of the next width inside the player's own large band, and so on down.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Table, bindparam, delete, func, select

from fairdeal.runtime.storage.database import offered, upsert


class Bands(NamedTuple):
    table: Table
    """The SQL table of counts, with a column for each `scope` keyword and then `width`, `band` and `players`."""
    widths: tuple[int, ...]
    """The band widths as exponents of two, ascending from 0. Stored rows depend on these values."""

    def of(self, merit: int) -> list[tuple[int, int]]:
        return [(width, merit >> width) for width in self.widths]

    def ranks(self, connection: Connection, page: Iterable[int], **scope: str) -> dict[int, int]:
        """Return {merit: rank} for the merits on one page of a leaderboard, which must be sorted best first.

        A tie at the top of the page may have begun on the page before, so the first two merits are looked up. The
        other ranks follow by counting down the page.
        """
        equals = Counter(page)
        first_two = [self._count_better(merit, scope) for merit in list(equals)[:2]]
        ranks = [1 + int(better) for better in connection.execute(select(*first_two)).one()] if equals else []
        for count in list(equals.values())[1:-1]:
            ranks.append(ranks[-1] + count)
        return dict(zip(equals, ranks, strict=True))

    def hold(self, connection: Connection, players_by_merit: Iterable[tuple[int, int]], **scope: str) -> bool:
        """Return whether the stored band counts match the given (merit, number of players) pairs.

        The audit uses this.
        """
        counted = Counter[tuple[int, int]]()
        for merit, players in players_by_merit:
            counted.update(dict.fromkeys(self.of(merit), players))
        kept = select(*self.table.c["width", "band", "players"]).filter_by(**scope)
        return counted == {(width, band): players for width, band, players in connection.execute(kept)}

    def _count_better(self, merit: int, scope: dict[str, str]) -> ColumnElement[int]:
        bands, sums = self.table.c, []
        for width, wider in zip_longest(self.widths, self.widths[1:]):
            better = select(func.coalesce(func.sum(bands.players), 0)).select_from(self.table)
            better = better.filter_by(**scope, width=width).where(bands.band > merit >> width)
            if wider:
                better = better.where(bands.band < ((merit >> wider) + 1) << (wider - width))
            sums.append(better.scalar_subquery())
        return sum(sums[1:], start=sums[0])


def add_to_counts(connection: Connection, count: Column[int], changes: Mapping[Any, int]) -> None:
    """Add to a counter column. `changes` maps primary keys to amounts; a row whose count falls to 0 is deleted.

    Rows are locked in order of key, so transactions that each call this function once cannot deadlock.
    """
    table, names = count.table, count.table.primary_key.columns.keys()
    keys = sorted(key for key in changes if changes[key])
    rows = [{**dict(zip(names, key, strict=True)), count.name: changes[key]} for key in keys]
    if rows:
        connection.execute(upsert(connection, table, {count.name: count + offered(count)}), rows)
    if lowered := [row for row in rows if row[count.name] < 0]:
        emptied = delete(table).where(count == 0, *(table.c[name] == bindparam(name) for name in names))
        connection.execute(emptied, lowered)

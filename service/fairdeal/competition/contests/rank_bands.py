"""Ranks in a table where nearly every player's merit, a whole number, is their own.

Players are counted in nested bands of merit. A rank sums the better bands at each width within one band of the next.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import Connection, Table, func, select


class Bands(NamedTuple):
    table: Table
    """Has `width`, `band` and `players`, after the columns that a `scope` names."""
    widths: tuple[int, ...]
    """As powers of two, from 0 up. Stored rows depend on them."""

    def of(self, merit: int) -> list[tuple[int, int]]:
        return [(width, merit >> width) for width in self.widths]

    def ranks(self, connection: Connection, page: Iterable[int], **scope: str) -> dict[int, int]:
        """By merit, for a page of merits, best first.

        Only the first group of equals can begin above the page, so after the second the page itself tells.
        """
        ranks: dict[int, int] = {}
        rank = 0
        for merit, equals in Counter(page).items():
            if len(ranks) < 2:
                rank = 1 + self._count_better(connection, merit, scope)
            ranks[merit] = rank
            rank += equals
        return ranks

    def hold(self, connection: Connection, players_by_merit: Iterable[tuple[int, int]], **scope: str) -> bool:
        """For the audit: whether the stored counts are those of these players."""
        counted = Counter[tuple[int, int]]()
        for merit, players in players_by_merit:
            counted.update(dict.fromkeys(self.of(merit), players))
        kept = select(*self.table.c["width", "band", "players"]).filter_by(**scope)
        return counted == {(width, band): players for width, band, players in connection.execute(kept)}

    def _count_better(self, connection: Connection, merit: int, scope: dict[str, str]) -> int:
        bands, sums = self.table.c, []
        for width, wider in zip_longest(self.widths, self.widths[1:]):
            better = select(func.coalesce(func.sum(bands.players), 0)).select_from(self.table)
            better = better.filter_by(**scope, width=width).where(bands.band > merit >> width)
            if wider:
                better = better.where(bands.band < ((merit >> wider) + 1) << (wider - width))
            sums.append(better.scalar_subquery())
        return int(sum(connection.execute(select(*sums)).one()))

"""Counting the standings that are better than one.

A leaderboard has a few hundred different results, but over years nearly every player's total is their own. So standings
are counted in nested bands of merit, and a rank sums the better bands at each width within one band of the next.
"""

from itertools import zip_longest

from sqlalchemy import Connection, func, select

from fairdeal.storage.tables.of_series import standing_bands

WIDTHS = (0, 19, 24)
"""As powers of two: one merit, 8 cards cleared, and 256. Stored rows depend on these."""


def merit_of(cleared: int, won: int) -> int:
    return cleared << 16 | won


def bands_of(merit: int) -> list[tuple[int, int]]:
    return [(width, merit >> width) for width in WIDTHS]


def count_better(connection: Connection, series_id: str, period: str, merit: int) -> int:
    bands, sums = standing_bands.c, []
    for width, wider in zip_longest(WIDTHS, WIDTHS[1:]):
        better = (
            select(func.coalesce(func.sum(bands.players), 0))
            .select_from(standing_bands)
            .filter_by(series_id=series_id, period=period, width=width)
        )
        better = better.where(bands.band > merit >> width)
        if wider:
            better = better.where(bands.band < ((merit >> wider) + 1) << (wider - width))
        sums.append(better.scalar_subquery())
    return int(sum(connection.execute(select(*sums)).one()))

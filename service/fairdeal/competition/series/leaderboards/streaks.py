"""A streak is a run of consecutive challenges in which a player made at least one move and got on the leaderboard.

This module stores the runs. `counting.py` decides which attempts count toward one.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter

from sqlalchemy import ColumnElement, Label, bindparam, delete, func, insert, select

from fairdeal.competition.series.series import Series, SeriesLock
from fairdeal.competition.series.tables import streaks

_LONGEST = select(func.coalesce(func.max(streaks.c.last - streaks.c.first + 1), 0))
_TAKE = (
    delete(streaks)
    .where(streaks.c.series_id == bindparam("series"), streaks.c.player_id.in_(bindparam("players", expanding=True)))
    .where(streaks.c.last >= bindparam("from"), streaks.c.first <= bindparam("to"))
    .returning(*streaks.c["player_id", "first", "last"])
)
_PUT = insert(streaks)


def runs_of(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """Group numbers into runs of consecutive values, and return each run as (first, last).

    >>> runs_of([5, 1, 2, 3])
    [(1, 3), (5, 5)]
    """
    first_by_last: dict[int, int] = {}
    for number in sorted(numbers):
        first_by_last[number] = first_by_last.pop(number - 1, number)
    return [(first, last) for last, first in first_by_last.items()]


def mark(lock: SeriesLock, attempts: Sequence[tuple[str, date]], *, played: bool) -> None:
    """Record whether each player played on a date, which may join two of their streaks or split one."""
    connection, series = lock
    if not attempts:
        return
    marked = {(player_id, series.schedule.number_of(day)) for player_id, day in attempts}
    player_ids, numbers = zip(*marked, strict=True)
    touching = {"series": series.id, "players": player_ids, "from": min(numbers) - 1, "to": max(numbers) + 1}
    runs = connection.execute(_TAKE, touching)
    stored = {(player_id, number) for player_id, first, last in runs for number in range(first, last + 1)}
    rows = [
        {"series_id": series.id, "player_id": player_id, "first": first, "last": last}
        for player_id, theirs in groupby(sorted(stored | marked if played else stored - marked), key=itemgetter(0))
        for first, last in runs_of(number for _, number in theirs)
    ]
    if rows:
        connection.execute(_PUT, rows)


def streak_columns(series: Series, player_id: str | ColumnElement[str]) -> tuple[Label[int], Label[int]]:
    """Return the SQL columns for a player's `current` and `longest` streaks."""
    longest = _LONGEST.where(streaks.c.series_id == series.id, streaks.c.player_id == player_id)
    # A streak is current while the challenge after it can still be played. Up to three dailies are open at once, so
    # playing tomorrow's early does not end a streak that today's could extend.
    current = longest.where(streaks.c.last >= series.schedule.streaks_live_from(series.now))
    return current.label("current"), longest.label("longest")

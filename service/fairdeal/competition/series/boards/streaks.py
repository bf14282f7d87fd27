"""Streaks: runs of a series' challenges in which a player was placed, with at least one move."""

from collections.abc import Collection, Iterable
from datetime import date

from sqlalchemy import Connection, delete, func, insert, select

from fairdeal.competition.series.series import Series, SeriesLock
from fairdeal.competition.series.tables import streaks

_LENGTH = streaks.c.last - streaks.c.first + 1


def runs_of(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """
    >>> runs_of([5, 1, 2, 3])
    [(1, 3), (5, 5)]
    """
    first_by_last: dict[int, int] = {}
    for number in sorted(numbers):
        first_by_last[number] = first_by_last.pop(number - 1, number)
    return [(first, last) for last, first in first_by_last.items()]


def mark(lock: SeriesLock, day: date, player_id: str, *, played: bool) -> None:
    """Join or split a player's runs at one challenge."""
    connection, series = lock
    number, theirs = series.schedule.number_of(day), {"series_id": series.id, "player_id": player_id}
    touching = delete(streaks).filter_by(**theirs).where(streaks.c.first <= number + 1, streaks.c.last >= number - 1)
    runs = connection.execute(touching.returning(streaks.c.first, streaks.c.last))
    numbers = {other for first, last in runs for other in range(first, last + 1)} - {number}
    if rows := [
        {**theirs, "first": first, "last": last} for first, last in runs_of(numbers | ({number} if played else set()))
    ]:
        connection.execute(insert(streaks), rows)


def current_streaks(connection: Connection, series: Series, player_ids: Collection[str]) -> dict[str, int]:
    # Up to three dailies are open at once, so playing tomorrow's early does not end a run that today's can extend.
    alive = streaks.c.last >= series.schedule.streaks_live_from(series.now)
    longest = (
        select(streaks.c.player_id, func.max(_LENGTH))
        .where(streaks.c.series_id == series.id)
        .group_by(streaks.c.player_id)
    )
    return dict(connection.execute(longest.where(streaks.c.player_id.in_(player_ids), alive)).all())


def longest_streak(connection: Connection, series_id: str, player_id: str) -> int:
    return (
        connection.scalar(
            select(func.max(_LENGTH)).select_from(streaks).filter_by(series_id=series_id, player_id=player_id)
        )
        or 0
    )

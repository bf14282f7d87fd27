"""Adds the feed events that name winners: when a challenge is certified, and when a whole week or month is."""

from sqlalchemy import Connection, delete, func, select, update

from fairdeal.common.periods import periods_of
from fairdeal.competition.series.challenge import Challenge, read_unsettled
from fairdeal.competition.series.events import MOST_WINNERS, Event, add_events
from fairdeal.competition.series.leaderboards.leaderboard import count_finishers, top_of
from fairdeal.competition.series.leaderboards.standings_pages import ranked_page
from fairdeal.competition.series.schedule import last_close
from fairdeal.competition.series.series import SeriesLock, lock_series
from fairdeal.competition.series.tables import closing_periods
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, insert_if_new


def announce_certificate(lock: SeriesLock, challenge: Challenge, certificate: str) -> None:
    connection, series = lock
    board = {
        "finishers": count_finishers(connection, challenge.id),
        "winners": top_of(connection, challenge.id, MOST_WINNERS),
    }
    add_events(lock, [Event("challenge.certified", {"date": challenge.date, "certificate": certificate, **board})])
    for period in periods_of(challenge.day)[1:]:
        insert_if_new(connection, closing_periods, series_id=series.id, period=period, due_at=series.now)
    _announce_tables(lock)


def series_to_announce(connection: Connection) -> dict[str, int]:
    """Return {series id: time it became due} for series with a week or month that may have closed.

    A job must check these, because a period can end on a day with no challenge to trigger the announcement.
    """
    due = select(closing_periods.c.series_id, func.min(closing_periods.c.due_at)).where(closing_periods.c.due_at <= NOW)
    return dict(connection.execute(due.group_by(closing_periods.c.series_id)).all())


def announce_closed_tables(node: Node, series_id: str) -> None:
    with node.db.write() as connection:
        _announce_tables(lock_series(connection, series_id))


def _announce_tables(lock: SeriesLock) -> None:
    connection, series = lock
    due = select(closing_periods.c.period).filter_by(series_id=series.id).where(closing_periods.c.due_at <= series.now)
    for period in connection.scalars(due.order_by(closing_periods.c.period)).all():
        key = {"series_id": series.id, "period": period}
        if series.now < (closes_at := last_close(series.schedule, period) or 0):
            connection.execute(update(closing_periods).filter_by(**key).values(due_at=closes_at))
            continue
        # If a challenge of the period is not certified yet, certifying it will add this row again.
        connection.execute(delete(closing_periods).filter_by(**key))
        if not read_unsettled(connection, series.id, period):
            rows = ranked_page(connection, series, period, {"limit": MOST_WINNERS})["items"]
            winners = [{"rank": row["rank"], "player_id": row["player"]["id"], "total": row["total"]} for row in rows]
            add_events(lock, [Event("table.closed", {"period": period, "winners": winners})])

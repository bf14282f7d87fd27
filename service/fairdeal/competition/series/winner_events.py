"""The events that name winners: of a challenge when it is certified, and of a week or month when all of it is."""

from sqlalchemy import delete, exists, select, update

from fairdeal.common.periods import periods_of
from fairdeal.competition.series.boards.leaderboard import count_finishers, top_of
from fairdeal.competition.series.boards.table import ranked_page, stage_of
from fairdeal.competition.series.challenge import Challenge, in_period
from fairdeal.competition.series.events import MOST_WINNERS, Event, add_events
from fairdeal.competition.series.periods import last_close
from fairdeal.competition.series.series import SeriesLock, lock_series
from fairdeal.competition.series.tables import challenges, closing_periods
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import Database, insert_if_new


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


def announce_closed_tables(db: Database, series_id: str | None = None) -> None:
    """Those of one series, or of all. If nobody asked for a period's last challenge, no certificate ends it."""
    due = select(closing_periods.c.series_id).where(closing_periods.c.due_at <= NOW).distinct()
    with db.read() as connection:
        series_ids = connection.scalars(due.filter_by(series_id=series_id) if series_id else due).all()
    for one_id in series_ids:
        with db.write() as connection:
            _announce_tables(lock_series(connection, one_id))


def _announce_tables(lock: SeriesLock) -> None:
    connection, series = lock
    due = select(closing_periods.c.period).filter_by(series_id=series.id).where(closing_periods.c.due_at <= series.now)
    for period in connection.scalars(due.order_by(closing_periods.c.period)).all():
        key = {"series_id": series.id, "period": period}
        lacks_one = connection.scalar(
            select(exists().where(in_period(series.id, period), challenges.c.certificate.is_(None)))
        )
        if not stage_of(series, period, is_certified=not lacks_one).is_closed:
            connection.execute(
                update(closing_periods).filter_by(**key).values(due_at=last_close(series.schedule, period))
            )
            continue
        rows = ranked_page(connection, series, period, {"limit": MOST_WINNERS})["items"]
        winners = [{"rank": row["rank"], "player_id": row["player"]["id"], "total": row["total"]} for row in rows]
        add_events(lock, [Event("table.closed", {"period": period, "winners": winners})])
        connection.execute(delete(closing_periods).filter_by(**key))

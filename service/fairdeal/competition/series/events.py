"""Writing a series' feed. An event holds no card, and nothing that erasing a player must remove."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import bindparam, case, func, insert, select, update

from fairdeal.common.times import DAY
from fairdeal.competition.series.challenge import Attempt
from fairdeal.competition.series.series import SeriesLock
from fairdeal.competition.series.tables import database_identity, events
from fairdeal.competition.series.tables import series as series_table
from fairdeal.runtime.storage.batches import sweep
from fairdeal.runtime.storage.columns import NOW, new_id
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.replies import Json

EVENT_TYPES = ("attempt.finished", "attempt.excluded", "attempt.restored", "challenge.certified", "table.closed")
KEPT_FOR = 30 * DAY
MOST_WINNERS = 10

LAST_SEQ = select(func.coalesce(func.max(events.c.seq), 0)).where(events.c.series_id == bindparam("series"))
# A restored backup would use numbers again. So the first that follows a restore is its time in microseconds.
_FLOOR = select(database_identity.c.restored_at * 1000).where(
    series_table.c.id == bindparam("series"), series_table.c.created_at <= database_identity.c.restored_at
)
_AFTER_LAST, _LEAST = func.coalesce(func.max(events.c.seq), 0) + 1, _FLOOR.scalar_subquery()
# Counted under the series' lock. A sequence would commit out of order, and a reader would pass an event by.
_NEXT_SEQ = LAST_SEQ.with_only_columns(case((_LEAST > _AFTER_LAST, _LEAST), else_=_AFTER_LAST))
_ADD = insert(events).values(series_id=bindparam("series"), seq=_NEXT_SEQ.scalar_subquery()).inline()


class Event(NamedTuple):
    type: str
    data: Json


def attempt_event(event_type: str, attempt: Attempt, **more: Any) -> Event:
    return Event(event_type, {"date": attempt.date, "game_id": attempt.id, "player_id": attempt.player_id, **more})


def add_events(lock: SeriesLock, happened: Sequence[Event]) -> None:
    connection, series = lock
    rows = [
        {"id": new_id(), "type": event_type, "data": orjson.dumps({"series_id": series.id, **data}).decode()}
        for event_type, data in happened
    ]
    if rows:
        connection.execute(_ADD, [{"series": series.id, "at": series.now, **row} for row in rows])


def notice_restore(db: Database) -> None:
    """Call when a node starts. A database that is not where it was at the last start has been restored."""
    identity, known = db.identity(), database_identity.c.identity
    with db.write() as connection:
        connection.execute(update(database_identity).where(known != identity).values(restored_at=NOW))
        connection.execute(update(database_identity).values(identity=identity))


def forget_old_events(db: Database) -> None:
    """A series' newest old event stays: the next is numbered after it, and its age shows that others may be gone."""
    later = events.alias()
    following = select(later.c.at).where(later.c.series_id == events.c.series_id, later.c.seq > events.c.seq)
    next_at = following.order_by(later.c.seq).limit(1).scalar_subquery()
    sweep(db, events, (events.c.at < NOW - KEPT_FOR) & (next_at < NOW - KEPT_FOR))

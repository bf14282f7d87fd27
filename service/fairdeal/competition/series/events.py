"""Writing a series' feed. An event holds no card, and nothing that erasing a player must remove."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import bindparam, exists, func, insert, select

from fairdeal.common.times import DAY
from fairdeal.competition.series.challenge import Attempt
from fairdeal.competition.series.series import SeriesLock
from fairdeal.competition.series.tables import events
from fairdeal.runtime.storage.columns import NOW, new_id
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.sweeping import sweep
from fairdeal.runtime.web.replies import Json

EVENT_TYPES = ("attempt.finished", "attempt.excluded", "attempt.restored", "challenge.certified", "table.closed")
KEPT_FOR = 30 * DAY
MOST_WINNERS = 10

LAST_SEQ = select(func.coalesce(func.max(events.c.seq), 0)).where(events.c.series_id == bindparam("series"))
# Counted under the series' lock. A sequence would commit out of order, and a reader would pass an event by.
_ADD = insert(events).values(series_id=bindparam("series"), seq=LAST_SEQ.scalar_subquery() + 1).inline()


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


def forget_old_events(db: Database) -> None:
    """A series' last event stays, since the next is numbered after it."""
    later = events.alias()
    has_successor = exists().where(later.c.series_id == events.c.series_id, later.c.seq > events.c.seq)
    sweep(db, events, (events.c.at < NOW - KEPT_FOR) & has_successor)

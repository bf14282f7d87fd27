"""Writing a series' feed. An event holds no card, and nothing that erasing a player must remove."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import BigInteger, bindparam, case, func, insert, select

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
# A number is never below the time in microseconds, so none is used twice, even after a backup is restored. It is taken
# under the series' lock: a database sequence would commit out of order, and a reader would pass an event by.
_AFTER_LAST, _CLOCK = func.coalesce(func.max(events.c.seq), 0) + 1, bindparam("clock", type_=BigInteger)
_NEXT_SEQ = LAST_SEQ.with_only_columns(case((_AFTER_LAST > _CLOCK, _AFTER_LAST), else_=_CLOCK))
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
        shared = {"series": series.id, "at": series.now, "clock": series.now * 1000}
        connection.execute(_ADD, [shared | row for row in rows])


def forget_old_events(db: Database) -> None:
    """The newest of a series' old events stays, since a reader who has missed nothing may pass it as `after`."""
    later = events.alias()
    following = select(later.c.at).where(later.c.series_id == events.c.series_id, later.c.seq > events.c.seq)
    next_at = following.order_by(later.c.seq).limit(1).scalar_subquery()
    sweep(db, events, (events.c.at < NOW - KEPT_FOR) & (next_at < NOW - KEPT_FOR))

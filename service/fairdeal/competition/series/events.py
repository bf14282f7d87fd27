"""Writes and reads a series' feed of events. Stored events hold no cards, and no personal data such as names."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, case, func, insert, select, update

from fairdeal.common.problems import Problem
from fairdeal.common.times import DAY, format_time
from fairdeal.competition.series.challenge import Attempt
from fairdeal.competition.series.roles import names_in
from fairdeal.competition.series.series import Series, SeriesLock
from fairdeal.competition.series.tables import database_identity, events
from fairdeal.competition.series.tables import series as series_table
from fairdeal.play.players.accounts import external_ids_of
from fairdeal.runtime.storage.database import NOW, Database, new_id
from fairdeal.runtime.web import Json

EVENT_TYPES = ("attempt.finished", "attempt.excluded", "attempt.restored", "challenge.certified", "table.closed")
KEPT_FOR = 30 * DAY
MOST_WINNERS = 10

LAST_SEQ = select(func.coalesce(func.max(events.c.seq), 0)).where(events.c.series_id == bindparam("series"))
# After a restore from backup, sequence numbers could repeat. So the next one jumps to the restore's time in
# microseconds.
_CREATED_AT = select(series_table.c.created_at).filter_by(id=bindparam("series")).scalar_subquery()
_FLOOR = select(database_identity.c.restored_at * 1000).where(database_identity.c.restored_at >= _CREATED_AT)
_AFTER_LAST, _LEAST = func.coalesce(func.max(events.c.seq), 0) + 1, _FLOOR.scalar_subquery()
# The next number is computed under the series' lock. With a database sequence, events could commit out of order and a
# reader would miss one.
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
    """Record a restore if the database's identity differs from that at the last start. Call this when a node starts."""
    identity, known = db.identity(), database_identity.c.identity
    with db.write() as connection:
        connection.execute(update(database_identity).where(known != identity).values(restored_at=NOW))
        connection.execute(update(database_identity).values(identity=identity))


def forget_old_events(db: Database) -> None:
    """Delete events older than KEPT_FOR, except the newest such event of each series.

    That event keeps the numbering going, and its age tells `require_known` that earlier events may have been deleted.
    """
    later = events.alias()
    following = select(later.c.at).where(later.c.series_id == events.c.series_id, later.c.seq > events.c.seq)
    next_at = following.order_by(later.c.seq).limit(1).scalar_subquery()
    db.sweep(events, (events.c.at < NOW - KEPT_FOR) & (next_at < NOW - KEPT_FOR))


def require_known(connection: Connection, series_id: str, after: int) -> None:
    """Raise `feed_expired` or `feed_rewound` if the feed cannot continue from event number `after` without a gap."""
    ours = select(events.c.seq, events.c.at < NOW - KEPT_FOR).filter_by(series_id=series_id).limit(1)
    nearest = connection.scalar(ours.where(events.c.seq <= after).order_by(events.c.seq.desc())) or 0
    oldest, may_follow_lost = connection.execute(ours.order_by(events.c.seq)).first() or (0, False)
    if not nearest and may_follow_lost:
        if oldest > after + 1:
            raise Problem("feed_expired", f"The events before {oldest} are no longer kept. Leave out `after`.")
    elif nearest != after:
        detail = f"There is no event {after}: a restore undid those after {nearest}. Go on with after={nearest}."
        raise Problem("feed_rewound", detail)


def read_events(connection: Connection, series: Series, after: int, most: int, reader: str | None) -> list[Json]:
    """Return up to `most` events after number `after`, as JSON for `reader`.

    Players' names are looked up now and never stored in events, so an erased player's name disappears.
    """
    following = select(events).filter_by(series_id=series.id).where(events.c.seq > after)
    shown = [
        {"id": event_id, "seq": seq, "type": kind, "timestamp": format_time(at), "data": orjson.loads(data)}
        for _, seq, event_id, kind, at, data in connection.execute(following.order_by(events.c.seq).limit(most))
    ]
    mentions = [part for event in shown for part in event["data"].get("winners", [event["data"]])]
    ids = {mention["player_id"] for mention in mentions}
    names, shows_external_ids = names_in(connection, series.id, ids), series.shows_external_ids_to(reader)
    external_ids = external_ids_of(connection, ids) if shows_external_ids else {}
    for mention in mentions:
        mention["player_name"] = names.get(mention["player_id"])
        if shows_external_ids:
            mention["external_id"] = external_ids.get(mention["player_id"])
    return shown

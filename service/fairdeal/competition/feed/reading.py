"""Reading a series' feed."""

import orjson
from sqlalchemy import Connection, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.events import KEPT_FOR
from fairdeal.competition.series.series import Series, names_in
from fairdeal.competition.series.tables import events
from fairdeal.play.players.accounts import external_ids_of
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.web.replies import Json


def require_known(connection: Connection, series_id: str, after: int) -> None:
    """Raise unless the feed goes on from a reader's `after`. The reader would otherwise be unaware of a gap."""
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
    """The events that follow a `seq`, as their reader sees them. Names are added only now, so none outlives erasure."""
    following = select(events).filter_by(series_id=series.id).where(events.c.seq > after)
    rows = connection.execute(following.order_by(events.c.seq).limit(most)).all()
    shown = [
        {
            "id": row.id,
            "seq": row.seq,
            "type": row.type,
            "timestamp": format_time(row.at),
            "data": orjson.loads(row.data),
        }
        for row in rows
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

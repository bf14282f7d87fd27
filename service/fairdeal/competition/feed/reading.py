"""Reading a series' feed."""

import orjson
from sqlalchemy import Connection, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.tables import events
from fairdeal.play.players.accounts import external_ids_of, public_names_of
from fairdeal.runtime.web.replies import Json


def require_known(connection: Connection, series_id: str, after: int) -> None:
    """Raise unless a reader's `after` names an event of the feed. They would otherwise go on unaware of a gap."""
    seqs = select(events.c.seq).filter_by(series_id=series_id)
    nearest = connection.scalar(seqs.where(events.c.seq <= after).order_by(events.c.seq.desc()).limit(1)) or 0
    if nearest == after:
        return
    if not nearest and connection.scalar(seqs.limit(1)):
        raise Problem("feed_expired", f"Event {after} is no longer kept. Leave out `after` for the oldest that is.")
    detail = f"There is no event {after}: a restore undid those after {nearest}. Go on with after={nearest}."
    raise Problem("feed_rewound", detail)


def read_events(connection: Connection, series_id: str, after: int, most: int, *, for_admin: bool) -> list[Json]:
    """The events that follow a `seq`, as their reader sees them. Names are added only now, so none outlives erasure."""
    following = select(events).filter_by(series_id=series_id).where(events.c.seq > after)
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
    names, external_ids = public_names_of(connection, ids), external_ids_of(connection, ids) if for_admin else {}
    for mention in mentions:
        mention["player_name"] = names.get(mention["player_id"])
        if for_admin:
            mention["external_id"] = external_ids.get(mention["player_id"])
    return shown

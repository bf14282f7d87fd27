"""Reading a series' feed."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, Row, select

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.tables import events
from fairdeal.play.players.accounts import external_ids_of, public_names_of
from fairdeal.runtime.web.replies import Json


def read_events(connection: Connection, series_id: str, after: int | None, most: int, *, for_admin: bool) -> list[Json]:
    """The events that follow a `seq`, or with None the oldest that are kept, as their reader sees them."""
    following = select(events).filter_by(series_id=series_id).where(events.c.seq > (after or 0))
    rows = connection.execute(following.order_by(events.c.seq).limit(most)).all()
    if rows and after is not None and rows[0].seq != after + 1:
        detail = f"The events from {after + 1} to {rows[0].seq - 1} are no longer kept. Leave out `after` for the rest."
        raise Problem("feed_expired", detail)
    return _shown(connection, rows, for_admin=for_admin)


def _shown(connection: Connection, rows: Sequence[Row[*tuple[Any, ...]]], *, for_admin: bool) -> list[Json]:
    """Names are added only now, so that an erased one is in no event."""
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

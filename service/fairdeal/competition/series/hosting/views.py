"""A series as each viewer sees it."""

from collections.abc import Callable, Sequence

import orjson
from sqlalchemy import select

from fairdeal.common.times import format_optional_time, format_time
from fairdeal.competition.series.series import ADMITTED, MEMBER, Series, memberships
from fairdeal.competition.series.tables import hidden_names
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.replies import Json


def series_viewer(db: Database, shown: Sequence[Series], asker: str | None) -> Callable[[Series], Json]:
    """Return a function that makes the JSON of any series in `shown`. The data for all of them is read up front."""
    series_ids = [one.id for one in shown]
    with db.read() as connection:
        mine = memberships(connection, series_ids, asker)
        named_ids = {who for one in shown for who in (one.host_id, one.handed_over_by, *one.cohosts) if who}
        hidden_here = (hidden_names.c.player_id == players.c.id) & hidden_names.c.series_id.in_(series_ids)
        people = select(players.c.id, PUBLIC_NAME, hidden_names.c.series_id).outerjoin_from(
            players, hidden_names, hidden_here
        )
        rows = connection.execute(people.where(players.c.id.in_([*named_ids, asker]))).all()
    names, hidden = {row.id: row.name for row in rows}, {(row.id, row.series_id) for row in rows}

    def view(series: Series) -> Json:
        def named(player_id: str | None) -> Json | None:
            name = None if (player_id, series.id) in hidden else names.get(player_id or "")
            return {"id": player_id, "name": name} if player_id else None

        schedule, view = series.schedule, series._asdict()
        del view["now"], view["stored_openings"], view["cohost_ids"], view["revision"]
        current, membership = schedule.number_of(schedule.today(series.now)), mine.get(series.id)
        role = "host" if asker and asker == series.host_id else "cohost" if asker in series.cohosts else None
        return {
            **view,
            "options": orjson.loads(series.options),
            "invite": series.invite if series.is_hosted_by(asker) else None,
            "created_at": format_time(series.created_at),
            "host": named(series.host_id),
            "handed_over_at": format_optional_time(series.handed_over_at),
            "handed_over_by": named(series.handed_over_by) if series.is_hosted_by(asker) else None,
            "joined": membership in (MEMBER, ADMITTED),
            "standing": role or membership,
            "cohosts": [named(cohost) for cohost in series.cohosts],
            "name_hidden": (asker, series.id) in hidden,
            "current_date": str(schedule.date_of(current)) if schedule.includes(current) else None,
            "ended": schedule.has_ended(series.now),
        }

    return view

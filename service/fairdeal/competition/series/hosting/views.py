"""A series as each viewer sees it."""

from collections.abc import Callable, Sequence

import orjson

from fairdeal.common.times import format_optional_time, format_time
from fairdeal.competition.series.series import ADMITTED, MEMBER, Series, memberships
from fairdeal.play.players.accounts import public_names_of
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.replies import Json


def series_viewer(db: Database, shown: Sequence[Series], asker: str | None) -> Callable[[Series], Json]:
    """A function that gives the view of any of some series. What they all need is read at once."""
    with db.read() as connection:
        mine = memberships(connection, [one.id for one in shown], asker)
        names = public_names_of(connection, {who for one in shown for who in (one.host_id, one.handed_over_by) if who})

    def named(player_id: str | None) -> Json | None:
        return {"id": player_id, "name": names.get(player_id)} if player_id else None

    def view(series: Series) -> Json:
        schedule, view = series.schedule, series._asdict()
        del view["now"], view["stored_openings"]
        current, membership = schedule.number_of(schedule.today(series.now)), mine.get(series.id)
        return {
            **view,
            "options": orjson.loads(series.options),
            "invite": series.invite if series.is_hosted_by(asker) else None,
            "created_at": format_time(series.created_at),
            "host": named(series.host_id),
            "handed_over_at": format_optional_time(series.handed_over_at),
            "handed_over_by": named(series.handed_over_by) if series.is_hosted_by(asker) else None,
            "joined": membership in (MEMBER, ADMITTED),
            "standing": "host" if asker and asker == series.host_id else membership,
            "current_date": str(schedule.date_of(current)) if schedule.includes(current) else None,
            "ended": schedule.has_ended(series.now),
        }

    return view

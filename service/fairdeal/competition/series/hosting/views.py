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
        names = public_names_of(connection, {one.host_id for one in shown if one.host_id})

    def view(series: Series) -> Json:
        schedule, view = series.schedule, series._asdict()
        del view["now"], view["stored_openings"]
        current, membership = schedule.number_of(schedule.today(series.now)), mine.get(series.id)
        return {
            **view,
            "options": orjson.loads(series.options),
            "invite": series.invite if series.is_hosted_by(asker) else None,
            "created_at": format_time(series.created_at),
            "host": series.host_id and {"id": series.host_id, "name": names.get(series.host_id)},
            "handed_over_at": format_optional_time(series.handed_over_at),
            "joined": membership in (MEMBER, ADMITTED),
            "standing": "host" if asker and asker == series.host_id else membership,
            "current_date": str(schedule.date_of(current)) if schedule.includes(current) else None,
            "ended": schedule.has_ended(series.now),
        }

    return view

"""A series as each viewer sees it."""

from collections.abc import Callable, Sequence

import orjson
from sqlalchemy import select

from fairdeal.competition.series.hosting.schemas import SeriesSchema
from fairdeal.competition.series.roles import ADMITTED, MEMBER, memberships
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import hidden_names
from fairdeal.play.players.tables import PUBLIC_NAME, erasures, players
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Json


def series_viewer(db: Database, shown: Sequence[Series], asker: str | None) -> Callable[[Series], Json]:
    """Return a function that makes the JSON of any series in `shown`. The data for all of them is read up front."""
    series_ids = [one.id for one in shown]
    named_ids = {who for one in shown for who in (one.host_id, one.handed_over_by, *one.cohosts) if who}
    # This is `roles.is_name_hidden` as a join, which answers for every series in one row per hidden name.
    is_theirs = hidden_names.c.player_id.in_([players.c.id, erasures.c.player_id])
    accounts = players.outerjoin(erasures, erasures.c.successor_id == players.c.id)
    people = select(players.c.id, PUBLIC_NAME, hidden_names.c.series_id).where(players.c.id.in_([*named_ids, asker]))
    rows = db.rows(people.select_from(accounts.outerjoin(hidden_names, is_theirs)))
    mine = memberships(db, series_ids, asker)
    names, hidden = {row.id: row.name for row in rows}, {(row.id, row.series_id) for row in rows}

    def view(series: Series) -> Json:
        def named(player_id: str | None) -> Json | None:
            name = None if (player_id, series.id) in hidden else names.get(player_id or "")
            return {"id": player_id, "name": name} if player_id else None

        schedule, is_host = series.schedule, series.is_hosted_by(asker)
        current, membership = schedule.number_of(schedule.today(series.now)), mine.get(series.id)
        role = "host" if asker and asker == series.host_id else "cohost" if asker in series.cohosts else None
        return SeriesSchema.of(
            series,
            options=orjson.loads(series.options),
            invite=series.invite if is_host else None,
            host=named(series.host_id),
            handed_over_by=named(series.handed_over_by) if is_host else None,
            joined=membership in (MEMBER, ADMITTED),
            standing=role or membership,
            cohosts=[named(cohost) for cohost in series.cohosts],
            name_hidden=(asker, series.id) in hidden,
            current_date=str(schedule.date_of(current)) if schedule.includes(current) else None,
            ended=schedule.has_ended(series.now),
        )

    return view

"""The standings of a series, over all time, a month or a week. No query here costs more as players are added."""

from collections import Counter
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select

from fairdeal.common.problems import Problem
from fairdeal.competition.contests.bands import Bands
from fairdeal.competition.contests.counts import add_to_counts
from fairdeal.competition.series.boards.streaks import current_streaks
from fairdeal.competition.series.challenge import HAS_OPENED
from fairdeal.competition.series.dates import periods_of, read_period
from fairdeal.competition.series.series import Series, SeriesLock
from fairdeal.competition.series.tables import challenges, standing_bands, standings
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.records.standings import Standing, standing_of
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.paging import around, page, paged
from fairdeal.runtime.web.replies import Json

_ORDER = (standings.c.cleared, standings.c.won, standings.c.player_id)

BANDS = Bands(standing_bands, widths=(0, 19, 24))  # one merit, 8 cards cleared, and 256


def count(lock: SeriesLock, day: date, player_id: str, score: int, change: int) -> None:
    """Add a placing to each table that its date belongs to or, with a change of -1, take it out."""
    connection, series = lock
    gain, periods = standing_of([score], series.rules.unplayed_score), periods_of(day)
    theirs = (
        delete(standings).filter_by(series_id=series.id, player_id=player_id).where(standings.c.period.in_(periods))
    )
    stored = connection.execute(theirs.returning(*standings.c["period", *Standing._fields]))
    before = {period: Standing(*sums) for period, *sums in stored}
    rows, bands = [], Counter[tuple[str, str, int, int]]()
    for period in periods:
        old = before.get(period, Standing(0, 0, 0))
        new = Standing(*(value + change * gained for value, gained in zip(old, gain, strict=True)))
        for standing, sign in ((old, -1), (new, +1)):
            if standing.played > 0:
                bands.update({(series.id, period, *band): sign for band in BANDS.of(standing.key)})
        if new.played > 0:
            rows.append({"series_id": series.id, "period": period, "player_id": player_id, **new._asdict()})
    if rows:
        connection.execute(insert(standings), rows)
    add_to_counts(connection, standing_bands.c.players, bands)


def standings_page(db: Database, series: Series, query: Json) -> Json:
    period = query["period"]
    table = select(*_ORDER, standings.c.played).filter_by(series_id=series.id, period=period)
    with db.snapshot() as connection:
        if "around" in query and "cursor" not in query:
            own = connection.execute(table.filter_by(player_id=query["around"])).first()
            if own is None:
                raise Problem("not_found", "That player is not in this table. Leave out `around` for its top.")
            rows = around(connection, table, _ORDER, own, query["limit"], descending=True)
        else:
            rows = connection.execute(paged(table, query, *_ORDER, descending=True)).all()
        ids = [row.player_id for row in rows]
        names = dict(connection.execute(select(players.c.id, PUBLIC_NAME).where(players.c.id.in_(ids))).all())
        merits = [Standing(row.cleared, row.won, row.played).key for row in rows]
        ranks = BANDS.ranks(connection, merits, series_id=series.id, period=period)
        streaks = current_streaks(connection, series, ids)
        worst_total = series.rules.unplayed_score * _count_challenges(connection, series.id, period)

    def view(row: Row[*tuple[Any, ...]]) -> Json:
        return {
            "rank": ranks[Standing(row.cleared, row.won, row.played).key],
            "player": {"id": row.player_id, "name": names.get(row.player_id)},
            "total": worst_total - row.cleared,
            "played": row.played,
            "won": row.won,
            "streak": streaks.get(row.player_id, 0),
        }

    return page(rows, query, view, key=lambda row: row[: len(_ORDER)])


def _count_challenges(connection: Connection, series_id: str, period: str) -> int:
    first, last = map(str, read_period(period) or ())
    day = challenges.c.date  # Not BETWEEN, in which PostgreSQL takes no collation.
    dealt = select(func.count()).where(challenges.c.series_id == series_id, day >= first, day <= last)
    return connection.execute(dealt.where(HAS_OPENED)).scalar_one()

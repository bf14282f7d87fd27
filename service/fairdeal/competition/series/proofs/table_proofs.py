"""A table with its proof: the bundle of each of its challenges, its rows, and a signature that ties them together."""

from collections.abc import Iterator

import orjson
from sqlalchemy import select

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.challenge import in_period, read_challenge, read_unsettled
from fairdeal.competition.series.events import LAST_SEQ
from fairdeal.competition.series.leaderboards.standings_pages import ranked_page, stage_of
from fairdeal.competition.series.proofs.bundles import bundle
from fairdeal.competition.series.proofs.certificates import previous_certificate
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import challenges, events
from fairdeal.records.certificates import certificate_hash
from fairdeal.records.standings import TABLE_FORMAT, TABLE_TYPE, RowsHash, SignedTable, TableRow
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.paging import every_page
from fairdeal.runtime.web.replies import Json

_ROWS_PER_READ = 100


class TableChanged(Exception):
    """An exclusion came during a download, whose rows may so not follow from its bundles. It is cut short instead."""


def table_proof(node: Node, series: Series, period: str) -> Iterator[Json]:
    """Refuses at once if it must."""
    with node.db.read() as connection:
        stage = stage_of(series, period, is_certified=not read_unsettled(connection, series.id, period))
    if stage.final_at is None and period != ALL_TIME:
        raise Problem("not_found", f"This series has no challenge in {period}.")
    if not stage.is_over:
        when = "the series has ended" if period == ALL_TIME else "the period's last challenge has closed"
        raise Problem("sealed", f"A table's proof shows every deal and attempt, so there is none until {when}.")
    if not stage.is_closed:
        raise Problem("busy", "A challenge of this table is still being certified. Try again shortly.", retry_after=1)
    return _lines(node, series, period, is_final=stage.is_final)


def _lines(node: Node, series: Series, period: str, *, is_final: bool) -> Iterator[Json]:
    first, last = map(str, read_period(period) or ())
    with node.db.read() as connection:
        seen_up_to = connection.execute(LAST_SEQ, {"series": series.id}).scalar_one()
        before = previous_certificate(connection, series.id, first)
        ids = connection.scalars(
            select(challenges.c.id).where(in_period(series.id, period)).order_by(challenges.c.date)
        ).all()
    yield {"format": TABLE_FORMAT, "before": before}

    newest = None
    for challenge_id in ids:
        with node.db.read() as connection:
            challenge = read_challenge(connection, challenge_id)
        yield from bundle(node, challenge)
        newest = challenge.certificate

    rows = RowsHash()
    for row in _rows(node.db, series, period):
        rows.update(row)
        yield {"row": row}
    if any(first <= day <= last for day in _dates_ruled_on(node.db, series.id, seen_up_to)):
        raise TableChanged
    table = SignedTable(
        series_id=series.id,
        period=period,
        best=series.best,
        challenges=len(ids),
        last_certificate_hash=newest and certificate_hash(newest),
        rows=rows.rows,
        rows_hash=rows.hexdigest(),
        final=is_final,
        issued_at=format_time(series.now),
    )
    yield {"table": node.keyring.sign_document(table, TABLE_TYPE)}


def _rows(db: Database, series: Series, period: str) -> Iterator[TableRow]:
    def read_page(query: Json) -> Json:
        with db.snapshot() as connection:
            return ranked_page(connection, series, period, query)

    for items in every_page(read_page, {"limit": _ROWS_PER_READ}):
        for item in items:
            player = item["player"]
            yield TableRow(
                rank=item["rank"],
                player_id=player["id"],
                name=player["name"],
                total=item["total"],
                played=item["played"],
                won=item["won"],
            )


def _dates_ruled_on(db: Database, series_id: str, after_seq: int) -> list[str]:
    since = select(events.c.data).filter_by(series_id=series_id).where(events.c.seq > after_seq)
    with db.read() as connection:
        changes = connection.scalars(since.where(events.c.type.in_(["attempt.excluded", "attempt.restored"])))
        return [orjson.loads(data)["date"] for data in changes]

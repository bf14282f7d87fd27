"""Builds the two proof files for a closed period's standings: of the whole table, and of one player's place in it."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import chain
from typing import NamedTuple, cast

from sqlalchemy import Connection, select

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.common.problems import Problem
from fairdeal.common.times import format_time
from fairdeal.competition.series.challenge import Challenge, attempts_in, read_period_challenges
from fairdeal.competition.series.leaderboards.standings_pages import ranked_page, stage_of
from fairdeal.competition.series.proofs.bundles import bundle, read_exclusions, read_records, without_id
from fairdeal.competition.series.proofs.certificates import previous_certificate
from fairdeal.competition.series.proofs.trees import Tree, read_path, read_tree
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import exclusions, placings
from fairdeal.play.games.tables import games
from fairdeal.records import standings as signed
from fairdeal.records.certificates import Exclusion, certificate_hash, games_hash
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.limits import REPLAYS
from fairdeal.runtime.web.paging import every_page

_ROWS_PER_READ = 100
_DAYS_PER_READ = 31
_LINES_BETWEEN_LOOKS = 100


class TableChanged(Exception):
    """An exclusion changed the standings during a download, which is aborted because its parts might now disagree."""


class _ClosedTable(NamedTuple):
    before: str | None
    days: list[Challenge]
    tree: Tree
    claims: signed.TableClaims


def table_proof(node: Node, series: Series, period: str) -> Iterator[Json]:
    """Return the lines of a table's proof. A Problem is raised at once, not while iterating."""
    with node.db.snapshot() as connection:
        table = _closed_table(connection, series, period)
    rows = sha256()
    bundles = (line for day in table.days for line in bundle(node, day, series.name).lines)
    body = chain(bundles, _row_lines(node.db, series, period, rows.update))

    def require_unchanged() -> None:
        if read_tree(node.db, series.id, period) != table.tree:
            raise TableChanged

    def lines() -> Iterator[Json]:
        yield {"format": signed.TABLE_FORMAT, "before": table.before}
        for number, line in enumerate(body):
            if number % _LINES_BETWEEN_LOOKS == 0:
                require_unchanged()
            yield line
        require_unchanged()
        yield {"table": node.keyring.sign({**table.claims, "rows_hash": rows.hexdigest()}, signed.TABLE_TYPE)}

    return lines()


def place_proof(node: Node, series: Series, period: str, player_id: str, asker: str) -> Iterator[Json]:
    """Return the lines of the proof of one player's place.

    Everything that an exclusion could change is read in one snapshot. The records never change, and are read as they
    are sent.
    """
    is_theirs = attempts_in(series.id, period, player_id)
    attempts = select(*games.c["challenge_id", "id", "head", "version"], placings.c.game_id.label("placing"))
    with node.db.snapshot() as connection:
        table = _closed_table(connection, series, period)
        page = ranked_page(connection, series, period, {"only": player_id, "limit": 1}, count_excluded=True)
        if not page["items"]:
            raise Problem("not_found", f"That player has no row in the table of {period}.")
        index, path = read_path(connection, series.id, period, player_id, table.tree.rows)
        played = connection.execute(attempts.outerjoin_from(games, placings).where(is_theirs)).all()
        excluded = read_exclusions(connection, exclusions.c.game_id.in_(select(games.c.id).where(is_theirs)))
    node.limiter.spend(REPLAYS, asker, min(REPLAYS.most // 10, sum(game.version for game in played)))
    row, game_ids = page["items"][0], {game.challenge_id: game.id for game in played}
    leaf = {name: row[name] for name in ("rank", "total", "played", "won")}
    leaf |= {"player_id": player_id, "games_hash": games_hash((one.id, one.head) for one in played if one.placing)}
    in_order = (game_ids.get(day.id) for day in table.days)
    place = signed.SignedPlace(
        **table.claims,
        excluded_attempts=page["excluded_attempts"],
        player_id=player_id,
        name=row["player"]["name"],
        attempts_hash=games_hash((game.id, game.head) for game in played),
        exclusions=[excluded[game_id] for game_id in in_order if game_id in excluded],
    )
    ending: list[Json] = [
        {"leaf": leaf, "index": index, "path": path},
        {"place": node.keyring.sign(place, signed.PLACE_TYPE)},
    ]
    first = {"format": signed.PLACE_FORMAT, "before": table.before}
    return chain([first], _day_lines(node, table.days, game_ids, excluded), ending)


def _closed_table(connection: Connection, series: Series, period: str) -> _ClosedTable:
    days = read_period_challenges(connection, series.id, period)
    stage = stage_of(series, period, is_certified=all(day.certificate for day in days))
    if stage.final_at is None and period != ALL_TIME:
        raise Problem("not_found", f"This series has no challenge in {period}.")
    if not stage.is_over:
        when = "the series has ended" if period == ALL_TIME else "the period's last challenge has closed"
        raise Problem("sealed", f"A proof shows deals and attempts, so there is none until {when}.")
    if not stage.is_closed or (tree := read_tree(connection, series.id, period)).root is None:
        raise Problem("busy", "This table has just closed or changed, and is being certified.", retry_after=2)
    first, _ = read_period(period) or ("", "")
    claims = signed.TableClaims(
        series_id=series.id,
        series_name=series.name,
        period=period,
        best=series.best,
        unplayed_score=series.rules.unplayed_score,
        challenges=len(days),
        last_certificate_hash=certificate_hash(str(days[-1].certificate)) if days else None,
        rows=tree.rows,
        root=tree.root,
        final=stage.is_final,
        issued_at=format_time(series.now),
    )
    return _ClosedTable(previous_certificate(connection, series.id, str(first)), days, tree, claims)


def _day_lines(
    node: Node, days: list[Challenge], game_ids: dict[str, str], excluded: dict[str, Exclusion]
) -> Iterator[Json]:
    for start in range(0, len(days), _DAYS_PER_READ):
        batch = days[start : start + _DAYS_PER_READ]
        theirs = read_records(node, [game_ids[day.id] for day in batch if day.id in game_ids])
        records = {record["header"]["challenge_id"]: record for record in theirs}
        for day in batch:
            attempt = {"record": records.get(day.id), "excluded": without_id(excluded.get(game_ids.get(day.id, "")))}
            yield {"certificate": day.certificate, "deal": day.read_deal(), **attempt}


def _row_lines(db: Database, series: Series, period: str, add_to_hash: Callable[[bytes], None]) -> Iterator[Json]:
    def read_page(query: Json) -> Json:
        with db.snapshot() as connection:
            return ranked_page(connection, series, period, query)

    for item in chain.from_iterable(every_page(read_page, {"limit": _ROWS_PER_READ})):
        row = {"rank": item["rank"], "player_id": item["player"]["id"], "name": item["player"]["name"]}
        row |= {name: item[name] for name in ("total", "played", "won")}
        add_to_hash(signed.row_line(cast(signed.TableRow, row)))
        yield {"row": row}

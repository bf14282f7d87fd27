"""The job that builds the Merkle tree of a closed period's standings (a *table*), a batch of rows at a time.

A build claims its table under a new `build_id`, and each of its writes first checks that the table still has that id.
An exclusion clears the id, and a claim expires unless renewed, so a stale or dead build never publishes a root.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

import orjson
from sqlalchemy import Connection, delete, func, select, update

from fairdeal.common.times import MINUTE
from fairdeal.competition.series.challenge import Challenge, read_period_challenges
from fairdeal.competition.series.proofs.bundles import bundle
from fairdeal.competition.series.schedule import last_close
from fairdeal.competition.series.series import Series, lock_series
from fairdeal.competition.series.tables import placings, standings, tree_nodes, trees
from fairdeal.play.games.tables import games
from fairdeal.records import merkle
from fairdeal.records.certificates import open_certificate
from fairdeal.records.chain import canonical
from fairdeal.records.standings import Scoring, Standing
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, Database, new_id, offered, upsert

_CLAIM_LASTS = MINUTE
_PLAYERS_PER_READ, _NODES_PER_WRITE = 200, 500
_LINES_SAMPLED, _BYTES_PER_ROW = 50, 110


def trees_to_build(connection: Connection) -> dict[str, int]:
    due = connection.execute(select(trees).where(trees.c.due_at <= NOW))
    return {f"{row.series_id} {row.period}": row.due_at for row in due}


def build_tree(node: Node, table_id: str) -> None:
    series_id, period = table_id.split()
    key, build_id = {"series_id": series_id, "period": period}, new_id()
    with node.db.write() as connection:
        series = lock_series(connection, series_id).series
        days, closes_at = read_period_challenges(connection, series_id, period), last_close(series.schedule, period)
        claim = update(trees).filter_by(**key).where(trees.c.due_at <= NOW)
        if closes_at is None or series.now < closes_at or not all(day.certificate for day in days):
            # The table is not closed yet, so reschedule. A new certificate, or a change of the series' dates, also
            # makes it due.
            connection.execute(claim.values(due_at=closes_at if closes_at and series.now < closes_at else None))
            return
        if not connection.execute(claim.values(build_id=build_id, due_at=NOW + _CLAIM_LASTS)).rowcount:
            return
    if last := _store_nodes(node.db, key, build_id, nodes_of(node.db, series, period, days)):
        root, rows = last
        built = {"root": root, "rows": rows, "proof_bytes": _estimate_bytes(node, days) + rows * _BYTES_PER_ROW}
        with node.db.write() as connection:
            # Locking raises the series' revision, so cached standings without the root are dropped.
            lock_series(connection, series_id)
            connection.execute(update(trees).filter_by(**key, build_id=build_id).values(due_at=None, **built))


def nodes_of(db: Database, series: Series, period: str, days: list[Challenge]) -> Iterator[dict[str, Any]]:
    """Yield the `tree_nodes` rows computed from a table's standings and games, the root last."""
    scoring, ranked = Scoring(series.rules.unplayed_score, len(days), series.best), _ranked(db, series.id, period)
    placed = select(games.c.player_id, games.c.id, games.c.head).join_from(games, placings)
    placed = placed.where(games.c.challenge_id.in_([day.id for day in days]))
    player_ids = deque[str]()

    def leaves() -> Iterator[bytes]:
        while batch := list(islice(ranked, _PLAYERS_PER_READ)):
            heads, theirs = defaultdict(list), games.c.player_id.in_([player_id for _, player_id, _, _ in batch])
            for player_id, game_id, head in db.rows(placed.where(theirs)):
                heads[player_id].append((game_id, head))
            for rank, player_id, cleared, won in batch:
                standing = Standing(cleared, won, played=len(heads[player_id]))
                player_ids.append(player_id)
                yield canonical(scoring.leaf(rank, player_id, standing, heads[player_id]))

    for node in merkle.tree_nodes(leaves()):
        whose = None if node.level else player_ids.popleft()
        yield {"series_id": series.id, "period": period, **node._asdict(), "player_id": whose}


def _ranked(db: Database, series_id: str, period: str) -> Iterator[tuple[int, str, int, int]]:
    """Yield (rank, player id, cards cleared, wins) for each row, ordered by rank and then by player id.

    No index has that order, so each group of tied players is read separately through `standings_by_merit`.
    """
    merit, rank = (standings.c.cleared, standings.c.won), 1
    in_table = (standings.c.series_id == series_id) & (standings.c.period == period)
    groups = db.rows(select(*merit, func.count()).where(in_table).group_by(*merit))
    rows = select(standings.c.player_id).order_by(standings.c.player_id)
    for cleared, won, equals in sorted(groups, reverse=True):
        for batch in db.batches(in_table & (merit[0] == cleared) & (merit[1] == won), standings.c.player_id):
            yield from ((rank, player_id, cleared, won) for player_id in db.scalars(rows.where(batch)))
        rank += equals


def _store_nodes(
    db: Database, key: dict[str, str], build_id: str, nodes: Iterator[dict[str, Any]]
) -> tuple[str, int] | None:
    """Store a tree's nodes over those of any earlier build.

    Returns the root and the number of leaves, or None if this build lost its claim.
    """
    renewal = update(trees).filter_by(**key, build_id=build_id).values(due_at=NOW + _CLAIM_LASTS)
    top, rows = {"level": 0, "hash": merkle.EMPTY_ROOT}, 0
    while True:
        batch = list(islice(nodes, _NODES_PER_WRITE))
        with db.write() as connection:
            if not connection.execute(renewal).rowcount:
                return None
            if not batch:
                level, position = tree_nodes.c["level", "position"]
                is_left_over = (level > top["level"]) | (position.bitwise_lshift(level) >= rows)
                connection.execute(delete(tree_nodes).filter_by(**key).where(is_left_over))
                return str(top["hash"]), rows
            changes = {column.name: offered(column) for column in tree_nodes.c["hash", "player_id"]}
            connection.execute(upsert(connection, tree_nodes, changes), batch)
        top, rows = batch[-1], rows + sum(node["level"] == 0 for node in batch)


def _estimate_bytes(node: Node, days: list[Challenge]) -> int:
    """Estimate the bundles' total size from their first lines, which are a fair sample since game ids are random."""
    total = 0
    for day in days:
        opening, *sample = (len(orjson.dumps(line)) for line in islice(bundle(node, day, "").lines, _LINES_SAMPLED))
        total += opening + sum(sample) * (open_certificate(day.certificate, None)["games"] + 1) // len(sample)
    return total

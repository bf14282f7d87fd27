"""Checks a series' standings and streaks against its leaderboards, which are themselves checked against the games."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, func, select, union

from fairdeal.common.periods import periods_of
from fairdeal.competition.series import tables
from fairdeal.competition.series.challenge import read_period_challenges
from fairdeal.competition.series.leaderboards.standings import BANDS
from fairdeal.competition.series.leaderboards.streaks import runs_of
from fairdeal.competition.series.proofs.tree_building import nodes_of
from fairdeal.competition.series.proofs.trees import read_tree
from fairdeal.competition.series.series import Series, read_series
from fairdeal.competition.series.tables import challenges, placings, standing_bands, standings, streaks, trees
from fairdeal.engine import Refusal
from fairdeal.play.games.tables import games
from fairdeal.records.findings import MISMATCH
from fairdeal.records.merkle import EMPTY_ROOT
from fairdeal.records.standings import Standing, standing_of
from fairdeal.runtime.storage.database import AnyRow, Database

_PLAYERS_PER_READ = 500
_PLACED = placings.join(games).join(challenges, challenges.c.id == placings.c.challenge_id)


def check_series(db: Database, connection: Connection, row: AnyRow) -> None:
    series = read_series(connection, row.id)
    everyone = union(
        select(games.c.player_id).select_from(_PLACED).where(challenges.c.series_id == series.id),
        *(select(table.c.player_id).filter_by(series_id=series.id) for table in (standings, streaks)),
    )
    player_ids = sorted(connection.scalars(everyone))
    for start in range(0, len(player_ids), _PLAYERS_PER_READ):
        _check_players(connection, series, player_ids[start : start + _PLAYERS_PER_READ])
    periods = union(*(select(table.c.period).filter_by(series_id=series.id) for table in (standings, standing_bands)))
    for period in connection.scalars(periods).all():
        if not _bands_hold(connection, series.id, period):
            raise Refusal(MISMATCH, f"The counts behind its ranks do not match its standings for {period}.")
    built = select(trees.c.period).filter_by(series_id=series.id).where(trees.c.root.is_not(None))
    for period in connection.scalars(built).all():
        _check_tree(db, connection, series, period)


def _check_tree(db: Database, connection: Connection, series: Series, period: str) -> None:
    """Raise a Refusal unless a period's stored Merkle tree matches a rebuilt one.

    `db` must share `connection`'s snapshot.
    """
    tree, root, rows, checksum = read_tree(connection, series.id, period), EMPTY_ROOT, 0, 0
    days = read_period_challenges(connection, series.id, period)
    # The two lists of nodes come in different orders, so they are compared by the sums of their hashes.
    for node in nodes_of(db, series, period, days):
        root, rows, checksum = node["hash"], rows + (node["level"] == 0), checksum + hash(tuple(node.values()))
    stored = connection.execute(select(tables.tree_nodes).filter_by(series_id=series.id, period=period))
    if (tree.root, tree.rows, sum(hash(tuple(node)) for node in stored)) != (root, rows, checksum):
        raise Refusal(MISMATCH, f"The Merkle tree of its table for {period} does not follow from its games.")


def _check_players(connection: Connection, series: Series, player_ids: Sequence[str]) -> None:
    placed = select(games.c.player_id, challenges.c.date, placings.c.score, games.c.move_count).select_from(_PLACED)
    placed = placed.where(games.c.player_id.in_(player_ids), challenges.c.series_id == series.id)
    scores: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    numbers: defaultdict[str, list[int]] = defaultdict(list)
    schedule, unplayed = series.schedule, series.rules.unplayed_score
    for player_id, text, score, move_count in connection.execute(placed):
        day = date.fromisoformat(text)
        for period in periods_of(day):
            scores[player_id, period].append(score)
        if move_count:
            numbers[player_id].append(schedule.number_of(day))
    earned = {(*key, *standing_of(theirs, unplayed, series.best)) for key, theirs in scores.items()}
    runs = {(player_id, *run) for player_id, played in numbers.items() for run in runs_of(played)}
    for table, due in ((standings, earned), (streaks, runs)):
        columns = [column for column in table.c if column.name not in ("series_id", "player_id")]
        kept = select(table.c.player_id, *columns).filter_by(series_id=series.id)
        kept = kept.where(table.c.player_id.in_(player_ids))
        if differing := due ^ set(map(tuple, connection.execute(kept))):
            player_id = min(row[0] for row in differing)
            raise Refusal(MISMATCH, f"Its {table.name} for player {player_id} do not follow from its boards.")


def _bands_hold(connection: Connection, series_id: str, period: str) -> bool:
    sums = standings.c[Standing._fields]
    equals = select(func.count(), *sums).filter_by(series_id=series_id, period=period).group_by(*sums)
    counted = [(Standing(*values).key, players) for players, *values in connection.execute(equals)]
    return BANDS.hold(connection, counted, series_id=series_id, period=period)

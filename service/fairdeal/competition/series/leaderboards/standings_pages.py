"""Reading a table: a series' standings for one period. No query here costs more as players are added."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from fairdeal.common.times import format_optional_time
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import Challenge, in_period, read_unsettled
from fairdeal.competition.series.leaderboards.standings import BANDS
from fairdeal.competition.series.leaderboards.streaks import streak_columns
from fairdeal.competition.series.proofs.trees import Tree, read_tree
from fairdeal.competition.series.roles import name_in
from fairdeal.competition.series.schedule import final_at, last_close
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import challenges, exclusions, standings
from fairdeal.play.games.tables import games
from fairdeal.play.players.schemas import named
from fairdeal.play.players.tables import players
from fairdeal.records.standings import Standing, counted_challenges
from fairdeal.runtime.storage.backend import AnySelect
from fairdeal.runtime.storage.database import AnyRow
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.paging import page, page_around

_ORDER = (standings.c.cleared, standings.c.won, standings.c.player_id)
_NOT_IN_TABLE = "That player is not in this table. Leave out `around` for its top."


class Stage(NamedTuple):
    """How near a period's standings are to being final."""

    is_over: bool
    """Whether the period's last challenge has closed."""
    is_closed: bool
    """Whether the period is over and each of its challenges has a certificate."""
    is_final: bool
    final_at: int | None


def stage_of(series: Series, period: str, *, is_certified: bool) -> Stage:
    closes_at, last_change = last_close(series.schedule, period), final_at(series.schedule, period)
    is_over = closes_at is not None and series.now >= closes_at
    is_closed = is_over and is_certified
    return Stage(is_over, is_closed, is_closed and series.now >= (last_change or 0), last_change)


def standings_page(connection: Connection, series: Series, query: Json) -> Json:
    """Return a page of a period's standings, and what is known of the table. `connection` must be a snapshot."""
    period = query["period"]
    unsettled = read_unsettled(connection, series.id, period)
    table = ranked_page(connection, series, period, query, unsettled, count_excluded=True)
    stage = stage_of(series, period, is_certified=not unsettled)
    timing = {"closed": stage.is_closed, "final": stage.is_final, "final_at": format_optional_time(stage.final_at)}
    tree = read_tree(connection, series.id, period) if stage.is_closed else Tree()
    proof = {"root": tree.root, "proof_bytes": tree.proof_bytes}
    return {**table, "period": period, "best": series.best, **timing, **proof}


def ranked_page(
    connection: Connection,
    series: Series,
    period: str,
    query: Json,
    unsettled: Sequence[Challenge] = (),
    *,
    count_excluded: bool = False,
) -> Json:
    """Return a page of ranked rows, with the period's count of challenges. `query["only"]` selects one player's row.

    `unsettled` lists the period's challenges that have no certificate yet. `count_excluded` adds
    `excluded_attempts`, whose cost grows with the exclusions.
    """
    in_play = [challenge for challenge in unsettled if not challenge.seal.has_ended]
    name = select(name_in(series.id)).where(players.c.id == standings.c.player_id).label("name")
    is_over = (games.c.player_id == standings.c.player_id) & (games.c.status != "playing")
    # For an EXISTS, PostgreSQL would read all of a challenge's attempts first.
    played = [select(func.count()).where(games.c.challenge_id == one.id, is_over).label(one.date) for one in in_play]
    streak, _ = streak_columns(series, standings.c.player_id)
    table = select(*_ORDER, standings.c.played, name, streak, *played).select_from(standings)
    table = table.filter_by(series_id=series.id, period=period)
    wanted = table.filter_by(player_id=query["only"]) if "only" in query else table
    rows = page_around(connection, wanted, query, _ORDER, _NOT_IN_TABLE, descending=True)
    results = {row.player_id: Standing(row.cleared, row.won, row.played) for row in rows}
    ranks = BANDS.ranks(connection, (one.key for one in results.values()), series_id=series.id, period=period)
    dealt = select(func.count()).where(in_period(series.id, period)).label("challenges")
    excluded = shown_exclusions(series.id, period).with_only_columns(func.count()).label("excluded_attempts")
    counts = connection.execute(select(dealt, excluded) if count_excluded else select(dealt)).one()

    def view(row: AnyRow) -> Json:
        standing, unplayed = results[row.player_id], series.rules.unplayed_score
        total = standing.total(unplayed, counts.challenges, series.best)
        still_open = sum(not (row._mapping[one.date] or row.player_id in one.dealers) for one in in_play)
        to_play = min(still_open, max(0, counted_challenges(counts.challenges, series.best) - row.played))
        return {
            "rank": ranks[standing.key],
            "player": named(row),
            "total": total,
            "scored": total - to_play * unplayed,
            "to_play": to_play,
            "played": row.played,
            "won": row.won,
            "cleared": row.cleared,
            "streak": row.current,
        }

    return {**page(rows, query, view, key=lambda row: row[: len(_ORDER)]), **counts._asdict()}


def shown_exclusions(series_id: str, period: str) -> AnySelect:
    """Select a period's exclusions in closed challenges. Until the close, only the player and the host may see one."""
    closed = select(exclusions).select_from(exclusions.join(challenges).join(seals)).where(seals.c.opened)
    return closed.where(in_period(series_id, period))

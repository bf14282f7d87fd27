"""A player's statistics and streaks."""

from collections.abc import Iterator

import orjson
from sqlalchemy import ColumnElement, case, exists, func, select

from fairdeal.competition.matches.tables import matches
from fairdeal.competition.series.leaderboards.streaks import streak_columns
from fairdeal.competition.series.series import read_series
from fairdeal.competition.series.tables import series
from fairdeal.engine import VARIANTS
from fairdeal.play.games.game import CASUAL, RANKED
from fairdeal.play.games.lookup import expire_overdue
from fairdeal.play.games.tables import games
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Json

# Attempts at a player-hosted series are counted apart from other ranked games, since the host may have picked the deal.
IS_HOSTED_ATTEMPT = games.c.challenge_id.is_not(None) & games.c.challenge_date.is_(None)
HOSTED = "hosted"

_KIND = (
    case((IS_HOSTED_ATTEMPT, HOSTED), else_=games.c.mode).label("counts_as"),
    *games.c["variant", "options", "winnable"],
)
_other = games.alias("other")
# Statistics skip the round of a called-off quick match, which the server resigned for the player.
_WAS_CALLED_OFF = (
    (games.c.move_count == 0)
    & exists().where(matches.c.id == games.c.match_id, matches.c.quick)
    & ~exists().where(_other.c.match_id == games.c.match_id, _other.c.player_id != games.c.player_id)
)
_TOTALS = (
    select(*_KIND, func.count(), func.count().filter(games.c.status == "won"))
    .add_columns(func.min(games.c.score), func.sum(games.c.score))
    .where(games.c.status != "playing", ~_WAS_CALLED_OFF)
    .group_by(*_KIND)
)


def batches_of_games(node: Node, player_id: str) -> Iterator[ColumnElement[bool]]:
    return node.db.batches(games.c.player_id == player_id, games.c.created_at, games.c.id)


def statistics(node: Node, player_id: str) -> dict[str, list[Json]]:
    """Return a player's statistics under the keys CASUAL, RANKED and HOSTED (attempts at player-hosted series)."""
    totals: dict[tuple[str, str, str, bool], tuple[int, int, int, int]] = {}
    for batch in batches_of_games(node, player_id):
        expire_overdue(node, batch)
        for row in node.db.execute(_TOTALS.where(batch)):
            kind, (played, won, best, total) = row[: len(_KIND)], row[len(_KIND) :]
            before = totals.get(kind, (0, 0, best, 0))
            totals[kind] = (before[0] + played, before[1] + won, min(before[2], best), before[3] + total)
    found: dict[str, list[Json]] = {CASUAL: [], RANKED: [], HOSTED: []}
    for (counts_as, variant, options, winnable), (played, won, best, total) in sorted(totals.items()):
        terms = {"variant": variant, "options": orjson.loads(options), "winnable": winnable}
        scores = {"best_score": best, "average_score": round(total / played, 2)}
        found[counts_as].append({**terms, "played": played, "won": won, **scores})
    return found


def streaks(db: Database, player_id: str) -> list[Json]:
    """Return a player's streaks in each variant that has a daily series. That series' id is the variant's name."""
    with_daily = set(db.scalars(select(series.c.id).where(series.c.id.in_(VARIANTS))))
    dailies = [read_series(db, variant) for variant in VARIANTS if variant in with_daily]
    rows = {daily.variant: db.execute(select(*streak_columns(daily, player_id))).one() for daily in dailies}
    return [{"variant": variant, **row._asdict()} for variant, row in rows.items()]

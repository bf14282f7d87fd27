"""A player's statistics and streaks."""

import orjson
from sqlalchemy import Connection, func, select

from fairdeal.competition.series.boards.streaks import current_streaks, longest_streak
from fairdeal.competition.series.series import read_series
from fairdeal.engine import VARIANTS
from fairdeal.play.games.tables import games
from fairdeal.runtime.web.replies import Json

# An attempt at a hosted series counts there alone, since its host may have picked the deal.
IS_HOSTED_ATTEMPT = games.c.challenge_id.is_not(None) & games.c.challenge_date.is_(None)


def statistics(connection: Connection, player_id: str, mode: str) -> list[Json]:
    kind = (games.c.variant, games.c.options, games.c.winnable)
    won = func.count().filter(games.c.status == "won")
    rows = connection.execute(
        select(*kind, func.count(), won, func.min(games.c.score), func.sum(games.c.score))
        .where(games.c.player_id == player_id, games.c.mode == mode, games.c.status != "playing", ~IS_HOSTED_ATTEMPT)
        .group_by(*kind)
        .order_by(*kind)
    )
    return [
        {
            "variant": variant,
            "options": orjson.loads(options),
            "winnable": winnable,
            "played": played,
            "won": wins,
            "best_score": best,
            "average_score": round(total / played, 2),
        }
        for variant, options, winnable, played, wins, best, total in rows
    ]


def streaks(connection: Connection, player_id: str) -> list[Json]:
    """In the dailies."""
    return [
        {
            "variant": variant,
            "current": current_streaks(connection, read_series(connection, variant), [player_id]).get(player_id, 0),
            "longest": longest_streak(connection, variant, player_id),
        }
        for variant in VARIANTS
    ]

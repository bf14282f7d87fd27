"""Statistics on a player's recent challenges, to help a host spot cheating.

A Golf player is flagged for too much luck, which suggests that they knew the deal, or for playing just as the built-in
adviser does.
"""

from collections.abc import Iterable
from statistics import fmean

from sqlalchemy import select

from fairdeal.common.problems import Problem, not_found
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import IS_DEALT_BY_HOST, in_period
from fairdeal.competition.series.challenges.attempts import median_move_times
from fairdeal.competition.series.roles import name_in
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import challenges
from fairdeal.engine import Rules, rules_for
from fairdeal.play.advice.answers import kept_review, review
from fairdeal.play.games.game import Game
from fairdeal.play.games.lookup import find_unsealed_game
from fairdeal.play.games.tables import games
from fairdeal.play.players.schemas import named
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node
from fairdeal.runtime.web import Json
from fairdeal.solver import Difficulty
from fairdeal.solver.listed import has_review

MOST_GAMES = 7
HONEST_SHARE = 0.01

# A game's *cost* is how many more cards its moves were expected to leave than the adviser's. A player is flagged if
# ADVISERS_GAMES of their last MOST_GAMES games each cost at most ADVISERS_COST. Counting games, not averaging them,
# means that one bad game on purpose hides nothing. `benchmarks.copiers` tests both values.
ADVISERS_COST, ADVISERS_GAMES = 0.02, 3

# For 1 to 7 games, the mean luck that only HONEST_SHARE of honest players exceed, as `benchmarks.luck` prints it.
# Selecting deals shifts every player's luck, so each difficulty has its own thresholds.
THRESHOLDS: dict[Difficulty | None, tuple[float, ...]] = {
    None: (6.8, 5.2, 4.4, 4.0, 3.7, 3.4, 3.2),
    "easy": (7.1, 5.5, 4.8, 4.5, 4.2, 4.0, 3.9),
    "medium": (7.9, 8.7, 6.9, 6.0, 5.5, 5.1, 4.9),
    "hard": (6.5, 4.7, 4.0, 3.6, 3.4, 3.2, 3.0),
}


def luck_threshold(rules: Rules, difficulty: Difficulty | None, games: int) -> float | None:
    """Return the mean luck above which a player is flagged, or None with no games or with non-default rule options."""
    is_measured = games and rules.options == rules_for(rules.variant).options
    return THRESHOLDS[difficulty][games - 1] if is_measured else None


def copies_adviser(costs: Iterable[float]) -> bool:
    """Return whether enough games match the adviser's play.

    Each cost is the expected cards that a game's moves lost.
    """
    return sum(cost <= ADVISERS_COST for cost in costs) >= ADVISERS_GAMES


_NEW_REVIEWS_PER_REQUEST = 3


def luck_of(node: Node, series: Series, player_id: str, period: str, asker: str) -> Json:
    player = select(players.c.id.label("player_id"), name_in(series.id)).where(players.c.id == player_id)
    if (named_player := node.db.execute(player).first()) is None:
        raise not_found("player")
    theirs = select(games.c.id, challenges.c.date, IS_DEALT_BY_HOST.label("is_dealt_by_host"))
    theirs = theirs.select_from(challenges.join(seals).join(games, games.c.challenge_id == challenges.c.id))
    closed = theirs.where(in_period(series.id, period), games.c.player_id == player_id, HAS_ENDED)
    rows = node.db.rows(closed.order_by(challenges.c.date.desc()).limit(MOST_GAMES))
    attempts = [find_unsealed_game(node, row.id) for row in rows]
    reviews = _reviews(node, attempts, asker) if has_review(series.variant) else {}
    lucks, costs = ({game_id: one[name] for game_id, one in reviews.items()} for name in ("luck", "cost"))
    paces = median_move_times(node.db, attempts)
    mean = round(fmean(lucks.values()), 2) if lucks else None
    # Luck is not judged on deals that a host picked, which may be unusually easy. Nor is it judged when each player
    # gets their own shuffle, since nobody can know those cards in advance.
    is_telling = reviews and not series.own_shuffle and not any(row.is_dealt_by_host for row in rows)
    threshold = luck_threshold(series.rules, series.difficulty, len(rows)) if is_telling else None
    is_too_lucky = mean is not None and threshold is not None and mean > threshold
    stands_out_for = "adviser" if copies_adviser(costs.values()) else "luck" if is_too_lucky else None
    return {
        "player": named(named_player),
        "games": [
            {
                "date": row.date,
                "game_id": row.id,
                "score": game.score,
                "luck": lucks.get(row.id),
                "cost": costs.get(row.id),
                "median_move_ms": paces.get(row.id),
            }
            for row, game in zip(rows, attempts, strict=True)
        ],
        "mean_luck": mean,
        "mean_cost": round(fmean(costs.values()), 2) if costs else None,
        "threshold": threshold,
        "stands_out": stands_out_for is not None,
        "stands_out_for": stands_out_for,
        "honest_share": HONEST_SHARE,
    }


def _reviews(node: Node, attempts: list[Game], asker: str) -> dict[str, Json]:
    """Return each attempt's review by game id, computing only a few new ones per request.

    Raises `busy` while some are missing. Reviews are stored, so each retry has fewer left to compute.
    """
    reviews = {game.id: kept for game in attempts if (kept := kept_review(node, game))}
    missing = [game for game in attempts if game.id not in reviews]
    reviews |= {game.id: review(node, game, asker) for game in missing[:_NEW_REVIEWS_PER_REQUEST]}
    if len(reviews) < len(attempts):
        detail = f"{len(reviews)} of these {len(attempts)} games are reviewed so far. Ask again for the rest."
        raise Problem("busy", detail, retry_after=1)
    return reviews

"""A player's luck in a series, by which its host may notice one who knew the deals."""

from statistics import fmean

from sqlalchemy import select

from fairdeal.common.problems import Problem, not_found
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import IS_DEALT_BY_HOST
from fairdeal.competition.series.challenges.attempts import median_move_times
from fairdeal.competition.series.series import Series, name_in
from fairdeal.competition.series.tables import challenges
from fairdeal.play.advice.luck import HONEST_SHARE, MOST_GAMES, luck_threshold
from fairdeal.play.advice.reviews import kept_review, require_review, review
from fairdeal.play.games.game import Game
from fairdeal.play.games.lookup import find_game
from fairdeal.play.games.tables import games
from fairdeal.play.games.views import require_unsealed
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node
from fairdeal.runtime.web.replies import Json

_NEW_REVIEWS_PER_REQUEST = 3


def luck_of(node: Node, series: Series, player_id: str, asker: str) -> Json:
    require_review(series.rules)
    latest = (
        select(games.c.id, challenges.c.date, IS_DEALT_BY_HOST.label("is_dealt_by_host"))
        .select_from(challenges.join(seals).join(games, games.c.challenge_id == challenges.c.id))
        .where(challenges.c.series_id == series.id, games.c.player_id == player_id)
        .where(HAS_ENDED)
        .order_by(challenges.c.date.desc())
        .limit(MOST_GAMES)
    )
    with node.db.read() as connection:
        player = connection.execute(select(players.c.id, name_in(series.id)).where(players.c.id == player_id)).first()
        rows = connection.execute(latest).all()
    if player is None:
        raise not_found("player")
    attempts = [_closed_attempt(node, row.id) for row in rows]
    reviews = _reviews(node, attempts, asker)
    lucks = [reviewed["luck"] for reviewed in reviews]
    with node.db.read() as connection:
        paces = median_move_times(connection, attempts)

    mean = round(fmean(lucks), 2) if lucks else None
    # A host may pick deals as kind as they like, so nothing is known of honest luck on those. With own shuffles there
    # is nothing to know beforehand, so all luck is honest.
    is_telling = not series.own_shuffle and not any(row.is_dealt_by_host for row in rows)
    threshold = luck_threshold(series.rules, series.difficulty, len(rows)) if is_telling else None
    return {
        "player": {"id": player.id, "name": player.name},
        "games": [
            {
                "date": row.date,
                "game_id": row.id,
                "score": game.score,
                "luck": luck,
                "median_move_ms": paces.get(row.id),
            }
            for row, game, luck in zip(rows, attempts, lucks, strict=True)
        ],
        "mean_luck": mean,
        "mean_cost": round(fmean(reviewed["cost"] for reviewed in reviews), 2) if reviews else None,
        "threshold": threshold,
        "stands_out": mean is not None and threshold is not None and mean > threshold,
        "honest_share": HONEST_SHARE,
    }


def _closed_attempt(node: Node, game_id: str) -> Game:
    found = find_game(node, game_id)
    require_unsealed(found)
    return found.game


def _reviews(node: Node, attempts: list[Game], asker: str) -> list[Json]:
    """The review of each attempt. Reviews are stored, so a request that ends in `busy` leaves less for the next."""
    reviews = {game.id: kept for game in attempts if (kept := kept_review(node, game))}
    missing = [game for game in attempts if game.id not in reviews]
    reviews |= {game.id: review(node, game, asker) for game in missing[:_NEW_REVIEWS_PER_REQUEST]}
    if len(reviews) < len(attempts):
        detail = f"{len(reviews)} of these {len(attempts)} games are reviewed so far. Ask again for the rest."
        raise Problem("busy", detail, retry_after=1)
    return [reviews[game.id] for game in attempts]

"""A host, or the operator, taking an attempt off its board and putting it back."""

from sqlalchemy import insert, select

from fairdeal.common.problems import Problem, not_found
from fairdeal.competition.series.challenge import read_challenge
from fairdeal.competition.series.exclusions.grounds import ADMIN, HOST, last_ruling
from fairdeal.competition.series.leaderboards.counting import recount
from fairdeal.competition.series.schedule import HOST_MAY_RULE_FOR
from fairdeal.competition.series.series import lock_series, require_host
from fairdeal.competition.series.tables import exclusions, rulings
from fairdeal.play.games.tables import games
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.caller import OPERATOR

MOST_RULINGS = 20


def set_exclusion(db: Database, game_id: str, asker: str, reason: str | None) -> None:
    """Exclude an attempt, or with no reason put it back. Harmless to repeat."""
    with db.write() as connection:
        game = connection.execute(select(games.c.challenge_id).filter_by(id=game_id)).first()
        if game is None:
            raise not_found("game")
        if game.challenge_id is None:
            raise Problem("forbidden", "This game is no attempt at a challenge, so it has no host to exclude it.")
        challenge = read_challenge(connection, game.challenge_id)
        lock = lock_series(connection, challenge.series_id)
        require_host(lock.series, asker)
        by, last = ADMIN if asker == OPERATOR else HOST, last_ruling(connection, game_id)
        standing = (last.by, last.reason) if last and last.reason else None
        if standing == (by, reason):
            return
        if standing is None and reason is None:
            if other := connection.execute(select(exclusions).filter_by(game_id=game_id)).first():
                why = "The player is excluded for its week or month." if other.by in (HOST, ADMIN) else other.reason
                raise Problem("forbidden", f"{why} That keeps the attempt off the board, and cannot be undone here.")
            return
        if by == HOST and standing and standing[0] == ADMIN:
            raise Problem("forbidden", "The operator excluded this attempt, and only they can change that.")
        if by == HOST and lock.series.now >= challenge.seal.ends_at + HOST_MAY_RULE_FOR:
            raise Problem("challenge_closed", "A host may change a board only until 7 days after its close.")
        number = last.number + 1 if last else 1
        if by == HOST and number > MOST_RULINGS:
            detail = f"This attempt has been ruled on {MOST_RULINGS} times. Only the operator can change it now."
            raise Problem("too_many_rulings", detail)
        connection.execute(
            insert(rulings).values(game_id=game_id, number=number, by=by, reason=reason, at=lock.series.now)
        )
        recount(lock, [game_id])

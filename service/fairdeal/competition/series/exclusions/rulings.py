"""Rulings: a host or the operator excludes or restores one attempt, or a player's whole week or month."""

from sqlalchemy import delete, insert, select

from fairdeal.common.problems import Problem, invalid, not_found
from fairdeal.competition.series.challenge import attempts_in, in_period, read_challenge
from fairdeal.competition.series.exclusions.grounds import ADMIN, HOST, Grounds, Ruling, last_ruling
from fairdeal.competition.series.leaderboards.counting import recount
from fairdeal.competition.series.roles import lock_as_host
from fairdeal.competition.series.schedule import HOST_MAY_RULE_FOR, final_until, last_close
from fairdeal.competition.series.series import SeriesLock
from fairdeal.competition.series.tables import challenges, exclusions, period_exclusions, rulings
from fairdeal.play.games.tables import games
from fairdeal.play.players.accounts import hold_player, read_player
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.caller import OPERATOR

MOST_RULINGS = 20


def set_exclusion(db: Database, game_id: str, asker: str, reason: str | None) -> None:
    """Exclude an attempt from its leaderboard, or restore it if `reason` is None. Safe to repeat."""
    with db.write() as connection:
        game = connection.execute(select(games.c.challenge_id).filter_by(id=game_id)).first()
        if game is None:
            raise not_found("game")
        if game.challenge_id is None:
            raise Problem("forbidden", "This game is no attempt at a challenge, so it has no host to exclude it.")
        challenge = read_challenge(connection, game.challenge_id)
        lock = lock_as_host(connection, challenge.series_id, asker)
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
        ruling = Ruling(number, by, reason, lock.series.now)
        connection.execute(insert(rulings).values(game_id=game_id, **ruling._asdict()))
        recount(lock, [game_id])


def set_period_exclusion(
    db: Database, series_id: str, player_id: str, period: str, asker: str, reason: str | None
) -> None:
    """Exclude a player's attempts in a week or month, or restore them if `reason` is None. Safe to repeat."""
    theirs = select(games.c.id).where(attempts_in(series_id, period, player_id))
    with db.write() as connection:
        # Starting an attempt also locks the player's row, so no attempt can begin without seeing this exclusion.
        hold_player(connection, read_player(connection, player_id).id)
        lock = lock_as_host(connection, series_id, asker)
        if _store(lock, player_id, period, asker, reason):
            recount(lock, connection.scalars(theirs).all())


def _store(lock: SeriesLock, player_id: str, period: str, asker: str, reason: str | None) -> bool:
    """Store a week's or month's exclusion, or delete it if `reason` is None. Returns whether anything changed."""
    connection, series = lock
    key, by = {"series_id": series.id, "player_id": player_id, "period": period}, ADMIN if asker == OPERATOR else HOST
    stored = connection.execute(select(period_exclusions).filter_by(**key)).first()
    if (stored and (stored.by, stored.reason)) == (reason and (by, reason)):
        return False
    closes_at = last_close(series.schedule, period)
    if reason and closes_at is None:
        raise invalid("period", f"This series has no challenge in {period}.")
    if by == HOST and stored and stored.by == ADMIN:
        raise Problem("forbidden", "The operator made this exclusion, and only they can change it.")
    if by == HOST and closes_at and series.now >= closes_at + HOST_MAY_RULE_FOR:
        raise Problem("challenge_closed", "A host may change a period only until 7 days after its last close.")
    spared_until = final_until(series.schedule, period, series.now) if by == HOST else None
    if stored and spared_until:
        _keep_excluded(lock, player_id, period, Grounds(stored.by, stored.reason, stored.at), until=spared_until)
    connection.execute(delete(period_exclusions).filter_by(**key))
    if reason:
        grounds = Grounds(by, reason, series.now)._asdict()
        connection.execute(insert(period_exclusions).values(**key, **grounds, spared_until=spared_until))
    return True


def _keep_excluded(lock: SeriesLock, player_id: str, period: str, grounds: Grounds, *, until: str) -> None:
    """Copy a period exclusion into a ruling on each attempt up to the date `until`.

    Those attempts then stay excluded when the period exclusion changes, so standings that are already final stay the
    same.
    """
    connection, series = lock
    excluded = select(exclusions.c.game_id).filter_by(**grounds._asdict()).join_from(exclusions, challenges)
    excluded = excluded.join(games, games.c.id == exclusions.c.game_id).where(games.c.player_id == player_id)
    for game_id in connection.scalars(excluded.where(in_period(series.id, period), challenges.c.date <= until)).all():
        number = last.number + 1 if (last := last_ruling(connection, game_id)) else 1
        connection.execute(insert(rulings).values(game_id=game_id, number=number, **grounds._asdict()))

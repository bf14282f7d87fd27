"""Works out and stores the grounds (reason) for excluding an attempt from its leaderboard.

The grounds are a *ruling* by a host or the operator, a ban, or that the player was the *dealer* who chose the deal.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from fairdeal.common.periods import periods_of
from fairdeal.competition.series.challenge import Attempt, Challenge
from fairdeal.competition.series.events import Event, attempt_event
from fairdeal.competition.series.series import SeriesLock
from fairdeal.competition.series.tables import challenges, exclusions, period_exclusions, rulings
from fairdeal.play.games.game import Game
from fairdeal.play.games.schemas import ExclusionSchema
from fairdeal.play.games.tables import games
from fairdeal.play.players.erased_accounts import predecessors
from fairdeal.play.players.tables import erasures, players
from fairdeal.runtime.storage.database import insert_if_new
from fairdeal.runtime.web import Json

HOST, ADMIN, BAN, DEALER = "host", "admin", "ban", "dealer"
_MOST_RULINGS_SHOWN = 50


class Ruling(NamedTuple):
    number: int
    by: str
    reason: str | None
    """None if the ruling put the attempt back on the leaderboard."""
    at: int


class Grounds(NamedTuple):
    by: str
    reason: str
    at: int | None = None
    """When a host or the operator ruled. None for a ban or a dealer."""


BANNED = Grounds(BAN, "The player is banned.")

MAY_BE_EXCLUDED = (
    players.c.banned
    | (challenges.c.dealer_id == games.c.player_id)
    | challenges.c.staff_ids.contains(games.c.player_id)
    | exists().where(erasures.c.successor_id == games.c.player_id)
    | exists().where(exclusions.c.game_id == games.c.id)
    | exists().where(rulings.c.game_id == games.c.id)
    | exists().where(period_exclusions.c.player_id == games.c.player_id)
)
"""A cheap SQL filter on `games` joined to `players` and `challenges`. If false, `grounds_against` would return None."""
_IS_BANNED = select(players.c.banned).filter_by(id=bindparam("id"))
_FOR_PERIOD = (
    select(*period_exclusions.c[Grounds._fields])
    .filter_by(series_id=bindparam("series_id"), player_id=bindparam("player_id"))
    .where(period_exclusions.c.period.in_([bindparam("month"), bindparam("week")]))
    .where(period_exclusions.c.spared_until.is_(None) | (period_exclusions.c.spared_until < bindparam("date")))
    .order_by(period_exclusions.c.at, period_exclusions.c.period)
)


def last_ruling(connection: Connection, game_id: str) -> Ruling | None:
    return next(iter(_last_rulings(connection, game_id, 1)), None)


def rulings_on(connection: Connection, game_ids: Collection[str]) -> dict[str, list[Json]]:
    ruled_on = connection.scalars(select(rulings.c.game_id).filter_by(number=1).where(rulings.c.game_id.in_(game_ids)))
    latest = {game_id: _last_rulings(connection, game_id, _MOST_RULINGS_SHOWN) for game_id in ruled_on.all()}
    return {game_id: [ExclusionSchema.of(ruling) for ruling in reversed(made)] for game_id, made in latest.items()}


def _last_rulings(connection: Connection, game_id: str, most: int) -> list[Ruling]:
    made = select(*rulings.c[Ruling._fields]).filter_by(game_id=game_id)
    return [Ruling._make(row) for row in connection.execute(made.order_by(rulings.c.number.desc()).limit(most))]


def grounds_against(connection: Connection, challenge: Challenge, game: Game | Attempt) -> Grounds | None:
    """Return why an attempt is excluded, or None. A ban is checked last, so that it does not hide a host's reason."""
    if game.player_id in challenge.dealers or (challenge.dealers and _succeeds_dealer(connection, challenge, game)):
        is_colleague = game.player_id != challenge.dealer_id and game.player_id in challenge.dealers
        return Grounds(DEALER, "A fellow host chose this deal." if is_colleague else "The player chose this deal.")
    if (ruling := last_ruling(connection, game.id)) and ruling.reason:
        return Grounds(ruling.by, ruling.reason, ruling.at)
    if grounds := excluded_for_period(connection, challenge, game.player_id):
        return grounds
    return BANNED if connection.scalar(_IS_BANNED, {"id": game.player_id}) else None


def excluded_for_period(connection: Connection, challenge: Challenge, player_id: str) -> Grounds | None:
    _, month, week = periods_of(challenge.day)
    which = {"series_id": challenge.series_id, "player_id": player_id, "month": month, "week": week}
    row = connection.execute(_FOR_PERIOD, {**which, "date": challenge.date}).first()
    return Grounds._make(row) if row else None


def inherit_period_exclusions(connection: Connection, series_id: str, player_id: str) -> None:
    """Before a player's first attempt, copy over the week and month exclusions of their earlier, erased accounts."""
    theirs = period_exclusions.c.player_id.in_(predecessors(player_id))
    inherited = connection.execute(select(period_exclusions).filter_by(series_id=series_id).where(theirs)).all()
    attempts = select(games.c.id).join(challenges).where(challenges.c.series_id == series_id)
    if inherited and not connection.scalar(attempts.where(games.c.player_id == player_id).limit(1)):
        for row in inherited:
            insert_if_new(connection, period_exclusions, **{**row._asdict(), "player_id": player_id})


def _succeeds_dealer(connection: Connection, challenge: Challenge, game: Game | Attempt) -> bool:
    """Return whether the game's player chose the deal under an earlier account that has since been erased.

    The link between the accounts is deleted after the challenge closes, so a stored `dealer` exclusion also counts.
    """
    noted = connection.scalar(select(exclusions.c.by).filter_by(game_id=game.id))
    return noted == DEALER or not challenge.dealers.isdisjoint(connection.scalars(predecessors(game.player_id)).all())


def note_exclusion(lock: SeriesLock, attempt: Attempt, grounds: Grounds | None) -> list[Event]:
    """Store an attempt's exclusion, or delete it if `grounds` is None. Returns a feed event if that is a change."""
    connection = lock.connection
    noted = connection.execute(select(exclusions).filter_by(game_id=attempt.id)).first()
    if noted and grounds and (noted.by, noted.reason, grounds.at and noted.at) == grounds:
        return []
    if noted:
        connection.execute(delete(exclusions).filter_by(game_id=attempt.id))
    if grounds:
        dated = grounds._replace(at=grounds.at or lock.series.now)._asdict()
        connection.execute(insert(exclusions).values(game_id=attempt.id, challenge_id=attempt.challenge_id, **dated))
        return [attempt_event("attempt.excluded", attempt, by=grounds.by)]
    return [attempt_event("attempt.restored", attempt, by=noted.by)] if noted else []

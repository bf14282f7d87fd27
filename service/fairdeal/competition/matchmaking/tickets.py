"""Tickets. Each player of a quick match holds one until it is settled, and those of waiting players are the queue."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, func, insert, select, update

from fairdeal.common.times import DAY
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.matches.match import Match, read_matches
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.matchmaking.tables import tickets
from fairdeal.competition.matchmaking.terms import FRESH_FOR, JUST_STARTED, KEPT_FOR, may_meet
from fairdeal.competition.ratings.tables import rating_changes
from fairdeal.runtime.storage.columns import NOW


class Seeker(NamedTuple):
    player_id: str
    variant: str
    rating: int


def held_match(connection: Connection, player_id: str) -> Match | None:
    """The one quick match in which a player is waiting, or has something left to play."""
    if match_ids := connection.scalars(select(tickets.c.match_id).filter_by(player_id=player_id)).all():
        for match in read_matches(connection, match_ids):
            if holds(match, player_id):
                return match
    return None


def holds(match: Match, player_id: str) -> bool:
    seat = match.seat_of(player_id)
    return seat is not None and not (match.seal.has_ended or seat.has_left or match.is_done(seat))


def just_started(connection: Connection, player_id: str) -> Match | None:
    """A hosted match that has just started, in which a player has something left to play."""
    is_seated = exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == player_id)
    # A subquery, or PostgreSQL would read the clock for each row and could not use the index.
    is_new = matches.c.started_at > select(NOW - JUST_STARTED).scalar_subquery()
    match_ids = connection.scalars(select(matches.c.id).where(is_new, ~matches.c.quick, is_seated)).all()
    started = read_matches(connection, match_ids) if match_ids else []
    return next((match for match in started if holds(match, player_id)), None)


def within_reach(connection: Connection, seeker: Seeker, since: int, now: int) -> list[str]:
    """The matches of the waiting players whom a seeker may meet: nearest in rating first, then longest waiting."""
    gap = func.abs(tickets.c.rating - seeker.rating).label("gap")
    waiting = select(tickets.c.match_id, tickets.c.created_at, gap).where(
        tickets.c.variant == seeker.variant,
        tickets.c.asked_at > now - FRESH_FOR,
        tickets.c.player_id != seeker.player_id,
    )
    found = connection.execute(waiting.order_by(gap, tickets.c.created_at))
    return [row.match_id for row in found if may_meet(row.gap, now - min(since, row.created_at))]


def issue(connection: Connection, seeker: Seeker, match_id: str, now: int) -> None:
    connection.execute(insert(tickets).values(**seeker._asdict(), match_id=match_id, created_at=now, asked_at=now))


def renew(lock: SealLock, seeker: Seeker) -> None:
    now = lock.seal.now
    lock.connection.execute(update(tickets).filter_by(match_id=lock.seal.id).values(asked_at=now, rating=seeker.rating))
    lock.change(ends_at=now + KEPT_FOR)


def withdraw(lock: SealLock) -> None:
    """Take a match out of the queue."""
    lock.connection.execute(update(tickets).filter_by(match_id=lock.seal.id).values(asked_at=None))


def count_meetings(connection: Connection, player_id: str, opponent_id: str, now: int) -> int:
    """A pair's matches that were rated in the last day or may yet be. One statement, so none slips between the two."""
    rated = select(func.count()).select_from(rating_changes).filter_by(player_id=player_id, opponent_id=opponent_id)
    theirs = select(tickets.c.match_id).filter_by(player_id=opponent_id).correlate(None)
    unsettled = select(func.count()).where(tickets.c.player_id == player_id, tickets.c.match_id.in_(theirs))
    both = rated.where(rating_changes.c.rated_at > now - DAY).scalar_subquery() + unsettled.scalar_subquery()
    return int(connection.execute(select(both)).scalar_one())

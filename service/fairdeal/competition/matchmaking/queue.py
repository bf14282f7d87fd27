"""The queue that pairs players for quick matches.

A *ticket* is a row that links a player to their quick match until its result is final. The tickets of players who are
still waiting form the queue. A *seat* is a player's place in a match. Two players are *within reach* if their ratings
are close enough to be paired; the allowed gap grows as they wait.

A request that seats a player holds the queue's lock, so two players who ask at once find each other, and nobody gets
two seats. A waiting player's repeated request that finds nobody within reach locks only that player's own match.
"""

from typing import NamedTuple

from sqlalchemy import Connection, Select, exists, func, insert, select, update

from fairdeal.common.problems import Problem
from fairdeal.common.times import DAY, MINUTE, SECOND
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.matches import lobby
from fairdeal.competition.matches.match import PAIR_LIMIT, Match
from fairdeal.competition.matches.store import lock_match, read_matches, revise
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.matchmaking.ending import settle_quick_matches
from fairdeal.competition.matchmaking.tables import absences, tickets
from fairdeal.competition.ratings.store import current_rating
from fairdeal.competition.ratings.tables import rating_changes
from fairdeal.engine import Rules, rules_for
from fairdeal.play.games.game import encode_options
from fairdeal.play.players.accounts import hold_present
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, read_clock
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.solver.search import secret_deal

FRESH_FOR = 6 * SECOND
"""A waiting player who has not repeated their request for this long is not matched."""
KEPT_FOR = MINUTE
"""After this long without a request, the waiting player's match is cancelled."""

RATED_PER_PAIR_PER_DAY = 3

JUST_STARTED = MINUTE
"""For this long after a player-hosted match starts, its players who ask for a quick match are sent to it instead."""
MOST_ABSENCES, KEPT_OUT_FOR = 3, 5 * MINUTE

_FIRST_REACH, _REACH_PER_SECOND, _ANYONE_AFTER = 100, 30, 15 * SECOND

_ROUNDS_AND_SECONDS = {"golf": (2, 300)}
_ONE_LONGER_ROUND = (1, 480)


def quick_settings(rules: Rules) -> Json:
    """Return the settings of a quick match.

    Its deals need not be winnable: both players get the same cards, and nobody should have to wait for a solver.
    """
    rounds, seconds = _ROUNDS_AND_SECONDS.get(rules.variant, _ONE_LONGER_ROUND)
    return {
        "variant": rules.variant,
        "options": encode_options(rules.options),
        "rounds": rounds,
        "time_limit_s": seconds,
        "max_players": 2,
        "public": False,
        "winnable": False,
        "auto_start": True,
        "quick": True,
    }


def may_meet(gap: int, longer_wait: int) -> bool:
    """Return whether two players whose ratings differ by `gap` may be paired, given the longer of their two waits.

    >>> may_meet(100, 0), may_meet(101, 0), may_meet(160, 2 * SECOND), may_meet(2000, 15 * SECOND)
    (True, False, True, True)
    """
    return longer_wait >= _ANYONE_AFTER or gap <= _FIRST_REACH + _REACH_PER_SECOND * max(0, longer_wait) / SECOND


_QUEUE_LOCK = int.from_bytes(b"fd:queue")


class Seeker(NamedTuple):
    player_id: str
    variant: str
    rating: int


def find_quick_match(node: Node, player_id: str, variant: str) -> str:
    """Pair a player with an opponent or queue them, and return the id of the match that they are to play or wait in."""
    settle_quick_matches(node, player_id)
    with node.db.snapshot() as connection:
        seeker = Seeker(player_id, variant, current_rating(connection, player_id, variant))
        own, hosted = _quick_match_of(connection, player_id), _just_started(connection, player_id)
        if not own and not hosted:
            _require_welcome(connection, player_id)
        wait = own if own and own.variant == variant and not hosted else None
        is_alone = wait and not _within_reach(connection, seeker, wait.created_at, wait.seal.now)
    if own and own.status == "playing":
        return own.id
    if wait and is_alone:
        with node.db.write() as connection:
            lock, match = lock_match(connection, wait.id)
            if match.status == "waiting":
                return _renew_ticket(lock, seeker)
    if not wait and not hosted:
        node.limiter.spend(CREATIONS, player_id)
    with node.matchmaking, node.db.write() as connection:
        if connection.dialect.name != "sqlite":  # SQLite has one writer at a time, which is lock enough.
            connection.execute(select(func.pg_advisory_xact_lock(_QUEUE_LOCK)))
        return _seat(connection, seeker, hosted)


def _seat(connection: Connection, seeker: Seeker, hosted: Match | None) -> str:
    """Pair the seeker or queue them, and return the match's id. The caller must hold the queue's lock.

    `hosted` is a player-hosted match of the seeker's that has just started. If there is one, the seeker is sent there.
    """
    held = _quick_match_of(connection, seeker.player_id)
    lock, own = lock_match(connection, held.id) if held else (None, None)
    if own and not own.awaits(seeker.player_id):  # The seeker left that match before it was locked.
        own = None
    if own and own.status == "playing":
        return own.id
    now = read_clock(connection)
    wait = own if own and own.variant == seeker.variant else None
    found = None if hosted else _lock_opponent(connection, seeker, wait.created_at if wait else now, now)
    if lock and own:
        if wait and not found and not hosted:
            return _renew_ticket(lock, seeker)
        lobby.give_up_seat(lock, own, seeker.player_id)
        _leave_queue(lock)
    if hosted:
        return hosted.id
    if found:
        return _pair(*found, seeker)
    match_id = lobby.host(connection, seeker.player_id, quick_settings(rules_for(seeker.variant)), KEPT_FOR)
    _issue_ticket(connection, seeker, match_id, now)
    return match_id


def _lock_opponent(connection: Connection, seeker: Seeker, since: int, now: int) -> tuple[SealLock, Match] | None:
    for match_id in _within_reach(connection, seeker, since, now):
        lock, match = lock_match(connection, match_id)
        is_free = match.status == "waiting" and not _just_started(connection, match.host_id)
        if is_free and hold_present(connection, match.host_id):
            return lock, match
        _leave_queue(lock)  # The waiting player has just left, begun a hosted match, or been banned or erased.
    return None


def _pair(lock: SealLock, match: Match, seeker: Seeker) -> str:
    connection, now = lock.connection, lock.seal.now
    meetings = _count_meetings(connection, seeker.player_id, match.host_id, now)
    lobby.take_seat(lock, match, seeker.player_id, [secret_deal() for _ in range(match.rounds)])
    if meetings >= RATED_PER_PAIR_PER_DAY:
        revise(lock, barred_by=PAIR_LIMIT)
    _issue_ticket(connection, seeker, match.id, now)
    _leave_queue(lock)
    return match.id


def _quick_match_of(connection: Connection, player_id: str) -> Match | None:
    """Return the quick match in which a player is waiting or has a round left to play, or None."""
    return _first_awaiting(connection, player_id, select(tickets.c.match_id).filter_by(player_id=player_id))


def _just_started(connection: Connection, player_id: str) -> Match | None:
    """Return a player-hosted match that has just started and in which this player has a round left, or None."""
    is_seated = exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == player_id)
    # As a subquery the clock is read once, so PostgreSQL can use the index.
    is_new = matches.c.started_at > select(NOW - JUST_STARTED).scalar_subquery()
    return _first_awaiting(connection, player_id, select(matches.c.id).where(is_new, ~matches.c.quick, is_seated))


def _first_awaiting(connection: Connection, player_id: str, select_ids: Select[str]) -> Match | None:
    match_ids = connection.scalars(select_ids).all()
    found = read_matches(connection, match_ids) if match_ids else []
    return next((match for match in found if match.awaits(player_id)), None)


def _within_reach(connection: Connection, seeker: Seeker, since: int, now: int) -> list[str]:
    """Return the match ids of waiting players whom the seeker may be paired with: nearest rating first, then oldest."""
    gap = func.abs(tickets.c.rating - seeker.rating).label("gap")
    waiting = select(tickets.c.match_id, tickets.c.created_at, gap).where(
        tickets.c.variant == seeker.variant,
        tickets.c.asked_at > now - FRESH_FOR,
        tickets.c.player_id != seeker.player_id,
    )
    found = connection.execute(waiting.order_by(gap, tickets.c.created_at))
    return [row.match_id for row in found if may_meet(row.gap, now - min(since, row.created_at))]


def _issue_ticket(connection: Connection, seeker: Seeker, match_id: str, now: int) -> None:
    connection.execute(insert(tickets).values(**seeker._asdict(), match_id=match_id, created_at=now, asked_at=now))


def _renew_ticket(lock: SealLock, seeker: Seeker) -> str:
    now = lock.seal.now
    lock.connection.execute(update(tickets).filter_by(match_id=lock.seal.id).values(asked_at=now, rating=seeker.rating))
    lock.change(ends_at=now + KEPT_FOR)
    return lock.seal.id


def _leave_queue(lock: SealLock) -> None:
    lock.connection.execute(update(tickets).filter_by(match_id=lock.seal.id).values(asked_at=None))


def _count_meetings(connection: Connection, player_id: str, opponent_id: str, now: int) -> int:
    """Count the matches between two players that were rated in the last day, or are not settled yet.

    One statement counts both kinds, so that a match which is settled meanwhile is counted exactly once.
    """
    rated = select(func.count()).select_from(rating_changes).filter_by(player_id=player_id, opponent_id=opponent_id)
    theirs = select(tickets.c.match_id).filter_by(player_id=opponent_id).correlate(None)
    unsettled = select(func.count()).where(tickets.c.player_id == player_id, tickets.c.match_id.in_(theirs))
    both = rated.where(rating_changes.c.rated_at > now - DAY).scalar_subquery() + unsettled.scalar_subquery()
    return int(connection.execute(select(both)).scalar_one())


def _require_welcome(connection: Connection, player_id: str) -> None:
    """Raise `rate_limited` for a while if the player has missed several quick matches in a row."""
    theirs = select(absences.c.in_a_row, absences.c.last_at + KEPT_OUT_FOR - NOW).filter_by(player_id=player_id)
    missed, wait = connection.execute(theirs).first() or (0, 0)
    if missed >= MOST_ABSENCES and wait > 0:
        minutes = "a minute" if wait <= MINUTE else f"{-(-wait // MINUTE)} minutes"
        detail = f"You missed your last {missed} quick matches, and each kept someone waiting. Try again in {minutes}."
        raise Problem("rate_limited", detail, retry_after=-(-wait // SECOND))

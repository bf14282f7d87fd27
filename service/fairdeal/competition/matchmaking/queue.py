"""Finding an opponent.

Whatever gives a player a quick seat holds the queue's lock, so two who come together see each other, and nobody gets
two. A repeat that has nobody within reach locks only its own match, as does leaving.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, func, select

from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.matches import lobby
from fairdeal.competition.matches.match import PAIR_LIMIT, Match
from fairdeal.competition.matches.playing import leave
from fairdeal.competition.matches.store import lock_match, revise
from fairdeal.competition.matchmaking import tickets
from fairdeal.competition.matchmaking.absences import require_welcome
from fairdeal.competition.matchmaking.overdue import settle_quick_matches
from fairdeal.competition.matchmaking.terms import KEPT_FOR, RATED_PER_PAIR_PER_DAY, quick_settings
from fairdeal.competition.matchmaking.tickets import Seeker
from fairdeal.competition.ratings.store import current_rating
from fairdeal.engine import rules_for
from fairdeal.play.players.presence import hold_present
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database, read_clock
from fairdeal.runtime.storage.fair_queue import FairQueue
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.solver.seeds import secret_deal

_QUEUE_LOCK = int.from_bytes(b"fd:queue")
_TURN_SECONDS = 20

# A crowd waits here for the queue's lock, where it holds none of the connections that moves need.
_turns: WeakKeyDictionary[Database, FairQueue] = WeakKeyDictionary()


def find_quick_match(node: Node, player_id: str, variant: str) -> str:
    """The id of the match that a player is to play or wait in."""
    settle_quick_matches(node, player_id)
    with node.db.snapshot() as connection:
        seeker = Seeker(player_id, variant, current_rating(connection, player_id, variant))
        own = tickets.held_match(connection, player_id)
        hosted = tickets.just_started(connection, player_id)
        if not own and not hosted:
            require_welcome(connection, player_id)
        is_repeat = own and own.status == "waiting" and own.variant == variant
        is_alone = own and is_repeat and not tickets.within_reach(connection, seeker, own.created_at, own.seal.now)
    if own and own.status == "playing":
        if not own.is_void or any(seat.rounds for seat in own.seats):
            return own.id
        leave(node, own.id, player_id)  # The opponent left at a node of 1.1.0, which does not end the match.
        settle_quick_matches(node, player_id)
    if hosted:
        return _give_up_wait(node, player_id) or hosted.id
    if own and is_alone and _keep_waiting(node, seeker, own.id):
        return own.id
    if not is_repeat:
        node.limiter.spend(CREATIONS, player_id)
    with _locked_queue(node.db) as connection:
        return _seat(connection, seeker)


def _give_up_wait(node: Node, player_id: str) -> str | None:
    """If it is too late, since the player has just been paired, gives that match."""
    with node.db.write() as connection:
        lock, own = _lock_own(connection, player_id)
        if own and own.status == "playing":
            return own.id
        if lock and own:
            lobby.give_up_seat(lock, own, player_id)
            tickets.withdraw(lock)
    return None


def _keep_waiting(node: Node, seeker: Seeker, match_id: str) -> bool:
    with node.db.write() as connection:
        lock, match = lock_match(connection, match_id)
        if match.status == "waiting":
            tickets.renew(lock, seeker)
        return match.status == "waiting"


@contextmanager
def _locked_queue(db: Database) -> Iterator[Connection]:
    with _turns.setdefault(db, FairQueue(1, _TURN_SECONDS)), db.write() as connection:
        if connection.dialect.name != "sqlite":  # which has only the one writer
            connection.execute(select(func.pg_advisory_xact_lock(_QUEUE_LOCK)))
        yield connection


def _seat(connection: Connection, seeker: Seeker) -> str:
    own_lock, own = _lock_own(connection, seeker.player_id)
    if own and own.status == "playing":
        return own.id
    now = read_clock(connection)
    wait = own if own and own.variant == seeker.variant else None
    found = _lock_opponent(connection, seeker, wait.created_at if wait else now, now)
    if own_lock and own:
        if wait and not found:
            tickets.renew(own_lock, seeker)
            return own.id
        lobby.give_up_seat(own_lock, own, seeker.player_id)
        tickets.withdraw(own_lock)
    if found:
        return _pair(*found, seeker)
    match_id = lobby.host(connection, seeker.player_id, quick_settings(rules_for(seeker.variant)), KEPT_FOR)
    tickets.issue(connection, seeker, match_id, now)
    return match_id


def _lock_own(connection: Connection, player_id: str) -> tuple[SealLock, Match] | tuple[None, None]:
    if held := tickets.held_match(connection, player_id):
        lock, match = lock_match(connection, held.id)
        if tickets.holds(match, player_id):
            return lock, match
    return None, None


def _lock_opponent(connection: Connection, seeker: Seeker, since: int, now: int) -> tuple[SealLock, Match] | None:
    for match_id in tickets.within_reach(connection, seeker, since, now):
        lock, match = lock_match(connection, match_id)
        is_free = match.status == "waiting" and not tickets.just_started(connection, match.host_id)
        if is_free and hold_present(connection, match.host_id):
            return lock, match
        tickets.withdraw(lock)  # Its player has just left, begun a hosted match, or been banned or erased.
    return None


def _pair(lock: SealLock, match: Match, seeker: Seeker) -> str:
    connection, now = lock.connection, lock.seal.now
    meetings = tickets.count_meetings(connection, seeker.player_id, match.host_id, now)
    lobby.take_seat(lock, match, seeker.player_id, [secret_deal() for _ in range(match.rounds)])
    if meetings >= RATED_PER_PAIR_PER_DAY:
        revise(lock, barred_by=PAIR_LIMIT)
    tickets.issue(connection, seeker, match.id, now)
    tickets.withdraw(lock)
    return match.id

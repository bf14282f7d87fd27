"""Ends quick matches: calls off those that a player never came to, records absences, and updates the ratings.

A match is *settled* once, after it ends: its games are checked and its result is made final.
"""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, delete, exists, func, select, true

from fairdeal.common.problems import Problem
from fairdeal.common.times import SECOND
from fairdeal.competition.contests.seals import HAS_ENDED, SealLock
from fairdeal.competition.contests.settling import Kind
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import ABANDONED, DAMAGED, UNPLAYED, WAITS_FOR_OPPONENT, Match, Seat
from fairdeal.competition.matches.playing import call_off_if_due
from fairdeal.competition.matches.store import read_match, revise
from fairdeal.competition.matches.tables import matches
from fairdeal.competition.matchmaking.tables import absences, tickets
from fairdeal.competition.ratings.store import rate
from fairdeal.engine import EXPIRE
from fairdeal.play.games.game import Game
from fairdeal.play.games.tables import entries, games
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, upsert

NEAR_THE_END = 30 * SECOND
"""If time runs out with nobody finished, the match is rated only if someone moved this near to the deadline."""
_MOST_PER_REQUEST = 20  # The job process settles the rest of a backlog.

_CALL_OFF_AT = matches.c.started_at + WAITS_FOR_OPPONENT
_FIRST_ROUNDS = select(func.count()).where(games.c.match_id == matches.c.id, games.c.round == 1).scalar_subquery()
_IS_MISSED = (_CALL_OFF_AT <= NOW) & (matches.c.max_players > _FIRST_ROUNDS)


def matches_to_call_off(connection: Connection) -> dict[str, int]:
    """Return {match id: deadline for arriving} for the quick matches that a player did not come to in time."""
    missed = select(matches.c.id, _CALL_OFF_AT).join(seals).where(matches.c.id.in_(select(tickets.c.match_id)))
    return dict(connection.execute(missed.where(_IS_MISSED, ~HAS_ENDED)).all())


def settle_quick_matches(node: Node, player_id: str | None = None) -> None:
    """Settle the quick matches that are due, for one player or for all. Call this before a rating is shown or used."""
    held = select(tickets.c.match_id).where(tickets.c.player_id == player_id if player_id else true())
    due = select(matches.c.id).join(seals).where(matches.c.id.in_(held), HAS_ENDED | _IS_MISSED)
    for match_id in node.db.scalars(due.order_by(seals.c.ends_at).limit(_MOST_PER_REQUEST)):
        with suppress(Problem):  # If this node lacks a round's signing key, another node settles the match.
            call_off_if_due(node, match_id)
            node.contests.settle(node, match_id)


def _on_batch_checked(lock: SealLock, _sound: Sequence[Game], damaged: Sequence[str]) -> None:
    if damaged and read_match(lock.connection, lock.seal.id).rated:
        revise(lock, barred_by=DAMAGED)


def _finish(lock: SealLock) -> None:
    lock.connection.execute(delete(tickets).filter_by(match_id=lock.seal.id))
    match = read_match(lock.connection, lock.seal.id)
    if match.quick and match.status == "finished":
        _note_attendance(lock.connection, match)
    if match.rated:
        # The reason is stored, so that a match stays rated by the rules of the release that settled it.
        reason = _why_not_rate(lock.connection, match)
        # Write even a None reason: that raises the match's version, so that clients see the rating changes.
        revise(lock, barred_by=reason)
        if reason is None:
            rate(lock, match.variant, match.ranks())


def _note_attendance(connection: Connection, match: Match) -> None:
    ended_at = min(match.seal.opened_at or match.seal.now, match.seal.ends_at)
    for seat in sorted(match.seats):  # Every transaction locks absences in order of player id.
        if seat.has_moved and not match.absent:
            connection.execute(delete(absences).filter_by(player_id=seat.player_id))
        elif _has_missed(match, seat, ended_at):
            another = upsert(connection, absences, {"in_a_row": absences.c.in_a_row + 1, "last_at": ended_at})
            connection.execute(another.values(player_id=seat.player_id, in_a_row=1, last_at=ended_at))


def _has_missed(match: Match, seat: Seat, ended_at: int) -> bool:
    """Return whether a player is to blame for missing the match, and was not just left by their opponent."""
    if match.absent:
        had_time = ended_at >= (match.started_at or 0) + WAITS_FOR_OPPONENT
        return seat in match.absent and (had_time or seat is match.first_to_leave)
    return match.first_to_leave in (None, seat)


def _why_not_rate(connection: Connection, match: Match) -> str | None:
    if not any(seat.has_left or match.is_done(seat) for seat in match.seats) and not _was_busy(connection, match):
        return ABANDONED  # Not rated, because the server may have been down.
    # A client may ask for a round and be closed before it shows a card. Only a move proves that a player saw any.
    return None if all(seat.has_moved for seat in match.seats) else UNPLAYED


def _was_busy(connection: Connection, match: Match) -> bool:
    rounds = [game.game_id for seat in match.seats for game in seat.rounds]
    late = (entries.c.at > match.seal.ends_at - NEAR_THE_END) & (entries.c.action != EXPIRE)
    return bool(connection.scalar(select(exists().where(entries.c.game_id.in_(rounds), late))))


MATCHES = Kind(on_batch_checked=_on_batch_checked, prepare_finish=lambda node, match_id: _finish)

"""Leaving a match, and calling off a quick one that a player has not come to."""

from contextlib import suppress

from sqlalchemy import select, update

from fairdeal.common.problems import Problem
from fairdeal.common.times import SECOND
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.matches.lobby import give_up_seat
from fairdeal.competition.matches.match import Match, Seat, read_match
from fairdeal.competition.matches.store import end_if_all_are_through, lock_match, revise
from fairdeal.competition.matches.tables import seats
from fairdeal.engine import RESIGN
from fairdeal.play.games.game import Game, extend
from fairdeal.play.games.integrity import require_sound
from fairdeal.play.games.store import GAME_COLUMNS, WriteConflict, write_endings
from fairdeal.runtime.node import Node


def leave(node: Node, match_id: str, player_id: str) -> None:
    # If the deadline overtakes the resignation, the match is over and there is nothing to leave.
    with suppress(WriteConflict), node.db.write() as connection:
        lock, match = lock_match(connection, match_id)
        seat = match.seat_of(player_id)
        if seat and match.status == "waiting":
            give_up_seat(lock, match, player_id)
        elif seat is None or not match.has_rounds_for(seat):
            return
        elif match.may_call_off_at is None:
            _forfeit(node, lock, match, seat)
        else:  # Or the absent player could come back, and win against nobody.
            has_waited = seat.rounds and match.seal.now >= match.may_call_off_at
            _dissolve(node, lock, match, at_fault=match.absent[0] if has_waited else seat)


def call_off(node: Node, match_id: str, player_id: str) -> None:
    """Unlike leaving, this cannot lose the match to an opponent who comes at the last moment."""
    with suppress(WriteConflict), node.db.write() as connection:
        lock, match = lock_match(connection, match_id)
        seat = match.seat_of(player_id)
        if seat is None or not seat.rounds or not match.absent:
            raise Problem("forbidden", "You can call off a quick match in which you alone have been dealt a round.")
        if match.may_call_off_at is None:
            return
        if (wait := match.may_call_off_at - match.seal.now) > 0:
            raise Problem("match_in_progress", f"Your opponent has {-(-wait // SECOND)} seconds more to come.")
        _dissolve(node, lock, match, at_fault=match.absent[0])


def _dissolve(node: Node, lock: SealLock, match: Match, *, at_fault: Seat) -> None:
    """Take everyone out. The player at fault goes first, which is how they are known afterwards."""
    for seat in sorted(match.seats, key=lambda seat: seat is not at_fault):
        if match.has_rounds_for(seat):
            _forfeit(node, lock, read_match(lock.connection, match.id), seat)


def _forfeit(node: Node, lock: SealLock, match: Match, seat: Seat) -> None:
    """Resign a player's round and give up the rest."""
    connection = lock.connection
    theirs = update(seats).filter_by(match_id=match.id, player_id=seat.player_id)
    connection.execute(theirs.values(has_left=True, departure=match.revision + 1))
    revise(lock)
    if seat.in_play:
        # The seal's lock keeps the round from ending, but not from being moved in: take it as it is now.
        game = Game(*connection.execute(select(*GAME_COLUMNS).filter_by(id=seat.in_play.id).with_for_update()).one())
        require_sound(node.keyring, game)
        resigned = extend(node.keyring, game, [game.state().act(RESIGN)], match.seal.now)
        if not write_endings(node, connection, [resigned]):
            raise WriteConflict
    else:
        end_if_all_are_through(lock)

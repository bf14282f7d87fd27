"""A match in play: dealing rounds, leaving, calling off, and reacting to a player's ban, erasure or new name."""

import logging
from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import select, update

from fairdeal.common.problems import Problem
from fairdeal.common.times import SECOND
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches import store
from fairdeal.competition.matches.lobby import decline_rematch, give_up_seat
from fairdeal.competition.matches.match import Match, Seat
from fairdeal.competition.matches.tables import seats
from fairdeal.engine import RESIGN
from fairdeal.play.games.game import RANKED, Game, Terms, deal_game, extend, require_sound
from fairdeal.play.games.store import GAME_COLUMNS, WriteConflict, insert_game, write_endings
from fairdeal.runtime.node import Node

log = logging.getLogger(__name__)


def next_round(node: Node, match_id: str, player_id: str) -> tuple[str, bool]:
    """Resume or deal a player's next round. Returns its game id, and whether it was newly dealt."""
    with node.db.write() as connection:
        lock, match = store.lock_match(connection, match_id)
        seat = match.seat_of(player_id)
        if seat is None:
            raise Problem("forbidden", "You are not in this match.")
        match.require_not_over()
        if match.must_be_called_off and not seat.rounds:  # Too late to start: the opponent may have stopped waiting.
            raise Problem("match_over", "You came too late, so this match is called off and not rated.")
        if match.status == "waiting":
            when = "it is full" if match.auto_start else "its host says so"
            raise Problem("match_not_started", f"This match starts when {when}.")
        if seat.in_play:
            return seat.in_play.game_id, False
        if seat.has_left or len(seat.rounds) == match.rounds:
            raise Problem("no_rounds_left", f"You have {'left this match' if seat.has_left else 'played every round'}.")
        number = len(seat.rounds) + 1
        terms = Terms(RANKED, match.winnable, match.deadline, match_id=match.id, round=number)
        game = deal_game(node.keyring, player_id, match.rules, match.read_deals()[number - 1], terms, match.seal.now)
        insert_game(connection, game)
        if game.status != "playing":
            store.end_if_all_are_through(lock)
    return game.id, True


def leave(node: Node, match_id: str, player_id: str) -> None:
    # A WriteConflict means that the deadline passed first, so the match is over and there is nothing to leave.
    with suppress(WriteConflict), node.db.write() as connection:
        lock, match = store.lock_match(connection, match_id)
        seat = match.seat_of(player_id)
        if seat is None:
            decline_rematch(lock, match, player_id)
        elif match.status == "waiting":
            give_up_seat(lock, match, player_id)
        elif match.awaits(player_id):
            _forfeit(node, lock, match, seat)
            if match.absent:  # Otherwise the other player of this quick match would race against nobody.
                _dissolve(node, lock, match)


def call_off(node: Node, match_id: str, player_id: str) -> None:
    """End a quick match whose other player never came. Raises a Problem if they did come, or still have time to.

    Unlike leaving, this cannot forfeit the match to an opponent who arrives at the last moment.
    """
    call_off_if_due(node, match_id)
    match = store.find_match(node, match_id)
    seat = match.seat_of(player_id)
    if seat is None or not seat.rounds or not match.absent:
        raise Problem("forbidden", "You can call off a quick match in which you alone have been dealt a round.")
    if (wait := (match.may_call_off_at or 0) - match.seal.now) > 0:
        raise Problem("match_in_progress", f"Your opponent has {-(-wait // SECOND)} seconds more to come.")


def call_off_if_due(node: Node, match_id: str) -> None:
    """End a quick match that a player has not come to in time."""
    with suppress(WriteConflict), node.db.write() as connection:
        lock, match = store.lock_match(connection, match_id)
        if match.must_be_called_off:
            _dissolve(node, lock, match)


def _dissolve(node: Node, lock: SealLock, match: Match) -> None:
    for seat in match.seats:
        latest = store.read_match(lock.connection, match.id)
        if latest.awaits(seat.player_id):
            _forfeit(node, lock, latest, seat)


def _forfeit(node: Node, lock: SealLock, match: Match, seat: Seat) -> None:
    """Mark a player as having left the match, and resign their current round if they have one."""
    connection = lock.connection
    theirs = update(seats).filter_by(match_id=match.id, player_id=seat.player_id)
    connection.execute(theirs.values(has_left=True, departure=match.revision + 1))
    store.revise(lock)
    if seat.in_play:
        # Ordinary moves do not take the match's lock, so lock the game's row and read its latest version.
        latest = select(*GAME_COLUMNS).filter_by(id=seat.in_play.game_id).with_for_update()
        game = Game(*connection.execute(latest).one())
        require_sound(node.keyring, game)
        resigned = extend(node.keyring, game, [game.state().act(RESIGN)], match.seal.now)
        if not write_endings(node, connection, [resigned]):
            raise WriteConflict
    else:
        store.end_if_all_are_through(lock)


def leave_all(node: Node, player_id: str) -> None:
    """Take a banned or erased player out of their matches, so that nobody waits for them. Safe to repeat."""
    for match_id in _matches_not_over(node, player_id):
        try:
            leave(node, match_id, player_id)
        except Problem as problem:  # One corrupt round must not keep the player in their other matches.
            log.error("player %s stays in a match until its deadline: %s", player_id, problem.detail)


def show_new_name(node: Node, player_id: str) -> None:
    """Raise the version of a renamed player's matches, so that event streams send the new name."""
    for match_id in _matches_not_over(node, player_id):
        with node.db.write() as connection:
            lock, match = store.lock_match(connection, match_id)
            if not match.seal.has_ended:
                store.revise(lock)


def _matches_not_over(node: Node, player_id: str) -> Iterator[str]:
    seated = select(seats.c.match_id).join(seals, seals.c.id == seats.c.match_id).where(~seals.c.opened)
    for batch in store.batches_of_seats(node, player_id):
        yield from node.db.scalars(seated.where(batch))

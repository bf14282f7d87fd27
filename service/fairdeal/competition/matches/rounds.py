"""A player's way through a match in play."""

from sqlalchemy import select, update

from fairdeal.common.problems import Problem
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.matches.changes import end_if_all_are_through, lock_match, match_over, revise
from fairdeal.competition.matches.match import Match, Seat
from fairdeal.competition.matches.tables import seats
from fairdeal.engine import RESIGN
from fairdeal.play.games.game import RANKED, Game, Terms, deal_game, extend
from fairdeal.play.games.integrity import require_sound
from fairdeal.play.games.store import GAME_COLUMNS, WriteConflict, insert_game, write_endings
from fairdeal.runtime.node import Node


def next_round(node: Node, match_id: str, player_id: str) -> tuple[str, bool]:
    """The id of the round that a player is on, and whether it has just been dealt."""
    with node.db.write() as connection:
        lock, match = lock_match(connection, match_id)
        seat = match.seat_of(player_id)
        if seat is None:
            raise Problem("forbidden", "You are not in this match.")
        if match.seal.has_ended:
            raise match_over(match)
        if match.status == "waiting":
            awaited = (
                "This match starts when it is full." if match.auto_start else "The host has yet to start this match."
            )
            raise Problem("match_not_started", awaited)
        if seat.in_play:
            return seat.in_play.id, False
        if seat.has_left or len(seat.rounds) == match.rounds:
            raise Problem("no_rounds_left", f"You have {'left this match' if seat.has_left else 'played every round'}.")
        number = len(seat.rounds) + 1
        terms = Terms(RANKED, match.winnable, match.deadline, match_id=match.id, round=number)
        game = deal_game(node.keyring, player_id, match.rules, match.read_deals()[number - 1], terms, match.seal.now)
        insert_game(connection, game)
        if game.status != "playing":
            end_if_all_are_through(lock)
    return game.id, True


def forfeit(node: Node, lock: SealLock, match: Match, seat: Seat) -> None:
    """Resign a player's round and give up the rest. One who is already done keeps their result."""
    if match.is_done(seat):
        return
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

"""A player's way through a match in play."""

from fairdeal.common.problems import Problem
from fairdeal.competition.matches.store import end_if_all_are_through, lock_match, match_over
from fairdeal.play.games.game import RANKED, Terms, deal_game
from fairdeal.play.games.store import insert_game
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

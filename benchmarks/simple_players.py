"""Simple players that never look at a face-down card. They share no code with the advisers or the grading of deals."""

from collections.abc import Callable

from fairdeal.engine import Move, State
from fairdeal.engine.position import FOUNDATIONS

Player = Callable[[State], State]


def first_legal(state: State) -> State:
    """Golf: the leftmost card that fits."""
    while moves := state.legal_moves():
        state = state.move(str(moves[0]))
    return state


def longest_run(state: State) -> State:
    """Golf: the longest run of cards in sight, and then a draw."""
    while state.status == "playing":
        state = after_longest_run(state)
        if state.status == "playing":
            state = state.move("draw")
    return state


def after_longest_run(state: State) -> State:
    ends = [after_longest_run(state.move(str(move))) for move in state.legal_moves() if move.card]
    return min(ends, key=lambda end: end.score, default=state)


def digger(state: State) -> State:
    """Yukon: builds what it can, and otherwise digs where most cards are face down. It makes no move twice."""
    made = set()

    def onto(move: Move) -> tuple[str | None, str | None]:
        return move.card, state.position[move.target].top

    def appeal(move: Move) -> tuple[bool, int, int]:
        down, up = state.position[move.source]
        return move.target in FOUNDATIONS, len(down), -up.index(move.card)

    while moves := [move for move in state.legal_moves() if onto(move) not in made]:
        move = max(moves, key=appeal)
        made.add(onto(move))
        state = state.move(str(move))
    return state


SIMPLE_PLAYERS: dict[str, dict[str, Player]] = {
    "golf": {"longest run": longest_run, "first legal move": first_legal},
    "yukon": {"digger": digger},
}

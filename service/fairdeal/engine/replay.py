"""A game as a sequence of actions: moves, `undo`, `resign` and `expire`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from fairdeal.engine.deals import Deal, lay_out
from fairdeal.engine.errors import GameOver, Refusal
from fairdeal.engine.notation import read_move
from fairdeal.engine.position import Effect, Move, Position
from fairdeal.engine.rules import Rules

UNDO, RESIGN, EXPIRE = "undo", "resign", "expire"
STATUSES = ("playing", "won", "lost", "resigned", "expired")

_ENDINGS = {RESIGN: "resigned", EXPIRE: "expired"}


@dataclass(frozen=True, slots=True)
class State:
    """A game after some actions."""

    rules: Rules
    position: Position
    status: str
    move_count: int = 0
    action: str | None = None
    """The newest action, in the form that is logged."""
    effects: tuple[Effect, ...] = ()
    """What the newest action did."""
    before_move: "State | None" = field(default=None, repr=False, compare=False)
    """The state before the last move that still stands, kept so that an undo needs no replay."""

    @classmethod
    def deal(cls, rules: Rules, deal: Deal) -> Self:
        position, effects = rules.start(lay_out(rules, deal))
        return cls(rules, position, rules.status(position), effects=effects)

    @property
    def score(self) -> int:
        return self.rules.score(self.position)

    def legal_moves(self) -> list[Move]:
        return self.rules.legal_moves(self.position) if self.status == "playing" else []

    def act(self, action: str) -> "State":
        """Return the state after a move, undo, resignation or expiry. Raises a Refusal if it is not allowed."""
        if action == UNDO:
            return self._undo()
        if action in _ENDINGS:
            self._require("playing")
            return replace(self, status=_ENDINGS[action], action=action, effects=())
        return self.move(action)

    def move(self, typed: str) -> "State":
        """Return the state after a typed move. Raises a Refusal if the move is unreadable or illegal."""
        self._require("playing")
        move = read_move(self.rules, self.position, typed)
        # No need for `Rules.play`: `read_move` has already found the card's pile.
        self.rules.check(self.position, move)
        position, effects = self.rules.carry_out(self.position, move)
        status = self.rules.status(position)
        return State(self.rules, position, status, self.move_count + 1, str(move), effects, self)

    def _undo(self) -> "State":
        self._require("playing", "lost")
        if self.before_move is None:
            raise Refusal("nothing_to_undo", "There is no move to take back.")
        return replace(self.before_move, action=UNDO, effects=())

    def _require(self, *statuses: str) -> None:
        if self.status not in statuses:
            raise GameOver(self.status)


def replay(rules: Rules, deal: Deal, actions: Iterable[str]) -> Iterator[State]:
    """Yield the state as dealt, and then the state after each action. Raises a Refusal at the first invalid action."""
    state = State.deal(rules, deal)
    yield state
    for action in actions:
        state = state.act(action)
        yield state


def moves_that_stand(actions: Iterable[str]) -> list[tuple[int, str]]:
    """Return (seq, move) for each move of a valid log that was not undone. `seq` is its place in the log, from 1.

    >>> moves_that_stand(["draw", "2H-waste", "undo", "draw", "resign"])
    [(1, 'draw'), (4, 'draw')]
    """
    moves: list[tuple[int, str]] = []
    for seq, action in enumerate(actions, start=1):
        if action == UNDO:
            moves.pop()
        elif action not in _ENDINGS:
            moves.append((seq, action))
    return moves

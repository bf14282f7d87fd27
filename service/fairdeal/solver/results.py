"""The result types of the solvers and advisers."""

from typing import Literal, NamedTuple, TypeAlias

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


class Solution(NamedTuple):
    verdict: Verdict
    """`winnable` and `unwinnable` are proved; `unknown` means that the search proved neither."""
    best_score: int | None
    """The lowest score that can be reached, or None if that is not proved."""
    line: list[str]
    """Canonical moves that reach the best score, or the best that was found."""


class Mistake(NamedTuple):
    """A move that is proved to have made the best score worse."""

    number: int
    """The move's index among those analysed, from 0."""
    move: str
    better: str
    best_before: int
    best_after: int | None


class Analysis(NamedTuple):
    solution: Solution
    """The solution from the deal's first position."""
    mistakes: list[Mistake]
    complete: bool
    """Whether it is proved that there are no other mistakes."""


class Advice(NamedTuple):
    line: list[str]
    """The suggested moves, up to the next that turns a card or to the game's end. Empty if no move helps."""
    moves: list[tuple[str, float | None]]
    """Each legal move, best first, with the score to expect after it."""


class Judgement(NamedTuple):
    """The adviser's assessment of one position. `cost` is how much the action taken there raised the expected score."""

    expected_score: float
    best_move: str | None
    cost: float


class SolverBusy(Exception):
    """No answer this time: the pool's queue is full, or the solver process died or ran out of time."""

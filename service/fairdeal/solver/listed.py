"""The list of solvers, and what each must do. A variant that is not listed can be played, but not solved."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from fairdeal.engine import Deal, InvalidSetup, Position, Rules
from fairdeal.solver.budget import Budget
from fairdeal.solver.results import Advice, Difficulty, Judgement, Solution
from fairdeal.solver.view import View


class GameSolver(Protocol):
    ALWAYS_EXACT: bool
    """Whether every search proves the best score. If not, an analysis seeks only the move that lost the win."""

    def search(self, rules: Rules, position: Position, budget: Budget) -> Solution:
        """Solve a game that is still being played. The budget may stop a search, but never changes its order."""

    def advise(self, rules: Rules, view: View) -> Advice:
        """Advise on a game that is still being played. Following the advice, by the move or by the line, must end."""

    def deals_of(self, rules: Rules, difficulty: Difficulty, candidates: Iterator[Deal]) -> Iterator[Deal]:
        """The candidates that are of some difficulty. They need not be winnable."""

    def face_up_deals_of(
        self, rules: Rules, difficulty: Difficulty | None, candidates: Iterator[Deal]
    ) -> Iterator[Deal]:
        """The candidates whose face-up cards are promising, and of any difficulty given, whatever lies face down."""


class Reviewer(Protocol):
    def judge(self, rules: Rules, views: Sequence[View], actions: Sequence[str | None]) -> list[Judgement]:
        """Judge each view of a game, and the action taken there: a move, giving up, or None once it is over."""


class Listing(NamedTuple):
    load: Callable[[], GameSolver]
    """Called only where a job runs, so that a web worker never loads NumPy."""
    load_reviewer: Callable[[], Reviewer] | None = None


def _golf() -> GameSolver:
    from fairdeal.solver import golf

    return golf


def _golf_reviewer() -> Reviewer:
    from fairdeal.solver.golf import adviser

    return adviser


def _yukon() -> GameSolver:
    from fairdeal.solver import yukon

    return yukon


SOLVERS = {"golf": Listing(_golf, _golf_reviewer), "yukon": Listing(_yukon)}


class NoSolver(InvalidSetup):
    def __init__(self, rules: Rules) -> None:
        message = f"{rules.name} has no solver, so it has no winnable deals, hints, advice or analysis."
        super().__init__("variant", message)


def require_solver(rules: Rules) -> Listing:
    if rules.variant not in SOLVERS:
        raise NoSolver(rules)
    return SOLVERS[rules.variant]


def has_review(variant: str) -> bool:
    return variant in SOLVERS and SOLVERS[variant].load_reviewer is not None


def solver_for(rules: Rules) -> GameSolver:
    return require_solver(rules).load()

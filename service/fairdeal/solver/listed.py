"""The list of solvers, and what each must do. A variant that is not listed can be played, but not solved."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from fairdeal.engine import Deal, InvalidSetup, Position, Rules
from fairdeal.solver.budget import Budget
from fairdeal.solver.results import Difficulty, Solution


class GameSolver(Protocol):
    ALWAYS_EXACT: bool
    """Whether every search proves the best score. If not, an analysis seeks only the move that lost the win."""

    def search(self, rules: Rules, position: Position, budget: Budget) -> Solution:
        """Solve a game that is still being played. The budget decides where a search stops, never its order."""

    def deals_of(self, rules: Rules, difficulty: Difficulty, candidates: Iterator[Deal]) -> Iterator[Deal]:
        """The candidates that are of some difficulty. They need not be winnable."""


class Listing(NamedTuple):
    load: Callable[[], GameSolver]
    """Called only where a job runs, so that a web worker never loads NumPy."""


def _golf() -> GameSolver:
    from fairdeal.solver import golf

    return golf


def _yukon() -> GameSolver:
    from fairdeal.solver import yukon

    return yukon


SOLVERS = {"golf": Listing(_golf), "yukon": Listing(_yukon)}


class NoSolver(InvalidSetup):
    def __init__(self, rules: Rules) -> None:
        message = f"{rules.name} has no solver, so it has no winnable deals, hints, advice or analysis."
        super().__init__("variant", message)


def require_solver(rules: Rules) -> Listing:
    if rules.variant not in SOLVERS:
        raise NoSolver(rules)
    return SOLVERS[rules.variant]


def solver_for(rules: Rules) -> GameSolver:
    return require_solver(rules).load()

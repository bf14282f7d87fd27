"""The list of solvers, and what each must do. A variant that is not listed can be played, but not solved."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from fairdeal.engine import Deal, InvalidSetup, Position, Rules
from fairdeal.solver.budget import Budget
from fairdeal.solver.results import Advice, Difficulty, Judgement, Solution
from fairdeal.solver.view import View


class GameSolver(Protocol):
    ALWAYS_EXACT: bool
    """Whether every search proves the best score. If not, an analysis seeks only the move that lost the win."""

    def search(self, rules: Rules, position: Position, budget: Budget) -> Solution:
        """Solve a position of an unfinished game. The budget may stop the search, but never changes its order."""

    def advise(self, rules: Rules, view: View) -> Advice:
        """Suggest moves for an unfinished game. Following them, by the move or by the line, must never loop."""

    def deals_of(self, rules: Rules, difficulty: Difficulty, candidates: Iterator[Deal]) -> Iterator[Deal]:
        """Yield the candidates of the given difficulty. They need not be winnable."""

    def face_up_deals_of(
        self, rules: Rules, difficulty: Difficulty | None, candidates: Iterator[Deal]
    ) -> Iterator[Deal]:
        """Yield the candidates whose face-up cards are promising and match any `difficulty`, whatever is face down."""


class Reviewer(Protocol):
    def judge(self, rules: Rules, views: Sequence[View], actions: Sequence[str | None]) -> list[Judgement]:
        """Judge each view of a game with the action taken there: a move, giving up, or None if the game is over."""


# By variant, the modules that are a GameSolver, and those that are a Reviewer. Only solver processes import them,
# so that a web worker never loads NumPy.
SOLVERS = {"golf": "fairdeal.solver.golf", "yukon": "fairdeal.solver.yukon"}
REVIEWERS = {"golf": "fairdeal.solver.golf.adviser"}

if TYPE_CHECKING:
    from fairdeal.solver import golf, yukon

    _CHECKED_BY_MYPY: tuple[GameSolver, GameSolver, Reviewer] = (golf, yukon, golf.adviser)


class NoSolver(InvalidSetup):
    def __init__(self, rules: Rules) -> None:
        message = f"{rules.name} has no solver, so it has no winnable deals, hints, advice or analysis."
        super().__init__("variant", message)


def require_solver(rules: Rules) -> None:
    if rules.variant not in SOLVERS:
        raise NoSolver(rules)


def has_review(variant: str) -> bool:
    return variant in SOLVERS and variant in REVIEWERS


def solver_for(rules: Rules) -> GameSolver:
    require_solver(rules)
    return cast(GameSolver, import_module(SOLVERS[rules.variant]))

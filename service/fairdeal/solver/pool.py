"""A bounded pool of child processes, so that no search ever runs in a web worker.

It waits only through `socket`, `subprocess` and `threading`, which gevent patches: the same code serves threads and
greenlets.
"""

from collections.abc import Sequence
from typing import Any

from fairdeal.engine import Deal, Position, Rules
from fairdeal.solver.child import Child
from fairdeal.solver.job_queue import Turns
from fairdeal.solver.listed import require_solver
from fairdeal.solver.results import Advice, Analysis, Difficulty, Judgement, Mistake, Solution
from fairdeal.solver.view import View

# Longer than any budget, so that a job which is next in line outlasts the one before it.
QUEUE_SECONDS = 10.0


class SolverPool:
    """Runs `size` dealing jobs and `size` others at once, so that a deal never waits for a long search.

    Of each kind, `queue` more may wait; the rest raise SolverBusy. `caller` names whoever a job is for, such as a
    player or an address, and is None for the server itself.
    """

    def __init__(self, size: int = 1, queue: int = 8) -> None:
        self._dealing, self._searching = Turns(size, queue), Turns(size, queue)
        self._children = [Child() for _ in range(2 * size)]
        # Last in, first out: a second child starts only once two jobs overlap.
        self._idle = list(self._children)

    def solve(self, rules: Rules, position: Position, *, caller: str | None = None) -> Solution:
        return Solution(*self._run("solve", rules, caller, position=position.encode()))

    def analyse(self, rules: Rules, deal: Deal, moves: Sequence[str], *, caller: str | None = None) -> Analysis:
        """Judge a deal, and the canonical moves of it that stand."""
        solution, mistakes, complete = self._run("analyse", rules, caller, deal=deal, moves=list(moves))
        return Analysis(Solution(*solution), [Mistake(*mistake) for mistake in mistakes], complete)

    def advise(self, rules: Rules, view: View, *, caller: str | None = None) -> Advice:
        line, moves = self._run("advise", rules, caller, view=view.encode())
        return Advice(line, [tuple(rated) for rated in moves])

    def judge(
        self, rules: Rules, views: Sequence[View], actions: Sequence[str | None], *, caller: str | None = None
    ) -> list[Judgement]:
        """Only for a variant that has a review. `listed.Reviewer` says what the arguments are."""
        judged = self._run("judge", rules, caller, views=[view.encode() for view in views], actions=list(actions))
        return [Judgement(*judgement) for judgement in judged]

    def winnable_deal(
        self, rules: Rules, *, difficulty: Difficulty | None = None, caller: str | None = None
    ) -> tuple[Deal, list[str]]:
        """A deal with a secret seed, and a line that wins it."""
        deal, line = self._run("winnable_deal", rules, caller, difficulty=difficulty)
        return deal, line

    def deal_to_reshuffle(
        self, rules: Rules, *, difficulty: Difficulty | None = None, caller: str | None = None
    ) -> Deal:
        """A deal with a secret seed, whose face-up cards can be won under most orders of its hidden ones."""
        deal: Deal = self._run("deal_to_reshuffle", rules, caller, difficulty=difficulty)
        return deal

    def close(self) -> None:
        """End every child. Jobs under way, and any that come later, raise SolverBusy."""
        for child in self._children:
            child.close()

    def _run(self, task: str, rules: Rules, caller: str | None, **arguments: object) -> Any:
        require_solver(rules)
        turns = self._dealing if task in ("winnable_deal", "deal_to_reshuffle") else self._searching
        with turns.take(caller, QUEUE_SECONDS):
            child = self._idle.pop()
            try:
                return child.run({"task": task, "variant": rules.variant, "options": dict(rules.options), **arguments})
            finally:
                self._idle.append(child)

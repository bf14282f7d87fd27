"""A bounded pool of child processes, so that no search ever runs in a web worker.

The pool waits only through `socket`, `subprocess` and `threading`, which gevent patches: the same code serves
threads and greenlets.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from fairdeal.engine import Deal, Position, Rules
from fairdeal.solver import search
from fairdeal.solver.analysis import analyse
from fairdeal.solver.child import Child
from fairdeal.solver.job_queue import JobQueue
from fairdeal.solver.listed import require_solver
from fairdeal.solver.results import Advice, Analysis, Difficulty, Judgement, Solution
from fairdeal.solver.view import View

T = TypeVar("T")

# Longer than any budget, so that the job at the head of the queue is still waiting when the running one ends.
QUEUE_SECONDS = 10.0


class SolverPool:
    """Runs `size` dealing jobs and `size` others at once, so that a deal never waits for a long search.

    Of each kind, `queue` more may wait; the rest raise SolverBusy. `caller` names whoever a job is for, such as a
    player or an address, and is None for the server itself. Each method runs the function of the same name in
    `search` or `analysis`.
    """

    def __init__(self, size: int = 1, queue: int = 8) -> None:
        self._dealing, self._searching = JobQueue(size, queue), JobQueue(size, queue)
        self._children = [Child() for _ in range(2 * size)]
        # Last in, first out: a second child starts only once two jobs overlap.
        self._idle = list(self._children)

    def solve(self, rules: Rules, position: Position, *, caller: str | None = None) -> Solution:
        return self._run(caller, search.solve, rules, position)

    def analyse(self, rules: Rules, deal: Deal, moves: Sequence[str], *, caller: str | None = None) -> Analysis:
        return self._run(caller, analyse, rules, deal, moves)

    def advise(self, rules: Rules, view: View, *, caller: str | None = None) -> Advice:
        return self._run(caller, search.advise, rules, view)

    def judge(
        self, rules: Rules, views: Sequence[View], actions: Sequence[str | None], *, caller: str | None = None
    ) -> list[Judgement]:
        return self._run(caller, search.judge, rules, views, actions)

    def winnable_deal(
        self, rules: Rules, *, difficulty: Difficulty | None = None, caller: str | None = None
    ) -> tuple[Deal, list[str]]:
        return self._run(caller, search.winnable_deal, rules, difficulty)

    def deal_to_reshuffle(
        self, rules: Rules, *, difficulty: Difficulty | None = None, caller: str | None = None
    ) -> Deal:
        return self._run(caller, search.deal_to_reshuffle, rules, difficulty)

    def close(self) -> None:
        """End every child. Jobs under way, and any that come later, raise SolverBusy."""
        for child in self._children:
            child.close()

    def _run(self, caller: str | None, job: Callable[..., T], rules: Rules, *arguments: object) -> T:
        require_solver(rules)
        queue = self._dealing if job in (search.winnable_deal, search.deal_to_reshuffle) else self._searching
        with queue.take(caller, QUEUE_SECONDS):
            child = self._idle.pop()
            try:
                return cast(T, child.run((job, rules.variant, dict(rules.options), arguments)))
            finally:
                self._idle.append(child)

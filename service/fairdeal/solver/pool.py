"""A bounded pool of child processes, so that no search ever runs in a web worker.

The pool waits only through `socket`, `subprocess` and `threading`, which gevent patches: the same code serves
threads and greenlets.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar, cast

from fairdeal.engine import Deal, Position, Rules
from fairdeal.solver import search
from fairdeal.solver.analysis import analyse
from fairdeal.solver.child import Child
from fairdeal.solver.listed import require_solver
from fairdeal.solver.results import Advice, Analysis, Difficulty, Judgement, Solution, SolverBusy
from fairdeal.solver.view import View


@dataclass(eq=False)
class _Job:
    caller: str | None
    rank: tuple[bool, int]
    called: threading.Event = field(default_factory=threading.Event)


class JobQueue:
    """Lets `size` jobs run and `queue` more wait, in an order that gives no advantage to a caller who sends many.

    The server's own jobs, which have no caller, go first. The others are ordered by how many jobs their caller already
    had queued or running, and then by age. When the queue is full, the job that would run last is refused, even if it
    was already waiting.
    """

    def __init__(self, size: int, queue: int) -> None:
        self._size, self._queue = size, queue
        self._lock = threading.Lock()
        self._running: list[_Job] = []
        self._waiting: list[_Job] = []

    @contextmanager
    def take(self, caller: str | None, seconds: float) -> Iterator[None]:
        """Hold one of the running slots for the `with` block.

        Raises SolverBusy if the queue is full or `seconds` pass.
        """
        with self._lock:
            ahead = sum(other.caller == caller for other in self._running + self._waiting)
            job = _Job(caller, (caller is not None, ahead))
            self._waiting = sorted([*self._waiting, job], key=lambda job: job.rank)
            self._call_next()
            if len(self._waiting) > self._queue:
                self._waiting.pop().called.set()
        try:
            if not job.called.wait(seconds):
                raise SolverBusy("No solver came free in time.")
            if job not in self._running:
                raise SolverBusy("Every solver is busy, and the queue is full.")
            yield
        finally:
            with self._lock:
                self._running = [other for other in self._running if other is not job]
                self._waiting = [other for other in self._waiting if other is not job]
                self._call_next()

    def _call_next(self) -> None:
        if self._waiting and len(self._running) < self._size:
            self._running.append(self._waiting.pop(0))
            self._running[-1].called.set()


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
        """Stop every solver process. Running jobs, and any that come later, raise SolverBusy."""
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

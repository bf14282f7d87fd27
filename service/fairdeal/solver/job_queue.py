"""The fair queue in front of the solver processes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from fairdeal.solver.results import SolverBusy


@dataclass(eq=False)
class _Job:
    caller: str | None
    rank: tuple[bool, int]
    called: threading.Event = field(default_factory=threading.Event)


class JobQueue:
    """Lets `size` jobs run and `queue` more wait, so that no caller gains by sending many.

    The server's own jobs, which have no caller, go first. The others go by how many jobs their caller already had
    queued or running, and then by age. When the queue is full,
    the job that would run last is refused, even if it was waiting.
    """

    def __init__(self, size: int, queue: int) -> None:
        self._size, self._queue = size, queue
        self._lock = threading.Lock()
        self._running: list[_Job] = []
        self._waiting: list[_Job] = []

    @contextmanager
    def take(self, caller: str | None, seconds: float) -> Iterator[None]:
        """Wait some seconds at most for a turn, and hold it."""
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

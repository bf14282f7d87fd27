"""Letting one of a worker's requests do a job that a crowd of them asks for at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary


class Turns:
    def __init__(self) -> None:
        self._by_job: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

    @contextmanager
    def take(self, job: str, seconds: float) -> Iterator[bool]:
        """Wait so long at most for the turn at a job. The block is told whether it came."""
        turn = self._by_job.setdefault(job, threading.Semaphore())
        has_turn = turn.acquire(timeout=seconds)
        try:
            yield has_turn
        finally:
            if has_turn:
                turn.release()

"""Single-flight: when many of a worker's requests need the same work done, one does it while the others wait."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary


class SingleFlight:
    def __init__(self) -> None:
        self._by_job: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

    @contextmanager
    def take(self, job: str, seconds: float) -> Iterator[bool]:
        """Hold the lock for `job` during the `with` block. Yields False, without the lock, after waiting `seconds`."""
        turn = self._by_job.setdefault(job, threading.Semaphore())
        has_turn = turn.acquire(timeout=seconds)
        try:
            yield has_turn
        finally:
            if has_turn:
                turn.release()

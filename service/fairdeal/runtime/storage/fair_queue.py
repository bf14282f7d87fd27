"""A first-come, first-served semaphore."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial

from sqlalchemy import exc

_NO_CONNECTION = partial(exc.TimeoutError, "timed out waiting for a connection")


class FairQueue:
    """A semaphore that hands each freed place to the longest waiter.

    SQLAlchemy's pool gives a freed connection to whoever asks next. Under gevent that is the request which has just
    freed it, so those that wait can be passed over for ten times the usual length of a move.
    """

    def __init__(
        self,
        places: int,
        seconds: float,
        refusal: Callable[[], Exception] = _NO_CONNECTION,
        most_waiting: int | None = None,
    ) -> None:
        """Allow `places` holders at once. Entering raises `refusal()` after waiting `seconds` for a place.

        If `most_waiting` others are waiting already, it raises at once.
        """
        self._most_waiting = most_waiting
        self._free, self._seconds, self._refusal = places, seconds, refusal
        self._lock = threading.Lock()
        self._waiters: deque[threading.Event] = deque()

    def __enter__(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            if len(self._waiters) == self._most_waiting:
                raise self._refusal()
            called = threading.Event()
            self._waiters.append(called)
        try:
            if not called.wait(self._seconds):
                raise self._refusal()
        except BaseException:
            with self._lock:
                if called.is_set():  # A place was granted just as the wait ended, so pass it to the next waiter.
                    self._hand_on()
                else:
                    self._waiters.remove(called)
            raise

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._hand_on()

    def _hand_on(self) -> None:
        if self._waiters:
            self._waiters.popleft().set()
        else:
            self._free += 1

"""Keeps long loops from blocking a gevent worker's other requests.

A worker switches requests only when one waits, so a long loop would stall all the others. A loop wrapped in `paced`
runs in short time slices and sleeps between them. All such loops together use at most half of the worker's time.
"""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.0007
_REST_SECONDS = 0.001  # Not 0, because gevent may return from sleep(0) without polling its sockets.


class _Schedule:
    def __init__(self) -> None:
        self.is_on = False
        self._booked_until = 0.0

    def wait(self, worked: float) -> None:
        """Sleep until the slices that other loops have reserved are over, and longer if this loop overran its own."""
        now = time.monotonic()
        begins = max(now, self._booked_until) + max(_REST_SECONDS, min(worked, 10 * _REST_SECONDS))
        self._booked_until = begins + _SLICE_SECONDS
        time.sleep(begins - now)


_schedule = _Schedule()


def share_this_process() -> None:
    """Turn pacing on, as server workers do. Commands leave it off and run at full speed."""
    _schedule.is_on = True


def paced(items: Iterable[T]) -> Iterator[T]:
    """Iterate over `items`, sleeping now and then so that other requests can run.

    A short loop never sleeps. Hold no connection or lock while iterating.
    """
    return _in_slices(items) if _schedule.is_on else iter(items)


def _in_slices(items: Iterable[T]) -> Iterator[T]:
    began = time.monotonic()
    for item in items:
        if (worked := time.monotonic() - began) > _SLICE_SECONDS:
            _schedule.wait(worked)
            began = time.monotonic()
        yield item

"""Sharing a worker between long work and short.

A worker runs one request until it waits, so a long loop would stop all the others. Paced loops run in slices, take
turns with each other, and together leave at least half of the time to everything else.
"""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.0007
_REST_SECONDS = 0.001  # Not 0, after which gevent may come back without having looked at its sockets.


class _Schedule:
    def __init__(self) -> None:
        self.is_on = False
        self._booked_until = 0.0

    def wait(self, worked: float) -> None:
        """Sleep until after the slices that other loops have booked, and for longer if this loop's slice overran."""
        now = time.monotonic()
        begins = max(now, self._booked_until) + max(_REST_SECONDS, min(worked, 10 * _REST_SECONDS))
        self._booked_until = begins + _SLICE_SECONDS
        time.sleep(begins - now)


_schedule = _Schedule()


def share_this_process() -> None:
    """Turn pacing on. A command has nobody to give way to, so it runs at full speed."""
    _schedule.is_on = True


def paced(items: Iterable[T]) -> Iterator[T]:
    """The same items, giving way between them. A short loop never waits. Hold no connection or lock meanwhile."""
    return _in_slices(items) if _schedule.is_on else iter(items)


def _in_slices(items: Iterable[T]) -> Iterator[T]:
    began = time.monotonic()
    for item in items:
        if (worked := time.monotonic() - began) > _SLICE_SECONDS:
            _schedule.wait(worked)
            began = time.monotonic()
        yield item

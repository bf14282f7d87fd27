"""A Topic is a kind of resource that event streams can watch. A Channel is what one resource's streams share."""

import math
import threading
import time
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem

BYTES_PER_SECOND = 100_000
"""The most that one stream sends. A large resource therefore gets fewer events, each with its newest state."""


class Snapshot(NamedTuple):
    version: int
    final: bool
    json: bytes


class Topic(NamedTuple):
    """A kind of resource that can be watched."""

    name: str
    changed: Callable[[ColumnElement[str], ColumnElement[int]], Select[Any]]
    """Given a watched id and the version last seen, selects the id if its version is newer or a deadline has passed."""
    load: Callable[[Collection[str]], Mapping[str, Snapshot | Problem]]
    """Loads resources by id, giving each one's Snapshot or the Problem that prevents it. Unknown ids are left out."""
    group: ColumnElement[str] | None = None
    """Resources with the same value in this column are loaded by one thread. By default each has its own."""


class Channel:
    """The newest state of one resource, shared by all its streams. A slow stream skips the states in between."""

    def __init__(self, topic: Topic, resource_id: str, snapshot: Snapshot) -> None:
        self.topic, self.id, self.snapshot = topic, resource_id, snapshot
        self.readers = 0
        self.closed = False
        self.changed_at = -math.inf
        self.rests_until = 0.0
        """The watcher does not poll this channel before this time, on the monotonic clock."""
        self._changed = threading.Condition(threading.Lock())

    def publish(self, snapshot: Snapshot) -> None:
        if snapshot.version <= self.snapshot.version:
            return
        self.snapshot, self.changed_at = snapshot, time.monotonic()
        self.rests_until = self.changed_at + len(snapshot.json) / BYTES_PER_SECOND
        # Streams are woken one by one, since waking thousands at once would stall the worker. `notify` picks the stream
        # that has waited longest, so every stream is reached.
        for _ in paced(range(self.readers)):
            with self._changed:
                self._changed.notify()
            time.sleep(0)

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()

    def wait_beyond(self, version: int, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self.closed or self.snapshot.version > version, seconds)

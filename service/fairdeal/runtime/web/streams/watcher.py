"""Polls the database for changes to every resource that this worker's event streams are watching.

Each query sends the versions last seen, and returns only the resources that have changed or passed a deadline. Nothing
is queued, so nothing can be missed: whichever node made a change, and however long the database was down, the next poll
sees it. Changed resources are loaded in other threads, so a slow load delays neither the next poll nor other streams.
"""

import logging
import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import orjson
from sqlalchemy import ColumnElement, CompoundSelect, Integer, Select, Text, bindparam, cast, func, literal, union_all
from sqlalchemy.types import NullType

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.runtime.storage.database import UNAVAILABLE, Database, describe
from fairdeal.runtime.web.limits import ConcurrencyQuota
from fairdeal.runtime.web.replies import log_failure
from fairdeal.runtime.web.streams.channels import Channel, Snapshot

POLL_SECONDS = 0.04
STREAMS_PER_ADDRESS = 1000  # enough for a school, with several pages open for each pupil

_SECONDS_AFTER_FAILURE = 1.0
_CHANNELS_PER_QUERY = 1000
_CHANNELS_PER_SQLITE_QUERY = 125  # An SQLite query blocks the whole worker while it runs.
_CHANNELS_PER_LOAD = 4

# Beyond this many channels, those with no recent change are polled less often, to cap the cost of polling.
_ALWAYS_POLLED = 1000
_QUIET_POLLS_PER_SECOND = 10_000
_RECENT_SECONDS = 30.0

log = logging.getLogger(__name__)


class Watcher:
    def __init__(self, db: Database, max_streams: int) -> None:
        self._db, self._max_streams = db, max_streams
        self._shares = ConcurrencyQuota(min(STREAMS_PER_ADDRESS, (max_streams + 1) // 2))
        self._lock = threading.Lock()
        self._channels: dict[tuple[str, str], Channel] = {}
        self._loading: set[Channel] = set()
        self._loaders: set[threading.Thread] = set()
        self._poller: threading.Thread | None = None
        self._stopping = False
        self.streams = 0

    @contextmanager
    def follow(self, fresh: Channel, address: str | None) -> Iterator[Channel | None]:
        """Subscribe to a resource for the `with` block. Yields its shared Channel, which is `fresh` if it had none.

        Yields None if this worker, or this address, already has too many streams.
        """
        with self._shares.take(address or "", 1 if address else 0) as has_room:
            channel = self._join(fresh) if has_room else None
            try:
                yield channel
            finally:
                if channel:
                    self._leave(channel)

    def stop(self) -> None:
        """End every stream at the next poll. Safe in a signal handler."""
        self._stopping = True

    def close(self) -> None:
        self.stop()
        if poller := self._poller:
            poller.join()
        for loader in self._loaders.copy():
            loader.join()

    def _join(self, fresh: Channel) -> Channel | None:
        """Add a reader to the resource's channel and return that channel, or None if this worker is full or stopping.

        `fresh`'s snapshot is not published to an existing channel, so that opening a stream never wakes the other
        streams.
        """
        with self._lock:
            if self._stopping or self.streams >= self._max_streams:
                return None
            channel = self._channels.setdefault((fresh.topic.name, fresh.id), fresh)
            channel.readers += 1
            self.streams += 1
            if self._poller is None:
                self._poller = threading.Thread(target=self._run, name="watcher", daemon=True)
                self._poller.start()
            return channel

    def _leave(self, channel: Channel) -> None:
        with self._lock:
            channel.readers -= 1
            self.streams -= 1
            if not channel.readers:
                self._forget(channel)

    def _forget(self, channel: Channel) -> None:
        key = (channel.topic.name, channel.id)
        if self._channels.get(key) is channel:
            del self._channels[key]

    def _run(self) -> None:
        pause = POLL_SECONDS
        while True:
            time.sleep(pause)
            with self._lock:
                channels = list(self._channels.values())
                if self._stopping or not channels:
                    self._poller = None
                    break
            pause = _SECONDS_AFTER_FAILURE
            with _logging_failure():
                self._poll(channels)
                pause = POLL_SECONDS
        for channel in channels:
            channel.close()

    def _poll(self, channels: Sequence[Channel]) -> None:
        now = time.monotonic()
        ready = [channel for channel in channels if channel.rests_until <= now and channel not in self._loading]
        quiet_rest = max(0, len(channels) - _ALWAYS_POLLED) / _QUIET_POLLS_PER_SECOND
        size = _CHANNELS_PER_SQLITE_QUERY if self._db.file else _CHANNELS_PER_QUERY
        for first in paced(range(0, len(ready), size)):
            for channel in ready[first : first + size] if quiet_rest else ():
                # Add jitter, so that quiet channels are not all polled at once.
                if now - channel.changed_at > _RECENT_SECONDS:
                    channel.rests_until = now + quiet_rest * (0.5 + random.random() / 2)
            self._start_loading(self._changed_groups(ready[first : first + size]))

    def _start_loading(self, groups: Sequence[Sequence[Channel]]) -> None:
        for group in paced(groups):
            loader = threading.Thread(target=self._load_group, args=[group], name="loader", daemon=True)
            self._loading.update(group)
            self._loaders.add(loader)
            loader.start()
            time.sleep(0)  # Lets the loader start now, so that `paced` counts its time.

    def _changed_groups(self, channels: Sequence[Channel]) -> list[list[Channel]]:
        topics = {channel.topic.name: channel.topic for channel in channels}
        watched = {name: {each.id: each for each in channels if each.topic.name == name} for name in topics}
        seen = {
            name: orjson.dumps({key: channel.snapshot.version for key, channel in watched[name].items()}).decode()
            for name in topics
        }
        statement = _changes(frozenset((name, topic.changed, topic.group) for name, topic in topics.items()))
        groups: defaultdict[tuple[str, str], list[Channel]] = defaultdict(list)
        with self._db.read() as connection:
            for resource_id, name, group in connection.execute(statement, seen).all():
                groups[name, group].append(watched[name][resource_id])
        return list(groups.values())

    def _load_group(self, group: Sequence[Channel]) -> None:
        left = list(group)
        with _logging_failure():
            for _ in paced(range(0, len(group), _CHANNELS_PER_LOAD)):
                if self._stopping:
                    break
                self._load(left[:_CHANNELS_PER_LOAD])
                self._loading.difference_update(left[:_CHANNELS_PER_LOAD])
                del left[:_CHANNELS_PER_LOAD]
        # If a batch failed, its channels rest so that the others get a turn. Each rests for a different time, so that
        # each is next loaded alone, and one that keeps failing holds up no other.
        for place, channel in enumerate(left[:_CHANNELS_PER_LOAD]):
            channel.rests_until = time.monotonic() + _SECONDS_AFTER_FAILURE * (1 + place / _CHANNELS_PER_LOAD)
        self._loading.difference_update(left)
        self._loaders.discard(threading.current_thread())

    def _load(self, batch: Sequence[Channel]) -> None:
        states = batch[0].topic.load([channel.id for channel in batch])
        for channel in batch:
            state = states.get(channel.id)
            if isinstance(state, Snapshot):
                channel.publish(state)
            else:  # The resource is gone or corrupt. Its streams end, and a client that reconnects is told why.
                with self._lock:
                    self._forget(channel)
                channel.close()


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except UNAVAILABLE as error:
        log.warning("streams are waiting for the database: %s", describe(error))
    except Problem as problem:
        log.warning("streams are waiting after a load met %s", problem.code)
    except Exception as error:
        log_failure(error, "the watcher")


@cache
def _changes(
    topics: frozenset[tuple[str, Callable[..., Select[Any]], ColumnElement[str] | None]],
) -> CompoundSelect[*tuple[Any, ...]]:
    selects = []
    for name, changed, group in topics:
        # Both databases have json_each. Left untyped, the parameter is taken as JSON by PostgreSQL.
        seen = func.json_each(bindparam(name, type_=NullType())).table_valued("key", "value")
        found = changed(seen.c.key, cast(cast(seen.c.value, Text), Integer))
        selects.append(found.add_columns(literal(name), seen.c.key if group is None else group))
    return union_all(*selects)

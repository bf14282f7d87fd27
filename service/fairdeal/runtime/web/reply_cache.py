"""Replies that a worker has built for one stranger, kept for the next while they still hold."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from fairdeal.common.times import SECOND
from fairdeal.common.turns import Turns
from fairdeal.runtime.web.caching import Body

# Whatever the clock changes, it changes on a whole minute, and so never within a tick.
_TICK = 5 * SECOND
_MOST_REPLIES = 200
_LONGEST_WAIT_SECONDS = 2.0


class KeptReply(NamedTuple):
    body: Body
    revision: int
    """Of what it was built from, read before it was built."""
    closes_at: int
    """No other cache may give it from then on."""


class ReplyCache:
    def __init__(self) -> None:
        self._replies: dict[tuple[int, str], KeptReply] = {}
        self._builders = Turns()

    def find(self, address: str, revision: int, now: int) -> KeptReply | None:
        kept = self._replies.get((now // _TICK, address))
        return kept if kept and kept.revision >= revision else None

    def keep(self, address: str, reply: KeptReply, now: int) -> None:
        if len(self._replies) >= _MOST_REPLIES:
            self._replies.clear()  # Most are of past ticks, and the rest cost one read each.
        self._replies[now // _TICK, address] = reply

    def turn_to_build(self, address: str) -> AbstractContextManager[bool]:
        """Of a crowd that misses together, one builds and the rest find its reply. Nobody waits long for that."""
        return self._builders.take(address, _LONGEST_WAIT_SECONDS)

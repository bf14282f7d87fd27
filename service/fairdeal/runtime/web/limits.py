"""Rate limits, and caps on how much one caller may hold at once. Each is well above honest use."""

import math
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import case

from fairdeal.common.problems import Problem
from fairdeal.common.times import SECOND
from fairdeal.runtime.storage.database import Database, read_clock, upsert
from fairdeal.runtime.web.tables import rate_counters


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int
    per_worker: bool = False
    """Whether to count in each worker's memory, not the database. For requests too cheap to be worth a transaction."""


SIGN_UPS = Limit("sign-ups", 300, 3600)  # enough for a whole school behind one address
CREATIONS = Limit("creations", 600, 600)
SOLVES = Limit("solves", 300, 600)
ADVICE = Limit("pieces of advice", 600, 600)
AUDITS = Limit("audits", 120, 60)
PAIRING_GUESSES = Limit("wrong pairing codes", 60, 600)
EXPORTS = Limit("exports", 20, 3600)
BUNDLES = Limit("bundles", 60, 600)
WHOLE_LISTS = Limit("whole lists", 60, 600)
PROOFS = Limit("proofs of a table", 12, 600)
PLACES = Limit("proofs of a place", 300, 60, per_worker=True)
WEBHOOK_TESTS = Limit("tests of a webhook", 30, 600)
QUICK_REQUESTS = Limit("requests for a quick match", 120, 60, per_worker=True)
MOVES = Limit("moves", 6000, 60, per_worker=True)
REPLAYS = Limit("replayed log entries", 300_000, 60, per_worker=True)
STREAMS = Limit("new streams", 3000, 60, per_worker=True)

_REFUSAL_DELAY_SECONDS = 0.1


def _exceeded(limit: Limit, seconds_left: float) -> Problem:
    wait = max(1, math.ceil(seconds_left))
    detail = f"The limit is {limit.most} {limit.name} in {limit.seconds} seconds. Try again in {wait} seconds."
    return Problem("rate_limited", detail, retry_after=wait)


class RateLimiter:
    def __init__(self, db: Database, *, enabled: bool) -> None:
        self._db, self.enabled = db, enabled
        self._windows: dict[str, tuple[float, Counter[str]]] = {}

    def spend(self, limit: Limit, who: str, amount: int = 1) -> None:
        """Charge `amount` to `who`, or raise `rate_limited` and charge nothing. A negative amount is a refund.

        Call this outside any transaction.
        """
        if self.enabled:
            (self._count_here if limit.per_worker else self._count_across_nodes)(limit, who, amount)

    def _count_across_nodes(self, limit: Limit, who: str, amount: int) -> None:
        with self._db.write() as connection:
            now, counter = read_clock(connection), rate_counters.c
            fresh = {"used": amount, "expires_at": now + limit.seconds * SECOND}
            running = {"used": counter.used + amount, "expires_at": counter.expires_at}
            changes = {name: case((counter.expires_at <= now, fresh[name]), else_=running[name]) for name in fresh}
            charge = upsert(connection, rate_counters, changes).values(key=f"{limit.name}:{who}", **fresh)
            used, expires_at = connection.execute(charge.returning(counter.used, counter.expires_at)).one()
            if used > limit.most:  # Raising rolls the transaction back, so a refused request writes nothing to disk.
                raise _exceeded(limit, (expires_at - now) / SECOND)

    def _count_here(self, limit: Limit, who: str, amount: int) -> None:
        now = time.monotonic()
        if limit.name not in self._windows or now >= self._windows[limit.name][0]:
            self._windows[limit.name] = (now + limit.seconds, Counter())
        ends, used = self._windows[limit.name]
        if used[who] + amount > limit.most:
            raise _exceeded(limit, ends - now)
        used[who] += amount


def delay_refusal(problem: Problem) -> None:
    """A caller who ignores Retry-After would otherwise keep a worker busy. Call this with no place or lock held."""
    if problem.code == "rate_limited":
        time.sleep(_REFUSAL_DELAY_SECONDS)


def require_writable(db: Database) -> None:
    """Raise unless the database can commit a write. A read is not enough, since reads still work on a full disk."""
    _count_probe(db, read_clock(db) // SECOND)


@lru_cache(maxsize=1)  # Anyone may call /readyz, so each worker writes at most once a second. A failure is not cached.
def _count_probe(db: Database, second: int) -> None:
    RateLimiter(db, enabled=True).spend(Limit("readiness probes", 10**9, 60), "")


class ConcurrencyQuota:
    """A cap on how much each caller may hold at once in this worker, such as open streams or bytes of body."""

    def __init__(self, most_each: int) -> None:
        self._most_each = most_each
        self._held: dict[str, int] = {}
        self._lock = threading.Lock()

    @contextmanager
    def take(self, who: str, amount: int = 1) -> Iterator[bool]:
        """Hold `amount` of a caller's quota during the block. Yields False, and holds nothing, if the quota is full."""
        has_room = self._add(who, amount)
        try:
            yield has_room
        finally:
            if has_room:
                self._add(who, -amount)

    def _add(self, who: str, amount: int) -> bool:
        with self._lock:
            held = self._held.get(who, 0) + amount
            if held > self._most_each:
                return False
            self._held[who] = held
            if not held:
                del self._held[who]
            return True

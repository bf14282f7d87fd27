"""Rate limits, each well above honest use."""

import math
import time
from collections import Counter
from typing import NamedTuple

from sqlalchemy import case

from fairdeal.problems import Problem
from fairdeal.storage.database import Database, read_clock, upsert
from fairdeal.storage.tables import rate_counters
from fairdeal.times import SECOND


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int


SIGN_UPS = Limit("sign-ups", 300, 3600)  # a whole school behind one address
CREATIONS = Limit("creations", 600, 600)
SOLVES = Limit("solves", 300, 600)
AUDITS = Limit("audits", 120, 60)
MOVES = Limit("moves", 6000, 60)


class RateLimiter:
    def __init__(self, db: Database, *, enabled: bool) -> None:
        self._db, self._enabled = db, enabled
        self._moves: Counter[str] = Counter()
        self._moves_expire_at = 0.0

    def spend(self, limit: Limit, who: str, amount: int = 1) -> None:
        """Count against a limit that all nodes share. It costs a transaction."""
        if not self._enabled:
            return
        with self._db.write() as connection:
            now = read_clock(connection)
            fresh = {"used": amount, "expires_at": now + limit.seconds * SECOND}
            running = {"used": rate_counters.c.used + amount, "expires_at": rate_counters.c.expires_at}
            has_expired = rate_counters.c.expires_at <= now
            used, expires_at = connection.execute(
                upsert(connection, rate_counters)
                .values(key=f"{limit.name}:{who}", **fresh)
                .on_conflict_do_update(
                    index_elements=["key"],
                    set_={name: case((has_expired, fresh[name]), else_=running[name]) for name in fresh},
                )
                .returning(rate_counters.c.used, rate_counters.c.expires_at)
            ).one()
            if used > limit.most:  # Rolls back, so a refused request is not counted and waits for no disk.
                raise _refusal(limit, (expires_at - now) / SECOND)

    def spend_move(self, player_id: str) -> None:
        """Count a move in this worker's memory, since a second transaction would double its cost."""
        if not self._enabled:
            return
        now = time.monotonic()
        if now >= self._moves_expire_at:
            self._moves, self._moves_expire_at = Counter(), now + MOVES.seconds
        self._moves[player_id] += 1
        if self._moves[player_id] > MOVES.most:
            raise _refusal(MOVES, self._moves_expire_at - now)


def _refusal(limit: Limit, seconds_left: float) -> Problem:
    wait = max(1, math.ceil(seconds_left))
    detail = f"The limit is {limit.most} {limit.name} in {limit.seconds} seconds. Try again in {wait} seconds."
    return Problem("rate_limited", detail, retry_after=wait)

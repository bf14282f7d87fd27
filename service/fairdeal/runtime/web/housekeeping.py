"""Forgetting requests: their idempotency keys, and their counts against rate limits."""

from sqlalchemy import Connection, delete

from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.sweeping import sweep
from fairdeal.runtime.web.tables import idempotency_keys, rate_counters


def forget_old_requests(db: Database, now: int) -> None:
    sweep(db, idempotency_keys, idempotency_keys.c.expires_at <= now)
    sweep(db, rate_counters, rate_counters.c.expires_at <= now)


def forget_requests_of(connection: Connection, player_id: str) -> None:
    connection.execute(delete(idempotency_keys).filter_by(player_id=player_id))

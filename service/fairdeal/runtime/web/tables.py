"""The tables of idempotency keys and rate counters, and the deletion of their old rows."""

from sqlalchemy import BigInteger, Connection, Index, Integer, Table, Text, delete

from fairdeal.runtime.storage.batches import sweep
from fairdeal.runtime.storage.columns import NOW, Key, column, metadata
from fairdeal.runtime.storage.database import Database

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    column("player_id", Key, primary_key=True),  # or OPERATOR, for the admin key
    column("key", Key, primary_key=True),
    column("fingerprint", Text, nullable=True),  # a hash of the request's path and body; null matches any request
    column("resource_id", Key),
    column("expires_at", BigInteger),
    Index("idempotency_keys_by_expiry", "expires_at"),
)

rate_counters = Table(
    "rate_counters",
    metadata,
    column("key", Key, primary_key=True),
    column("used", Integer),
    column("expires_at", BigInteger),
)


def forget_old_requests(db: Database) -> None:
    sweep(db, idempotency_keys, idempotency_keys.c.expires_at <= NOW)
    sweep(db, rate_counters, rate_counters.c.expires_at <= NOW)


def forget_requests_of(connection: Connection, player_id: str) -> None:
    connection.execute(delete(idempotency_keys).filter_by(player_id=player_id))

"""What is remembered of recent requests."""

from sqlalchemy import BigInteger, Index, Integer, Table, Text

from fairdeal.runtime.storage.columns import Key, column, metadata

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    column("player_id", Key, primary_key=True),  # or OPERATOR, for the admin key
    column("key", Key, primary_key=True),
    column("fingerprint", Text, nullable=True),  # null matches any request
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

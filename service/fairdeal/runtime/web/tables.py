"""The tables of idempotency keys and rate counters."""

from sqlalchemy import BigInteger, Index, Integer, Text

from fairdeal.runtime.storage.columns import Key, column, table

idempotency_keys = table(
    "idempotency_keys",
    column("player_id", Key, primary_key=True),  # or OPERATOR, for the admin key
    column("key", Key, primary_key=True),
    column("fingerprint", Text, nullable=True),  # a hash of the request's path and body; null matches any request
    column("resource_id", Key),
    column("expires_at", BigInteger),
    Index("idempotency_keys_by_expiry", "expires_at"),
)

rate_counters = table(
    "rate_counters",
    column("key", Key, primary_key=True),
    column("used", Integer),
    column("expires_at", BigInteger),
)

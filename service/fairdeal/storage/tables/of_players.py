"""Players, and what is kept for their requests."""

from sqlalchemy import BigInteger, Boolean, ForeignKey, Index, Integer, Table, Text, UniqueConstraint, case

from fairdeal.storage.tables.base import Key, column, metadata

players = Table(
    "players",
    metadata,
    column("id", Key, primary_key=True),
    column("name", Text, nullable=True),  # null once erased
    column("external_id", Key, nullable=True),
    column("created_at", BigInteger),
    column("banned", Boolean),
    UniqueConstraint("external_id", name="players_by_external_id"),
)

# What anyone but the operator is shown: null while the player is banned, as once erased.
PUBLIC_NAME = case((~players.c.banned, players.c.name)).label("name")

tokens = Table(
    "tokens",
    metadata,
    column("hash", Key, primary_key=True),
    column("id", Key),
    column("player_id", Key, ForeignKey("players.id")),
    column("created_at", BigInteger),
    Index("tokens_by_player", "player_id", "created_at", "id"),
    sqlite_with_rowid=False,
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("key", Key, primary_key=True),
    column("fingerprint", Text),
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

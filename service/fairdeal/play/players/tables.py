"""Players and their credentials."""

from sqlalchemy import BigInteger, Boolean, ForeignKey, Index, Table, Text, UniqueConstraint, case, false, text

from fairdeal.runtime.storage.columns import Key, column, metadata

players = Table(
    "players",
    metadata,
    column("id", Key, primary_key=True),
    column("name", Text, nullable=True),  # null once erased
    column("external_id", Key, nullable=True),
    column("created_at", BigInteger),
    column("banned", Boolean),
    column("name_locked", Boolean, server_default=false()),
    UniqueConstraint("external_id", name="players_by_external_id"),
    Index("players_by_name", "name"),
)

# The name that everyone but the operator is shown. It is null for a player who is banned or erased.
PUBLIC_NAME = case((~players.c.banned, players.c.name)).label("name")
IS_PRESENT = ~players.c.banned & players.c.name.is_not(None)  # neither banned nor erased

_EXPIRES = text("expires_at IS NOT NULL")
AWAITS_STAMP = text("key_stamp = ''")

tokens = Table(
    "tokens",
    metadata,
    column("hash", Key, primary_key=True),
    column("id", Key),
    column("player_id", Key, ForeignKey("players.id")),
    column("created_at", BigInteger),
    column("expires_at", BigInteger, nullable=True),
    column("label", Text, nullable=True),
    column("key_stamp", Text, nullable=True),  # which sign-up or admin key the token ends with: see tokens.py
    Index("tokens_to_stamp", "key_stamp", sqlite_where=AWAITS_STAMP, postgresql_where=AWAITS_STAMP),
    Index("tokens_by_player", "player_id", "created_at", "id"),
    Index("tokens_by_expiry", "expires_at", sqlite_where=_EXPIRES, postgresql_where=_EXPIRES),
    sqlite_with_rowid=False,
)

pairings = Table(
    "pairings",
    metadata,
    column("hash", Key, primary_key=True),
    column("player_id", Key, ForeignKey("players.id")),
    column("token_hash", Key, nullable=True),  # the code is good only while this token is; null for an invitation
    column("expires_at", BigInteger),
    Index("pairings_by_player", "player_id"),
)

# What is kept of an erased player's `external_id`: a hash whose secret is in the key file.
erasures = Table(
    "erasures",
    metadata,
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("external_hash", Key),
    column("successor_id", Key, ForeignKey("players.id"), nullable=True),  # the last to sign up with that id
    Index("erasures_by_hash", "external_hash"),
    Index("erasures_by_successor", "successor_id"),
)


# Bans, their liftings and erasures that matches, series and ratings have yet to follow.
account_changes = Table(
    "account_changes",
    metadata,
    column("id", Key, primary_key=True),
    column("player_id", Key, ForeignKey("players.id")),
    column("made_at", BigInteger),
)

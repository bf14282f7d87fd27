"""Players and their credentials."""

from sqlalchemy import BigInteger, Boolean, ForeignKey, Index, Text, UniqueConstraint, case, false, text

from fairdeal.runtime.storage.columns import Key, clustered_table, column, table

players = table(
    "players",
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

tokens = clustered_table(
    "tokens",
    column("hash", Key, primary_key=True),
    column("id", Key),
    column("player_id", Key, ForeignKey("players.id")),
    column("created_at", BigInteger),
    column("expires_at", BigInteger, nullable=True),
    column("label", Text, nullable=True),
    # a hash of the sign-up or admin key that issued the token; changing that key ends the token
    column("key_stamp", Text, nullable=True),
    Index("tokens_to_stamp", "key_stamp", sqlite_where=AWAITS_STAMP, postgresql_where=AWAITS_STAMP),
    Index("tokens_by_player", "player_id", "created_at", "id"),
    Index("tokens_by_expiry", "expires_at", sqlite_where=_EXPIRES, postgresql_where=_EXPIRES),
)

pairings = table(
    "pairings",
    column("hash", Key, primary_key=True),
    column("player_id", Key, ForeignKey("players.id")),
    # the token that made the code, which must still be valid; null for the operator's invitation
    column("token_hash", Key, nullable=True),
    column("expires_at", BigInteger),
    Index("pairings_by_player", "player_id"),
)

# A keyed hash of each erased player's `external_id`, to recognise them if they sign up again.
erasures = table(
    "erasures",
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("external_hash", Key),
    # the newest player to sign up with the same `external_id`
    column("successor_id", Key, ForeignKey("players.id"), nullable=True),
    Index("erasures_by_hash", "external_hash"),
    Index("erasures_by_successor", "successor_id"),
)


# Bans, unbans and erasures that have not yet been applied to matches, series and ratings.
account_changes = table(
    "account_changes",
    column("id", Key, primary_key=True),
    column("player_id", Key, ForeignKey("players.id")),
    column("made_at", BigInteger),
)

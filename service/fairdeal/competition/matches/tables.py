"""Matches and their seats, the queue for quick ones, and ratings."""

from sqlalchemy import BigInteger, Boolean, Double, ForeignKey, Index, Integer, Table, Text, UniqueConstraint, false

from fairdeal.storage.tables.base import Key, column, metadata

matches = Table(
    "matches",
    metadata,
    column("id", Key, ForeignKey("seals.id"), primary_key=True),
    column("variant", Key),
    column("options", Text),
    column("rounds", Integer),
    column("max_players", Integer),
    column("time_limit_s", Integer),
    column("public", Boolean),
    column("winnable", Boolean),
    column("host_id", Key, ForeignKey("players.id")),
    column("revision", Integer),
    column("created_at", BigInteger),
    column("started_at", BigInteger, nullable=True),
    column("deals", Text, nullable=True),
    column("rematch_of", Key, ForeignKey("matches.id"), nullable=True),
    column("host_seen_at", BigInteger, nullable=True),  # null until they show themselves again
    column("auto_start", Boolean, server_default=false()),
    column("quick", Boolean, server_default=false()),
    column("barred_by", Text, nullable=True),  # what keeps a quick match from being rated, other than being void
    UniqueConstraint("rematch_of", name="matches_by_original"),
    Index("matches_by_age", "public", "created_at", "id"),
)

seats = Table(
    "seats",
    metadata,
    column("match_id", Key, ForeignKey("matches.id"), primary_key=True),
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("arrival", Integer),  # the match's revision on joining, which orders the seats
    column("has_left", Boolean),
    column("departure", Integer, nullable=True),  # the match's revision on leaving it in play
    Index("seats_by_player", "player_id"),
)

# One for each player of a quick match, until it is settled. Those with an `asked_at` are the queue.
tickets = Table(
    "tickets",
    metadata,
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("match_id", Key, ForeignKey("matches.id"), primary_key=True),
    column("variant", Key),
    column("rating", Integer),
    column("created_at", BigInteger),
    column("asked_at", BigInteger, nullable=True),
    Index("tickets_by_match", "match_id"),
    Index("tickets_waiting", "variant", "asked_at"),
)

# What each rated match did to each of its players. `number` counts a player's, in the order they were applied.
rating_changes = Table(
    "rating_changes",
    metadata,
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("variant", Key, primary_key=True),
    column("number", Integer, primary_key=True),
    column("match_id", Key, ForeignKey("matches.id")),
    column("opponent_id", Key),
    column("rated_at", BigInteger),
    column("mu", Double),
    column("sigma", Double),
    column("change", Integer),
    UniqueConstraint("match_id", "player_id", name="rating_changes_by_match"),
    Index("rating_changes_by_pair", "player_id", "opponent_id", "rated_at"),
)

# Where each player's changes have led.
ratings = Table(
    "ratings",
    metadata,
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("variant", Key, primary_key=True),
    column("mu", Double),
    column("sigma", Double),
    column("rating", Integer),
    column("matches", Integer),
    column("opponents", Integer),
    column("listed", Boolean),
    Index("ratings_by_merit", "variant", "listed", "rating", "player_id"),
)

# How many listed ratings lie in each band. See `contests/bands.py`.
rating_bands = Table(
    "rating_bands",
    metadata,
    column("variant", Key, primary_key=True),
    column("width", Integer, primary_key=True),
    column("band", Integer, primary_key=True),
    column("players", Integer),
    sqlite_with_rowid=False,
)

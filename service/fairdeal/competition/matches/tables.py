"""Matches and their seats."""

from sqlalchemy import BigInteger, Boolean, ForeignKey, Index, Integer, Text, UniqueConstraint, false

from fairdeal.runtime.storage.columns import Key, column, table

matches = table(
    "matches",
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
    column("auto_start", Boolean, server_default=false()),
    column("quick", Boolean, server_default=false()),
    column("barred_by", Text, nullable=True),  # a quick match's `unrated_reason`, unless that is "void"
    UniqueConstraint("rematch_of", name="matches_by_original"),
    Index("matches_by_age", "public", "created_at", "id"),
    Index("matches_by_start", "started_at"),
)

seats = table(
    "seats",
    column("match_id", Key, ForeignKey("matches.id"), primary_key=True),
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("arrival", Integer),  # the match's revision on joining, which orders the seats
    column("has_left", Boolean),
    column("departure", Integer, nullable=True),  # the match's revision when the player left after the start
    column("seen_at", BigInteger, server_default="0"),  # when the player last sent `join`
    Index("seats_by_player", "player_id"),
    Index("seats_in_order", "player_id", "match_id"),
)

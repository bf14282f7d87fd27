"""The queue for quick matches, and who is kept out of it."""

from sqlalchemy import BigInteger, ForeignKey, Index, Integer

from fairdeal.runtime.storage.columns import Key, column, table

# Each player of a quick match has a ticket until the match is settled. The tickets with an `asked_at` are the queue.
tickets = table(
    "tickets",
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("match_id", Key, ForeignKey("matches.id"), primary_key=True),
    column("variant", Key),
    column("rating", Integer),
    column("created_at", BigInteger),
    column("asked_at", BigInteger, nullable=True),
    Index("tickets_by_match", "match_id"),
    Index("tickets_waiting", "variant", "asked_at"),
)

# The players who missed their latest quick match, and how many they have missed in a row.
absences = table(
    "absences",
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("in_a_row", Integer),
    column("last_at", BigInteger),
)

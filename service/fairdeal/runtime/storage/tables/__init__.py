"""The schema. A change here needs a migration; a test compares the two.

Times are milliseconds since 1970. JSON is kept as text, because receipts sign the stored bytes.
"""

from fairdeal.storage.tables.base import NOW, metadata, new_id
from fairdeal.storage.tables.of_advice import analyses, hints
from fairdeal.storage.tables.of_contests import seals
from fairdeal.storage.tables.of_games import entries, games
from fairdeal.storage.tables.of_matches import matches, seats
from fairdeal.storage.tables.of_players import idempotency_keys, players, rate_counters, tokens
from fairdeal.storage.tables.of_series import challenges, placings, tallies

__all__ = [
    "NOW",
    "analyses",
    "challenges",
    "entries",
    "games",
    "hints",
    "idempotency_keys",
    "matches",
    "metadata",
    "new_id",
    "placings",
    "players",
    "rate_counters",
    "seals",
    "seats",
    "tallies",
    "tokens",
]

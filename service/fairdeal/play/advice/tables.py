"""The solver's answers."""

from sqlalchemy import ForeignKey, Integer, Table, Text

from fairdeal.runtime.storage.columns import Key, column, metadata

# The solver's last answer for a game. Any can be deleted; it is found again when asked for.
hints = Table(
    "hints",
    metadata,
    column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    column("position", Text),
    column("solution", Text),
)

analyses = Table(
    "analyses",
    metadata,
    column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    column("version", Integer),
    column("analysis", Text),
)

reviews = Table(
    "reviews",
    metadata,
    column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    column("version", Integer),
    column("review", Text),
)

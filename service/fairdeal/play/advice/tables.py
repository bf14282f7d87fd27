"""The solver's answers."""

from sqlalchemy import ForeignKey, Integer, Table, Text

from fairdeal.runtime.storage.columns import Key, column, metadata

# These three tables cache the solver's last answer for each game. Any row can be deleted, and is recomputed on demand.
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

"""The solver's answers."""

from sqlalchemy import ForeignKey, Integer, Text

from fairdeal.runtime.storage.columns import Key, column, table

# These three tables cache the solver's last answer for each game. Any row can be deleted, and is recomputed on demand.
hints = table(
    "hints",
    column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    column("position", Text),
    column("solution", Text),
)

analyses = table(
    "analyses",
    column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    column("version", Integer),
    column("analysis", Text),
)

reviews = table(
    "reviews",
    column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    column("version", Integer),
    column("review", Text),
)

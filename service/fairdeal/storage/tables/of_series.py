"""Challenges and their boards."""

from sqlalchemy import BigInteger, ForeignKey, Integer, PrimaryKeyConstraint, Table, Text, UniqueConstraint

from fairdeal.storage.tables.base import Key, column, metadata

challenges = Table(
    "challenges",
    metadata,
    column("id", Key, ForeignKey("seals.id"), primary_key=True),
    column("variant", Key),
    column("date", Key),
    column("options", Text),
    column("deal", Text),
    column("par", Integer),
    UniqueConstraint("variant", "date", name="challenges_by_date"),
)

# A leaderboard, in its own order. `tiebreak` is the move count of a win, and otherwise 0.
placings = Table(
    "placings",
    metadata,
    column("challenge_id", Key, ForeignKey("challenges.id")),
    column("score", Integer),
    column("tiebreak", Integer),
    column("elapsed_ms", BigInteger),
    column("game_id", Key, ForeignKey("games.id")),
    PrimaryKeyConstraint("challenge_id", "score", "tiebreak", "elapsed_ms", "game_id"),
    UniqueConstraint("game_id", name="placings_by_game"),
    sqlite_with_rowid=False,
)

# How many placings share each rank, so that a rank is a sum of few rows however many players there are.
tallies = Table(
    "tallies",
    metadata,
    column("challenge_id", Key, ForeignKey("challenges.id"), primary_key=True),
    column("score", Integer, primary_key=True),
    column("tiebreak", Integer, primary_key=True),
    column("finishers", Integer),
    sqlite_with_rowid=False,
)

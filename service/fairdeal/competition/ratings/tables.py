"""Ratings, and the changes that led to them."""

from sqlalchemy import BigInteger, Boolean, Double, ForeignKey, Index, Integer, UniqueConstraint

from fairdeal.runtime.storage.columns import Key, clustered_table, column, table

# One row per player per rated match, with the rating change. `number` counts a player's matches in a variant, from 1.
rating_changes = table(
    "rating_changes",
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

# Each player's current rating in a variant, which their `rating_changes` add up to.
ratings = table(
    "ratings",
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

# Listed players per rating range, so that finding a rank needs no full count. See `contests/rank_bands.py`.
rating_bands = clustered_table(
    "rating_bands",
    column("variant", Key, primary_key=True),
    column("width", Integer, primary_key=True),
    column("band", Integer, primary_key=True),
    column("players", Integer),
)

"""Games and their logs."""

from sqlalchemy import BigInteger, Boolean, ForeignKey, Index, Integer, Text

from fairdeal.runtime.storage.columns import Key, clustered_table, column, table, unique_when_set

games = table(
    "games",
    column("id", Key, primary_key=True),
    column("player_id", Key, ForeignKey("players.id")),
    column("variant", Key),
    column("options", Text),
    column("mode", Text),
    column("winnable", Boolean),
    column("challenge_id", Key, ForeignKey("challenges.id"), nullable=True),
    column("challenge_date", Key, nullable=True),
    column("match_id", Key, ForeignKey("matches.id"), nullable=True),
    column("round", Integer, nullable=True),
    column("created_at", BigInteger),
    column("deadline", BigInteger, nullable=True),
    column("deal", Text),
    column("commitment", Text),
    # The remaining columns cache the state that the log leads to. None is indexed, so a move rewrites no index.
    column("status", Text),
    column("version", Integer),
    column("move_count", Integer),
    column("score", Integer),
    column("updated_at", BigInteger),
    column("position", Text),
    column("effects", Text),
    column("head", Text),
    column("receipt", Text),
    column("log_edited", Boolean),  # set by a trigger when one of the game's entries is changed or deleted
    Index("games_by_player", "player_id", "created_at", "id"),
    unique_when_set("games_by_challenge", "challenge_id", "player_id"),
    unique_when_set("games_by_match", "match_id", "player_id", "round"),
)

entries = clustered_table(
    "entries",
    column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    column("seq", Integer, primary_key=True),
    column("at", BigInteger),
    column("action", Text),
    column("hash", Text),
)

# The queue of finished attempts that are not on their leaderboards yet. Adding one to its leaderboard deletes its row.
uncounted_attempts = clustered_table(
    "uncounted_attempts",
    column("challenge_id", Key, primary_key=True),
    column("game_id", Key, primary_key=True),
    column("ended_at", BigInteger),
)

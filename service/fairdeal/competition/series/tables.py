"""Series, their challenges and their boards."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    ForeignKey,
    Index,
    Integer,
    PrimaryKeyConstraint,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from fairdeal.runtime.storage.columns import Key, column, metadata

series = Table(
    "series",
    metadata,
    column("id", Key, primary_key=True),
    column("name", Text),
    column("variant", Key),
    column("options", Text),
    column("tz", Text, nullable=True),  # null for the built-in series
    column("period_days", Integer),
    column("starts_on", Key),
    column("ends_on", Key, nullable=True),
    column("difficulty", Text, nullable=True),
    column("invite_only", Boolean),
    column("public", Boolean),
    column("host_id", Key, ForeignKey("players.id"), nullable=True),  # null if the operator alone hosts it
    column("invite", Text, nullable=True),
    column("created_at", BigInteger),
    column("own_shuffle", Boolean, server_default=false()),
    column("best", Integer, nullable=True),
    column("place_expired", Boolean, server_default=false()),
    column("handed_over_at", BigInteger, nullable=True),
    column("handed_over_by", Key, nullable=True),  # null if the operator did
    column("name_locked", Boolean, server_default=false()),
    column("public_locked", Boolean, server_default=false()),
    column("banned_host_id", Key, ForeignKey("players.id"), nullable=True),  # the host again, once unbanned
    column("revision", BigInteger, server_default="0"),  # rises with each change that a stranger could see
    column("cohost_ids", Text, server_default=""),  # separated by spaces; in this row so that its lock guards them
    column("shows_external_ids", Boolean, server_default=false()),
    Index("series_by_banned_host", "banned_host_id"),
    Index("series_by_host_and_end", "host_id", "ends_on"),
    Index("series_by_age", "public", "created_at", "id"),
    Index("series_by_host", "host_id"),
)

members = Table(
    "members",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("joined_at", BigInteger),
    column("removed", Boolean),
    column("has_accepted", Boolean, server_default=false()),  # they joined or played, and were not merely admitted
    Index("members_by_player", "player_id"),
    Index("members_by_age", "series_id", "joined_at", "player_id"),
    sqlite_with_rowid=False,
)

# Players whose name a host has hidden. Unlike a row of `members`, this outlasts leaving the series.
hidden_names = Table(
    "hidden_names",
    metadata,
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    sqlite_with_rowid=False,
)

challenges = Table(
    "challenges",
    metadata,
    column("id", Key, ForeignKey("seals.id"), primary_key=True),
    column("variant", Key),
    column("date", Key),
    column("options", Text),
    column("deal", Text),
    column("par", Integer, nullable=True),  # null if a host put the deal, and with own shuffles
    column("series_id", Key, ForeignKey("series.id")),
    column("opens_at", BigInteger),
    column("dealer_id", Key, ForeignKey("players.id"), nullable=True),
    column("certificate", Text, nullable=True),
    column("own_shuffle", Boolean, server_default=false()),
    column("place_expired", Boolean, server_default=false()),
    column("staff_ids", Text, server_default=""),  # the host and co-hosts, if one of them picked the deal
    UniqueConstraint("series_id", "date", name="challenges_by_date"),
    Index("challenges_by_dealer", "dealer_id"),
)

# A deal found ahead of time, for a challenge that nobody has asked for yet. `deal` is null during the search.
ready_deals = Table(
    "ready_deals",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("date", Key, primary_key=True),
    column("deal", Text, nullable=True),
    column("par", Integer, nullable=True),
    column("expires_at", BigInteger),
)

# What a challenge's certificate covers, noted as settling checks each game. A damaged game has no head.
checked_attempts = Table(
    "checked_attempts",
    metadata,
    column("challenge_id", Key, ForeignKey("challenges.id"), primary_key=True),
    column("game_id", Key, primary_key=True),
    column("head", Text, nullable=True),
    sqlite_with_rowid=False,
)

# Each time that a host or the operator excluded an attempt or, with no reason, put it back. Never changed or deleted.
rulings = Table(
    "rulings",
    metadata,
    column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    column("number", Integer, primary_key=True),
    column("by", Text),
    column("reason", Text, nullable=True),
    column("at", BigInteger),
)

# Players all of whose attempts in a week or a month are excluded.
period_exclusions = Table(
    "period_exclusions",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("by", Text),
    column("reason", Text),
    column("at", BigInteger),
    column("spared_until", Key, nullable=True),  # attempts up to this date were in a final table, and stay placed
    Index("period_exclusions_by_player", "player_id"),
)

# The exclusions in force, which follow from rulings, exclusions for a period, bans and who dealt.
exclusions = Table(
    "exclusions",
    metadata,
    column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    column("challenge_id", Key, ForeignKey("challenges.id")),
    column("by", Text),
    column("reason", Text),
    column("at", BigInteger),
    Index("exclusions_by_challenge", "challenge_id"),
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

# How many of a challenge's attempts are of each kind. See `hosting/activity.py`.
activity_counts = Table(
    "activity_counts",
    metadata,
    column("challenge_id", Key, primary_key=True),
    column("kind", Key, primary_key=True),
    column("shard", Integer, primary_key=True),
    column("attempts", Integer),
    sqlite_with_rowid=False,
)

# A player's placings, summed over a period: `all`, a month or an ISO week. A new challenge changes no row.
standings = Table(
    "standings",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("player_id", Key, primary_key=True),
    column("cleared", Integer),
    column("won", Integer),
    column("played", Integer),
    Index("standings_by_merit", "series_id", "period", "cleared", "won", "player_id"),
    sqlite_with_rowid=False,
)

# How many standings lie in each band of merit, at several widths of band. See `contests/rank_bands.py`.
standing_bands = Table(
    "standing_bands",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("width", Integer, primary_key=True),
    column("band", BigInteger, primary_key=True),
    column("players", Integer),
    sqlite_with_rowid=False,
)

# Each run of challenges, by their numbers in the series, in which a player was placed with at least one move.
streaks = Table(
    "streaks",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("player_id", Key, primary_key=True),
    column("first", Integer, primary_key=True),
    column("last", Integer),
    sqlite_with_rowid=False,
)


# What has happened in a series, numbered under its lock.
events = Table(
    "events",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("seq", BigInteger, primary_key=True),
    column("id", Key),
    column("type", Text),
    column("at", BigInteger),
    column("data", Text),
    Index("events_by_age", "at"),
    sqlite_with_rowid=False,
)

# Weeks and months with a certified challenge, whose `table.closed` is still to come. It is not due before `due_at`.
closing_periods = Table(
    "closing_periods",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("due_at", BigInteger),
    Index("closing_periods_by_time", "due_at"),
)

# The Merkle tree of each table. `root` is null until the table has closed and the job process has built its tree.
trees = Table(
    "trees",
    metadata,
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("due_at", BigInteger, nullable=True),  # when the job should next look at it
    column("build_id", Key, nullable=True),  # an exclusion clears it, which stops a build or a download under way
    column("root", Text, nullable=True),
    column("rows", Integer, nullable=True),
    column("proof_bytes", BigInteger, nullable=True),
    Index("trees_by_time", "due_at"),
)

# See `records/merkle.py`. Only a leaf has a player.
tree_nodes = Table(
    "tree_nodes",
    metadata,
    column("series_id", Key, primary_key=True),
    column("period", Key, primary_key=True),
    column("level", Integer, primary_key=True),
    column("position", Integer, primary_key=True),
    column("hash", Text),
    column("player_id", Key, nullable=True),
    Index("tree_nodes_by_player", "player_id", "series_id", "period"),
    sqlite_with_rowid=False,
)

# One row, by which a node that starts can tell that the database was restored.
database_identity = Table(
    "database_identity",
    metadata,
    column("identity", Text, nullable=True),  # null until a node first starts, and blank in a backup
    column("restored_at", BigInteger, nullable=True),
)

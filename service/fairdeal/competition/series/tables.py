"""The tables of series, their challenges and their leaderboards. An *attempt* is one player's game at a challenge."""

from sqlalchemy import BigInteger, Boolean, ForeignKey, Index, Integer, Text, UniqueConstraint, false

from fairdeal.runtime.storage.columns import Key, clustered_table, column, table

series = table(
    "series",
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
    column("handed_over_by", Key, nullable=True),  # null if the operator handed the series over
    column("name_locked", Boolean, server_default=false()),
    column("public_locked", Boolean, server_default=false()),
    # a banned host, who gets the series back if unbanned
    column("banned_host_id", Key, ForeignKey("players.id"), nullable=True),
    # raised by every publicly visible change, to invalidate cached replies
    column("revision", BigInteger, server_default="0"),
    column("cohost_ids", Text, server_default=""),  # separated by spaces; in this row so that its lock guards them
    column("shows_external_ids", Boolean, server_default=false()),
    Index("series_by_banned_host", "banned_host_id"),
    Index("series_by_host_and_end", "host_id", "ends_on"),
    Index("series_by_age", "public", "created_at", "id"),
    Index("series_by_host", "host_id"),
)

members = clustered_table(
    "members",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("joined_at", BigInteger),
    column("removed", Boolean),
    # true once the player joins or plays; false if only admitted by a host
    column("has_accepted", Boolean, server_default=false()),
    Index("members_by_player", "player_id"),
    Index("members_by_age", "series_id", "joined_at", "player_id"),
)

# Players whose name a host has hidden. Unlike a row of `members`, this outlasts leaving the series.
hidden_names = clustered_table(
    "hidden_names",
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
)

challenges = table(
    "challenges",
    column("id", Key, ForeignKey("seals.id"), primary_key=True),
    column("variant", Key),
    column("date", Key),
    column("options", Text),
    column("deal", Text),
    # moves in the solver's win; null if a host picked the deal, or each player gets their own shuffle
    column("par", Integer, nullable=True),
    column("series_id", Key, ForeignKey("series.id")),
    column("opens_at", BigInteger),
    column("dealer_id", Key, ForeignKey("players.id"), nullable=True),
    column("certificate", Text, nullable=True),
    column("own_shuffle", Boolean, server_default=false()),
    column("place_expired", Boolean, server_default=false()),
    # if a host picked the deal: the hosts at that time, with spaces between, and then a line for each later co-host
    column("staff_ids", Text, server_default=""),
    UniqueConstraint("series_id", "date", name="challenges_by_date"),
    Index("challenges_by_dealer", "dealer_id"),
)

# A deal found ahead of time, for a challenge that nobody has asked for yet. `deal` is null during the search.
ready_deals = table(
    "ready_deals",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("date", Key, primary_key=True),
    column("deal", Text, nullable=True),
    column("par", Integer, nullable=True),
    column("expires_at", BigInteger),
)

# The games that a challenge's certificate covers, each with its log's last hash (`head`), which is null if damaged.
checked_attempts = clustered_table(
    "checked_attempts",
    column("challenge_id", Key, ForeignKey("challenges.id"), primary_key=True),
    column("game_id", Key, primary_key=True),
    column("head", Text, nullable=True),
)

# The history of hosts' and the operator's decisions on each attempt. A null `reason` restored the attempt to its
# leaderboard. Rows are never changed or deleted.
rulings = table(
    "rulings",
    column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    column("number", Integer, primary_key=True),
    column("by", Text),
    column("reason", Text, nullable=True),
    column("at", BigInteger),
)

# Players all of whose attempts in a week or a month are excluded.
period_exclusions = table(
    "period_exclusions",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("by", Text),
    column("reason", Text),
    column("at", BigInteger),
    # attempts up to this date are not excluded, since their standings were already final
    column("spared_until", Key, nullable=True),
    Index("period_exclusions_by_player", "player_id"),
)

# The attempts that are excluded now. Derived from `rulings`, `period_exclusions`, bans, and who picked the deal.
exclusions = table(
    "exclusions",
    column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    column("challenge_id", Key, ForeignKey("challenges.id")),
    column("by", Text),
    column("reason", Text),
    column("at", BigInteger),
    Index("exclusions_by_challenge", "challenge_id"),
)

# The leaderboards: one row per ranked attempt, which the primary key sorts by rank. `tiebreak` is the move count of a
# win, and otherwise 0.
placings = clustered_table(
    "placings",
    column("challenge_id", Key, ForeignKey("challenges.id"), primary_key=True),
    column("score", Integer, primary_key=True),
    column("tiebreak", Integer, primary_key=True),
    column("elapsed_ms", BigInteger, primary_key=True),
    column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    UniqueConstraint("game_id", name="placings_by_game"),
)

# The number of `placings` rows with each score and tiebreak, so that finding a rank needs no full count.
tallies = clustered_table(
    "tallies",
    column("challenge_id", Key, ForeignKey("challenges.id"), primary_key=True),
    column("score", Integer, primary_key=True),
    column("tiebreak", Integer, primary_key=True),
    column("finishers", Integer),
)

# Counters of a challenge's attempts: started, won, by new players, and so on. See `hosting/activity.py`.
activity_counts = clustered_table(
    "activity_counts",
    column("challenge_id", Key, primary_key=True),
    column("kind", Key, primary_key=True),
    column("shard", Integer, primary_key=True),
    column("attempts", Integer),
)

# Each player's totals over a period: `all`, a month or an ISO week. Missing a challenge changes no row.
standings = clustered_table(
    "standings",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("player_id", Key, primary_key=True),
    column("cleared", Integer),
    column("won", Integer),
    column("played", Integer),
    Index("standings_by_merit", "series_id", "period", "cleared", "won", "player_id"),
)

# Players per range of results in `standings`, so that finding a rank needs no full count. See `contests/rank_bands.py`.
standing_bands = clustered_table(
    "standing_bands",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("width", Integer, primary_key=True),
    column("band", BigInteger, primary_key=True),
    column("players", Integer),
)

# One row per streak: the first and last numbers of consecutive challenges in which a player moved and was ranked.
streaks = clustered_table(
    "streaks",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("player_id", Key, primary_key=True),
    column("first", Integer, primary_key=True),
    column("last", Integer),
)


# Each series' feed of events. `seq` is assigned while the series is locked.
events = clustered_table(
    "events",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("seq", BigInteger, primary_key=True),
    column("id", Key),
    column("type", Text),
    column("at", BigInteger),
    column("data", Text),
    Index("events_by_age", "at"),
)

# Weeks and months that still need their `table.closed` event. A job checks each at `due_at`.
closing_periods = table(
    "closing_periods",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("due_at", BigInteger),
    Index("closing_periods_by_time", "due_at"),
)

# One Merkle tree per period's standings. `root` is null until the period has closed and the job has built the tree.
trees = table(
    "trees",
    column("series_id", Key, ForeignKey("series.id"), primary_key=True),
    column("period", Key, primary_key=True),
    column("due_at", BigInteger, nullable=True),  # when the tree-building job should next check this row
    # identifies the current build; an exclusion clears it, which aborts a build or download under way
    column("build_id", Key, nullable=True),
    column("root", Text, nullable=True),
    column("rows", Integer, nullable=True),
    column("proof_bytes", BigInteger, nullable=True),
    Index("trees_by_time", "due_at"),
)

# The nodes of each Merkle tree, laid out as in `records/merkle.py`. `player_id` is set only on leaves.
tree_nodes = clustered_table(
    "tree_nodes",
    column("series_id", Key, primary_key=True),
    column("period", Key, primary_key=True),
    column("level", Integer, primary_key=True),
    column("position", Integer, primary_key=True),
    column("hash", Text),
    column("player_id", Key, nullable=True),
    Index("tree_nodes_by_player", "player_id", "series_id", "period"),
)

# A single row that identifies this copy of the database, so that a starting node can detect a restore from backup.
database_identity = table(
    "database_identity",
    column("identity", Text, nullable=True),  # null until a node first starts, and blank in a backup
    column("restored_at", BigInteger, nullable=True),
)

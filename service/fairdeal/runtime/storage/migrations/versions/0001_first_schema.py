"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

# A move reads only the game's row, so an edit to an old entry is made to show there, where the receipt covers it.
_MARK_EDITED = "UPDATE games SET log_edited = true WHERE id = OLD.game_id;"
ROUTINES = {
    "sqlite": [
        f"CREATE TRIGGER entry_changed AFTER UPDATE ON entries BEGIN {_MARK_EDITED} END",
        f"CREATE TRIGGER entry_deleted AFTER DELETE ON entries BEGIN {_MARK_EDITED} END",
    ],
    "postgresql": [
        f"CREATE FUNCTION mark_log_edited() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {_MARK_EDITED} RETURN NULL; "
        "END $$",
        "CREATE TRIGGER entry_edited AFTER UPDATE OR DELETE ON entries FOR EACH ROW EXECUTE FUNCTION mark_log_edited()",
        # SQLite gets its clock from each connection.
        "CREATE FUNCTION fairdeal_now() RETURNS bigint LANGUAGE sql VOLATILE "
        "AS 'SELECT floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint'",
    ],
}


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("external_id", KEY, nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("banned", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("external_id", name="players_by_external_id"),
    )
    op.create_table(
        "rate_counters",
        sa.Column("key", KEY, nullable=False),
        sa.Column("used", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "seals",
        sa.Column("id", KEY, nullable=False),
        sa.Column("opens_at", sa.BigInteger(), nullable=False),
        sa.Column("opened", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "challenges",
        sa.Column("id", KEY, nullable=False),
        sa.Column("variant", KEY, nullable=False),
        sa.Column("date", KEY, nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("par", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["id"],
            ["seals.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("variant", "date", name="challenges_by_date"),
    )
    op.create_table(
        "idempotency_keys",
        sa.Column("player_id", KEY, nullable=False),
        sa.Column("key", KEY, nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("resource_id", KEY, nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("player_id", "key"),
    )
    op.create_index("idempotency_keys_by_expiry", "idempotency_keys", ["expires_at"], unique=False)
    op.create_table(
        "matches",
        sa.Column("id", KEY, nullable=False),
        sa.Column("variant", KEY, nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("max_players", sa.Integer(), nullable=False),
        sa.Column("time_limit_s", sa.Integer(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("winnable", sa.Boolean(), nullable=False),
        sa.Column("host_id", KEY, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=True),
        sa.Column("deals", sa.Text(), nullable=True),
        sa.Column("rematch_of", KEY, nullable=True),
        sa.ForeignKeyConstraint(
            ["host_id"],
            ["players.id"],
        ),
        sa.ForeignKeyConstraint(
            ["id"],
            ["seals.id"],
        ),
        sa.ForeignKeyConstraint(
            ["rematch_of"],
            ["matches.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("rematch_of", name="matches_by_original"),
    )
    op.create_index("matches_by_age", "matches", ["public", "created_at", "id"], unique=False)
    op.create_table(
        "tokens",
        sa.Column("hash", KEY, nullable=False),
        sa.Column("id", KEY, nullable=False),
        sa.Column("player_id", KEY, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("hash"),
        sqlite_with_rowid=False,
    )
    op.create_index("tokens_by_player", "tokens", ["player_id", "created_at", "id"], unique=False)
    op.create_table(
        "games",
        sa.Column("id", KEY, nullable=False),
        sa.Column("player_id", KEY, nullable=False),
        sa.Column("variant", KEY, nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("winnable", sa.Boolean(), nullable=False),
        sa.Column("challenge_id", KEY, nullable=True),
        sa.Column("challenge_date", KEY, nullable=True),
        sa.Column("match_id", KEY, nullable=True),
        sa.Column("round", sa.Integer(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("deadline", sa.BigInteger(), nullable=True),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("commitment", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("move_count", sa.Integer(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.Text(), nullable=False),
        sa.Column("effects", sa.Text(), nullable=False),
        sa.Column("head", sa.Text(), nullable=False),
        sa.Column("receipt", sa.Text(), nullable=False),
        sa.Column("log_edited", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["challenge_id"],
            ["challenges.id"],
        ),
        sa.ForeignKeyConstraint(
            ["match_id"],
            ["matches.id"],
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "games_by_challenge",
        "games",
        ["challenge_id", "player_id"],
        unique=True,
        sqlite_where=sa.text("challenge_id IS NOT NULL"),
        postgresql_where=sa.text("challenge_id IS NOT NULL"),
    )
    op.create_index(
        "games_by_match",
        "games",
        ["match_id", "player_id", "round"],
        unique=True,
        sqlite_where=sa.text("match_id IS NOT NULL"),
        postgresql_where=sa.text("match_id IS NOT NULL"),
    )
    op.create_index("games_by_player", "games", ["player_id", "created_at", "id"], unique=False)
    op.create_table(
        "seats",
        sa.Column("match_id", KEY, nullable=False),
        sa.Column("player_id", KEY, nullable=False),
        sa.Column("arrival", sa.Integer(), nullable=False),
        sa.Column("has_left", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"],
            ["matches.id"],
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("match_id", "player_id"),
    )
    op.create_index("seats_by_player", "seats", ["player_id"], unique=False)
    op.create_table(
        "tallies",
        sa.Column("challenge_id", KEY, nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("tiebreak", sa.Integer(), nullable=False),
        sa.Column("finishers", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["challenge_id"],
            ["challenges.id"],
        ),
        sa.PrimaryKeyConstraint("challenge_id", "score", "tiebreak"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "analyses",
        sa.Column("game_id", KEY, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("analysis", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id"),
    )
    op.create_table(
        "entries",
        sa.Column("game_id", KEY, nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"],
            ["games.id"],
        ),
        sa.PrimaryKeyConstraint("game_id", "seq"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "hints",
        sa.Column("game_id", KEY, nullable=False),
        sa.Column("position", sa.Text(), nullable=False),
        sa.Column("solution", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id"),
    )
    op.create_table(
        "placings",
        sa.Column("challenge_id", KEY, nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("tiebreak", sa.Integer(), nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger(), nullable=False),
        sa.Column("game_id", KEY, nullable=False),
        sa.ForeignKeyConstraint(
            ["challenge_id"],
            ["challenges.id"],
        ),
        sa.ForeignKeyConstraint(
            ["game_id"],
            ["games.id"],
        ),
        sa.PrimaryKeyConstraint("challenge_id", "score", "tiebreak", "elapsed_ms", "game_id"),
        sa.UniqueConstraint("game_id", name="placings_by_game"),
        sqlite_with_rowid=False,
    )
    for statement in ROUTINES[op.get_bind().dialect.name]:
        op.get_bind().exec_driver_sql(statement)

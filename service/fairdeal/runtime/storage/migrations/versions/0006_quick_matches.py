"""Matches that start by themselves, the queue for quick ones, and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("matches", sa.Column("auto_start", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("quick", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("barred_by", sa.Text))
    op.add_column("seats", sa.Column("departure", sa.Integer))

    op.create_table(
        "tickets",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("match_id", KEY, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("variant", KEY, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("asked_at", sa.BigInteger),
    )
    op.create_index("tickets_by_match", "tickets", ["match_id"])
    op.create_index("tickets_waiting", "tickets", ["variant", "asked_at"])

    op.create_table(
        "rating_changes",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("variant", KEY, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("match_id", KEY, sa.ForeignKey("matches.id"), nullable=False),
        sa.Column("opponent_id", KEY, nullable=False),
        sa.Column("rated_at", sa.BigInteger, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        sa.UniqueConstraint("match_id", "player_id", name="rating_changes_by_match"),
    )
    op.create_index("rating_changes_by_pair", "rating_changes", ["player_id", "opponent_id", "rated_at"])

    op.create_table(
        "ratings",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("variant", KEY, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Column("opponents", sa.Integer, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
    )
    op.create_index("ratings_by_merit", "ratings", ["variant", "listed", "rating", "player_id"])

    op.create_table(
        "rating_bands",
        sa.Column("variant", KEY, primary_key=True),
        sa.Column("width", sa.Integer, primary_key=True),
        sa.Column("band", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )

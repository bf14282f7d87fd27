"""Attempts that have ended and have yet to be counted."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "uncounted_attempts",
        sa.Column("challenge_id", KEY, primary_key=True),
        sa.Column("game_id", KEY, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )

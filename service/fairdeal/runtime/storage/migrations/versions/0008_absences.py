"""Who has been missing quick matches, and indexes for a player's seats in order and for matches just started."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "absences",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("in_a_row", sa.Integer, nullable=False),
        sa.Column("last_at", sa.BigInteger, nullable=False),
    )
    op.create_index("seats_in_order", "seats", ["player_id", "match_id"])
    op.create_index("matches_by_start", "matches", ["started_at"])

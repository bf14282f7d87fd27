"""Own shuffles, the terms of a season, exclusions for a period, and each series' feed of events."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    for table in ("series", "challenges"):
        for term in ("own_shuffle", "place_expired"):
            op.add_column(table, sa.Column(term, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("series", sa.Column("best", sa.Integer))

    op.create_table(
        "period_exclusions",
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), primary_key=True),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("period", KEY, primary_key=True),
        sa.Column("by", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_index("period_exclusions_by_player", "period_exclusions", ["player_id"])

    op.create_table(
        "events",
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), primary_key=True),
        sa.Column("seq", sa.BigInteger, primary_key=True),
        sa.Column("id", KEY, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("events_by_age", "events", ["at"])

    op.create_table(
        "closing_periods",
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), primary_key=True),
        sa.Column("period", KEY, primary_key=True),
        sa.Column("due_at", sa.BigInteger, nullable=False),
    )
    op.create_index("closing_periods_by_time", "closing_periods", ["due_at"])

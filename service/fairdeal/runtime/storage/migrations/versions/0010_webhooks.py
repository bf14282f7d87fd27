"""Webhooks."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "webhooks",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), nullable=False),
        sa.Column("owner_id", KEY, sa.ForeignKey("players.id")),
        sa.Column("handed_over_at", sa.BigInteger),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("types", sa.Text),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("delivered_seq", sa.BigInteger, nullable=False),
        sa.Column("last_error", sa.Text),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("failing_since", sa.BigInteger),
        sa.Column("next_try_at", sa.BigInteger, nullable=False),
        sa.Column("lease", KEY),
    )
    op.create_index("webhooks_by_series", "webhooks", ["series_id"])
    op.create_index("webhooks_by_owner", "webhooks", ["owner_id"])

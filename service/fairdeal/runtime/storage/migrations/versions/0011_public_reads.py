"""A revision for each series, and deals that are found ahead of time."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("series", sa.Column("revision", sa.BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "ready_deals",
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), primary_key=True),
        sa.Column("date", KEY, primary_key=True),
        sa.Column("deal", sa.Text),
        sa.Column("par", sa.Integer),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )

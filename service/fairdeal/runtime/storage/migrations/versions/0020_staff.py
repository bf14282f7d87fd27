"""Co-hosts, hidden names, and hosts who may see external ids."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("series", sa.Column("cohost_ids", sa.Text, nullable=False, server_default=""))
    op.add_column("series", sa.Column("shows_external_ids", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("challenges", sa.Column("staff_ids", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "hidden_names",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), primary_key=True),
        sqlite_with_rowid=False,
    )

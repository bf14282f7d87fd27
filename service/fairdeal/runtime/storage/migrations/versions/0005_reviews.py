"""Reviews are kept. Kept analyses are dropped, to be worked out again with the `complete` that they lack."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("game_id", KEY, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("review", sa.Text, nullable=False),
    )
    op.execute("DELETE FROM analyses")

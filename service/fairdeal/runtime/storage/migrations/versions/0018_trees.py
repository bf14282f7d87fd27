"""The Merkle trees of closed tables. Those that earlier releases closed are left for the job process to build."""

from datetime import date

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    trees = op.create_table(
        "trees",
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), primary_key=True),
        sa.Column("period", KEY, primary_key=True),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("build_id", KEY),
        sa.Column("root", sa.Text),
        sa.Column("rows", sa.Integer),
        sa.Column("proof_bytes", sa.BigInteger),
    )
    op.create_index("trees_by_time", "trees", ["due_at"])
    op.create_table(
        "tree_nodes",
        sa.Column("series_id", KEY, primary_key=True),
        sa.Column("period", KEY, primary_key=True),
        sa.Column("level", sa.Integer, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("player_id", KEY),
        sqlite_with_rowid=False,
    )
    op.create_index("tree_nodes_by_player", "tree_nodes", ["player_id", "series_id", "period"])
    certified = op.get_bind().execute(sa.text("SELECT series_id, date FROM challenges WHERE certificate IS NOT NULL"))
    tables = {(key, p) for key, day in certified for p in ("all", day[:7], f"{date.fromisoformat(day):%G-W%V}")}
    op.bulk_insert(trees, [{"series_id": key, "period": period} for key, period in tables])
    op.execute("UPDATE trees SET due_at = fairdeal_now()")

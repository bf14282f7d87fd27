"""Tokens that expire, pairing codes, locked names, and what is kept of an erased player."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("players", sa.Column("name_locked", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("players_by_name", "players", ["name"])

    op.add_column("tokens", sa.Column("expires_at", sa.BigInteger))
    expires = sa.text("expires_at IS NOT NULL")
    op.create_index("tokens_by_expiry", "tokens", ["expires_at"], sqlite_where=expires, postgresql_where=expires)

    op.create_table(
        "pairings",
        sa.Column("hash", KEY, primary_key=True),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("token_hash", KEY, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_index("pairings_by_player", "pairings", ["player_id"])

    op.create_table(
        "erasures",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("external_hash", KEY, nullable=False),
        sa.Column("successor_id", KEY, sa.ForeignKey("players.id")),
    )
    op.create_index("erasures_by_hash", "erasures", ["external_hash"])
    op.create_index("erasures_by_successor", "erasures", ["successor_id"])

"""Tokens get a label and the stamp of the key that made them, and a pairing code needs no token."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("label", sa.Text))
    op.add_column("tokens", sa.Column("key_stamp", sa.Text))
    op.execute("UPDATE tokens SET key_stamp = '' WHERE player_id IN (SELECT id FROM players WHERE external_id != '')")
    pending = sa.text("key_stamp = ''")
    op.create_index("tokens_to_stamp", "tokens", ["key_stamp"], sqlite_where=pending, postgresql_where=pending)
    with op.batch_alter_table("pairings") as pairings:
        pairings.alter_column("token_hash", nullable=True)

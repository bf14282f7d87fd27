"""Record how far each contest has been settled, and when a match's host was last seen."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.execute("ALTER TABLE seals RENAME COLUMN opens_at TO ends_at")
    op.add_column("seals", sa.Column("kind", sa.Text(), nullable=False, server_default="match"))
    op.add_column("seals", sa.Column("opened_at", sa.BigInteger()))
    op.add_column("seals", sa.Column("checked_up_to", KEY, nullable=False, server_default=""))
    op.add_column("seals", sa.Column("settled", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE seals SET kind = 'challenge' WHERE id IN (SELECT id FROM challenges)")
    op.execute("UPDATE seals SET opened_at = fairdeal_now() WHERE opened")
    op.execute(
        "UPDATE seals SET settled = true WHERE opened AND kind = 'match' "
        "AND NOT EXISTS (SELECT 1 FROM games WHERE match_id = seals.id AND status = 'playing')"
    )
    op.create_index("seals_unsettled", "seals", ["settled", "ends_at"])
    op.add_column("matches", sa.Column("host_seen_at", sa.BigInteger()))

"""When each player of a lobby was last seen, where only its host's time was kept."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("seats", sa.Column("seen_at", sa.BigInteger, nullable=False, server_default="0"))
    op.execute(
        "UPDATE seats SET seen_at = (SELECT coalesce(host_seen_at, created_at) FROM matches WHERE id = match_id)"
    )
    op.drop_column("matches", "host_seen_at")

"""The database's identity, by which a restore is noticed."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table("database_identity", sa.Column("identity", sa.Text), sa.Column("restored_at", sa.BigInteger))
    op.execute("INSERT INTO database_identity VALUES (NULL, NULL)")

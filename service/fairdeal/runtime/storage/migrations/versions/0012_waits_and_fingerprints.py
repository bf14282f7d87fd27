"""When a webhook's wait began, idempotency keys for the admin key, and rows that 1.1.0 wrote in another form."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_LAST_RULING = "FROM rulings WHERE game_id = exclusions.game_id ORDER BY number DESC LIMIT 1"


def upgrade() -> None:
    op.add_column("webhooks", sa.Column("waiting_since", sa.BigInteger, nullable=False, server_default="0"))
    op.execute("UPDATE webhooks SET waiting_since = next_try_at WHERE failures = 0")

    # Fingerprints are now taken another way. A key keeps its resource, and with no fingerprint matches any request.
    op.execute("CREATE TEMPORARY TABLE kept AS SELECT player_id, key, resource_id, expires_at FROM idempotency_keys")
    op.drop_table("idempotency_keys")
    op.create_table(
        "idempotency_keys",
        sa.Column("player_id", KEY, primary_key=True),
        sa.Column("key", KEY, primary_key=True),
        sa.Column("resource_id", KEY, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("fingerprint", sa.Text),
        sa.Index("idempotency_keys_by_expiry", "expires_at"),
    )
    op.execute("INSERT INTO idempotency_keys SELECT *, NULL FROM kept")
    op.drop_table("kept")

    # A review without each move's luck is worked out again, and a ban no longer hides a host's ruling.
    op.execute("""DELETE FROM reviews WHERE review NOT LIKE '%"course":[%"luck"%'""")
    op.execute(
        f"""UPDATE exclusions SET ("by", reason, at) = (SELECT "by", reason, at {_LAST_RULING})
        WHERE "by" = 'ban' AND (SELECT reason {_LAST_RULING}) IS NOT NULL"""
    )

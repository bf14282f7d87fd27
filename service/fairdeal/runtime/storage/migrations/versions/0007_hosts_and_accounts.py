"""The operator's locks on a series, who joined one of their own accord, and account changes still to be followed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("series", sa.Column("handed_over_at", sa.BigInteger))
    for name in ("name_locked", "public_locked"):
        op.add_column("series", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    # Alembic would add the foreign key in a second statement, which SQLite does not have.
    op.execute(f"ALTER TABLE series ADD banned_host_id {KEY.compile(op.get_bind().dialect)} REFERENCES players (id)")
    op.create_index("series_by_banned_host", "series", ["banned_host_id"])
    op.create_index("series_by_host_and_end", "series", ["host_id", "ends_on"])

    op.add_column("members", sa.Column("has_accepted", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(
        "UPDATE members SET has_accepted = true "
        "WHERE EXISTS (SELECT 1 FROM series WHERE id = members.series_id AND host_id = members.player_id) "
        "OR EXISTS (SELECT 1 FROM games JOIN challenges ON challenges.id = games.challenge_id "
        "WHERE games.player_id = members.player_id AND challenges.series_id = members.series_id)"
    )

    op.create_table(
        "account_changes",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("made_at", sa.BigInteger, nullable=False),
    )
    # An erasure may have been interrupted before there was this list.
    op.execute("INSERT INTO account_changes SELECT id, id, 0 FROM players WHERE name IS NULL")

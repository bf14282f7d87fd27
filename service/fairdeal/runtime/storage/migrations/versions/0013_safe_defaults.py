"""The dailies place expired attempts, and a week's exclusion can spare the days of a final month."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    # A challenge copies the term when it is dealt, so the dates that have been dealt keep theirs.
    op.execute("UPDATE series SET place_expired = true WHERE tz IS NULL")
    op.add_column("period_exclusions", sa.Column("spared_until", KEY))

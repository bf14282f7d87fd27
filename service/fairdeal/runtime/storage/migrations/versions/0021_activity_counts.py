"""Stored counts of each challenge's attempts, for a series' activity."""

from collections import Counter
from datetime import date

import sqlalchemy as sa
from alembic import op

from fairdeal.common.periods import periods_of

revision = "0021"
down_revision = "0020"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

# An attempt that has yet to be counted gets its status when it is.
ATTEMPTS = """SELECT challenge_id, status, day, before, count(*) FROM (
    SELECT g.challenge_id, CASE WHEN u.game_id IS NULL THEN g.status ELSE 'playing' END AS status, c.date AS day,
        lag(c.date) OVER (PARTITION BY c.series_id, g.player_id ORDER BY c.date) AS before
    FROM games g JOIN challenges c ON c.id = g.challenge_id
    LEFT JOIN uncounted_attempts u ON u.challenge_id = c.id AND u.game_id = g.id
) AS attempts GROUP BY challenge_id, status, day, before"""


def upgrade() -> None:
    table = op.create_table(
        "activity_counts",
        sa.Column("challenge_id", KEY, primary_key=True),
        sa.Column("kind", KEY, primary_key=True),
        sa.Column("shard", sa.Integer, primary_key=True),
        sa.Column("attempts", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    counts = Counter[tuple[str, str]]()
    for challenge_id, status, day, before, count in op.get_bind().exec_driver_sql(ATTEMPTS):
        seen = periods_of(date.fromisoformat(before)) if before else ()
        for kind in {"started", status, *periods_of(date.fromisoformat(day))} - {"playing", *seen}:
            counts[challenge_id, kind] += count
    op.bulk_insert(table, [dict(zip(table.c.keys(), (*key, 0, count), strict=True)) for key, count in counts.items()])

"""Release 2.0.0: jobs that derive, Merkle trees, co-hosts, labelled tokens, and safer defaults."""

from collections import Counter
from datetime import date

import sqlalchemy as sa
from alembic import op

from fairdeal.common.periods import periods_of

revision = "0012"
down_revision = "0011"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_LAST_RULING = "FROM rulings WHERE game_id = exclusions.game_id ORDER BY number DESC LIMIT 1"
_LAST_SEEN = "SELECT coalesce(host_seen_at, created_at) FROM matches WHERE id = match_id"
_ATTEMPTS = """SELECT challenge_id, status, day, before, count(*) FROM (
    SELECT g.challenge_id, g.status, c.date AS day,
        lag(c.date) OVER (PARTITION BY c.series_id, g.player_id ORDER BY c.date) AS before
    FROM games g JOIN challenges c ON c.id = g.challenge_id
) AS attempts GROUP BY challenge_id, status, day, before"""


def upgrade() -> None:
    _change_requests_and_tokens()
    _change_contests()
    _add_trees()
    _add_counts()
    op.create_table("database_identity", sa.Column("identity", sa.Text), sa.Column("restored_at", sa.BigInteger))
    op.execute("INSERT INTO database_identity VALUES (NULL, NULL)")


def _change_requests_and_tokens() -> None:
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

    op.add_column("tokens", sa.Column("label", sa.Text))
    op.add_column("tokens", sa.Column("key_stamp", sa.Text))
    op.execute("UPDATE tokens SET key_stamp = '' WHERE player_id IN (SELECT id FROM players WHERE external_id != '')")
    pending = sa.text("key_stamp = ''")
    op.create_index("tokens_to_stamp", "tokens", ["key_stamp"], sqlite_where=pending, postgresql_where=pending)
    with op.batch_alter_table("pairings") as pairings:
        pairings.alter_column("token_hash", nullable=True)


def _change_contests() -> None:
    op.add_column("webhooks", sa.Column("waiting_since", sa.BigInteger, nullable=False, server_default="0"))
    op.execute("UPDATE webhooks SET waiting_since = next_try_at WHERE failures = 0")

    # Each player of a lobby has a time when they were last seen, where only its host had.
    op.add_column("seats", sa.Column("seen_at", sa.BigInteger, nullable=False, server_default="0"))
    op.execute(f"UPDATE seats SET seen_at = ({_LAST_SEEN})")
    op.drop_column("matches", "host_seen_at")

    # The dailies place expired attempts. A challenge copies the term when it is dealt, so those dealt keep theirs.
    op.execute("UPDATE series SET place_expired = true WHERE tz IS NULL")
    op.add_column("period_exclusions", sa.Column("spared_until", KEY))
    op.add_column("series", sa.Column("handed_over_by", KEY))
    op.add_column("series", sa.Column("cohost_ids", sa.Text, nullable=False, server_default=""))
    op.add_column("series", sa.Column("shows_external_ids", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("challenges", sa.Column("staff_ids", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "hidden_names",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("series_id", KEY, sa.ForeignKey("series.id"), primary_key=True),
        sqlite_with_rowid=False,
    )

    # A review without each move's luck is worked out again, and a ban no longer hides a host's ruling.
    op.execute("""DELETE FROM reviews WHERE review NOT LIKE '%"course":[%"luck"%'""")
    op.execute(
        f"""UPDATE exclusions SET ("by", reason, at) = (SELECT "by", reason, at {_LAST_RULING})
        WHERE "by" = 'ban' AND (SELECT reason {_LAST_RULING}) IS NOT NULL"""
    )


def _add_trees() -> None:
    """The trees of the tables that earlier releases closed are left for the job process to build."""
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
    tables = {(key, period) for key, day in certified for period in periods_of(date.fromisoformat(day))}
    op.bulk_insert(trees, [{"series_id": key, "period": period} for key, period in tables])
    op.execute("UPDATE trees SET due_at = fairdeal_now()")


def _add_counts() -> None:
    op.create_table(
        "uncounted_attempts",
        sa.Column("challenge_id", KEY, primary_key=True),
        sa.Column("game_id", KEY, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    table = op.create_table(
        "activity_counts",
        sa.Column("challenge_id", KEY, primary_key=True),
        sa.Column("kind", KEY, primary_key=True),
        sa.Column("shard", sa.Integer, primary_key=True),
        sa.Column("attempts", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    counts = Counter[tuple[str, str]]()
    for challenge_id, status, day, before, count in op.get_bind().exec_driver_sql(_ATTEMPTS):
        seen = periods_of(date.fromisoformat(before)) if before else ()
        for kind in {"started", status, *periods_of(date.fromisoformat(day))} - {"playing", *seen}:
            counts[challenge_id, kind] += count
    op.bulk_insert(table, [dict(zip(table.c.keys(), (*key, 0, count), strict=True)) for key, count in counts.items()])

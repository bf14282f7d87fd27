"""Series. The two dailies become the built-in ones, with standings and streaks that include their old days."""

from datetime import date
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_FIRST_DAY = date(1970, 1, 1)
_WINDOW_MS = 50 * 3600 * 1000
_BUILT_IN = {
    "golf": ("Daily Golf", '{"queens_on_kings":false,"wrap":false}'),
    "yukon": ("Daily Yukon", '{"auto_aces":true}'),
}

_PLACED = "placings JOIN games ON games.id = placings.game_id JOIN old_days ON old_days.id = placings.challenge_id"
_FILLING = [
    """INSERT INTO members SELECT variant, player_id, min(games.created_at), false
       FROM games JOIN players ON players.id = player_id
       WHERE challenge_id IS NOT NULL AND name IS NOT NULL GROUP BY variant, player_id""",
    """INSERT INTO exclusions SELECT games.id, challenge_id, 'ban', 'The player is banned.', fairdeal_now()
       FROM players JOIN games ON players.id = player_id WHERE banned AND challenge_id IS NOT NULL""",
    f"""CREATE TEMPORARY TABLE old_placings AS
        SELECT games.variant, player_id, number, month, week, move_count,
               CASE games.variant WHEN 'golf' THEN 35 ELSE 52 END - placings.score AS cleared,
               CASE placings.score WHEN 0 THEN 1 ELSE 0 END AS won
        FROM {_PLACED}""",
    *(
        f"""INSERT INTO standings SELECT variant, {period}, player_id, sum(cleared), sum(won), count(*)
            FROM old_placings GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
        for period in ("CAST('all' AS text)", "month", "week")
    ),
    *(
        f"""INSERT INTO standing_bands
            SELECT series_id, period, {width}, (CAST(cleared AS bigint) * 65536 + won) >> {width}, count(*)
            FROM standings GROUP BY 1, 2, 4"""
        for width in (0, 19, 24)
    ),
    # Along a run, a challenge's number and its place among the player's placings go up together.
    """INSERT INTO streaks SELECT variant, player_id, min(number), max(number) FROM (
           SELECT variant, player_id, number,
                  number - row_number() OVER (PARTITION BY variant, player_id ORDER BY number) AS run
           FROM old_placings WHERE move_count > 0
       ) AS numbered GROUP BY variant, player_id, run""",
    "DROP TABLE old_placings",
    "DROP TABLE old_days",
]


def upgrade() -> None:
    _create_series()
    if op.get_bind().dialect.name == "sqlite":
        _rebuild_challenges()
    else:
        _alter_challenges()
    op.create_index("challenges_by_dealer", "challenges", ["dealer_id"])
    _create_boards()
    _list_old_days()
    for statement in _FILLING:
        op.execute(statement)
    op.create_index("standings_by_merit", "standings", ["series_id", "period", "cleared", "won", "player_id"])
    op.create_index("members_by_player", "members", ["player_id"])
    op.create_index("members_by_age", "members", ["series_id", "joined_at", "player_id"])


def _column(name: str, *definition: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *definition, **{"nullable": False, **options})


def _id_of(table: str, name: str, **options: Any) -> sa.Column[Any]:
    return _column(name, KEY, sa.ForeignKey(f"{table}.id"), **options)


def _create_series() -> None:
    series = op.create_table(
        "series",
        _column("id", KEY, primary_key=True),
        _column("name", sa.Text()),
        _column("variant", KEY),
        _column("options", sa.Text()),
        _column("tz", sa.Text(), nullable=True),
        _column("period_days", sa.Integer()),
        _column("starts_on", KEY),
        _column("ends_on", KEY, nullable=True),
        _column("difficulty", sa.Text(), nullable=True),
        _column("invite_only", sa.Boolean()),
        _column("public", sa.Boolean()),
        _id_of("players", "host_id", nullable=True),
        _column("invite", sa.Text(), nullable=True),
        _column("created_at", sa.BigInteger()),
        sa.Index("series_by_age", "public", "created_at", "id"),
        sa.Index("series_by_host", "host_id"),
    )
    terms = {"period_days": 1, "starts_on": str(_FIRST_DAY), "invite_only": False, "public": True}
    for variant, (name, options) in _BUILT_IN.items():
        named = {"id": variant, "name": name, "variant": variant, "options": options}
        op.execute(series.insert().values(**named, **terms, created_at=sa.func.fairdeal_now()))
    op.create_table(
        "members",
        _id_of("series", "series_id", primary_key=True),
        _id_of("players", "player_id", primary_key=True),
        _column("joined_at", sa.BigInteger()),
        _column("removed", sa.Boolean()),
        sqlite_with_rowid=False,
    )


def _rebuild_challenges() -> None:
    """SQLite cannot drop a constraint. Games point at nothing only until their challenges are put back."""
    op.execute("PRAGMA defer_foreign_keys = ON")
    op.execute("CREATE TEMPORARY TABLE old_challenges AS SELECT * FROM challenges")
    op.drop_table("challenges")
    op.create_table(
        "challenges",
        _id_of("seals", "id", primary_key=True),
        _column("variant", KEY),
        _column("date", KEY),
        _column("options", sa.Text()),
        _column("deal", sa.Text()),
        _column("par", sa.Integer(), nullable=True),
        _id_of("series", "series_id"),
        _column("opens_at", sa.BigInteger()),
        _id_of("players", "dealer_id", nullable=True),
        _column("certificate", sa.Text(), nullable=True),
        sa.UniqueConstraint("series_id", "date", name="challenges_by_date"),
    )
    op.execute(
        f"INSERT INTO challenges SELECT old_challenges.*, variant, ends_at - {_WINDOW_MS}, NULL, NULL "
        "FROM old_challenges JOIN seals USING (id)"
    )
    op.execute("DROP TABLE old_challenges")


def _alter_challenges() -> None:
    op.add_column("challenges", _id_of("series", "series_id", nullable=True))
    op.add_column("challenges", sa.Column("opens_at", sa.BigInteger()))
    op.add_column("challenges", _id_of("players", "dealer_id", nullable=True))
    op.add_column("challenges", sa.Column("certificate", sa.Text()))
    op.execute(
        f"UPDATE challenges SET series_id = variant, opens_at = ends_at - {_WINDOW_MS} "
        "FROM seals WHERE seals.id = challenges.id"
    )
    for name, nullable in (("series_id", False), ("opens_at", False), ("par", True)):
        op.alter_column("challenges", name, nullable=nullable)
    op.drop_constraint("challenges_by_date", "challenges")
    op.create_unique_constraint("challenges_by_date", "challenges", ["series_id", "date"])


def _create_boards() -> None:
    op.create_table(
        "checked_attempts",
        _id_of("challenges", "challenge_id", primary_key=True),
        _column("game_id", KEY, primary_key=True),
        _column("head", sa.Text(), nullable=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rulings",
        _id_of("games", "game_id", primary_key=True),
        _column("number", sa.Integer(), primary_key=True),
        _column("by", sa.Text()),
        _column("reason", sa.Text(), nullable=True),
        _column("at", sa.BigInteger()),
    )
    op.create_table(
        "exclusions",
        _id_of("games", "game_id", primary_key=True),
        _id_of("challenges", "challenge_id"),
        _column("by", sa.Text()),
        _column("reason", sa.Text()),
        _column("at", sa.BigInteger()),
        sa.Index("exclusions_by_challenge", "challenge_id"),
    )
    op.create_table(
        "standings",
        _id_of("series", "series_id", primary_key=True),
        *(_column(name, KEY, primary_key=True) for name in ("period", "player_id")),
        *(_column(name, sa.Integer()) for name in ("cleared", "won", "played")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "standing_bands",
        _id_of("series", "series_id", primary_key=True),
        _column("period", KEY, primary_key=True),
        _column("width", sa.Integer(), primary_key=True),
        _column("band", sa.BigInteger(), primary_key=True),
        _column("players", sa.Integer()),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "streaks",
        _id_of("series", "series_id", primary_key=True),
        _column("player_id", KEY, primary_key=True),
        _column("first", sa.Integer(), primary_key=True),
        _column("last", sa.Integer()),
        sqlite_with_rowid=False,
    )


def _list_old_days() -> None:
    """The two databases share no way to find an ISO week, so that is done here."""
    old_days = op.create_table(
        "old_days",
        _column("id", KEY, primary_key=True),
        _column("number", sa.Integer()),
        _column("month", KEY),
        _column("week", KEY),
        prefixes=["TEMPORARY"],
    )
    rows = []
    for challenge_id, text in op.get_bind().exec_driver_sql("SELECT id, date FROM challenges").all():
        day = date.fromisoformat(text)
        rows.append({"id": challenge_id, "number": (day - _FIRST_DAY).days, "month": text[:7], "week": f"{day:%G-W%V}"})
    op.bulk_insert(old_days, rows)

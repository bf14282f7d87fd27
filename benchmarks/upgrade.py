"""How long `fairdeal migrate` takes on a database of 1.0.0 in which every game is an attempt at a daily."""

import argparse
import subprocess
import time
from contextlib import closing
from datetime import date, timedelta

from sqlalchemy import text

from benchmarks.ballast import filling
from benchmarks.rig import databases, installation, report
from fairdeal.common.times import DAY
from fairdeal.records.keys import Keyring, create_key_file
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.schema import migrate
from fairdeal.settings import Settings
from tests.support.servers import FAIRDEAL

DAYS = 200
TURNOUT = 10  # One player in so many plays on any day.

# Ids are scattered and rows padded, as real ones are. Logs are left out: the migration does not read them.
_FILL = [
    """INSERT INTO players WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {players})
       SELECT 'player-' || (i * CAST(7919 AS bigint) % 1000003) || '-xxxxxxxxxx', 'Ballast', NULL, i, false FROM n""",
    """INSERT INTO games SELECT
           ((players.created_at * 7919 + par * 104729) % 1000003)
               || '-' || par || '-' || players.created_at || '-xxxxxxx',
           players.id, variant, options, 'ranked', true, challenges.id, date, NULL, NULL, par, par, deal, '{hash}',
           'lost', 40, 40, (players.created_at * 31 + par * 17) % 23, par,
           '{position}', '[]', '{hash}', '{receipt}', false
       FROM challenges JOIN players
           ON (players.created_at * 7 + par * (1 + players.created_at % 3 * 3)) % {turnout} = 0""",
    "INSERT INTO placings SELECT challenge_id, score, 0, 60000, id FROM games",
    "INSERT INTO tallies SELECT challenge_id, score, 0, count(*) FROM placings GROUP BY challenge_id, score",
]


def fill(env, games):
    settings = Settings.from_environment(env)
    create_key_file(key_file := settings.key_file)
    padding = {"hash": "0" * 64, "position": "KS " * 52, "receipt": Keyring(key_file).sign({"state": "0" * 230})}
    with closing(Database(settings.database_url)) as db:
        migrate(db, up_to="0001")
    with filling(env) as connection:
        for number in range(DAYS):
            day = date(2026, 1, 1) + timedelta(number)
            connection.execute(
                text(f"INSERT INTO seals VALUES ('day-{number}', {(20456 + number) * DAY - DAY // 2}, true)")
            )
            connection.execute(
                text(f"INSERT INTO challenges VALUES ('day-{number}', 'golf', '{day}', '{{}}', '{{}}', {number})")
            )
        for statement in _FILL:
            connection.execute(text(statement.format(players=games * TURNOUT // DAYS, turnout=TURNOUT, **padding)))
        return connection.scalar(text("SELECT count(*) FROM games"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    for name in databases():
        with installation(name) as (environment, _):
            stored = fill(environment, parser.parse_args().games)
            started = time.perf_counter()
            subprocess.run([FAIRDEAL, "migrate", "--quiet"], env=environment, check=True)
            report(f"migrating {stored:,} attempts over {DAYS} days, {name}", time.perf_counter() - started, "s")

"""`fairdeal audit` of one large challenge, beside the last release's audit of the very same games."""

import json
import subprocess
import sys
import time

import click
import httpx

from benchmarks import rig
from benchmarks.ballast import filling
from benchmarks.bundles import add_attempts
from benchmarks.released import RELEASE, released_source, running
from fairdeal.common.times import parse_time
from tests.support.series import DEAL
from tests.support.servers import Server, fairdeal

FAIRDEAL = (sys.executable, "-m", "fairdeal")
PLACE_THE_FINISHED = """
    INSERT INTO placings (challenge_id, score, tiebreak, elapsed_ms, game_id)
    SELECT challenge_id, score, CASE score WHEN 0 THEN move_count ELSE 0 END, updated_at - created_at, id
    FROM games WHERE status <> 'playing'
"""


def seconds_to_audit(env):
    """The made-up attempts have no standings, so the series has a flaw. No game may have one."""
    began = time.perf_counter()
    output = subprocess.run([*FAIRDEAL, "audit", "--json"], env=env, capture_output=True, text=True).stdout
    assert [json.loads(line)["kind"] for line in output.splitlines()] == ["series", "summary"], output[:500]
    return time.perf_counter() - began


def new_challenge(env):
    with Server(env, workers=1, command=(*FAIRDEAL, "serve")) as server, httpx.Client(base_url=server.url) as http:
        http.headers["Authorization"] = f"Bearer {http.post('/v1/players').json()['token']}"
        series = http.post("/v1/series", json={"name": "Club", "variant": "golf"}).json()
        return http.put(f"/v1/series/{series['id']}/challenges/today", json={"deal": DEAL}).json()


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1000, 200_000), default=10_000, show_default=True)
def main(games):
    with released_source() as source:
        for database in rig.databases():
            with rig.installation(database) as (env, _):
                challenge = new_challenge(running(source, env))
                add_attempts(env, challenge["id"], games, parse_time(challenge["closes_at"]))
                with filling(env) as connection:
                    connection.exec_driver_sql(PLACE_THE_FINISHED)
                before = seconds_to_audit(running(source, env))
                fairdeal(env, "migrate").check_returncode()
                now = seconds_to_audit(env)
            print(f"{games:,} attempts, {database}")
            rig.report(f"{RELEASE}'s time ({before:.1f} s) ÷ this one's ({now:.1f} s)", before / now, "×", at_least=3)


if __name__ == "__main__":
    main()

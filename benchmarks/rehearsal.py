"""A newspaper's month ends: readers keep arriving and play whole games, and after midnight check their places.

One node with two workers stands behind nginx with its cache, with rate limits on and PostgreSQL 1 ms away. Each reader
makes the element's own requests. Everything, the readers included, shares this machine's cores.
"""

import asyncio
import statistics
import tempfile
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import click
import psutil

from benchmarks import rig
from benchmarks.ballast import filling
from benchmarks.morning import PAUSE_SECONDS, Midnight, Visitor
from benchmarks.shifted_clock import clock_ahead_by
from tests.support import visit
from tests.support.proxy import proxy_to
from tests.support.servers import Server, fairdeal

SETTING_UP_SECONDS, CHECKS_A_SECOND, PLAYERS_A_DAY = 12, 2, 100_000


class Rehearsal:
    def __init__(self, port, path, midnight, shift):
        self.port, self.path, self.midnight, self.shift = port, path, midnight, shift
        self.statuses, self.moves, self.placed = Counter(), [], []
        self.lengths, self.checked = [], 0
        self.root_after = None

    def names(self):
        day = datetime.fromtimestamp(time.time() + self.shift, UTC).date()
        last_month = day.replace(day=1) - timedelta(days=1)
        return {"series": self.path, "date": day, "month": f"{day:%Y-%m}", "last_month": f"{last_month:%Y-%m}"}

    async def read_and_play(self, number, arrives_at):
        await asyncio.sleep(arrives_at - time.time())
        with closing(Visitor(self.port, number, self.statuses)) as reader, suppress(Midnight):
            await reader.load("/embed.js")
            await reader.replay(visit.LOOKING, names := self.names())
            await reader.sign_up()
            game = await reader.replay(visit.STARTING, names)
            while game["status"] == "playing":
                await asyncio.sleep(reader.random.uniform(0, 2 * PAUSE_SECONDS))
                game = await reader.move(game)
                self.moves.append(reader.latencies[-1])
            await reader.replay(visit.ENDING, names)
            self.lengths.append(game["move_count"])
            if time.time() < self.midnight:
                self.placed.append(reader.id)

    async def check_places(self, http, end):
        """As an element does, this offers the check only once the closed table has its root."""
        await asyncio.sleep(self.midnight + 1 - time.time())
        month = {"period": self.names()["last_month"]}
        while not (await asyncio.to_thread(http.get, f"{self.path}/standings", params=month)).json()["root"]:
            await asyncio.sleep(0.5)
        self.root_after = time.time() - self.midnight
        for player_id in self.placed:
            if time.time() < end:
                proof = await asyncio.to_thread(http.get, f"{self.path}/results/{player_id}/proof", params=month)
                self.statuses[proof.status_code] += 1
                self.checked += '"place"' in proof.text
                await asyncio.sleep(1 / CHECKS_A_SECOND)

    async def run(self, http, rate, seconds):
        random, begin, end = Random(1), self.midnight - seconds / 2, self.midnight + seconds / 2
        arrivals = [self.read_and_play(number, random.uniform(begin, end)) for number in range(int(rate * seconds))]
        await asyncio.gather(self.check_places(http, end), *arrivals)


@contextmanager
def before_the_months_end(seconds):
    """A node, its direct environment, the real time of its month's last midnight, and how far ahead its clock is."""
    with rig.installation("postgresql") as (env, _), rig.at_a_distance(env, 1) as far:
        fairdeal(env, "migrate").check_returncode()
        next_month = (datetime.now(UTC).replace(day=1, hour=0, minute=0, second=0) + timedelta(days=32)).replace(day=1)
        midnight = int(time.time() + seconds)
        shift = int(next_month.timestamp()) - midnight
        with filling(env) as connection:
            connection.exec_driver_sql(clock_ahead_by(shift * 1000))
        with Server({**far, "FAIRDEAL_RATE_LIMITS": "on", "FAIRDEAL_TRUSTED_PROXIES": "1"}) as server:
            yield server, env, midnight, shift


def database_bytes(env):
    with filling(env) as connection:
        return connection.exec_driver_sql("SELECT pg_database_size(current_database())").scalar()


def cpu_seconds():
    """Of the whole machine, and of the readers and the delay, which a real site does not pay for."""
    busy, ours = psutil.cpu_times(), psutil.Process()
    harness = [ours, *(child for child in ours.children() if "multiprocessing" in " ".join(child.cmdline()))]
    return busy.user + busy.system + busy.softirq, sum(sum(process.cpu_times()[:2]) for process in harness)


@click.command(help=__doc__)
@click.option("--rate", type=click.FloatRange(1, 100), default=15, show_default=True, help="Readers a second.")
@click.option(
    "--seconds", type=click.IntRange(60, 600), default=90, show_default=True, help="How long they arrive for."
)
def main(rate, seconds):
    with (
        before_the_months_end(SETTING_UP_SECONDS + seconds / 2) as (server, env, midnight, shift),
        tempfile.TemporaryDirectory() as folder,
        proxy_to(dict.fromkeys(("api1", "api2"), server.port), Path(folder)) as api,
    ):
        path = f"/v1/series/{api.sign_up().post('/v1/series', {'name': 'Paper', 'variant': 'golf', 'best': 20})['id']}"
        api.get(f"{path}/challenges/today")
        rehearsal = Rehearsal(api.http.base_url.port, path, midnight, shift)
        empty, before = database_bytes(env), cpu_seconds()
        asyncio.run(rehearsal.run(api.http, rate, seconds))
        machine, harness = (now - then for now, then in zip(cpu_seconds(), before, strict=True))
        grown, audit = database_bytes(env) - empty, fairdeal(env, "audit")
    statuses, moves = rehearsal.statuses, rehearsal.moves
    games = len(moves) / statistics.fmean(rehearsal.lengths)  # Those that midnight cut short count in part.
    print(f"{rate:g} readers a second: {len(rehearsal.lengths):,} whole games, {len(moves):,} moves")
    print(f"  by status: {dict(statuses)}")
    rig.report("requests that failed", statuses.total() - statuses[200] - statuses[201], at_most=0)
    rig.report(f"move p99 (median {rig.percentile(moves, 50):.0f} ms)", rig.percentile(moves, 99), "ms")
    rig.report(f"the table's root came after midnight ({rehearsal.checked} places fetched)", rehearsal.root_after, "s")
    rig.report("exit code of fairdeal audit", audit.returncode, at_most=0)
    rig.report(
        f"CPU for a reader (and {harness / games * 1000:.0f} ms in the harness)",
        (machine - harness) / games * 1000,
        "ms",
    )
    rig.report(f"disk for {PLAYERS_A_DAY:,} readers", grown / games * PLAYERS_A_DAY / 1e9, "GB")


if __name__ == "__main__":
    main()

"""The instructions that a worker runs for a request, counted by Valgrind's callgrind, beside the last release's."""

import asyncio
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import islice

import click

from benchmarks.released import RELEASE, released_source, running
from benchmarks.rig import installation, report
from tests.support.load import Crowd
from tests.support.paths import ROOT
from tests.support.series import DEAL, LINE
from tests.support.servers import Server

WARM_UP = 10
IDLE_SECONDS = 10  # twice the longest round of housekeeping
CALLGRIND = (
    *("valgrind", "--tool=callgrind", "--instr-atstart=no", "--callgrind-out-file=/dev/null"),
    *("--trace-children=yes", "--trace-children-skip=*"),  # Forked workers answer vgdb, and solvers run at full speed.
)


class Meter:
    """Counts in one worker. Only while it counts is the worker very slow."""

    def __init__(self, server):
        (self._worker,), self._env = server.workers(), server.env

    @contextmanager
    def counting(self):
        self._ask("instrumentation", "on")
        yield
        self._ask("instrumentation", "off")

    async def count(self, requests):
        """Instructions, seconds and requests."""
        before, started, made = self._total(), time.monotonic(), 0
        for request in requests:
            await request
            made += 1
        return self._total() - before, time.monotonic() - started, made

    def _total(self):
        return int(re.search(r"^events-1: (\d+)", self._ask("status", "internal"), re.MULTILINE)[1])

    def _ask(self, *command):
        vgdb = ["vgdb", f"--pid={self._worker.pid}", *command]
        return subprocess.run(vgdb, env=self._env, capture_output=True, text=True, check=True).stdout


async def moves(crowd):
    """The same 30 random moves in each of some seeded games, half of them Golf."""
    player = crowd[0]
    games = [await player.deal(name, deal={"seed": str(seed)}) for seed in range(5) for name in ("golf", "yukon")]

    async def move(index):
        games[index] = await player.move(games[index])

    return (move(index) for _ in range(30) for index in range(len(games)) if games[index]["status"] == "playing")


async def last_moves(crowd):
    """Each player wins one challenge."""
    host = crowd[0]
    series = await host.send("POST", "/v1/series", {"name": "Club", "variant": "golf", "own_shuffle": False})
    today = f"/v1/series/{series['id']}/challenges/today"
    guessable = {"allow_guessable": True} if "cohosts" in series else {}  # Release 1.2.0 has neither field.
    await host.send("PUT", today, {"deal": DEAL, **guessable})
    attempts = []
    for player in crowd[1:]:
        game = await player.send("POST", f"{today}/games")
        for batch in " ".join(LINE[:-1]).replace("draw", "draw/").split("/"):  # A draw must end its batch.
            game = await player.move(game, *batch.split()) if batch else game
        attempts.append((player.token, game))

    async def finish(token, game):
        host.token = token  # One warm connection serves them all.
        assert (await host.move(game, LINE[-1]))["status"] == "won"

    return (finish(*attempt) for attempt in attempts)


async def health_checks(crowd):
    return (crowd[0].send("GET", "/healthz") for _ in range(200))


CASES = {
    "a move": moves,
    "the move that finishes an attempt": last_moves,
    "/healthz": health_checks,
}


async def instructions_each(source):
    """For each case, the mean of its requests, less what the worker would have run in that time anyway."""
    with installation("sqlite") as (env, _):
        env = running(source, {**env, "FAIRDEAL_RATE_LIMITS": "on", "PYTHONHASHSEED": "0"})
        with Server(env, workers=1, command=(*CALLGRIND, sys.executable, "-m", "fairdeal", "serve")) as server:
            meter, means = Meter(server), {}
            async with Crowd([server.port], 1 + 4 * WARM_UP) as crowd:
                prepared = {name: await prepare(crowd) for name, prepare in CASES.items()}
                with meter.counting():
                    idle, idle_seconds, _ = await meter.count([asyncio.sleep(IDLE_SECONDS)])
                    for name, requests in prepared.items():
                        await meter.count(islice(requests, WARM_UP))
                        total, seconds, count = await meter.count(requests)
                        means[name] = (total - idle * seconds / idle_seconds) / count
    return means


@click.command(help=__doc__)
def main():
    if not shutil.which("valgrind"):
        raise click.ClickException("This needs Valgrind: install the package valgrind.")
    with released_source() as release:
        then, now = (asyncio.run(instructions_each(source)) for source in (release, ROOT))
    print(f"Thousands of instructions in {RELEASE} and now, one worker on SQLite, rate limits on")
    for name in CASES:
        what = f"{name} ({then[name] / 1000:,.0f}, then {now[name] / 1000:,.0f})"
        report(what, now[name] / then[name], "×")


if __name__ == "__main__":
    main()

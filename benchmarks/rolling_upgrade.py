"""A node of the last release serves players on PostgreSQL while a new one migrates the database and joins it."""

import asyncio
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from benchmarks import rig
from benchmarks.ballast import filling
from benchmarks.released import RELEASE, released_source, running
from benchmarks.shifted_clock import clock_ahead_by
from fairdeal.common.times import DAY
from tests.support.api import Api
from tests.support.load import Crowd, Player
from tests.support.series import DEAL
from tests.support.servers import Server, fairdeal, wait_until

PLAYERS, SECONDS_EACH = 16, 8
FAIRDEAL = (sys.executable, "-m", "fairdeal")


class Regular(Player):
    """Signs up, plays the day's challenge and a casual game, and starts again."""

    def __init__(self, port, number, statuses):
        super().__init__([port], number)
        self._statuses = statuses

    async def keep_coming(self, today, stop):
        while not stop.is_set():
            self.token = None
            await self.sign_up()
            await self.play([await self.send("POST", f"{today}/games"), await self.deal("golf")], pause=0.02)
            await self.send("GET", f"{today}/leaderboard")
        self.close()

    async def _exchange(self, request):
        status, body = await super()._exchange(request)
        self._statuses[status] += 1
        return status, body


def path_of(challenge):
    return f"/v1/series/{challenge['series_id']}/challenges/{challenge['date']}"


async def open_challenge(node):
    async with Crowd([node.port], 1) as [host]:
        series = await host.send("POST", "/v1/series", {"name": "Club", "variant": "golf", "period_days": 2})
        assert "own_shuffle" not in series, "This is not the old release."
        return await host.send("PUT", f"/v1/series/{series['id']}/challenges/today", {"deal": DEAL})


async def upgrade_under_load(old, new, today):
    statuses, stop = Counter(), asyncio.Event()
    async with asyncio.TaskGroup() as playing:

        def send_players_to(node, count):
            players = [Regular(node.port, number, statuses) for number in range(count)]
            for player in players:
                playing.create_task(player.keep_coming(today, stop))
            return players

        at_old = send_players_to(old, PLAYERS)
        await asyncio.sleep(SECONDS_EACH)
        await asyncio.to_thread(new.start)
        send_players_to(new, PLAYERS // 2)
        await asyncio.sleep(SECONDS_EACH)
        stop.set()
    latencies = [latency for player in at_old for latency in player.latencies]
    print(f"{statuses.total():,} requests, with {len(latencies):,} moves at the node of {RELEASE}")
    rig.report("requests that failed", statuses.total() - statuses[200] - statuses[201], at_most=0)
    rig.report("the slowest of those moves", max(latencies) * 1000, "ms")


def verified_by_old_release(old, api, challenge):
    """The exit code of its `fairdeal verify`, on a bundle that the new node signs."""
    with filling(old.env) as connection:  # Two days on, by the database's clock.
        connection.exec_driver_sql(clock_ahead_by(2 * DAY))
    day = path_of(challenge)
    wait_until(lambda: api.get(day)["certificate"])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bundle").write_bytes(api.http.get(f"{day}/bundle").content)
        Path(folder, "keys").write_bytes(api.http.get("/v1/keys").content)
        command = [*FAIRDEAL, "verify", "bundle", "--keys", "keys"]
        return subprocess.run(command, env=old.env, cwd=folder, stdout=subprocess.DEVNULL).returncode


if __name__ == "__main__":
    with (
        released_source() as release,
        rig.installation("postgresql") as (env, _),
        Server(running(release, env), workers=1, command=(*FAIRDEAL, "serve")) as old,
        ExitStack() as later,
    ):
        new = later.push(Server(env, workers=1))
        challenge = asyncio.run(open_challenge(old))
        asyncio.run(upgrade_under_load(old, new, path_of(challenge)))
        rig.report("exit code of fairdeal audit", fairdeal(env, "audit").returncode, at_most=0)
        old.stop()
        refused = verified_by_old_release(old, later.enter_context(Api.at(new.url)), challenge)
        rig.report(f"exit code of {RELEASE}'s fairdeal verify, on the new node's bundle", refused, at_most=0)
        rig.report("exit code of fairdeal audit, after the close", fairdeal(env, "audit").returncode, at_most=0)

"""What a stranger's read costs a worker while nothing changes, beside /healthz. Rate limits are on."""

import asyncio
import statistics

from benchmarks import rig
from benchmarks.callers import Caller
from tests.support.api import Api
from tests.support.series import host_series, play, put_deal
from tests.support.servers import Server

READERS, READS_EACH, TURNS = 16, 100, 9


class Reader(Caller):
    def __init__(self, port, number):
        super().__init__(port, number)
        self.address += "Accept-Encoding: gzip, br\r\nOrigin: https://news.example\r\n"

    async def read(self, path):
        for _ in range(READS_EACH):
            assert await self.status_of("GET", path) == 200


async def cpu_per_read(server, paths):
    """For each path, the worker's microseconds in each turn."""
    readers, costs = [Reader(server.port, number) for number in range(READERS)], {path: [] for path in paths}
    for _ in range(TURNS):
        for path in paths:
            before = rig.cpu_seconds(server)
            await asyncio.gather(*(reader.read(path) for reader in readers))
            costs[path].append((rig.cpu_seconds(server) - before) / (READERS * READS_EACH) * 1e6)
    for reader in readers:
        reader.close()
    return costs


def measure(server, api):
    host = api.sign_up()
    club = host_series(host)
    put_deal(host, club)
    for moves in range(60):
        play(api.sign_up(), club, moves=moves % 30)
    board = f"{club}/challenges/today/leaderboard"
    reads = {"a challenge": f"{club}/challenges/today", "a leaderboard": board, "a table": f"{club}/standings"}
    costs = asyncio.run(cpu_per_read(server, ["/healthz", *reads.values()]))
    rig.report("/healthz", statistics.median(costs["/healthz"]), "µs")
    for name, path in reads.items():
        ratio = statistics.median(cost / least for cost, least in zip(costs[path], costs["/healthz"], strict=True))
        rig.report(f"{name} ({statistics.median(costs[path]):.0f} µs) ÷ /healthz", ratio, "×", at_most=2)
    api.get(board)
    best = play(api.sign_up(), club, moves=40)
    is_missing = api.get(board)["items"][0]["game_id"] != best["id"]
    rig.report("reads that missed an attempt just finished", is_missing, at_most=0)


if __name__ == "__main__":
    for database in rig.databases():
        with (
            rig.installation(database) as (env, _),
            Server({**env, "FAIRDEAL_RATE_LIMITS": "on"}, workers=1) as server,
            Api.at(server.url) as api,
        ):
            print(f"One worker's CPU for a read, with 60 finishers, {database}")
            measure(server, api)

"""What an ordinary player notices beside each of several heavy users, on one worker with the default limits on."""

import argparse
import asyncio
import multiprocessing
import resource
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from typing import NamedTuple

from benchmarks.callers import Caller
from benchmarks.heavy_users import HEAVY_USERS, READY, SET_UP, keep_asking, path_of
from benchmarks.rig import databases, installation, lone_node, percentile, report
from tests.support.servers import Server

PAUSE = 0.015  # between moves, on average; far quicker than a person, to get enough of them
ADDRESS = 1_000_000
READERS, DAILY = 50, "/v1/challenges/golf/today"


class Size(NamedTuple):
    seconds: float
    scale: float

    def of(self, count):
        return max(1, round(count * self.scale))


class Noticed(NamedTuple):
    moves: list
    events: list
    """Seconds from a move's reply to its event."""
    asked: list
    """The status of each request for a hint or the daily."""


async def play_ordinarily(port, stop, with_daily):
    mover, watcher, asker = [await Caller.signed_up(port, ADDRESS) for _ in range(3)]
    events, asked = [], []

    async def watch():
        while not stop.is_set():
            game = await watcher.deal("golf")
            stream = await watcher.watch(path_of(game))
            while game["version"] < 16 and not stop.is_set():
                game = await watcher.move(game, "draw")
                moved = time.monotonic()
                await stream.reach(game["version"])
                events.append(max(0, stream.heard_at - moved))
                await asyncio.sleep(watcher.random.uniform(0, 0.4))
            stream.close()

    async def ask():
        while not stop.is_set():
            game = await asker.deal("golf", deal={"pysol": 2})
            asked.append(await asker.status_of("GET", f"{path_of(game)}/hint"))
            if with_daily:  # The first of these has to deal it.
                asked.append(await asker.status_of("GET", "/v1/challenges/golf/today"))
            await asyncio.sleep(1)

    await asyncio.gather(mover.keep_playing(stop.is_set, PAUSE), watch(), ask())
    return Noticed(mover.latencies, events, asked)


def _keep_stop(stop):
    global _stop
    _stop = stop


def _play(port, with_daily):
    return asyncio.run(play_ordinarily(port, _stop, with_daily))


class OrdinaryPlayer(ProcessPoolExecutor):
    """In a process of its own, so that the heavy user's client does not add to its times."""

    def __init__(self):
        context = multiprocessing.get_context("spawn")
        self._stop = context.Event()
        super().__init__(1, context, _keep_stop, [self._stop])
        self.submit(int).result()

    async def during(self, work, port, *, with_daily):
        """What the player noticed, and the result of the work."""
        self._stop.clear()
        playing = asyncio.wrap_future(self.submit(_play, port, with_daily))
        try:
            result = await work
        finally:
            self._stop.set()
        return await playing, result


async def measure(player, database, heavy_user, size):
    with installation(database) as (env, _):
        env = {**env, "FAIRDEAL_RATE_LIMITS": "on", "FAIRDEAL_TRUSTED_PROXIES": "1"}
        env["FAIRDEAL_MAX_STREAMS"] = "10100"  # The default would leave none for the ordinary player beside 10,000.
        with Server(env, workers=1) as server:
            await player.during(asyncio.sleep(1), server.port, with_daily=False)  # starts the solver, fills caches
            steps = heavy_user(server, size)
            assert await anext(steps) == SET_UP
            usual, _ = await player.during(asyncio.sleep(size.seconds), server.port, with_daily=False)
            assert await anext(steps) == READY
            beside, done = await player.during(anext(steps), server.port, with_daily=True)

    print(f"{heavy_user.__doc__} ({database}): {done}")
    slow, normal = percentile(beside.moves, 99), percentile(usual.moves, 99)
    report(f"move p99 ÷ usual ({slow:.1f} ms of {len(beside.moves)}, {normal:.1f} ms)", slow / normal, "×", at_most=3)
    report(f"median move (usually {percentile(usual.moves, 50):.1f} ms)", percentile(beside.moves, 50), "ms")
    report(f"slowest move (usually {max(usual.moves) * 1000:.0f} ms)", max(beside.moves) * 1000, "ms")
    report(f"slowest event (usually {max(usual.events) * 1000:.0f} ms)", max(beside.events) * 1000, "ms")
    unanswered = sum(status != 200 for status in beside.asked)
    report(f"hints and dailies refused, of {len(beside.asked)}", unanswered, at_most=0)


async def measure_readers(database, size):
    """Readers who never rest, and whose connections the worker closes now and then, beside a new connection."""
    with lone_node(database) as server:
        for number in range(size.of(50)):
            player = await Caller.signed_up(server.port, number)
            game = await player.send("POST", f"{DAILY}/games")
            await player.send("POST", f"{path_of(game)}/resign")
            player.close()
        readers, turns, waits = [Caller(server.port, number) for number in range(READERS)], [], []

        async def timed(caller, path, times):
            began = time.perf_counter()
            status = await caller.status_of("GET", path)
            times.append(time.perf_counter() - began)
            return status

        read = keep_asking(readers, lambda reader: timed(reader, f"{DAILY}/leaderboard", turns), size.seconds)
        reading = asyncio.create_task(read)
        while not reading.done():
            with closing(Caller(server.port, READERS)) as newcomer:
                await timed(newcomer, "/healthz", waits)
            await asyncio.sleep(0.05)
    print(f"{READERS} readers of a leaderboard ({database}): {await reading}")
    turn, wait = statistics.mean(turns) * 1000, max(waits) * 1000
    report(f"slowest new connection ÷ their turn ({wait:.0f} ms, {turn:.0f} ms)", wait / turn, "×", at_most=4)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    names = [*HEAVY_USERS, "readers"]
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--database", choices=["sqlite", "postgresql"])
    parser.add_argument("--seconds", type=float, default=15, help="how long each measurement lasts")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of watchers and players")
    options = parser.parse_args()
    size = Size(options.seconds, options.scale)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (12_000 if most_files < 0 else most_files, most_files))
    with OrdinaryPlayer() as player:
        for database in [options.database] if options.database else databases():
            for name in options.only:
                if name == "readers":
                    asyncio.run(measure_readers(database, size))
                else:
                    asyncio.run(measure(player, database, HEAVY_USERS[name], size))


if __name__ == "__main__":
    main()

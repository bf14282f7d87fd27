"""A newspaper's readers, its players and a webhook, through nginx with its cache, with midnight in the middle."""

import asyncio
import itertools
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from multiprocessing import get_context
from pathlib import Path

import click
import orjson

from benchmarks import rig
from benchmarks.ballast import filling
from benchmarks.shifted_clock import clock_ahead_by
from fairdeal.common.times import DAY, SECOND
from fairdeal.runtime.storage.database import Database
from fairdeal.settings import Settings
from tests.support import visit
from tests.support.load import Player
from tests.support.proxy import proxy_to
from tests.support.receiver import Receiver
from tests.support.series import host_series
from tests.support.servers import Server, fairdeal, wait_until

VIEWS_A_SECOND, PLAYERS, CLUBS = 200, 50, 30
NEW_BROWSER_EVERY = 20
PAUSE_SECONDS = 0.5
SETTING_UP_SECONDS, PHASE_SECONDS = 45, 40


class Visitor(Player):
    """At a loopback address of their own, as the rate limits see them. No request is repeated."""

    def __init__(self, port, number, statuses):
        super().__init__([port], 0)
        self.random.seed(number)
        self._port, self._address, self._statuses = port, str(IPv4Address("127.1.0.1") + number), statuses

    async def load(self, path):
        """As a browser would, and without unpacking the reply."""
        head = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\nOrigin: https://news.example\r\n"
        await self._exchange(f"{head}\r\n".encode())

    async def replay(self, requests, names):
        """Make some of a visit's requests as the elements do, and give the last reply."""
        own_token = self.token
        for method, path, has_token in requests:
            self.token = own_token if has_token else None
            body = {"nonce": self.random.randbytes(16).hex()} if method == "POST" else None
            reply = await self.send(method, path.format(**names), body)
        self.token = own_token
        return reply

    async def _exchange(self, request):
        if self._connection is None:
            self._connection = await asyncio.open_connection("127.0.0.1", self._port, local_addr=(self._address, 0))
        try:
            status, body = await super()._exchange(request)
        except (OSError, asyncio.IncompleteReadError):
            self._statuses["cut off"] += 1
            raise
        if status >= 400 and orjson.loads(body)["code"] in ("game_over", "challenge_closed"):
            raise Midnight
        self._statuses[status] += 1
        return status, body


class Midnight(Exception):
    """An attempt was still in play at the close."""


def names_now(club, midnight):
    """What fills the paths of a visit. The server's clock is ahead, so that its next date begins at `midnight`."""
    day = datetime.fromtimestamp(time.time() + -midnight % (DAY // SECOND), UTC).date()
    last_month = day.replace(day=1) - timedelta(days=1)
    return {"series": club, "date": day, "month": f"{day:%Y-%m}", "last_month": f"{last_month:%Y-%m}"}


async def view_pages(port, club, files, midnight, begin, end):
    """Each view asks for the script and what its cover and table read. A new browser also loads all the files."""
    statuses, idle, numbers = Counter(), [], itertools.count(50_000)

    async def view(number):
        visitor = idle.pop() if idle else Visitor(port, next(numbers), statuses)
        reads = ["/embed.js", *(request.path.format(**names_now(club, midnight)) for request in visit.LOOKING)]
        for path in reads + (files if number % NEW_BROWSER_EVERY == 0 else []):
            await visitor.load(path)
        idle.append(visitor)

    async with asyncio.TaskGroup() as views:
        for number in range(round((end - begin) * VIEWS_A_SECOND)):
            await asyncio.sleep(begin + number / VIEWS_A_SECOND - time.time())
            views.create_task(view(number))
    return statuses, (number + 1) / (time.time() - begin)


def view_pages_apart(*arguments):
    """In a process of its own, so that the players' times are not those of a busy client."""
    return asyncio.run(view_pages(*arguments))


async def play_until(port, club, midnight, end):
    """When each move was made, and how long it took. Whoever finished before midnight comes back after it."""
    statuses, moves, numbers, yesterdays = Counter(), [], itertools.count(), []

    async def play_one(player):
        await asyncio.sleep(player.random.uniform(0, 4 * PAUSE_SECONDS))
        names, is_new_day = names_now(club, midnight), time.time() > midnight + 1
        await player.replay(visit.LOOKING, names)
        if is_new_day and yesterdays:
            player.token, last_game = yesterdays.pop()
            await player.replay(visit.RETURNING, {**names, "last_game": last_game})
        else:
            await player.sign_up()
        game = await player.replay(visit.STARTING, names)
        while game["status"] == "playing" and time.time() < end:
            await asyncio.sleep(player.random.uniform(0, 2 * PAUSE_SECONDS))
            game = await player.move(game)
            moves.append((time.time(), player.latencies[-1]))
        await player.replay(visit.ENDING + visit.LINGERING, names)
        if time.time() < midnight:
            yesterdays.append((player.token, game["id"]))

    async def keep_a_seat():
        while time.time() < end:
            with closing(Visitor(port, next(numbers), statuses)) as player, suppress(Midnight):
                await play_one(player)

    await asyncio.gather(*(keep_a_seat() for _ in range(PLAYERS)))
    return statuses, moves


async def first_reads(port, token, clubs, midnight):
    """For each club, the seconds of its day's first read and of the next. With a token, both reach a node."""
    await asyncio.sleep(midnight - time.time())
    with closing(Visitor(port, 60_000, Counter())) as reader:
        reader.token, times = token, []
        await reader.send("GET", "/healthz")
        for club in clubs:
            for _ in range(2):
                started = time.perf_counter()
                await reader.send("GET", f"{club}/challenges/today", retry=False)
                times.append(time.perf_counter() - started)
            await asyncio.sleep(0.1)
    return times[::2], times[1::2]


@contextmanager
def node_before_midnight(database, seconds):
    """A node with two workers, and the real time at which its database's clock strikes midnight in UTC."""
    with rig.installation(database) as (env, cluster):
        env |= {"FAIRDEAL_RATE_LIMITS": "on", "FAIRDEAL_TRUSTED_PROXIES": "1", "FAIRDEAL_WEBHOOK_HOSTS": "127.0.0.1"}
        fairdeal(env, "migrate").check_returncode()
        midnight = int(time.time()) + seconds
        shift = -midnight * SECOND % DAY
        if cluster:
            with filling(env) as connection:
                connection.exec_driver_sql(clock_ahead_by(shift))
        with Server(env, command=(sys.executable, "-m", "benchmarks.shifted_clock", str(shift))) as server:
            yield server, midnight


def open_series(api, server, receiver):
    """The newspaper's series and then some clubs', all in use, once their next deals are ready."""
    hosts = [api.sign_up() for _ in range(1 + CLUBS)]
    paths = [host_series(host, tz="UTC", own_shuffle=host is hosts[0]) for host in hosts]
    hosts[0].post(f"{paths[0]}/webhooks", {"url": f"{receiver.url}/200"})
    for path in paths:
        api.get(f"{path}/challenges/today")
    with closing(Database(Settings.from_environment(server.env).database_url)) as db, db.read() as connection:
        wait_until(lambda: connection.exec_driver_sql("SELECT count(deal) FROM ready_deals").scalar() == len(paths))
    return hosts[0], paths


async def morning(api, server, receiver, midnight, viewers):
    host, (club, *others) = open_series(api, server, receiver)
    port, files = api.http.base_url.port, re.findall(r'"\.(/assets/.+)"', api.http.get("/embed.js").text)
    begin, end = midnight - PHASE_SECONDS / 2, midnight + PHASE_SECONDS / 2
    (viewed, rate), (played, moves), (firsts, nexts) = await asyncio.gather(
        asyncio.wrap_future(viewers.submit(view_pages_apart, port, club, files, midnight, begin, end)),
        play_until(port, club, midnight, end),
        first_reads(port, host.token, others, midnight),
    )
    usual = [seconds for at, seconds in moves if begin - PHASE_SECONDS <= at < begin]
    beside = [seconds for at, seconds in moves if at >= begin]
    statuses, last_seq = viewed + played, len(host.all_items(f"{club}/feed"))
    wait_until(lambda: len({event["seq"] for event in receiver.events()}) >= last_seq)
    print(f"  {statuses.total():,} requests, {len(beside):,} moves, and {last_seq} events, all delivered")
    print(f"  by status: {dict(statuses)}")
    rig.report("page views a second", rate)
    rig.report("requests that failed", statuses.total() - statuses[200] - statuses[201], at_most=0)
    rig.report_growth("move p99, usual and then", rig.percentile(usual, 99), rig.percentile(beside, 99), at_most=3)
    next_ms, first_ms = statistics.median(nexts) * 1000, statistics.median(firsts) * 1000
    rig.report_growth("a club's next read, and its day's first", next_ms, first_ms, at_most=3)
    rig.report("the slowest first read", max(firsts) * 1000, "ms")


@click.command(help=__doc__)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
def main(database):
    for name in [database] if database else rig.databases():
        print(f"{VIEWS_A_SECOND} page views a second and {PLAYERS} players, on one node with two workers, {name}")
        with (
            node_before_midnight(name, SETTING_UP_SECONDS + PHASE_SECONDS * 3 // 2) as (server, midnight),
            tempfile.TemporaryDirectory() as folder,
            proxy_to({"api1": server.port, "api2": server.port}, Path(folder)) as api,
            Receiver() as receiver,
            ProcessPoolExecutor(1, get_context("spawn")) as viewers,
        ):
            asyncio.run(morning(api, server, receiver, midnight, viewers))


if __name__ == "__main__":
    main()

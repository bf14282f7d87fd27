"""A crowd at one challenge, on two workers with PostgreSQL at a distance, beside the last release in the same run.

An attempt is a start, one move and a resignation, at a series with a prize's terms.
"""

import asyncio
import itertools
import statistics
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing import get_context
from random import Random

import click
import httpx

from benchmarks import rig
from benchmarks.ballast import filling, insert_many
from benchmarks.bundles import add_attempts, settle
from benchmarks.released import RELEASE, released_source, running
from fairdeal.app import create_app, create_node
from fairdeal.competition.series.tables import events
from fairdeal.runtime.storage.database import new_id
from fairdeal.settings import Settings
from tests.support.load import Crowd, Player
from tests.support.receiver import Receiver
from tests.support.relay import relay
from tests.support.servers import Server, wait_until

TERMS = {"name": "Prize", "variant": "golf", "period_days": 2, "own_shuffle": True, "place_expired": True, "best": 20}
AT_ONCE, ARRIVALS, READERS, DOWNLOADS = 48, 33, 40, 20


@contextmanager
def node(database, delay, source=None):
    """A server of this checkout or of another source. Its `direct` environment reaches the database with no delay."""
    with rig.installation(database) as (env, _), rig.at_a_distance(env, delay) as far:
        far = {**far, "FAIRDEAL_WEBHOOK_HOSTS": "127.0.0.1"}
        command = (sys.executable, "-m", "fairdeal", "serve")
        with Server(running(source, far) if source else far, command=command) as server:
            server.direct = env
            yield server


def call(server, method, path, token=None, body=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx.request(method, server.url + path, json=body, headers=headers, timeout=60).raise_for_status().json()


def new_challenge(server):
    """Its host's token, its address and the challenge."""
    token = call(server, "POST", "/v1/players")["token"]
    path = f"/v1/series/{call(server, 'POST', '/v1/series', token, TERMS)['id']}"
    challenge = call(server, "GET", f"{path}/challenges/today")
    return token, f"{path}/challenges/{challenge['date']}", challenge


async def sign_up(port, count):
    async def some(player):
        player.token = None
        return [(await player.send("POST", "/v1/players"))["token"] for _ in range(count // 16 + 1)]

    async with Crowd([port], 16) as crowd:
        return list(itertools.chain(*await crowd.each(some)))


async def attempt(player, path):
    """Gives `finished`, or the request that was answered 503."""
    game = await player.send("POST", f"{path}/games", {"nonce": new_id()}, retry=False)
    for step, body in (("moves", {"version": 0, "moves": ["draw"]}), ("resign", None)):
        if "id" not in game:
            return "start" if step == "moves" else "move"
        game = await player.send("POST", f"/v1/games/{game['id']}/{step}", body, retry=False)
    return "finished" if "id" in game else "finish"


async def attempts_a_second(port, tokens, paths, seconds):
    places, end = zip(tokens, itertools.cycle(paths)), time.monotonic() + seconds

    async def keep_attempting(player):
        finished = 0
        while time.monotonic() < end and (place := next(places, None)):
            player.token, path = place
            finished += await attempt(player, path) == "finished"
        return finished

    async with Crowd([port], AT_ONCE) as crowd:
        began = time.monotonic()
        return sum(await crowd.each(keep_attempting)) / (time.monotonic() - began)


def ceilings(server, seconds):
    """Attempts a second at one challenge and at twelve, measured by turns so that both meet the same noise."""
    tokens = asyncio.run(sign_up(server.port, int(seconds * 150)))
    rates = {1: [], 12: []}
    twelve = [new_challenge(server)[1] for _ in range(12)]
    for turn in range(2):
        for paths in ([new_challenge(server)[1]], twelve[turn:] + twelve[:turn]):
            rates[len(paths)].append(asyncio.run(attempts_a_second(server.port, tokens, paths, seconds / 2)))
    return statistics.fmean(rates[1]), statistics.fmean(rates[12])


def measure_rates(database, delay, source, seconds):
    with node(database, delay, source) as server:
        before, before_twelve = ceilings(server, seconds)
    with node(database, delay) as server:
        one, twelve = ceilings(server, seconds)
    print(f"Attempts a second, {database}{f' {delay} ms away' if delay else ''}")
    rig.report(f"{RELEASE} at one challenge (at twelve, {before_twelve:.0f})", before)
    rig.report(f"one challenge ({one:.0f}) ÷ {RELEASE}", one / before, "×", at_least={0: 1, 1: 5}.get(delay))
    rig.report(f"one challenge ÷ twelve series ({twelve:.0f})", one / twelve, "×", at_least=0.8)


async def arrive(port, tokens, path, rate, seconds):
    """Each comes on a new connection, whatever became of those before. Gives each outcome with its seconds."""

    async def visit(token, after):
        await asyncio.sleep(after)
        with closing(Player([port], 0)) as player:
            player.token, began = token, time.monotonic()
            return await attempt(player, path), time.monotonic() - began

    random = Random(1)
    return await asyncio.gather(*(visit(token, random.uniform(0, seconds)) for token in tokens[: int(rate * seconds)]))


def bystander(port, seconds):
    async def play():
        async with Crowd([port], 2) as crowd:
            return await crowd.play_for(seconds, pause=0.02)

    return asyncio.run(play())


def measure_arrivals(seconds):
    with node("postgresql", 1) as server, ProcessPoolExecutor(1, get_context("spawn")) as aside:
        tokens = asyncio.run(sign_up(server.port, int(seconds * 500)))
        ceiling = asyncio.run(attempts_a_second(server.port, tokens, [new_challenge(server)[1]], seconds / 2))
        usual = aside.submit(bystander, server.port, seconds).result()
        for rate, rank, most in ((ARRIVALS, 99, 3), (2 * ceiling, 50, 10)):
            path, beside = new_challenge(server)[1], aside.submit(bystander, server.port, seconds)
            visits = asyncio.run(arrive(server.port, tokens, path, rate, seconds))
            outcomes = Counter(outcome for outcome, _ in visits)
            print(f"{rate:.0f} arrivals a second, postgresql 1 ms away: {outcomes['finished']:,} finished")
            rig.report("starts answered 503", outcomes["start"], at_most=0 if rate == ARRIVALS else None)
            rig.report("moves and finishes answered 503", outcomes["move"] + outcomes["finish"], at_most=0)
            if outcomes["start"] > 1:
                rig.report("median wait for a 503", rig.percentile([s for o, s in visits if o == "start"], 50), "ms")
            times = (rig.percentile(moves, rank) for moves in (usual, beside.result()))
            rig.report_growth(f"a bystander's move p{rank}", *times, at_most=most)


def addresses_read(path):
    series = path.partition("/challenges")[0]
    return [f"{series}/standings?limit=10", f"{path}/leaderboard?limit=10", path, f"{series}/results/me"]


def keep_reading(port, token, path, stop):
    """Every read has a token, so that no kept reply answers it."""

    async def read(address):
        with closing(Player([port], 0)) as reader:
            reader.token = token
            await reader.send("GET", address, retry=False)

    async def steadily():
        async with asyncio.TaskGroup() as reads:
            for address in itertools.takewhile(lambda _: not stop.is_set(), itertools.cycle(addresses_read(path))):
                reads.create_task(read(address))
                await asyncio.sleep(1 / READERS)

    asyncio.run(steadily())


def close_challenge(server, count, *, with_readers=False):
    """The attempts settled in a second."""
    token, path, challenge = new_challenge(server)
    closes_at = int(time.time() * 1000)
    add_attempts(server.direct, challenge["id"], count, closes_at, with_logs=False)
    with ThreadPoolExecutor() as pool:
        stop = threading.Event()
        reading = pool.submit(keep_reading, server.port, token, path, stop) if with_readers else None
        try:
            return count / settle(server.direct, challenge["id"], closes_at)
        finally:
            stop.set()
            reading and reading.result()


def most_round_trips(server, count):
    """Of any read from the moment of a close until it is settled, by a node in this process on a counted line."""
    token, path, challenge = new_challenge(server)
    closes_at, most = int(time.time() * 1000), 0
    add_attempts(server.direct, challenge["id"], count, closes_at, with_logs=False)
    with relay(server.direct["FAIRDEAL_DATABASE_URL"]) as line, ThreadPoolExecutor() as pool:
        settings = Settings.from_environment({**server.direct, "FAIRDEAL_DATABASE_URL": line.url})
        with closing(create_node(settings)) as counted:
            client = create_app(counted).test_client()
            client.get(path)  # Connecting takes round trips of its own.
            settling = pool.submit(settle, server.direct, challenge["id"], closes_at)
            for address, headers in itertools.cycle(
                itertools.product(addresses_read(path), ({}, {"Authorization": f"Bearer {token}"}))
            ):
                if settling.done():
                    return most
                before = line.round_trips
                assert client.get(address, headers=headers).status_code in (200, 401)
                most = max(most, line.round_trips - before)
    return most


def measure_close(source, count):
    with node("postgresql", 1, source) as server:
        before = close_challenge(server, count)
    with node("postgresql", 1) as server:
        alone, read = close_challenge(server, count), close_challenge(server, count, with_readers=True)
        statements = most_round_trips(server, max(1000, count // 10))
    print(f"A close with {count:,} attempts, a tenth of them open, postgresql 1 ms away")
    rig.report(f"attempts a second ({alone:,.0f}) ÷ {RELEASE} ({before:,.0f})", alone / before, "×", at_least=3)
    rig.report(f"beside {READERS} readers a second ({read:,.0f}) ÷ alone", read / alone, "×", at_least=0.8)
    rig.report("most statements in a read", statements, at_most=20)


def keep_downloading(url, seconds):
    """Twenty strangers who each come back when they are told to. Gives how many replies had each status."""
    end, statuses = time.monotonic() + seconds, Counter()

    def download(http):
        while time.monotonic() < end:
            with http.stream("GET", url) as response:
                statuses[response.status_code] += 1
                next((piece for piece in response.iter_raw(65536) if time.monotonic() > end), None)
            time.sleep(min(float(response.headers.get("Retry-After", 0)), max(0, end - time.monotonic())))

    with httpx.Client(timeout=60) as http, ThreadPoolExecutor(DOWNLOADS) as pool:
        list(pool.map(download, [http] * DOWNLOADS))
    return statuses


def measure_downloads(seconds):
    with node("postgresql", 1) as server, Receiver() as receiver, ProcessPoolExecutor(1, get_context("spawn")) as aside:
        aside.submit(int).result()
        _, path, challenge = new_challenge(server)
        add_attempts(server.direct, challenge["id"], 2000, closes_at := int(time.time() * 1000))
        settle(server.direct, challenge["id"], closes_at)
        token, _, told = new_challenge(server)
        call(server, "POST", f"/v1/series/{told['series_id']}/webhooks", token, {"url": f"{receiver.url}/200"})
        event = {
            "series_id": told["series_id"],
            "type": "attempt.finished",
            "at": closes_at,
            "data": '{"player_id":""}',
        }
        with filling(server.direct) as connection:
            insert_many(connection, events, [{**event, "seq": seq, "id": new_id()} for seq in range(1, 50_000)])
        wait_until(lambda: receiver.deliveries)

        def rate_during(work):
            before, began = len(receiver.deliveries), time.monotonic()
            result = work()
            return (len(receiver.deliveries) - before) / (time.monotonic() - began), result

        usual, _ = rate_during(lambda: time.sleep(seconds))
        beside, statuses = rate_during(aside.submit(keep_downloading, f"{server.url}{path}/bundle", seconds).result)
    print(f"{DOWNLOADS} downloads at once: {statuses[200]} served, {statuses[503]} told to come back")
    rig.report(f"webhook events a second ({beside:.0f}) ÷ usual ({usual:.0f})", beside / usual, "×", at_least=0.5)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(["1ms", "5ms", "sqlite", "arrivals", "close", "downloads"]))
@click.option("--seconds", type=click.FloatRange(1, 60), default=10, show_default=True, help="For each measurement.")
@click.option("--attempts", type=click.IntRange(1000, 200_000), default=20_000, show_default=True, help="At the close.")
def main(parts, seconds, attempts):
    with released_source() as source:
        measures = {
            "1ms": lambda: measure_rates("postgresql", 1, source, seconds),
            "5ms": lambda: measure_rates("postgresql", 5, source, seconds),
            "sqlite": lambda: measure_rates("sqlite", 0, source, seconds),
            "arrivals": lambda: measure_arrivals(seconds),
            "close": lambda: measure_close(source, attempts),
            "downloads": lambda: measure_downloads(seconds),
        }
        for part in parts or measures:
            measures[part]()


if __name__ == "__main__":
    main()

"""What a move costs: round trips, CPU beside the floor, then throughput, latency and memory with 32 players."""

import asyncio
import itertools
import statistics
import sys
from contextlib import AsyncExitStack, closing

import click

from benchmarks.rig import cpu_seconds, databases, installation, lone_node, percentile, report, resident_bytes
from fairdeal.runtime.storage.database import Database
from fairdeal.settings import Settings
from tests.support.load import Crowd
from tests.support.relay import relay
from tests.support.servers import Server

PLAYERS = 32
MOVES_PER_GAME = 45  # about the mean of random play
FLOOR = (sys.executable, "-m", "benchmarks.floor")


async def cpu_per_move(server, crowd, moves):
    """Microseconds of server CPU per move, half of them in Golf's games and half in Yukon's. Dealing is left out."""
    games_each = max(1, moves // MOVES_PER_GAME // len(crowd))
    variants = itertools.cycle(("golf", "yukon"))

    async def deal(player):
        return [await player.deal(variant) for variant in list(itertools.islice(variants, games_each))]

    async def play(player):
        await player.play(next(hands), until=lambda: len(player.latencies) >= moves / len(crowd))

    hands = iter(await crowd.each(deal))
    crowd.take_latencies()
    before = cpu_seconds(server)
    await crowd.each(play)
    return (cpu_seconds(server) - before) / len(crowd.take_latencies()) * 1e6


async def compare(players, rounds, moves):
    async with AsyncExitStack() as stack:
        floor_env, _ = stack.enter_context(installation("sqlite"))
        servers = {"floor": stack.enter_context(Server(floor_env, workers=1, command=FLOOR))}
        servers |= {database: stack.enter_context(lone_node(database)) for database in databases()}
        crowds = {name: await stack.enter_async_context(Crowd([servers[name].port], players)) for name in servers}
        # By turns, so that all meet the same noise. The first turn warms up.
        turns = [
            {name: await cpu_per_move(servers[name], crowds[name], moves) for name in servers}
            for _ in range(rounds + 1)
        ]
    del turns[0]

    def ratio(name, base):
        return statistics.median(turn[name] / turn[base] for turn in turns)

    print(f"Worker CPU per move, one worker, {players} playing at once, median of {rounds} turns")
    for name in servers:
        report(name, statistics.median(turn[name] for turn in turns), "µs")
    report("sqlite ÷ floor", ratio("sqlite", "floor"), "×", at_most=3 if players == 1 else 2)
    if "postgresql" in servers:
        report("postgresql ÷ sqlite", ratio("postgresql", "sqlite"), "×", at_most=1.5)


async def count_round_trips():
    print("Round trips to PostgreSQL, counted on the wire, median of 40 moves")
    with installation("postgresql") as (env, _), relay(env["FAIRDEAL_DATABASE_URL"]) as wire:
        for pooler in ("none", "transaction"):
            through_relay = {**env, "FAIRDEAL_DATABASE_URL": wire.url, "FAIRDEAL_DATABASE_POOLER": pooler}
            with Server(through_relay, workers=1) as server:
                async with Crowd([server.port], 1) as (player,):
                    counts = []
                    for game in [await player.deal("golf", mode="ranked") for _ in range(40)]:
                        before = wire.round_trips
                        await player.move(game)
                        counts.append(wire.round_trips - before)
            report(f"a move, with FAIRDEAL_DATABASE_POOLER={pooler}", statistics.median(counts), at_most=3)


def stored_bytes_per_move(env):
    with closing(Database(Settings.from_environment(env).database_url)) as db, db.read() as connection:
        size = (
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            if db.file
            else "SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables"
        )
        return connection.exec_driver_sql(f"SELECT ({size}) * 1.0 / count(*) FROM entries").scalar_one()


async def under_load(database, seconds):
    with installation(database) as (env, _), Server(env, workers=2) as server:
        async with Crowd([server.port], PLAYERS) as crowd:
            await crowd.play_for(3)
            for player in crowd:  # Both workers are up by now, and can each take a share of the connections.
                player.close()
            before = cpu_seconds(server)
            latencies = await crowd.play_for(seconds)
            cpu = cpu_seconds(server) - before
        p50, p99 = percentile(latencies, 50), percentile(latencies, 99)
        print(f"{PLAYERS} players with no pause, {database}, two workers, {seconds} s")
        report("moves per second", len(latencies) / seconds)
        report("p50", p50, "ms")
        report("p99", p99, "ms")
        report("p99 ÷ p50", p99 / p50, "×", at_most=5)
        report("worker CPU per move, dealing included", cpu / len(latencies) * 1e6, "µs")
        report("memory of the larger worker", max(resident_bytes(server)) / 1e6, "MB", at_most=120)
        report("database size per move, games and indexes included", stored_bytes_per_move(env), "bytes")


@click.command(help=__doc__)
@click.option("--rounds", default=7, show_default=True, help="Turns of each comparison; 0 leaves them out.")
@click.option("--moves", default=2880, show_default=True, help="Moves in a turn.")
@click.option("--seconds", default=20, show_default=True, help="Length of each run under load; 0 leaves them out.")
def main(rounds, moves, seconds):
    if "postgresql" in databases():
        asyncio.run(count_round_trips())
    for players in (PLAYERS, 1) if rounds else ():  # Alone, a move has no other to share its commit with.
        asyncio.run(compare(players, rounds, moves))
    for database in databases() if seconds else ():
        asyncio.run(under_load(database, seconds))


if __name__ == "__main__":
    main()

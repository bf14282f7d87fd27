"""What each hand-made short cut on the path of a move saves: a server that lacks it, against one that has them all."""

import asyncio
import random
import sys
from contextlib import AsyncExitStack

import click

from benchmarks.moves import PLAYERS, cpu_per_move
from benchmarks.rig import databases, installation, report
from benchmarks.without import SHORTCUTS
from tests.support.load import Crowd
from tests.support.servers import Server

WHOLE = "whole"


async def compare(database, names, players, rounds, moves):
    async with AsyncExitStack() as stack:
        nodes = {}
        for name in (WHOLE, *names):
            env, _ = stack.enter_context(installation(database))
            command = (sys.executable, "-m", "benchmarks.without", "nothing" if name == WHOLE else name)
            server = stack.enter_context(Server(env, workers=1, command=command))
            nodes[name] = server, await stack.enter_async_context(Crowd([server.port], players))
        # In a new order each time, so that no server always follows the same one. The first turn warms up.
        orders = [random.sample(list(nodes), len(nodes)) for _ in range(rounds + 1)]
        turns = [{name: await cpu_per_move(*nodes[name], moves) for name in order} for order in orders][1:]
    print(f"Worker CPU per move, {database}, {players} playing at once, over {rounds} turns")
    for name in names:
        report(f"without {name} ÷ with", sum(turn[name] for turn in turns) / sum(turn[WHOLE] for turn in turns), "×")


@click.command(help=__doc__)
@click.option("--rounds", default=20, show_default=True, help="Turns of each server.")
@click.option("--moves", default=640, show_default=True, help="Moves in a turn.")
@click.option("--players", default=PLAYERS, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Measure only this one.")
@click.argument("names", nargs=-1, type=click.Choice(list(SHORTCUTS)))
def main(rounds, moves, players, database, names):
    for name in [database] if database else databases():
        asyncio.run(compare(name, names or list(SHORTCUTS), players, rounds, moves))


if __name__ == "__main__":
    main()

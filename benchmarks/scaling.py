"""Whether a move, or a list of games, slows as a game gets longer or the database larger."""

import asyncio
from functools import partial

from sqlalchemy import insert

from benchmarks.ballast import copy_game, filling
from benchmarks.rig import databases, lone_node, median_times, report_growth
from fairdeal.engine import State, rules_for
from fairdeal.play.games.tables import entries
from tests.support.load import Crowd

GAMES, MOVES_EACH = 40, 10
ENTRIES_PER_COPY = 40


def endless_game():
    """A Yukon deal, and two moves that can be played by turns for ever."""
    for number in range(1, 100):
        deal = {"pysol": str(number)}
        start = State.deal(rules_for("yukon"), deal)
        for there in (start.move(str(move)) for move in start.legal_moves()):
            for back in (there.move(str(move)) for move in there.legal_moves()):
                if back.position == start.position:
                    return deal, [there.action, back.action]
    raise LookupError("none of these deals has such a pair")


async def mover_at(player, version):
    """A request that makes one move, in one of some games that have reached a version."""
    deal, to_and_fro = endless_game()
    games = []
    for _ in range(GAMES):
        game = await player.deal("yukon", deal=deal)
        while left := version - game["version"]:
            game = await player.move(game, *to_and_fro * (min(left, 500) // 2))
        games.append(game)

    async def move():
        game = games.pop(0)
        games.append(await player.move(game, to_and_fro[game["version"] % 2]))

    return move


async def long_games(database):
    with lone_node(database) as server:
        async with Crowd([server.port], 1) as (player,):
            movers = [await mover_at(player, version) for version in (10, 4000)]
            report_growth(
                "a move at version 10, then 4,000", *await median_times(movers, GAMES * MOVES_EACH), at_most=1.2
            )


async def requests_beside(env, player, logged_moves):
    game = await player.deal()
    with filling(env) as connection:
        for game_id in copy_game(connection, game["id"], logged_moves // ENTRIES_PER_COPY):
            entry = {"game_id": game_id, "at": 1_800_000_000_000, "action": "8H-t3", "hash": game["head"]}
            connection.execute(insert(entries), [{**entry, "seq": seq + 1} for seq in range(ENTRIES_PER_COPY)])
    return await mover_at(player, 10), partial(player.send, "GET", f"/v1/players/{player.id}/games")


async def large_databases(database):
    with lone_node(database) as small, lone_node(database) as large:
        async with Crowd([small.port], 1) as (at_small,), Crowd([large.port], 1) as (at_large,):
            pairs = zip(
                await requests_beside(small.env, at_small, 10_000),
                await requests_beside(large.env, at_large, 1_000_000),
                strict=True,
            )
            for what, pair in zip(("a move", "a list"), pairs, strict=True):
                times = await median_times(pair, GAMES * MOVES_EACH)
                report_growth(f"{what} beside 10,000 moves, then a million", *times, at_most=1.2)


if __name__ == "__main__":
    for name in databases():
        print(f"Median time of a request, {name}")
        asyncio.run(long_games(name))
        asyncio.run(large_databases(name))

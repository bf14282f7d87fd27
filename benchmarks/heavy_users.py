"""Heavy users, for benchmarks/neighbours.py.

Each is a generator. It yields SET_UP once its data is stored and the node is idle, READY just before it does its worst,
and last a line that says what it did.
"""

import asyncio
import time
from collections import Counter
from contextlib import closing, suppress

import orjson
from sqlalchemy import select, update

from benchmarks.callers import Caller, in_lanes
from benchmarks.rig import resident_bytes
from fairdeal.competition.contests.tables import seals
from fairdeal.engine import Refusal, State, rules_for
from fairdeal.runtime.storage.database import Database
from fairdeal.settings import Settings
from tests.solver.reference import HARD_YUKON_DEAL

LONG_GAME = 4500
GAMES_PER_PLAYER = 500
SET_UP, READY = "set up", "ready"


def path_of(game):
    return f"/v1/games/{game['id']}"


async def keep_asking(callers, ask, seconds):
    """Each asks again at once, whatever the answer."""
    statuses, end = Counter(), time.monotonic() + seconds

    async def keep_on(caller):
        while time.monotonic() < end:
            statuses[await ask(caller)] += 1

    await asyncio.gather(*map(keep_on, callers))
    return ", ".join(f"{count} answered {status}" for status, count in sorted(statuses.items()))


def endless_game():
    """A deal of Yukon, and two moves that take each other back for ever."""
    rules = rules_for("yukon")
    for number in range(1, 1000):
        state, opening = State.deal(rules, {"pysol": str(number)}), []
        while state.legal_moves() and len(opening) < 10:
            for there in state.legal_moves():
                with suppress(Refusal):
                    back = f"{there.card}-{there.source}"
                    if state.move(str(there)).move(back).position == state.position:
                        return {"pysol": str(number)}, (opening + [str(there), back] * LONG_GAME)[:LONG_GAME]
            opening.append(str(state.legal_moves()[0]))
            state = state.move(opening[-1])
    raise AssertionError("no deal has such moves")


async def long_game(port):
    player, (deal, moves) = await Caller.signed_up(port, 1), endless_game()
    game = await player.deal("yukon", deal=deal)
    for first in range(0, LONG_GAME, 500):
        game = await player.move(game, *moves[first : first + 500])
    return player, game


async def crowd(server, size):
    """1,000 watchers join one game at once, and it moves twice a second"""
    player, (deal, moves) = await Caller.signed_up(server.port, 1), endless_game()
    game = await player.deal("yukon", deal=deal)
    yield SET_UP
    yield READY
    began = time.monotonic()
    streams = await asyncio.gather(*(Caller(server.port, 2).watch(path_of(game)) for _ in range(size.of(1000))))
    joined = time.monotonic() - began
    while time.monotonic() < began + size.seconds or game["version"] < 4:
        game = await player.move(game, moves[game["version"]])
        await asyncio.sleep(0.5)
    await asyncio.gather(*(stream.reach(game["version"]) for stream in streams))
    yield f"{len(streams):,} joined in {joined:.1f} s, and all saw the last of {game['version']} moves"


async def hints(server, size):
    """One player keeps four hard hints in flight"""
    first = await Caller.signed_up(server.port, 1)
    lanes = [Caller(server.port, 1) for _ in range(4)]
    for lane in lanes:
        lane.token = first.token

    async def ask(lane):
        status = await lane.status_of("GET", f"{path_of(lane.game)}/hint")
        if status == 200:  # That one is now stored.
            lane.game = await lane.deal("yukon", deal=HARD_YUKON_DEAL)
        return status

    for lane in lanes:
        lane.game = await lane.deal("yukon", deal=HARD_YUKON_DEAL)
    yield SET_UP
    yield READY
    yield await keep_asking(lanes, ask, size.seconds)


async def replays(server, size):
    """Six strangers read ?at= of a game of 4,500 moves"""
    _, game = await long_game(server.port)
    readers = [Caller(server.port, number) for number in range(2, 8)]
    yield SET_UP
    yield READY
    path = f"{path_of(game)}?at={LONG_GAME - 1}"
    yield await keep_asking(readers, lambda reader: reader.status_of("GET", path), size.seconds)


async def exports(server, size):
    """Six strangers page, export and audit that game"""
    player, game = await long_game(server.port)
    record = orjson.dumps(await player.send("GET", f"{path_of(game)}/record"))
    reads = (f"/moves?after={LONG_GAME - 200}&limit=200", "/record", "/record?format=text", "/record?format=csv")
    requests = [*(("GET", path_of(game) + read) for read in reads), *[("POST", "/v1/audits", record)] * 2]
    asked = {Caller(server.port, number): request for number, request in enumerate(requests, start=2)}
    yield SET_UP
    yield READY
    yield await keep_asking(asked, lambda reader: reader.status_of(*asked[reader]), size.seconds)


async def match(server, size):
    """64 players watch their match, in its 18th round, and each moves once a second"""
    players = [await Caller.signed_up(server.port, number) for number in range(1, 1 + max(2, size.of(64)))]
    terms = {"variant": "golf", "rounds": 18, "max_players": 64}
    path = f"/v1/matches/{(await players[0].send('POST', '/v1/matches', terms))['id']}"
    await in_lanes(lambda player: player.send("POST", f"{path}/join"), players)
    await players[0].send("POST", f"{path}/start")

    async def reach_last_round(player):
        for _ in range(17):
            await player.send("POST", f"{path_of(await player.send('POST', f'{path}/games'))}/resign")
        player.game = await player.send("POST", f"{path}/games")

    async def play(player):
        await asyncio.sleep(player.random.random())
        await player.play([player.game], until=lambda: time.monotonic() > began + size.seconds, pause=1)

    await in_lanes(reach_last_round, players, lanes=4)
    yield SET_UP
    streams = await in_lanes(lambda player: player.watch(path), players)
    began, event = time.monotonic(), streams[0].bytes
    before = sum(stream.bytes for stream in streams)
    yield READY
    await asyncio.gather(*map(play, players))
    rate = (sum(stream.bytes for stream in streams) - before) / (time.monotonic() - began)
    yield f"{rate / 1e6:.1f} MB/s to {len(streams)} players, in events of {event / 1000:.0f} KB"


async def close(server, size):
    """A daily closes on 2,000 open attempts, 1,000 of them watched"""

    async def sign_up(number):
        player = await Caller.signed_up(server.port, number)
        player.close()
        return player

    async def attempt(player):
        with closing(player):
            return await player.send("POST", "/v1/challenges/yukon/today/games")

    began = time.monotonic()
    players = await in_lanes(sign_up, range(1, 1 + size.of(2000)))
    setting_up = 3 * (time.monotonic() - began) + size.seconds + 3
    await players[0].send("GET", "/v1/challenges/yukon/today")
    closes_at = time.time() + setting_up
    with closing(Database(Settings.from_environment(server.env).database_url)) as db:
        with db.write() as connection:  # Each attempt takes its deadline from here.
            seal = connection.scalar(update(seals).values(ends_at=int(closes_at * 1000)).returning(seals.c.id))
        games = await in_lanes(attempt, players)
        yield SET_UP
        streams = await in_lanes(lambda game: players[0].watch(path_of(game)), games[::2])
        assert time.time() < closes_at, "setting up took longer than was allowed for"
        await asyncio.sleep(closes_at - time.time())
        yield READY
        await asyncio.gather(*(stream.reach(1) for stream in streams))
        told = time.time() - closes_at
        while not is_settled(db, seal):
            await asyncio.sleep(0.2)
    yield f"{len(streams):,} watchers were told in {told:.1f} s, and it was settled in {time.time() - closes_at:.1f} s"


def is_settled(db, seal):
    with db.read() as connection:
        return connection.scalar(select(seals.c.settled).filter_by(id=seal))


async def streams(server, size):
    """10,000 streams of as many games"""

    async def deal(first):
        player = await Caller.signed_up(server.port, 1 + first)
        return [(player, await player.deal("golf")) for _ in range(min(GAMES_PER_PLAYER, count - first))]

    count = size.of(10_000)
    dealt = [pair for pairs in await in_lanes(deal, range(0, count, GAMES_PER_PLAYER), lanes=20) for pair in pairs]
    yield SET_UP
    (before,) = resident_bytes(server)
    held = await in_lanes(lambda pair: pair[0].watch(path_of(pair[1])), dealt)
    yield READY
    await asyncio.sleep(size.seconds)
    (memory,) = resident_bytes(server)
    await in_lanes(lambda pair: pair[0].move(pair[1], "draw"), dealt[::GAMES_PER_PLAYER])
    await asyncio.gather(*(stream.reach(1) for stream in held[::GAMES_PER_PLAYER]))
    yield f"the worker holds {memory / 1e6:.0f} MB, or {(memory - before) / count / 1000:.0f} KB for each of {count:,}"


HEAVY_USERS = {user.__name__: user for user in (crowd, hints, replays, exports, match, close, streams)}

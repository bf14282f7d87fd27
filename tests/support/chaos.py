"""Kills parts of a deployment under load, and then compares what was acknowledged with what was stored."""

import asyncio
from contextlib import closing, nullcontext, suppress
from random import Random
from typing import NamedTuple

import psutil
from sqlalchemy import text

from fairdeal.runtime.storage.database import Database
from fairdeal.settings import Settings
from tests.support.load import Crowd
from tests.support.servers import Server, fairdeal, wait_until


class Outcome(NamedTuple):
    acknowledged: int
    retries: int
    lost: int
    """Acknowledged moves that are not in the log with the hash that the reply gave."""
    surplus: int
    """Games and entries beyond those acknowledged. Every request is repeated until answered, so these are doubles."""
    audit_exit_code: int


def run_chaos(env, kills, cluster=None, server=Server, beside=lambda nodes: nullcontext()):
    """`beside` gives a context for whatever else is to go on meanwhile."""
    with server(env) as first, server(env) as second, beside([first, second]):
        players = asyncio.run(
            _play_through(
                lambda progress: _break_things([first, second], kills, cluster, progress), [first.port, second.port]
            )
        )
    games = {game_id: heads for player in players for game_id, heads in player.acknowledged.items()}
    acknowledged = {(game_id, seq, head) for game_id, heads in games.items() for seq, head in heads.items()}
    with closing(Database(Settings.from_environment(env).database_url)) as db, db.read() as connection:
        owners, ours = connection.execute(text("SELECT id, player_id FROM games")), {player.id for player in players}
        stored_games = {game_id for game_id, owner in owners if owner in ours}  # What went on beside has its own.
        entries = connection.execute(text("SELECT game_id, seq, hash FROM entries"))
        stored = {tuple(entry) for entry in entries if entry.game_id in stored_games}
    return Outcome(
        acknowledged=len(acknowledged),
        retries=sum(player.retries for player in players),
        lost=len(acknowledged - stored) + len(games.keys() - stored_games),
        surplus=len(stored - acknowledged) + len(stored_games - games.keys()),
        audit_exit_code=fairdeal(env, "audit").returncode,
    )


async def _play_through(trouble, ports):
    async with Crowd(ports, 32) as crowd:
        breaking = asyncio.create_task(asyncio.to_thread(trouble, lambda: sum(len(p.latencies) for p in crowd)))
        await crowd.each(lambda player: player.keep_playing(breaking.done))
        await breaking
    return crowd


def _break_things(nodes, kills, cluster, moves_made):
    random = Random(0)

    def let_play():
        target = moves_made() + random.randint(100, 300)
        wait_until(lambda: moves_made() >= target)

    for number in range(kills):
        let_play()
        node, worker = max(((node, worker) for node in nodes for worker in node.workers()), key=_players_at)
        if number % 2:
            node.kill()
            node.start()
        else:
            for process in (worker, node.job_process()):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        if cluster and number == kills // 2:
            let_play()
            cluster.crash()
            cluster.start()
    let_play()


def _players_at(place):
    """Only a kill that cuts players off tests anything."""
    node, worker = place
    with suppress(psutil.Error):
        return sum(
            bool(connection.raddr) and connection.laddr.port == node.port for connection in worker.net_connections()
        )
    return 0

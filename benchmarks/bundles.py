"""Settle, serve and verify a challenge of many attempts and one of a tenth as many, beside an ordinary player."""

import asyncio
import os
import subprocess
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random, randrange
from typing import NamedTuple

import click
from sqlalchemy import insert, select, update

from benchmarks import rig
from benchmarks.ballast import filling, insert_many
from benchmarks.heavy_users import is_settled
from benchmarks.neighbours import OrdinaryPlayer
from fairdeal.common.times import DAY, HOUR, format_time
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.tables import challenges, tallies
from fairdeal.engine import State, rules_for
from fairdeal.play.games.game import RANKED, LogEntry, Terms, deal_game
from fairdeal.play.games.tables import entries, games
from fairdeal.play.players.tables import players
from fairdeal.records.certificates import merit_of
from fairdeal.records.chain import next_head
from fairdeal.records.keys import Keyring
from fairdeal.runtime.storage.database import Database, new_id
from fairdeal.settings import Settings
from tests.support.api import Api
from tests.support.series import DEAL, host_series, put_deal
from tests.support.servers import FAIRDEAL

MB = 10**6
BATCH = 1000


class Cost(NamedTuple):
    seconds: float
    memory: int
    moves: list | None = None


def play_outs():
    """Random games of Golf, a tenth of them left half way, for the close to expire."""
    random, played = Random(0), []
    for number in range(100):
        states = [State.deal(rules_for("golf"), DEAL)]
        while states[-1].status == "playing":
            states.append(states[-1].act(str(random.choice(states[-1].legal_moves()))))
        played.append(states[1:] if number % 10 else states[1 : len(states) // 2])
    return played


def play_out(keyring, game, states):
    """The game after some moves, each at a time of its own, and its log."""
    at, head, log = game.created_at + randrange(HOUR // 2), game.head, []
    for seq, state in enumerate(states, start=1):
        at += randrange(500, 4000)
        log.append(LogEntry(seq, at, state.action, head := next_head(head, seq, format_time(at), state.action)))
    game = game.as_of(states[-1], len(log), at, head)
    return game._replace(receipt=keyring.sign(game.claims())), log


def add_attempts(env, challenge_id, count, closes_at, *, with_logs=True):
    keyring, rules, played = Keyring(Settings.from_environment(env).key_file), rules_for("golf"), play_outs()
    terms, merits, began = Terms(RANKED, False, closes_at, challenge_id), Counter(), closes_at - HOUR
    with filling(env) as connection:
        for _ in range(count // BATCH):
            dealt = (deal_game(keyring, new_id(), rules, DEAL, terms, began) for _ in range(BATCH))
            made = [play_out(keyring, game, played[number % 100]) for number, game in enumerate(dealt)]
            people = [{"id": game.player_id, "name": "Ballast", "created_at": 0, "banned": False} for game, _ in made]
            connection.execute(insert(players), people)
            insert_many(connection, games, [game._asdict() for game, _ in made])
            if with_logs:
                insert_many(connection, entries, [{"game_id": g.id, **one._asdict()} for g, log in made for one in log])
            merits.update(merit_of(game.status, game.score, game.move_count) for game, _ in made)
        del merits[None]
        rows = [{"score": score, "tiebreak": moves, "finishers": n} for (score, moves), n in merits.items()]
        connection.execute(insert(tallies).values(challenge_id=challenge_id), rows)
        connection.execute(update(challenges).filter_by(id=challenge_id).values(opens_at=closes_at - DAY))


def settle(env, challenge_id, closes_at):
    """The seconds from the opening of the seal until the challenge is settled."""
    with closing(Database(Settings.from_environment(env).database_url)) as db:
        with db.write() as connection:
            connection.execute(update(seals).filter_by(id=challenge_id).values(ends_at=closes_at))
        while not is_settled(db, challenge_id):
            time.sleep(0.1)
        with db.read() as connection:
            return time.time() - connection.scalar(select(seals.c.opened_at).filter_by(id=challenge_id)) / 1000


def download(api, path, file):
    started = time.perf_counter()
    with api.http.stream("GET", path) as response, file.open("wb") as saved:
        saved.writelines(response.raise_for_status().iter_raw())
    return time.perf_counter() - started


def verify(file, server):
    started = time.perf_counter()
    with subprocess.Popen([FAIRDEAL, "verify", file, "--keys", server.url], stdout=subprocess.DEVNULL) as process:
        peak = 0
        while process.poll() is None:
            peak = max(peak, rig.peak_bytes(process.pid))
            time.sleep(0.1)
    if process.returncode:
        raise click.ClickException("The bundle did not verify.")
    return Cost(time.perf_counter() - started, peak)


async def costs(player, database, count, with_verifying):
    """Each step's cost, and the ordinary player's usual moves."""

    async def beside_player(process, *work):
        noticed, seconds = await player.during(asyncio.to_thread(*work), server.port, with_daily=False)
        return Cost(seconds, rig.peak_bytes(process.pid), noticed.moves)

    with rig.lone_node(database) as server, Api.at(server.url) as api:
        host = api.sign_up()
        challenge, closes_at = put_deal(host, series := host_series(host)), int(time.time() * 1000)
        server.stop()  # so that nothing waits for the long transaction
        add_attempts(server.env, challenge["id"], count, closes_at)
        os.sync()
        server.start()
        (worker,), jobs = server.workers(), server.job_process()
        await beside_player(worker, time.sleep, 2)
        usual = (await beside_player(worker, time.sleep, 15)).moves
        file = Path(server.env["FAIRDEAL_DATA_DIR"], "bundle.ndjson")
        bundle = f"{series}/challenges/{challenge['date']}/bundle"
        steps = {
            "settling": await beside_player(jobs, settle, server.env, challenge["id"], closes_at),
            "serving": await beside_player(worker, download, api, bundle, file),
        }
        print(f"{count:,} attempts, {database}: a bundle of {file.stat().st_size / MB:,.0f} MB", flush=True)
        return {**steps, **({"verifying": verify(file, server)} if with_verifying else {})}, usual


@click.command(help=__doc__)
@click.option("--attempts", type=click.IntRange(min=10 * BATCH), default=100_000, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
def main(attempts, database):
    with OrdinaryPlayer() as player:
        for name in [database] if database else rig.databases():
            # The small one comes before and after, since the machine's speed drifts.
            (before, _), (many, usual), (after, _) = (
                asyncio.run(costs(player, name, count, name == "sqlite"))
                for count in (attempts // 10, attempts, attempts // 10)
            )
            for step, cost in many.items():
                few = (before[step].seconds + after[step].seconds) / 2
                rig.report(f"{step} ({few:.1f} s, then {cost.seconds:.1f} s)", cost.seconds / few, "×", at_most=12)
                rig.report("  peak memory", cost.memory / MB, "MB", at_most=200)
                if cost.moves:
                    p99s = rig.percentile(usual, 99), rig.percentile(cost.moves, 99)
                    rig.report_growth("  the other player's move p99", *p99s, at_most=3)


if __name__ == "__main__":
    main()

"""One worker's webhooks: beside twenty receivers that never finish, and after a close with many attempts still open."""

import asyncio
import time
from contextlib import closing

import click
from sqlalchemy import insert, update

from benchmarks import rig
from benchmarks.ballast import filling, insert_many
from benchmarks.neighbours import OrdinaryPlayer
from fairdeal.competition.contests.tables import seals
from fairdeal.engine import rules_for
from fairdeal.play.games.game import RANKED, Terms, deal_game
from fairdeal.play.games.tables import games
from fairdeal.play.players.tables import players
from fairdeal.records.keys import Keyring
from fairdeal.runtime.storage.database import Database, new_id
from fairdeal.settings import Settings
from tests.support.api import Api
from tests.support.receiver import Receiver
from tests.support.series import DEAL, host_series, play, put_deal
from tests.support.servers import Server, wait_until


def series_with(api, *urls):
    """A new series with a webhook to each address, as its path and today's challenge."""
    host = api.sign_up()
    path = host_series(host)
    for url in urls:
        host.post(f"{path}/webhooks", {"url": url})
    return path, put_deal(host, path)


def seconds_from_close(server, challenge, receiver, path):
    """Close a challenge, ask the server nothing, and wait for its certificate's event."""
    began = time.time()
    with closing(Database(Settings.from_environment(server.env).database_url)) as db, db.write() as connection:
        connection.execute(update(seals).filter_by(id=challenge["id"]).values(ends_at=int(began * 1000)))
    wait_until(lambda: any(one.path == path and b"certified" in one.body for one in receiver.deliveries[-30:]), 1200)
    return time.time() - began


async def beside_bad_receivers(player, server, api):
    async def moves_during(work, *arguments):
        noticed, result = await player.during(asyncio.to_thread(work, *arguments), server.port, with_daily=False)
        return rig.percentile(noticed.moves, 99), result

    def close_among_them():
        for behaviour in ("hang", "drip", "flood", "endless"):
            play(api.sign_up(), series_with(api, *[f"{receiver.url}/{behaviour}"] * 5)[0])
        wait_until(lambda: len(receiver.deliveries) >= 20)
        path, challenge = series_with(api, f"{receiver.url}/200")
        began = time.time()
        play(api.sign_up(), path)
        wait_until(lambda: receiver.events("/200"))
        waits = time.time() - began, seconds_from_close(server, challenge, receiver, "/200")
        time.sleep(15)
        return waits

    with Receiver() as receiver:
        await moves_during(time.sleep, 2)
        usual, _ = await moves_during(time.sleep, 20)
        beside, (finish, close) = await moves_during(close_among_them)
    rig.report("another series' finished attempt arrives after", finish, "s")
    rig.report("its close arrives after", close, "s", at_most=15)
    rig.report_growth("a player's move p99", usual, beside, at_most=2)


def large_close(server, api, count):
    """The seconds until all of it is delivered, and the job process's peak of memory by then."""
    keyring, now = Keyring(Settings.from_environment(server.env).key_file), int(time.time() * 1000)
    with Receiver() as receiver:
        _, challenge = series_with(api, f"{receiver.url}/200")
        terms = Terms(RANKED, False, now, challenge["id"])
        dealt = [deal_game(keyring, new_id(), rules_for("golf"), DEAL, terms, now - 1) for _ in range(count)]
        with filling(server.env) as connection:
            people = [{"id": game.player_id, "name": "Ballast", "created_at": 0, "banned": False} for game in dealt]
            connection.execute(insert(players), people)
            insert_many(connection, games, [game._asdict() for game in dealt])
        seconds = seconds_from_close(server, challenge, receiver, "/200")
        assert [event["seq"] for event in receiver.events()][: count + 1] == list(range(1, count + 2))
    return seconds, rig.peak_bytes(server.job_process().pid)


@click.command(help=__doc__)
@click.option("--attempts", type=click.IntRange(min=10), default=10_000, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
def main(attempts, database):
    with OrdinaryPlayer() as player:
        for name in [database] if database else rig.databases():
            with (
                rig.installation(name) as (env, _),
                Server({**env, "FAIRDEAL_WEBHOOK_HOSTS": "127.0.0.1"}, workers=1) as server,
                Api.at(server.url) as api,
            ):
                print(f"Beside twenty receivers that hang or never stop sending, {name}")
                asyncio.run(beside_bad_receivers(player, server, api))
                (_, few), (seconds, many) = (large_close(server, api, count) for count in (attempts // 10, attempts))
                print(f"A close with {attempts:,} open attempts, {name}")
                rig.report(
                    f"expired, certified and delivered in {seconds:.0f} s", attempts / seconds, "events a second"
                )
                rig.report(
                    f"peak memory ({many / 1e6:.0f} MB) ÷ that with a tenth as many", many / few, "×", at_most=1.2
                )


if __name__ == "__main__":
    main()

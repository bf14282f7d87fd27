"""Export few games and then many, and show that neither the worker's memory nor another player notices."""

import time
from concurrent.futures import ThreadPoolExecutor

import click
import orjson
from sqlalchemy import insert

from benchmarks import rig
from benchmarks.ballast import filling
from fairdeal.engine import rules_for
from fairdeal.play.games.game import CASUAL, Terms, deal_game, extend
from fairdeal.play.games.tables import entries, games
from fairdeal.records.keys import Keyring
from fairdeal.settings import Settings
from tests.support.api import Api

MB = 2**20


def give_games(env, player_id, count):
    """Whole games of Golf, truly signed, since an export checks each."""
    keyring, rules, deal = Keyring(Settings.from_environment(env).key_file), rules_for("golf"), {"seed": "benchmark"}
    states = []
    with filling(env) as connection:
        for number in range(count):
            game = deal_game(keyring, player_id, rules, deal, Terms(CASUAL, False), number)
            states = states or play_out(game.state())
            game, log = extend(keyring, game, states, number)
            connection.execute(insert(games), game._asdict())
            connection.execute(insert(entries), [{"game_id": game.id, **entry._asdict()} for entry in log])


def play_out(state):
    states = [state]
    while states[-1].status == "playing":
        states.append(states[-1].act(str(states[-1].legal_moves()[0])))
    return states[1:]


def download(server, player, count):
    """The export's size and the worker's greatest, in bytes."""
    [worker] = server.workers()
    size = peak = 0
    with player.http.stream("GET", "/v1/me/export", headers={"Authorization": f"Bearer {player.token}"}) as response:
        for number, line in enumerate(response.iter_lines()):
            size += len(line) + 1
            if number % 20 == 0:
                peak = max(peak, worker.memory_info().rss)
    if orjson.loads(line) != {"end": {"games": count, "damaged": 0}}:
        raise click.ClickException(f"The export ended with {line[:200]}")
    return size, peak


def time_moves(player, until):
    """The seconds that each move takes, at about 50 a second."""
    taken, game = [], player.deal()
    while len(taken) < 2 or not until(taken):
        game = game if game["status"] == "playing" else player.deal()
        started = time.perf_counter()
        game = player.move(game, game["board"]["legal_moves"][0]["move"])
        taken.append(time.perf_counter() - started)
        time.sleep(0.02)
    return taken


def measure(server, api, few, many):
    light, heavy, neighbour = api.sign_up(), api.sign_up(), api.sign_up()
    give_games(server.env, light.id, few)
    give_games(server.env, heavy.id, many)
    usual = time_moves(neighbour, lambda taken: len(taken) >= 100)
    _, small_peak = download(server, light, few)
    cpu, started = rig.cpu_seconds(server), time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        export = pool.submit(download, server, heavy, many)
        beside = time_moves(neighbour, lambda _: export.done())
        size, peak = export.result()
    rig.report(f"export of {many:,} games", size / MB, "MB")
    rig.report("  its time", time.perf_counter() - started, "s")
    rig.report("  the worker's CPU, the other player's moves included", rig.cpu_seconds(server) - cpu, "s")
    memory = f"worker's peak memory ({small_peak / MB:.1f} MB for {few:,}, then {peak / MB:.1f} MB)"
    rig.report(memory, peak / small_peak, "×", at_most=1.05)
    rig.report_growth("another player's median move", rig.percentile(usual, 50), rig.percentile(beside, 50), at_most=3)


@click.command(help=__doc__)
@click.option("--games", "many", type=click.IntRange(min=10), default=10_000, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
def main(many, database):
    for each in [database] if database else rig.databases():
        print(each)
        with rig.lone_node(each) as server, Api.at(server.url) as api:
            measure(server, api, many // 10, many)


if __name__ == "__main__":
    main()

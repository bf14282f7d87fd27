"""What the proof of a place costs as a table grows, and what a bundle costs beside the last release."""

import gzip
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import click
from playwright.sync_api import sync_playwright
from sqlalchemy import insert, select

from benchmarks import bundles, rig
from benchmarks.ballast import add_players, filling, insert_many
from benchmarks.released import RELEASE, released_source, running
from benchmarks.simple_players import longest_run
from fairdeal.competition.series.leaderboards.standings import BANDS
from fairdeal.competition.series.tables import placings, standing_bands, standings
from fairdeal.engine import State, rules_for
from fairdeal.play.games.tables import games
from fairdeal.records.standings import Standing
from fairdeal.runtime.storage.database import new_id
from fairdeal.server.installation import prepare
from fairdeal.solver import SolverPool
from tests.support.api import Api
from tests.support.needs import program
from tests.support.paths import ROOT
from tests.support.series import DEAL, host_series, put_deal, start
from tests.support.servers import Server
from tests.support.site import Site

PERIOD, DAYS = "2027-01", 31
CHECK_IN_A_PAGE = """async ([proof, keys]) => {
  const began = performance.now();
  await (await import("/index.js")).verifyPlace(proof, keys);
  return (performance.now() - began) / 1000;
}"""


@click.group(help=__doc__)
def main():
    pass


def play_month(site, api):
    """One reader plays each day of January to its end, on a deal of its own. Gives the series and the reader."""
    site.set_clock(f"{PERIOD}-01T09:00:00Z")
    host, reader = api.sign_up(), api.sign_up()
    path = host_series(host, best=20)
    for day in range(1, DAYS + 1):
        site.advance_to(f"{PERIOD}-{day:02}T09:00:00Z")
        put_deal(host, path, deal=(deal := {"seed": new_id()}))
        state, moves = longest_run(State.deal(rules_for("golf"), deal)), []
        while state.before_move:
            state, moves = state.before_move, [state.action, *moves]
        reader.move_each(start(reader, path), moves)
    site.set_clock("2027-02-01T00:00:01Z")
    site.run_jobs("count", "settle", "announce")
    return path, reader


def add_rows(env, series_id, count):
    """Other players, whose results are spread as a month's are. Each has one placed game, with no log."""
    random, table = Random(0), {"series_id": series_id, "period": PERIOD}
    with filling(env) as connection:
        played = [row._asdict() for row in connection.execute(select(games))]
        results = {
            player_id: Standing(max(0, round(random.gauss(500, 80))), random.randrange(8), 1)
            for player_id in add_players(connection, count)
        }
        copies = [{**random.choice(played), "id": new_id(), "player_id": player_id} for player_id in results]
        insert_many(connection, games, copies)
        merit = {"score": 9, "tiebreak": 0, "elapsed_ms": 0}
        insert_many(
            connection, placings, [{"challenge_id": g["challenge_id"], "game_id": g["id"], **merit} for g in copies]
        )
        insert_many(
            connection, standings, [{**table, "player_id": key, **one._asdict()} for key, one in results.items()]
        )
        keys = [
            Standing(*row).key for row in connection.execute(select(*standings.c[Standing._fields]).filter_by(**table))
        ]
        bands = Counter(band for key in keys for band in BANDS.of(key))
        connection.execute(standing_bands.delete().filter_by(**table))
        counts = [{"width": width, "band": band, "players": players} for (width, band), players in bands.items()]
        connection.execute(insert(standing_bands).values(table), counts)


def seconds_of(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure_place(database, players):
    with rig.installation(database) as (env, _), tempfile.TemporaryDirectory() as folder, closing(SolverPool()) as pool:
        url = env.get("FAIRDEAL_DATABASE_URL", f"sqlite:///{folder}/fairdeal.db")
        with Site(Path(folder), url, pool) as site:
            prepare(site.settings)
            path, reader = play_month(site, api := site.node())
            site.run_jobs("trees")
            add_rows(site.env(), path.split("/")[-1], players - 1)

            def build():
                site.sql("UPDATE trees SET due_at = 0 WHERE period = :period", period=PERIOD)
                site.run_jobs("trees")

            found = {"building": seconds_of(build)}
            tracemalloc.start()
            build()
            found["memory"] = tracemalloc.get_traced_memory()[1] / bundles.MB
            tracemalloc.stop()

            def read():
                return api.http.get(f"{path}/results/{reader.id}/proof?period={PERIOD}").raise_for_status()

            found["serving"] = statistics.median(seconds_of(read) for _ in range(41)) * 1000
            return {**found, "proof": read().text, "keys": api.get("/v1/keys")}


def seconds_in_chromium(proof, keys):
    """In a new page, with the loading of the verifier."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        ).new_page()
        page.route(
            "**/*.js", lambda route: route.fulfill(path=ROOT / "clients/js/src" / route.request.url.split("/", 3)[3])
        )
        page.route("http://localhost/", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto("http://localhost/")
        return page.evaluate(CHECK_IN_A_PAGE, [proof, keys])


@main.command(help="Build the tree of a month of 31 days of Golf, and serve and check one place in it.")
@click.option("--players", type=click.IntRange(min=1000), default=100_000, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
def place(players, database):
    for name in [database] if database else rig.databases():
        few, some, many = (measure_place(name, players // share) for share in (100, 10, 1))
        print(f"{players // 100:,}, {players // 10:,} and {players:,} players, {name}")
        rig.report_growth("serving a place, fewest players and most", few["serving"], many["serving"], at_most=2)
        building = f"building the tree, ten times the rows ({some['building']:.1f} s, then {many['building']:.1f} s)"
        rig.report(building, many["building"] / some["building"], "×", at_most=13)
        memory = f"  its peak memory ({some['memory']:.1f} MB, then {many['memory']:.1f} MB)"
        rig.report(memory, many["memory"] / some["memory"], "×", at_most=2)
        rig.report("the proof, gzipped", len(gzip.compress(many["proof"].encode(), 1)) / 1000, "KB", at_most=150)
        rig.report("checking it in Chromium", seconds_in_chromium(many["proof"], many["keys"]), "s", at_most=1)


def serving_seconds(env, path, file):
    """The least CPU time of three downloads, uncompressed."""
    with (
        Server(env, workers=1, command=(sys.executable, "-m", "fairdeal", "serve")) as server,
        Api.at(server.url) as api,
    ):
        api.http.headers["Accept-Encoding"], times = "identity", []
        for _ in range(3):
            before = rig.cpu_seconds(server)
            bundles.download(api, path, file)
            times.append(rig.cpu_seconds(server) - before)
        file.with_suffix(".keys").write_bytes(api.http.get("/v1/keys").content)
        return min(times)


@main.command(help=f"Serve and verify one large bundle with release {RELEASE}, and then with this checkout.")
@click.option("--attempts", type=click.IntRange(min=bundles.BATCH), default=20_000, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
def bundle(attempts, database):
    for name in [database] if database else rig.databases():
        with released_source() as source, rig.installation(name) as (env, _):
            old, file = running(source, env), Path(env["FAIRDEAL_DATA_DIR"], "bundle.ndjson")
            command = (sys.executable, "-m", "fairdeal")
            with Server(old, workers=1, command=(*command, "serve")) as server, Api.at(server.url) as api:
                # Not through `Api`, which checks each reply against the spec of this checkout.
                api.http.headers["Authorization"] = f"Bearer {api.http.post('/v1/players').json()['token']}"
                made = api.http.post("/v1/series", json={"name": "Club", "variant": "golf"}).json()
                series = f"/v1/series/{made['id']}"
                challenge = api.http.put(f"{series}/challenges/today", json={"deal": DEAL}).json()
                server.stop()
                bundles.add_attempts(env, challenge["id"], attempts, closes_at := int(time.time() * 1000))
                server.start()
                bundles.settle(env, challenge["id"], closes_at)
            path = f"{series}/challenges/{challenge['date']}/bundle"
            then, now = (serving_seconds(one, path, file) for one in (old, env))
            print(f"{attempts:,} attempts, {name}")
            rig.report(f"CPU to serve it ({then:.1f} s, now {now:.1f} s)", now / then, "×", at_most=0.5)
            verify = [*command, "verify", file, "--keys", file.with_suffix(".keys")]
            run = partial(subprocess.run, verify, stdout=subprocess.DEVNULL, check=True)
            then, now = (seconds_of(partial(run, env=one)) for one in (old, env))
            cores = os.cpu_count()
            rig.report(
                f"speed of verifying on {cores} cores ({then:.1f} s, now {now:.1f} s)", then / now, "×", at_least=2.5
            )


if __name__ == "__main__":
    main()

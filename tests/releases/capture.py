"""Saves what this release stores, for every later one to be tested against."""

import json
import re
import shutil
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from fairdeal.server.installation import prepare
from fairdeal.solver import SolverPool
from tests.support import vectors
from tests.support.postgres import Cluster, find_postgres
from tests.support.receiver import Receiver
from tests.support.site import Site
from tests.support.tour import tour


def days_of(player, series_id):
    return [challenge["date"] for challenge in player.all_items(f"/v1/series/{series_id}/challenges")]


def fill(site):
    """Plays a little of everything, and gives what a later release needs to know of it."""
    prepare(site.settings)
    _, ada = tour(site)
    deal, moves = vectors.won_game("yukon")
    unfinished = ada.undo(ada.move(ada.deal("yukon", deal=deal), *moves[:21]))
    [leaked] = ada.get("/v1/keys")["keys"]
    for step in (["rotate"], ["revoke", leaked["kid"]]):
        assert site.command("keys", *step).exit_code == 0
    ada = ada.via(site.node())
    ada.move(ada.deal(mode="ranked", options={"wrap": True}), "draw")
    club = ada.post("/v1/series", {"name": "Hooked", "variant": "yukon"})["id"]
    with Receiver() as receiver:
        ada.via(site.node(webhook_hosts="127.0.0.1")).post(f"/v1/series/{club}/webhooks", {"url": receiver.url})
    ada.deal(deal={"layout": vectors.load("seeds")[0]["layout"]})
    site.set_clock("2026-02-09T00:00:00Z")  # January is final, so no later clock changes a reply.
    games = ada.all_items(f"/v1/players/{ada.id}/games")
    lists = [f"/v1/players/{ada.id}{suffix}" for suffix in ("", "/games", "/challenges", "/matches")]
    paths = [*lists, "/v1/keys", "/v1/challenges/golf/2026-01-31", "/v1/challenges/golf/2026-01-31/leaderboard"]
    site.run_jobs()
    for series in ada.all_items("/v1/me/series"):
        paths += [f"/v1/series/{series['id']}/challenges"]
        paths += [f"/v1/series/{series['id']}/challenges/{day}/games" for day in days_of(ada, series["id"])]
        paths += [f"/v1/series/{series['id']}/standings?period=2026-01"]
    paths += [f"/v1/series/{club}/webhooks", "/v1/ratings/golf", "/v1/me/stats"]
    replies = {path: ada.get(path) for path in [*paths, *(f"/v1/games/{game['id']}" for game in games)]}
    site.set_clock(None)
    return (
        ada,
        games,
        {"token": ada.token, "unfinished": unfinished["id"], "winning_moves": moves[20:], "replies": replies},
    )


def save_downloads(target, ada):
    """Each day's bundle, January's proof and its winner's place, of every series that has any, and the export."""
    for series in ada.all_items("/v1/me/series"):
        path, name = f"/v1/series/{series['id']}", series["name"].lower().replace(" ", "-")
        downloads = {f"bundle-{name}-{day}": f"{path}/challenges/{day}/bundle" for day in days_of(ada, series["id"])}
        if downloads:
            downloads[f"proof-{name}"] = f"{path}/standings/bundle?period=2026-01"
            for row in ada.get(f"{path}/standings", period="2026-01", limit=1)["items"]:
                downloads[f"place-{name}"] = f"{path}/results/{row['player']['id']}/proof?period=2026-01"
        for stem, address in downloads.items():
            (target / f"{stem}.ndjson").write_bytes(ada.call("GET", address).raise_for_status().content)
    (target / "export.ndjson").write_bytes(ada.call("GET", "/v1/me/export").raise_for_status().content)


def capture(target, folder, solver):
    with Site(folder / "sqlite", f"sqlite:///{folder}/sqlite/fairdeal.db", solver) as site:
        ada, games, known = fill(site)
        (target / "sqlite.json").write_text(json.dumps(known) + "\n")
        site.command("backup", target / "sqlite.tar.gz")
        for number, game in enumerate(games):
            for form, extension in (("json", "json"), ("text", "txt"), ("csv", "csv")):
                export = ada.call("GET", f"/v1/games/{game['id']}/record?format={form}").content
                (target / "records" / f"{number}-{game['status']}-{game['score']}.{extension}").write_bytes(export)
        save_downloads(target, ada)
        watched = site.command("monitor", f"{site.serve().url}/v1/series/golf", "--state", folder / "monitor.json")
        assert watched.exit_code == 0, watched.output
        shutil.copyfile(folder / "monitor.json", target / "monitor.json")

    with Cluster(find_postgres()) as cluster:
        url = cluster.url(cluster.create_database())
        with Site(folder / "postgresql", url, solver) as site:
            (target / "postgresql.json").write_text(json.dumps(fill(site)[2]) + "\n")
            shutil.copyfile(site.settings.key_file, target / "postgresql-keys.json")
        dump = subprocess.check_output([cluster.programs / "pg_dump", "--inserts", "--no-owner", url], text=True)
        (target / "postgresql.sql").write_text(re.sub(r"(?m)^(--.*|\\.*|)\n", "", dump))


if __name__ == "__main__":
    release = Path(__file__).with_name(version("fairdeal"))
    (release / "records").mkdir(parents=True)  # Fails if it exists: what a release saved is never made again.
    with tempfile.TemporaryDirectory() as scratch, closing(SolverPool()) as pool:
        capture(release, Path(scratch), pool)

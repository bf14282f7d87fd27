"""The manual's recipes for backing up and restoring."""

import os
import re
import subprocess
from pathlib import Path

import yaml

from tests.support.manual import blocks
from tests.support.paths import ROOT
from tests.support.series import host_series, play, put_deal
from tests.support.servers import FAIRDEAL

RECIPES = blocks("sh", "docs/operator/databases.md")


def follow(containing, env, folder):
    script = "".join(recipe for recipe in RECIPES if containing in recipe and "docker" not in recipe)
    script = script.replace("fairdeal serve", "fairdeal migrate")  # which is how a node starts
    return subprocess.check_output(["sh", "-ec", script], env=env, cwd=folder, text=True)


def test_a_restore_plays_on_and_a_reader_of_the_feed_skips_nothing(request, database, site, api, ada, tmp_path):
    def finish_one(node):
        return play(node.sign_up(), club)["id"]

    assert site.command("migrate").exit_code == 0
    club, quiet, game = host_series(ada), host_series(ada), ada.move(ada.deal(), "draw")
    put_deal(ada, club), put_deal(ada, quiet), finish_one(api)
    env = {**site.env(), "PATH": os.pathsep.join([str(Path(FAIRDEAL).parent), os.environ["PATH"]])}
    if database == "sqlite":
        del env["FAIRDEAL_DATABASE_URL"], env["FAIRDEAL_KEY_FILE"]
        printed = follow("fairdeal-backup", env, tmp_path)
        url, keys = f"sqlite:///{tmp_path}/restored/fairdeal.db", tmp_path / "restored/keys.json"
    else:
        cluster = request.getfixturevalue("postgres")
        url, keys = cluster.url(cluster.create_database()), tmp_path / "fairdeal-keys.json"
        env |= {"PATH": f"{cluster.programs}{os.pathsep}{env['PATH']}", "NEW_DATABASE_URL": url}
        printed = follow("fairdeal.dump", env, tmp_path)
    assert "Everything holds" in printed
    assert {file.stat().st_mode & 0o777 for file in tmp_path.glob("fairdeal*")} == {0o600}

    assert site.command("migrate").exit_code == 0  # A plain restart leaves no gap.
    finish_one(api)
    assert [event["seq"] for event in ada.all_items(f"{club}/feed")] == [1, 2]

    assert site.command("migrate", database_url=url, key_file=keys).exit_code == 0
    restored = site.node(database_url=url, key_file=keys)
    host, games = ada.via(restored), []
    assert host.move(game, "draw")["version"] == 2
    for _ in range(3):  # The reader's `after` lies beyond the end at first, and then among newer events.
        refusal = host.problem("GET", f"{club}/feed?after=2")
        assert (refusal["code"], "after=1." in refusal["detail"]) == ("feed_rewound", True)
        games.append(finish_one(restored))
    events = host.all_items(f"{club}/feed", after=1)
    assert [(event["seq"] - events[0]["seq"], event["data"]["game_id"]) for event in events] == list(enumerate(games))
    put_deal(host, new := host_series(host))
    for path, is_from_one in ((quiet, False), (new, True)):
        play(restored.sign_up(), path)
        assert [event["seq"] == 1 for event in host.all_items(f"{path}/feed", after=0)] == [is_from_one]


def test_the_compose_recipes_name_what_the_compose_file_has():
    script = "".join(recipe for recipe in RECIPES if "docker compose" in recipe)
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert set(re.findall(r"compose (?:exec|run)(?: -\S+)* (\w+)", script)) == {"db", "api1"} <= set(services)
    # The image names its database after its user.
    assert set(re.findall(r"--(?:username|dbname) (\w+)", script)) == {services["db"]["environment"]["POSTGRES_USER"]}
    (folder,) = set(re.findall(r" (/\S+)/keys\.json", script))
    assert f"keys:{folder}" in services["api1"]["volumes"]
    assert f"FAIRDEAL_DATA_DIR={folder}" in (ROOT / "Dockerfile").read_text()

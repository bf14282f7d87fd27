"""The manual's recipes for backing up PostgreSQL."""

import os
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.manual import blocks
from tests.support.paths import ROOT
from tests.support.servers import FAIRDEAL

RECIPES = blocks("sh", "docs/operator/databases.md")


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_dump_restores_as_the_manual_says(site, postgres, ada, tmp_path):
    game = ada.move(ada.deal(), "draw")
    restored = postgres.url(postgres.create_database())
    script = "".join(recipe for recipe in RECIPES if "fairdeal.dump" in recipe and "docker" not in recipe)
    path = os.pathsep.join([str(postgres.programs), str(Path(FAIRDEAL).parent), os.environ["PATH"]])
    env = {**site.env(), "PATH": path, "NEW_DATABASE_URL": restored}
    assert "Everything holds" in subprocess.check_output(["sh", "-ec", script], env=env, cwd=tmp_path, text=True)
    assert {file.stat().st_mode & 0o777 for file in tmp_path.glob("fairdeal*")} == {0o600}

    node = site.node(database_url=restored, key_file=tmp_path / "fairdeal-keys.json")
    assert ada.via(node).move(game, "draw")["version"] == 2


def test_the_compose_recipes_name_what_the_compose_file_has():
    script = "".join(recipe for recipe in RECIPES if "docker compose" in recipe)
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert set(re.findall(r"compose (?:exec|run)(?: -\S+)* (\w+)", script)) == {"db", "api1"} <= set(services)
    # The image names its database after its user.
    assert set(re.findall(r"--(?:username|dbname) (\w+)", script)) == {services["db"]["environment"]["POSTGRES_USER"]}
    (folder,) = set(re.findall(r" (/\S+)/keys\.json", script))
    assert f"keys:{folder}" in services["api1"]["volumes"]
    assert f"FAIRDEAL_DATA_DIR={folder}" in (ROOT / "Dockerfile").read_text()

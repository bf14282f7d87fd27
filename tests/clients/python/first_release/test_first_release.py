"""Release 1.0.0, installed from the history, against this one. Its dependencies are borrowed from this environment."""

import inspect
import json
import re
import runpy
import subprocess
import sys
from pathlib import Path
from typing import get_type_hints, is_typeddict

import pytest

from fairdeal_client import Client, models
from tests.support.needs import program, require
from tests.support.servers import Server, environment

COMMIT = "c289fd6"
HERE = Path(__file__).parent
ROOT = HERE.parents[3]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder, git = tmp_path_factory.mktemp("first-release"), program("git")
    archive = subprocess.run([git, "archive", "--output", folder / "source.tar", COMMIT], cwd=ROOT, capture_output=True)
    require(archive.returncode == 0, f"this checkout lacks the commit {COMMIT} (run git fetch --unshallow)")
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir", "--target", "installed"]
    subprocess.run([sys.executable, "-m", "pip", "install", "./source.tar", *options], cwd=folder, check=True)
    return folder / "installed"


@pytest.fixture
def run(installed, tmp_path):
    def output_of(*command, typed=None):
        env = {**environment(play_home=tmp_path / "home"), "PYTHONPATH": str(installed)}
        done = subprocess.run(command, env=env, cwd=tmp_path, input=typed, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout

    return output_of


@pytest.mark.parametrize("database", ["postgresql"])  # whose clock can be set for another process
def test_its_programs_play_and_check_games_here(site, installed, run, tmp_path):
    where = "import fairdeal, fairdeal_client; print(fairdeal.__file__, fairdeal_client.__file__, sep='\\n')"
    assert [Path(file).parents[1] for file in run(sys.executable, "-c", where).splitlines()] == [installed] * 2

    site.set_clock("2027-01-31T12:00:00Z")
    server = site.serve(workers=1)
    game_ids = run(sys.executable, HERE / "program.py", server.url).split()
    typed = "d\nhint\nresign\nanalysis\nverify\nstats\ngames\ndaily --date 2027-01-31\nresign\n"
    printed = run(installed / "bin/fairdeal-play", "--server", server.url, "new", "golf", typed=typed)
    assert "It extends your receipt" in printed
    assert "Rank 2 of 2" in printed

    host = server.api.sign_up()
    series_id = host.post("/v1/series", {"name": "Club", "variant": "golf"})["id"]
    game_ids.append(host.post(f"/v1/series/{series_id}/challenges/today/games")["id"])
    run(installed / "bin/fairdeal-play", "--server", server.url, "login", typed=host.token)
    assert "Resigned" in run(installed / "bin/fairdeal-play", "--server", server.url, typed="d\nresign\n")

    site.set_clock("2027-02-03T12:00:00Z")
    files = [tmp_path / f"{game_id}.json" for game_id in game_ids]
    for file in files:
        file.write_text(json.dumps(server.api.get(f"/v1/games/{file.stem}/record")))
    verdicts = run(installed / "bin/fairdeal", "verify", *files, "--keys", f"{server.url}/v1/keys", "--json")
    assert [(each["valid"], each["signed"]) for each in map(json.loads, verdicts.splitlines())] == [(True, True)] * 5


def test_this_terminal_plays_at_its_server(installed, new_terminal, tmp_path):
    env = {**environment(data_dir=tmp_path / "data"), "PYTHONPATH": str(installed)}
    with Server(env, workers=1, command=(installed / "bin/fairdeal", "serve")) as server:
        terminal = new_terminal(server.url)
        typed = {
            "3": "",
            "hint": "Try ",
            "resign": "Resigned",
            "verify": "Verified",
            "restart": "0 moves",
            "daily": "Golf (daily",
            "d": "1 move",
            "resign --yes": "To share",
            "leaderboard": "Rank 1 of 1",
            "stats": "Daily golf streak: 1",
            "games": "resigned",
            "token": "",
            "pair": "",
        }
        replies = terminal.run("new", "golf", "--seed", "hello", typed=typed).split("\n> ")[1:-1]
        for reply, expected in zip(replies, typed.values(), strict=True):
            assert expected in reply
        with Client(server.url) as host:
            host.token = host.create_player()["token"]
            match_id = host.create_match("golf")["id"]
            terminal.client().join_match(match_id)
            host.resign_game(host.play_round(host.start_match(match_id)["id"])["id"])
        assert "took the match" in terminal.run("next", typed=["resign"])


def test_its_models_keep_their_fields_and_types(installed):
    def described(shape):
        hints = get_type_hints(shape)
        return {
            (name, re.sub(r"[\w.<>]+\.", "", str(hint)), name in shape.__required_keys__)
            for name, hint in hints.items()
        }

    then = runpy.run_path(installed / "fairdeal_client/models.py", run_name="then")
    shapes = {name: shape for name, shape in then.items() if is_typeddict(shape) and not name.startswith("_")}
    assert len(shapes) == 33
    for name, shape in shapes.items():
        assert described(shape) - described(getattr(models, name)) == set(), name
    assert (models.Options, models.KeySet) == (then["Options"], then["KeySet"])


def test_its_methods_keep_their_parameters(run):
    listing = (
        "{n: list(inspect.signature(m).parameters) for n, m in vars(Client).items() if n[0] != '_' and callable(m)}"
    )
    then = run(
        sys.executable, "-c", f"import inspect, json; from fairdeal_client import Client; print(json.dumps({listing}))"
    )
    for name, parameters in json.loads(then).items():
        assert list(inspect.signature(getattr(Client, name)).parameters)[: len(parameters)] == parameters

"""The package works away from the checkout. Its dependencies are borrowed from this environment."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import vectors
from tests.support.api import Api
from tests.support.needs import program, require
from tests.support.paths import ROOT
from tests.support.servers import Server, environment


def pip(*arguments):
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), *options], check=True, capture_output=True)


def wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("fairdeal-*.whl"))


def git_url(folder):
    require(program("git") and (ROOT / ".git").exists(), "this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_and_plays(source, tmp_path):
    target = tmp_path / "installed"
    pip("install", source(tmp_path), "--target", target)
    env = {**environment(data_dir=tmp_path / "data", play_home=tmp_path / "home"), "PYTHONPATH": str(target)}
    where = "import fairdeal.site.routes as s, fairdeal_client as c; print(s.WEB_CLIENT, c.__file__, sep='\\n')"
    used = subprocess.check_output([sys.executable, "-c", where], env=env, cwd=tmp_path, text=True).splitlines()
    assert [Path(path).is_relative_to(target) for path in used] == [True, True]

    with Server(env, workers=1, command=(target / "bin/fairdeal", "serve"), cwd=tmp_path) as server:
        with Api.at(server.url) as api:
            assert {api.http.get(path).status_code for path in ("/", "/docs/", "/openapi.yaml")} == {200}
            assert api.sign_up().deal(winnable=True)["winnable"]
        deal, moves = vectors.won_game("golf")
        play = [target / "bin/fairdeal-play", "--server", server.url, "new", "golf", "--pysol", deal["pysol"]]
        played = subprocess.run(play, env=env, cwd=tmp_path, input="\n".join(moves), capture_output=True, text=True)
    assert (played.returncode, played.stderr) == (0, "")
    assert "won" in played.stdout.lower()

"""The package works away from the checkout. Its dependencies are borrowed from this environment."""

import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from tests.support import vectors
from tests.support.api import Api
from tests.support.needs import program, require
from tests.support.paths import ROOT
from tests.support.servers import Server, environment

CLIENT = ROOT / "clients/python"


def pip(*arguments):
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), *options], check=True, capture_output=True)


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder], cwd=ROOT, check=True)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def wheel(sdist):
    """Made as `python -m build` makes it: from the sdist, in a folder that is then deleted."""
    return wheel_of(sdist, sdist.parent)


@pytest.fixture
def git_url():
    require(program("git") and (ROOT / ".git").exists(), "this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


def wheel_of(source, folder):
    pip("wheel", source, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def needed_by(package):
    """The installed packages that one depends on, however indirectly."""
    for requirement in map(Requirement, package.requires or ()):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield (needed := metadata.distribution(requirement.name))
            yield from needed_by(needed)


def test_the_client_alone_is_small_and_plays_and_verifies_a_game(server, tmp_path):
    with ZipFile(wheel_of(CLIENT, tmp_path)) as wheel:
        wheel.extractall(alone := tmp_path / "alone")
    files = {
        file.locate(): file for each in needed_by(*metadata.distributions(path=[str(alone)])) for file in each.files
    }
    assert sum(path.stat().st_size for path in files) < 50e6
    for name, home in {file.parts[0]: file.dist for file in files.values() if file.parts[0] != ".."}.items():
        (alone / name).symlink_to(home.locate_file(name))

    def run(*arguments, typed=None):
        # Without `site`, nothing else of this environment can be imported.
        command = [sys.executable, "-S", "-c", "from fairdeal_client.terminal import main; main()"]
        env = {**environment(play_home=tmp_path / "home"), "PYTHONPATH": str(alone)}
        arguments = ["--server", server.url, *arguments]
        return subprocess.check_output([*command, *arguments], env=env, cwd=tmp_path, input=typed, text=True).lower()

    deal, moves = vectors.won_game("golf")
    assert "won" in run("new", "golf", "--pysol", deal["pysol"], typed="\n".join(moves))
    assert "verified" in run("verify")
    assert tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"] in run("--version")


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_an_installed_copy_serves_and_plays(source, request, tmp_path):
    target = tmp_path / "installed"
    pip("install", request.getfixturevalue(source), "--target", target)
    [installed] = metadata.distributions(path=[str(target)])
    needed = {Requirement(line) for line in installed.requires if "extra" not in line}
    assert [one for one in needed if one.url or one.name.startswith("fairdeal")] == []
    client = tomllib.loads((CLIENT / "pyproject.toml").read_text())["project"]
    assert {Requirement(line).name for line in client["dependencies"]} <= {one.name for one in needed}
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

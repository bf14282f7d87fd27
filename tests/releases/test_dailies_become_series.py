import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.releases.test_releases import without_additions
from tests.support.api import Api
from tests.support.needs import program, require
from tests.support.paths import ROOT
from tests.support.series import assert_audited, table
from tests.support.site import Site

SERIES = "/v1/series/golf"


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("1.0.0")
    archive = subprocess.run([program("git"), "archive", "c289fd6"], cwd=ROOT, capture_output=True)
    require(archive.returncode == 0, "this checkout lacks release 1.0.0 (run git fetch --unshallow)")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return folder


def test_old_days_keep_their_boards_and_gain_standings_and_certificates(
    request, first_release, database, tmp_path, solver
):
    url = f"sqlite:///{tmp_path}/fairdeal.db"
    if database == "postgresql":
        cluster = request.getfixturevalue("postgres")
        url = cluster.url(cluster.create_database())
    env = {**os.environ, "PYTHONPATH": f"{first_release}:{first_release}/service"}
    script = Path(__file__).with_name("play_dailies.py")
    known = json.loads(subprocess.check_output([sys.executable, script, tmp_path, url], env=env, cwd=tmp_path))

    with Site(tmp_path, url, solver) as site:
        site.set_clock("2027-01-04T09:30:00Z")
        assert site.command("migrate").output == "Migrated the database.\n"
        assert_audited(site)
        api = site.node()
        for path, then in known["replies"].items():
            assert without_additions(api.get(path), then) == then
        assert table(api, SERIES) == [(1, "Ada", 175 - 42, 5, 1, 2), (2, "Bob", 175 - 7, 3, 0, 1)]
        assert [row[:3] for row in table(api, SERIES, period="2026-12")] == [(1, "Ada", 32), (2, "Bob", 67)]
        assert [row[:3] for row in table(api, SERIES, period="2026-W53")] == [(1, "Ada", 99), (2, "Bob", 133)]

        bob = Api(api.http, known["bob"])
        bob.resign(bob.move(known["unfinished"], "draw"))
        assert site.command("ban", known["cy"], "--lift").exit_code == 0
        assert sorted(table(api, SERIES)[1:]) == [(2, "Bob", 168, 4, 0, 2), (2, "Cy", 168, 2, 0, 0)]
        assert [series["id"] for series in bob.all_items("/v1/me/series")] == ["golf"]
        site.run_jobs()
        certified = [challenge["certificate"] is not None for challenge in api.all_items(f"{SERIES}/challenges")]
        assert certified == [False, False, True, True, True]
        assert_audited(site)
        (tmp_path / "public.json").write_text(json.dumps(api.get("/v1/keys")))
        for challenge in api.all_items(f"{SERIES}/challenges")[2:]:
            (tmp_path / "day").write_bytes(api.call("GET", f"{SERIES}/challenges/{challenge['date']}/bundle").content)
            assert (
                "valid, signed" in site.command("verify", tmp_path / "day", "--keys", tmp_path / "public.json").output
            )

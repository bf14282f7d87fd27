"""What each release stored still opens whole. The keys here guard nothing."""

import json
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest

from tests.support.api import Api
from tests.support.javascript import verified_in_javascript
from tests.support.series import admin_of, download, verified
from tests.support.site import Site

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/sqlite.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def unmigrated(request, release, database, tmp_path, solver):
    if database == "sqlite":
        subprocess.run(["tar", "-xzf", release / "sqlite.tar.gz", "-C", tmp_path], check=True)
        url = f"sqlite:///{tmp_path}/fairdeal.db"
    else:
        cluster = request.getfixturevalue("postgres")
        url = cluster.url(cluster.create_database())
        shutil.copyfile(release / "postgresql-keys.json", tmp_path / "keys.json")
        with psycopg.connect(url) as connection:
            connection.execute((release / "postgresql.sql").read_bytes())
    with Site(tmp_path, url, solver) as restored:
        yield restored


@pytest.fixture
def site(unmigrated):
    assert unmigrated.command("migrate").exit_code == 0
    return unmigrated


def without_additions(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: without_additions(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list):
        return [without_additions(*pair) for pair in zip(now, then, strict=False)]
    return now


def test_the_first_release_is_kept():
    assert RELEASES[0].name == "1.0.0"


def test_its_database_audits_reads_the_same_and_plays_on(site, release, database):
    known = json.loads((release / f"{database}.json").read_text())
    assert site.command("audit").exit_code == 0

    ada = Api(site.node().http, known["token"])
    for path, then in known["replies"].items():
        assert without_additions(ada.get(path), then) == then

    assert ada.move(ada.get(f"/v1/games/{known['unfinished']}"), *known["winning_moves"])["status"] == "won"
    assert site.command("audit").exit_code == 0


def test_its_attempts_are_in_the_activity(site):
    admin = admin_of(site)
    attempts = site.sql("SELECT series_id, player_id, status FROM games JOIN challenges c ON c.id = challenge_id")
    assert attempts
    for series_id in {attempt.series_id for attempt in attempts}:
        its = [attempt for attempt in attempts if attempt.series_id == series_id]
        counts = admin.get(f"/v1/series/{series_id}/activity", period="all")
        started, finished, new = (sum(day[name] for day in counts["items"]) for name in ("started", "finished", "new"))
        assert (started, finished) == (len(its), sum(one.status not in ("playing", "expired") for one in its))
        assert new == counts["players"] == len({one.player_id for one in its})


@pytest.mark.parametrize("release", [RELEASES[1]], ids=["1.1.0"])
def test_its_reviews_bans_and_idempotency_keys_take_todays_form(unmigrated, release, database):
    known, sql = json.loads((release / f"{database}.json").read_text()), unmigrated.sql
    [(ruled_on,)] = sql("DELETE FROM rulings WHERE number = 2 RETURNING game_id")
    sql("INSERT INTO exclusions SELECT id, challenge_id, 'ban', 'Banned', 0 FROM games WHERE id = :id", id=ruled_on)
    key = "SELECT player_id, 'k', 'old', id, 9000000000000 FROM games WHERE id = :id"
    sql(f"INSERT INTO idempotency_keys {key}", id=known["unfinished"])
    reviewed = sql("SELECT game_id FROM reviews")[0].game_id
    assert unmigrated.command("migrate").exit_code == 0

    ada = Api(unmigrated.node().http, known["token"])
    assert sql('SELECT "by", reason FROM exclusions') == [("host", "Played on a friend's account.")]
    assert ada.post("/v1/games", {"variant": "yukon"}, headers={"Idempotency-Key": "k"})["id"] == known["unfinished"]
    assert "luck" in ada.get(f"/v1/games/{reviewed}/review")["course"][0]


@pytest.mark.parametrize("release", [RELEASES[2]], ids=["1.2.0"])
def test_its_tokens_end_with_the_sign_up_key_that_the_upgraded_server_starts_with(unmigrated, release, database):
    token = json.loads((release / f"{database}.json").read_text())["token"]
    unmigrated.sql("UPDATE players SET external_id = id")
    for settings in ({}, {"signup_key": "first"}, {"signup_key": "second"}):
        assert unmigrated.command("migrate", **settings).exit_code == 0
    nodes = [unmigrated.node(signup_key=key) for key in ("first", "second")]
    assert [Api(node.http, token).call("GET", "/v1/me").status_code for node in nodes] == [200, 401]


@pytest.mark.parametrize("release", [RELEASES[2]], ids=["1.2.0"])
def test_its_closed_tables_get_their_roots(site, release, database):
    api = Api(site.node().http, json.loads((release / f"{database}.json").read_text())["token"])
    site.run_jobs("trees")
    [(series_id, player_id)] = site.sql(
        "SELECT series_id, player_id FROM standings JOIN series ON id = series_id WHERE own_shuffle AND period = 'all'"
    )
    path = f"/v1/series/{series_id}"
    root = api.get(f"{path}/standings", period="2026-01")["root"]
    proofs = (
        download(api, f"{path}/{one}", period="2026-01") for one in ("standings/bundle", f"results/{player_id}/proof")
    )
    assert [audit["root"] for audit in verified(site, api, *proofs, arguments=["--root", root])] == [root] * 2
    assert site.command("audit").exit_code == 0


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize("release", [RELEASES[2]], ids=["1.2.0"])
def test_both_verifiers_find_one_root_in_its_proofs(site, release):
    api, files = site.node(), sorted(release.glob("proof-*"))
    proofs = [[json.loads(line) for line in file.read_bytes().splitlines()] for file in files]
    in_javascript = verified_in_javascript("verifyTable", api.get("/v1/keys"), *proofs)
    assert [found["root"] for found in in_javascript] == [audit["root"] for audit in verified(site, api, *proofs)] != []


@pytest.mark.parametrize("database", ["sqlite"])
def test_its_records_and_transcripts_verify(site, release):
    files = sorted((release / "records").iterdir())
    run = site.command("verify", *files, "--keys", site.settings.key_file, "--json")
    audits = map(json.loads, run.stdout.splitlines())
    assert (run.exit_code, {file.suffix for file in files}) == (0, {".json", ".txt", ".csv"})
    for file, audit in zip(files, audits, strict=True):
        assert file.stem.split("-")[1:] == [audit["result"]["status"], str(audit["result"]["score"])]
        assert audit["signed"] == (file.suffix == ".json")


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_its_bundles_and_proofs_verify_and_its_monitor_carries_on(site, release, tmp_path, monkeypatch):
    files = sorted(release.glob("*.ndjson"))
    assert len(files) >= 2
    for file in files:
        run = site.command("verify", file, "--keys", site.settings.key_file)
        assert (run.exit_code, "valid, signed" in run.output) == (0, True), run.output
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    state = shutil.copy(release / "monitor.json", tmp_path)
    run = site.command("monitor", f"{site.serve(workers=1).url}/v1/series/golf", "--state", state)
    assert (run.exit_code, run.output) == (0, "")

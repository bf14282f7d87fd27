"""`fairdeal copy-database` moves each release's SQLite database to PostgreSQL, whole or not at all."""

import json
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest

from fairdeal.server.copying import copy_to_postgresql
from tests.releases.test_releases import RELEASES, without_additions
from tests.support.api import Api
from tests.support.site import Site


@pytest.fixture
def release(request):
    return getattr(request, "param", RELEASES[-1])


@pytest.fixture
def site(release, tmp_path, solver):
    subprocess.run(["tar", "-xzf", release / "sqlite.tar.gz", "-C", tmp_path], check=True)
    with Site(tmp_path, f"sqlite:///{tmp_path}/fairdeal.db", solver) as unpacked:
        yield unpacked


@pytest.fixture
def target(postgres):
    """As a host would give it: owned by a role that is no superuser."""
    name = postgres.create_database()
    postgres.execute(f"CREATE ROLE {name} LOGIN; ALTER DATABASE {name} OWNER TO {name}")
    return postgres.url(name).replace("fairdeal@", f"{name}@")


def is_empty(url):
    with psycopg.connect(url) as connection:
        return not connection.execute("SELECT FROM pg_class WHERE relnamespace = 'public'::regnamespace").rowcount


@pytest.mark.parametrize("release", RELEASES, indirect=True, ids=lambda folder: folder.name)
def test_the_copy_audits_reads_the_same_and_plays_on(site, release, target):
    assert "Copied and compared" in site.command("copy-database", target).output
    assert site.command("migrate", database_url=target).output == "The database is up to date.\n"
    known = json.loads((release / "sqlite.json").read_text())
    ada = Api(site.node(database_url=target).http, known["token"])
    for path, then in known["replies"].items():
        assert without_additions(ada.get(path), then) == then
    assert ada.move(ada.get(f"/v1/games/{known['unfinished']}"), *known["winning_moves"])["status"] == "won"
    assert site.command("audit", database_url=target).exit_code == 0
    assert "has tables already" in site.command("copy-database", target).stderr


def test_a_copy_that_is_interrupted_or_refused_leaves_the_target_empty(site, target, tmp_path):
    def interrupt_near_the_end(count, total):
        counts.append(count)
        if sum(counts) == total:
            raise KeyboardInterrupt

    def refusal(url=target, **settings):
        run = site.command("copy-database", url, **settings)
        assert (run.exit_code, is_empty(target)) == (1, True)
        return run.stderr

    counts = []
    with pytest.raises(KeyboardInterrupt):
        copy_to_postgresql(site.settings, target, interrupt_near_the_end)
    assert "from SQLite" in refusal(f"sqlite:///{tmp_path}/other.db")
    assert "from SQLite" in refusal(database_url=target)
    assert "Check FAIRDEAL_DATA_DIR" in refusal(database_url=f"sqlite:///{tmp_path}/absent.db")
    server = site.serve(workers=1)
    server.api.sign_up()
    assert "Stop the server" in refusal()
    server.stop()
    for edit, cause in (("CAST(reason AS BLOB)", "differs"), ("'a' || char(0)", "NUL")):
        with closing(sqlite3.connect(tmp_path / "fairdeal.db", isolation_level=None)) as connection:
            connection.execute(f"UPDATE rulings SET reason = {edit}")
        assert cause in refusal()

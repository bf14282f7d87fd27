import os
import signal
import socket
import stat
from contextlib import ExitStack, closing

import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from fairdeal.runtime.storage.columns import metadata
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.schema import migrate
from fairdeal.settings import Settings, SetupError
from tests.support.api import Api
from tests.support.postgres import free_port
from tests.support.servers import Server, environment, fairdeal, is_running, wait_until
from tests.support.site import at_once

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def empty(request, database, tmp_path):
    """The environment of an installation that has never been started."""
    if database == "sqlite":
        return environment(data_dir=tmp_path / "new")
    cluster = request.getfixturevalue("postgres")
    return environment(data_dir=tmp_path / "new", database_url=cluster.url(cluster.create_database()))


def refusal_to_serve(env, *arguments):
    run = fairdeal(env, "serve", "--port", 0, *arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1), run.stderr
    return run.stderr


def test_the_migrations_build_the_tables_that_the_code_uses(site):
    with site.db.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_migrations_that_start_together_run_once(empty):
    url = Settings.from_environment(empty).database_url
    with ExitStack() as stack:
        nodes = [stack.enter_context(closing(Database(url))) for _ in range(4)]
        assert sorted(at_once(*(lambda db=db: migrate(db) for db in nodes))) == [False, False, False, True]


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_migration_says_when_another_session_holds_a_table(empty):
    url = Settings.from_environment(empty).database_url
    with closing(Database(url)) as other, closing(Database(url, patient=True)) as ours:
        migrate(other, up_to="0006")
        with other.write() as vacuum:
            vacuum.exec_driver_sql("LOCK series IN SHARE UPDATE EXCLUSIVE MODE")
            with pytest.raises(SetupError, match="another session holds one of the tables"):
                migrate(ours)
        assert migrate(ours)


def test_nodes_that_start_together_share_one_key_and_keep_their_files_private(empty, tmp_path):
    with ExitStack() as stack:
        nodes = [Server(empty, workers=1) for _ in range(2)]
        for node in nodes:
            node.launch()
        first, second = (stack.enter_context(Api.at(stack.enter_context(node).url)) for node in nodes)
        ada = first.sign_up()
        assert ada.via(second).move(ada.deal(), "draw")["version"] == 1
        assert len(second.get("/v1/keys")["keys"]) == 1
    modes = {stat.S_IMODE(path.stat().st_mode) for path in (tmp_path / "new").iterdir()}
    assert (stat.S_IMODE((tmp_path / "new").stat().st_mode), modes) == (0o700, {0o600})


def test_a_database_newer_than_the_code_stops_start_up(site):
    site.sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer than this code" in refusal_to_serve(site.env())


@on_sqlite
def test_a_port_in_use_stops_start_up(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal_to_serve(site.env(), "--port", taken.getsockname()[1])


@on_sqlite
def test_a_bad_setting_stops_start_up(site):
    assert "FAIRDEAL_RATE_LIMITS must be on or off" in refusal_to_serve(site.env(rate_limits="maybe"))


@on_sqlite
def test_an_unreachable_database_stops_start_up_without_showing_its_password(site):
    said = refusal_to_serve(site.env(database_url=f"postgres://me:hunter2@127.0.0.1:{free_port()}/games"))
    assert "Cannot use the database" in said
    assert "hunter2" not in said


@on_sqlite
def test_games_without_their_key_file_stop_start_up(site, ada, tmp_path):
    ada.deal()
    missing = tmp_path / "missing.json"
    assert "Restore the file from a backup" in refusal_to_serve(site.env(key_file=missing))
    assert not missing.exists()

    site.command("migrate", database_url=f"sqlite:///{tmp_path}/other.db", key_file=missing)
    assert "were not signed with a key in" in site.command("migrate", key_file=missing).stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("database_url", "mysql://me:hunter2@host/db"),
        ("database_url", "sqlite:///:memory:"),
        ("trusted_proxies", "-1"),
        ("trusted_proxies", "yes"),
        ("cors_origins", "example.com"),
        ("cors_origins", ","),
        ("signup_key", "hunter2 ü"),
        ("solvers", "0"),
        ("max_streams", "many"),
    ],
)
def test_a_bad_setting_is_named_and_a_secret_one_is_not_repeated(name, value):
    with pytest.raises(SetupError, match=f"^FAIRDEAL_{name.upper()} ") as caught:
        Settings.from_environment(environment(**{name: value}))
    assert "hunter2" not in str(caught.value)


@on_sqlite
def test_ctrl_c_stops_the_server_quietly(site):
    server = site.serve(workers=1, forked=False)
    server.api.sign_up().deal(winnable=True)
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(30) == 0
    assert "Traceback" not in server.log


@on_sqlite
def test_a_killed_server_leaves_no_solver_behind(site):
    server = site.serve(workers=1, forked=False)
    server.api.sign_up().deal(winnable=True)
    descendants = psutil.Process(server.process.pid).children(recursive=True)
    assert len(descendants) == 3  # A worker, its solver and the job process
    server.process.kill()  # The master alone: its children have to notice.
    wait_until(lambda: not any(map(is_running, descendants)))

import asyncio
import resource
import sqlite3
import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.api import Api
from tests.support.chaos import run_chaos
from tests.support.forking import ForkedServer
from tests.support.load import Crowd
from tests.support.postgres import Cluster
from tests.support.servers import environment, fairdeal, wait_until

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def own_cluster(postgres_programs):
    with Cluster(postgres_programs) as cluster:
        yield cluster


def test_kills_under_load_lose_nothing_and_double_nothing(request, database, tmp_path):
    """`python -m benchmarks.failures` is the long form."""
    cluster = request.getfixturevalue("own_cluster") if database == "postgresql" else None
    url = {"database_url": cluster.url(cluster.create_database())} if cluster else {}
    env = environment(data_dir=tmp_path, rate_limits="off", **url)
    outcome = run_chaos(env, kills=4, cluster=cluster, server=ForkedServer)
    assert (outcome.lost, outcome.surplus, outcome.audit_exit_code) == (0, 0, 0)
    assert outcome.acknowledged > 400
    assert outcome.retries >= 16


def assert_busy_then_recovers(ada, game, mend):
    def draw():
        return ada.call("POST", f"/v1/games/{game['id']}/moves", {"version": game["version"], "moves": ["draw"]})

    for _ in range(2):
        refused = draw()
        assert (refused.status_code, refused.json()["code"], refused.headers["Retry-After"]) == (503, "busy", "1")
    mend()
    wait_until(lambda: draw().is_success)
    game = ada.reread(game)
    assert len(ada.get(f"/v1/games/{game['id']}/moves")["items"]) == game["version"] == game["move_count"]
    return game


def test_postgresql_down_or_read_only_is_503_until_it_is_back(own_cluster, tmp_path):
    env = environment(data_dir=tmp_path, database_url=own_cluster.url(own_cluster.create_database()))
    with ForkedServer(env, workers=1) as server, Api.at(server.url) as api:
        ada = api.sign_up()
        game = ada.deal()
        with api.watch(f"/v1/games/{game['id']}") as events:
            next(events)
            own_cluster.crash()
            assert [api.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
            assert api.call("GET", f"/v1/games/{game['id']}/events").text.startswith("retry:")
            game = assert_busy_then_recovers(ada, game, own_cluster.start)
            assert next(events) == game

        def make_read_only(setting):
            own_cluster.execute(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
            own_cluster.crash()
            own_cluster.start()

        make_read_only("on")
        wait_until(lambda: api.http.get(f"/v1/games/{game['id']}").is_success)
        wait_until(lambda: api.http.get("/readyz").status_code == 503)
        assert assert_busy_then_recovers(ada, game, lambda: make_read_only("off"))["version"] == 2


@on_sqlite
def test_sqlite_locked_by_another_program_is_503_until_it_lets_go(site, ada):
    game = ada.deal()
    with closing(sqlite3.connect(site.db.file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert assert_busy_then_recovers(ada, game, other.rollback)["version"] == 1


@on_sqlite
def test_a_stuck_fairdeal_process_holds_up_writes_for_a_while_and_nothing_else(site):
    ada = site.serve(workers=1).api.sign_up()
    game = ada.deal()
    with ThreadPoolExecutor() as pool, site.db.write():
        move = pool.submit(ada.refused_move, game, "draw")
        while not move.done():
            assert ada.reread(game) == game
            time.sleep(0.2)
    assert move.result()["code"] == "busy"
    assert ada.move(game, "draw")["version"] == 1


@on_sqlite
def test_sqlite_on_a_disk_that_takes_no_more_is_503_until_it_does(site):
    server = site.serve(workers=1)
    ada = server.api.sign_up()
    game, (worker,) = ada.deal(), server.workers()
    if not hasattr(worker, "rlimit"):
        pytest.skip("only Linux can limit the file size of a running process")
    unlimited = worker.rlimit(resource.RLIMIT_FSIZE)
    worker.rlimit(resource.RLIMIT_FSIZE, (site.db.file.with_suffix(".db-wal").stat().st_size, unlimited[1]))
    assert [server.api.call("GET", path).status_code for path in ("/readyz", "/healthz")] == [503, 200]
    assert assert_busy_then_recovers(ada, game, lambda: worker.rlimit(resource.RLIMIT_FSIZE, unlimited))["version"] == 1
    assert server.api.call("GET", "/readyz").status_code == 200


@on_sqlite
def test_a_backup_taken_under_load_restores_and_audits_clean(site, tmp_path):
    server, archive = site.serve(), tmp_path / "backup.tar.gz"

    async def back_up_under_load():
        async with Crowd([server.port], 8) as crowd:
            await crowd.play_for(0.5)
            before = {game: dict(heads) for player in crowd for game, heads in player.acknowledged.items()}
            backup = asyncio.create_task(asyncio.to_thread(fairdeal, site.env(), "backup", archive))
            await crowd.each(lambda player: player.keep_playing(backup.done))
            assert backup.result().returncode == 0
            assert crowd.take_latencies()
            return before

    acknowledged = asyncio.run(back_up_under_load())
    assert stat.S_IMODE(archive.stat().st_mode) == 0o600
    (tmp_path / "restored").mkdir()
    subprocess.run(["tar", "-xzf", archive, "-C", tmp_path / "restored"], check=True)
    restored = {
        "database_url": f"sqlite:///{tmp_path}/restored/fairdeal.db",
        "key_file": tmp_path / "restored/keys.json",
    }

    assert site.command("audit", **restored).exit_code == 0
    api = site.node(**restored)
    for game_id, heads in acknowledged.items():
        assert api.get(f"/v1/games/{game_id}")["version"] >= max(heads, default=0)


def test_a_backup_says_why_it_cannot_be_made(site, tmp_path):
    assert "never overwrites" in site.command("backup", site.settings.key_file).stderr
    failed = site.command("backup", tmp_path / "no-folder" / "backup.tar.gz")
    assert failed.exit_code == 1
    assert ("No such file" if site.db.file else "pg_dump") in failed.stderr

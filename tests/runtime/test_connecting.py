"""Reaching a database, refusing one that will not do, and giving up on one that has stopped."""

import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial

import psutil
import psycopg
import pytest
from sqlalchemy import Text, bindparam, exc, func, literal, select

from fairdeal.play.players.tables import players
from fairdeal.runtime.storage import postgresql_session
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.postgresql_session import read_address
from fairdeal.settings import SetupError
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import Cluster, free_port
from tests.support.servers import wait_until
from tests.support.site import at_once

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])
on_postgresql = pytest.mark.parametrize("database", ["postgresql"])


@pytest.fixture(scope="module")
def spare(postgres_programs):
    """A cluster that no other module's tests are using."""
    with Cluster(postgres_programs) as cluster:
        yield cluster


@contextmanager
def frozen(cluster):
    with psycopg.connect(cluster.url("postgres")) as connection:
        postmaster = psutil.Process(connection.info.backend_pid).parent()
    with ExitStack() as thaw:
        postmaster.suspend()
        thaw.callback(postmaster.resume)
        for process in postmaster.children():
            with suppress(psutil.NoSuchProcess):
                process.suspend()
                thaw.callback(process.resume)
        yield


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("me:p%40ss@a:1,b:2/db?target_session_attrs=read-write", {"host": "a,b", "port": "1,2", "password": "p@ss"}),
        ("me@a,b:2/db", {"host": "a,b", "port": ",2"}),
        ("me@[::1]:1,[::2]:2/db", {"host": "::1,::2", "port": "1,2"}),
        ("me@/db?host=a:1&host=b:2", {"host": "a,b", "port": "1,2"}),
        ("me@%2Frun%2Fpostgresql/db", {"host": "/run/postgresql"}),
        ("me:5%/x?@a/db?options=-c+search_path=x", {"password": "5%/x?", "options": "-c search_path=x"}),
        ("me@a/db?connect_timeout=9&client_encoding=latin1", {"connect_timeout": "9", "client_encoding": "utf8"}),
    ],
)
def test_urls_are_read_in_libpqs_forms_and_in_sqlalchemys(rest, expected):
    assert read_address(f"postgresql+psycopg://{rest}").items() >= {"user": "me", "dbname": "db", **expected}.items()


@pytest.mark.parametrize(
    "rest", ["me:hunter2@[::1:5/db", "me:hunter2%@a:1,b:2/db", "me:hunter2@a:1,b:2/db?nonsense=1", "me:hunter2/db"]
)
def test_a_url_that_cannot_be_read_is_not_repeated(rest):
    with pytest.raises(SetupError, match=r"^FAIRDEAL_DATABASE_URL") as caught:
        read_address(f"postgresql+psycopg://{rest}")
    assert "hunter2" not in str(caught.value)


@on_sqlite
def test_a_list_of_hosts_follows_the_one_that_writes(site, postgres, spare):
    name = "failover"
    for cluster in (postgres, spare):
        cluster.execute(f"CREATE DATABASE {name}")
        assert site.command("migrate", database_url=cluster.url(name)).exit_code == 0
    hosts = ",".join(f"127.0.0.1:{port}" for port in (free_port(), postgres.port, spare.port))
    url = f"postgresql://fairdeal@{hosts}/{name}?target_session_attrs=read-write"
    api = site.node(database_url=url)
    ada = api.sign_up()
    assert site.command("audit", database_url=url).exit_code == 0

    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    with api.node.db.read() as connection:  # A reload would reach the open session too, and every other test's.
        connection.exec_driver_sql("SET default_transaction_read_only = on")
    assert api.refusal("POST", "/v1/players") == "busy"
    bob = api.sign_up()
    for cluster, player in ((postgres, ada), (spare, bob)):
        with psycopg.connect(cluster.url(name)) as connection:
            assert connection.execute("SELECT id FROM players").fetchall() == [(player.id,)]


@on_sqlite
def test_a_database_that_cannot_hold_every_name_is_refused_before_it_is_touched(site, spare):
    spare.execute("CREATE DATABASE western ENCODING LATIN1 TEMPLATE template0")
    refused = site.command("migrate", database_url=spare.url("western"))
    assert (refused.exit_code, refused.stderr.count("\n")) == (1, 1)
    assert "encoding is LATIN1" in refused.stderr
    with psycopg.connect(spare.url("western")) as connection:
        assert connection.execute("SELECT * FROM pg_stat_user_tables").fetchall() == []

    spare.execute("CREATE DATABASE bytes ENCODING SQL_ASCII TEMPLATE template0")
    assert site.command("migrate", database_url=spare.url("bytes")).exit_code == 0
    ada = site.node(database_url=spare.url("bytes")).sign_up("李")
    assert ada.deal()["player"]["name"] == "李"


@on_sqlite
@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "pooled"])
def test_a_frozen_server_is_503_for_everyone_until_it_thaws(site, spare, monkeypatch, pooled):
    url = spare.url(spare.create_database())
    url = site.enter_context(pgbouncer(url, sessions=3)) if pooled else url
    assert site.command("migrate", database_url=url).exit_code == 0
    api = site.node(database_url=f"{url}?connect_timeout=2")
    ada = api.sign_up()
    game = ada.deal()
    move = partial(ada.call, "POST", f"/v1/games/{game['id']}/moves", {"version": 0, "moves": ["draw"]})
    requests = [move, partial(api.call, "POST", "/v1/players"), partial(api.http.get, "/readyz")] * 4

    with monkeypatch.context() as hurried, frozen(spare):
        hurried.setattr(postgresql_session, "SILENCE_SECONDS", 0.5)
        assert {reply.status_code for reply in at_once(*requests)} == {503}
        assert api.http.get("/healthz").is_success
    wait_until(lambda: move().is_success)
    assert ada.reread(game)["version"] == 1


@on_postgresql
@pytest.mark.parametrize("first", ["look_up", "read"])
def test_one_broken_connection_has_them_all_replaced(site, api, ada, first):
    db, game = api.node.db, ada.deal()
    slow = select(func.pg_sleep(0.3), bindparam("key", type_=Text))
    at_once(*[partial(db.look_up, slow, "")] * 14)  # More than there are connections, which are then all kept.
    with db.read():
        pass
    others = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'fairdeal'"
    wait_until(lambda: not site.sql(f"SELECT pg_terminate_backend(pid) {others} AND pid <> pg_backend_pid()"))

    assert api.http.get("/readyz" if first == "read" else f"/v1/games/{game['id']}").status_code == 503
    assert at_once(*[partial(ada.reread, game)] * 14) == [game] * 14


@on_postgresql
def test_only_a_command_waits_for_a_slow_statement(site, monkeypatch):
    monkeypatch.setattr(postgresql_session, "SILENCE_SECONDS", 0.01)
    with closing(Database(site.settings.database_url, patient=True)) as db, db.write() as connection:
        assert connection.exec_driver_sql("SELECT current_setting('statement_timeout'), pg_sleep(0.1)").scalar() == "0"
    with pytest.raises(exc.OperationalError, match="has not answered"), site.db.read() as connection:
        connection.exec_driver_sql("SELECT pg_sleep(3)")


@on_postgresql
def test_a_worker_too_gives_up_on_silence(site):
    impatient = (
        "from gevent import monkey; monkey.patch_all(); import sys\n"
        "from fairdeal.runtime.storage import postgresql_session as module\n"
        "address = module.read_address(sys.argv[1])\n"
        "session = module.Session.open(address, pooled=False, patient=False, read_only=False)\n"
        "module.SILENCE_SECONDS = 0.01; session.execute('SELECT pg_sleep(3)')"
    )
    ended = subprocess.run(
        [sys.executable, "-c", impatient, site.settings.database_url], capture_output=True, text=True
    )
    assert "OperationalError: PostgreSQL has not answered for 0.01 s" in ended.stderr


@on_sqlite
def test_sqlite_asks_for_the_strongest_flush(site):
    with site.db.write() as connection:
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("fullfsync", "synchronous")] == [
            1,
            2,
        ]


def test_a_look_up_gives_what_the_statement_would(site, ada):
    statement = select(
        players.c.name, players.c.banned, players.c.created_at + 1, players.c.banned, literal("100%")
    ).where(players.c.id == bindparam("key"), players.c.name.in_(["Ada", "Bob"]), players.c.id >= bindparam("key"))
    with site.db.read() as connection:
        expected = connection.execute(statement, {"key": ada.id}).one()
    assert repr(tuple(site.db.look_up(statement, ada.id))) == repr(tuple(expected))
    assert site.db.look_up(statement, "' OR 1 = 1 --") is None

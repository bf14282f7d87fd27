"""Behind PgBouncer in transaction mode, where a session is shared with whoever comes next."""

import asyncio
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import bindparam, exc, func, select

from fairdeal.runtime.storage import postgresql_session
from fairdeal.runtime.storage.database import Database
from fairdeal.settings import Settings
from tests.support.load import Crowd
from tests.support.matches import host
from tests.support.pgbouncer import pgbouncer

pytestmark = pytest.mark.parametrize("database", ["postgresql"])

SETTING = select(func.current_setting(bindparam("key")))


@pytest.fixture
def direct(site):
    return site.env()["FAIRDEAL_DATABASE_URL"]


@pytest.fixture
def one_session(direct):
    with pgbouncer(direct, sessions=1) as url:
        yield url


def opened(site, url, **options):
    return site.enter_context(
        closing(Database(Settings.from_environment(site.env(database_url=url)).database_url, **options))
    )


def state_of_session(url):
    """Apart from what PgBouncer sets for each client, and PostgreSQL for each transaction."""
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(
            "SELECT name FROM pg_settings WHERE source = 'session' "
            "AND name NOT IN ('application_name', 'client_encoding', 'transaction_isolation') "
            "UNION ALL SELECT name FROM pg_prepared_statements "
            "UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()"
        ).fetchall()


def test_a_crowd_plays_from_a_first_start_even_if_the_pooler_was_not_declared(site, postgres):
    with pgbouncer(postgres.url(postgres.create_database()), sessions=3) as url:
        server = site.serve(workers=1, database_url=url)

        async def play():
            async with Crowd([server.port], 12) as crowd:
                await crowd.each(lambda player: player.keep_playing(lambda: len(player.latencies) >= 12))

        asyncio.run(play())  # Fails on any refusal but 503, which is repeated.
        assert '"status":503' not in server.log
        assert "actions: 144," in site.command("audit", database_url=url).stdout


@pytest.mark.parametrize("pooler", ["none", "transaction"])
def test_no_request_or_command_leaves_anything_in_the_session(site, one_session, pooler):
    settings = {"database_url": one_session, "database_pooler": pooler}
    api = site.node(**settings)
    ada, bob = api.sign_up("Ada"), api.sign_up("李")
    game = ada.move_each(ada.deal(), ["draw"] * 7)
    api.get(host(ada, bob))
    for command in (["migrate"], ["ban", bob.id], ["audit"]):
        assert site.command(*command, **settings).exit_code == 0
    assert state_of_session(one_session) == []
    assert ada.move(game, "draw", "draw")["version"] == 9


def test_a_pooler_that_cannot_be_noticed_can_be_declared(site, direct):
    db = opened(site, direct, pooler="transaction")
    for _ in range(7):
        db.look_up(SETTING, "lock_timeout")
    with db.read() as connection:
        assert connection.exec_driver_sql("SELECT name FROM pg_prepared_statements").all() == []
        connection.commit()
        assert connection.scalar(SETTING, {"key": "lock_timeout"}) == "0"


@pytest.mark.parametrize(("default", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_every_way_in_is_guarded_whatever_the_databases_defaults(site, direct, one_session, default, used):
    name = direct.rpartition("/")[2]
    site.sql(f"ALTER DATABASE {name} SET synchronous_commit = {default}")
    site.sql(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    guards = {
        "synchronous_commit": used,
        "transaction_isolation": "read committed",
        "lock_timeout": "5s",
        "statement_timeout": "6s",
        "idle_in_transaction_session_timeout": "30s",
    }
    for db in (opened(site, direct), opened(site, one_session)):
        assert {key: db.look_up(SETTING, key)[0] for key in guards} == guards
        for way_in in (db.read, db.write):
            with way_in() as connection:
                assert {key: connection.scalar(SETTING, {"key": key}) for key in guards} == guards


def test_a_held_lock_is_503_and_spoils_no_connection(site, one_session, monkeypatch):
    monkeypatch.setattr(postgresql_session, "LOCK_SECONDS", 0.2)
    ada = site.node(database_url=one_session).sign_up()
    game = ada.deal()
    with site.db.write() as holder:
        holder.exec_driver_sql("SELECT 1 FROM games FOR UPDATE")
        assert ada.refused_move(game, "draw")["code"] == ada.refused_move(game, "draw", "draw")["code"] == "busy"
    assert ada.move(game, "draw")["version"] == 1


def test_a_read_only_database_cannot_write(site, direct, one_session):
    for url in (direct, one_session):
        db = opened(site, url, read_only=True)
        for way_in in (db.read, db.snapshot, db.write):
            with pytest.raises(exc.InternalError, match="read-only"), way_in() as connection:
                connection.exec_driver_sql("DELETE FROM games")

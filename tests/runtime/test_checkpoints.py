"""Up to 3.51.2, SQLite can lose a commit that races a checkpoint. So none may run outside the writers' lock.

Only a checkpoint changes the database's own file, which is how these tests see one.
"""

import fcntl
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import pytest
from sqlalchemy import exc

from fairdeal.records.keys import create_key_file
from fairdeal.runtime.storage import sqlite_writer
from fairdeal.runtime.storage.database import Database
from fairdeal.server.installation import back_up
from fairdeal.settings import Settings

WRITER = """
import os, sys
from fairdeal.runtime.storage import database, sqlite_writer
sqlite_writer.LOCK_WAIT_SECONDS = 0.01
db = database.Database(sys.argv[1])
with db.write() as connection:
    connection.exec_driver_sql("CREATE TABLE notes (text)")
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_writer, "LOCK_WAIT_SECONDS", 0.01)
    return tmp_path / "fairdeal.db"


@pytest.fixture
def db(file):
    with closing(Database(f"sqlite:///{file}")) as db:
        with db.write() as connection:
            connection.exec_driver_sql("CREATE TABLE notes (text)")
        yield db


def is_checkpointed(file):
    # Read by another process, since closing the file here would drop SQLite's locks on it.
    return subprocess.run(["grep", "-q", "notes", file]).returncode == 0


@contextmanager
def locked_by_another(file):
    with file.with_suffix(".db.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def write_past_the_automatic_checkpoint(db):
    with db.write() as connection:
        connection.exec_driver_sql("INSERT INTO notes VALUES (zeroblob(5000000))")


def lose_every_connection(db):
    db._backend._connections.release_all()
    db._backend.engine.dispose()


@pytest.mark.parametrize("act", [write_past_the_automatic_checkpoint, lose_every_connection, Database.close])
def test_nothing_checkpoints_while_another_holds_the_lock(db, file, act):
    with locked_by_another(file), suppress(exc.OperationalError):
        act(db)
    assert not is_checkpointed(file)


@pytest.mark.parametrize("act", [write_past_the_automatic_checkpoint, Database.close])
def test_with_the_lock_free_the_log_is_checkpointed(db, file, act):
    act(db)
    assert is_checkpointed(file)


@pytest.mark.parametrize("end", ["exit", "crash"])
def test_neither_an_exit_nor_a_backup_checkpoints_without_the_lock(file, tmp_path, end):
    command = [sys.executable, "-c", WRITER, f"sqlite:///{file}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline()
        with locked_by_another(file):
            if end == "crash":
                writer.kill()
            writer.communicate()
            create_key_file(tmp_path / "keys.json")
            back_up(Settings(f"sqlite:///{file}", tmp_path / "keys.json"), tmp_path / "backup.tar.gz")
    assert not is_checkpointed(file)

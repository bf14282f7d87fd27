"""A throwaway PostgreSQL cluster on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.thrift import quick_folder

# Copying and dropping a database each take a checkpoint, which goes through every buffer.
_THRIFTY = "-c fsync=off -c shared_buffers=16MB -c autovacuum=off"


def find_postgres():
    """The folder of the server's programs, or None. Debian keeps them off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = installed[-1] if installed else shutil.which("initdb")
    return initdb and Path(initdb).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, programs, *, durable=False):
        self.programs, self.port = programs, free_port()
        self._names = (f"db{number}" for number in itertools.count())
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        self._temporary = tempfile.TemporaryDirectory(prefix="fairdeal-postgres-") if durable else quick_folder()
        self._folder = Path(self._temporary.name)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._options = f"-p {self.port} -h 127.0.0.1 -k '' {'' if durable else _THRIFTY}"
        self._run("initdb", "-D", "data", "-U", "fairdeal", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        with psycopg.connect(self.url("postgres")) as connection:
            # Copying files is a third quicker than logging each page, which became the default in version 15.
            self._strategy = " STRATEGY FILE_COPY" if connection.info.server_version >= 150000 else ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "stop", check=False)
        self._temporary.cleanup()

    def start(self):
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", self._options, "--wait", "start")

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "stop")

    def url(self, name):
        return f"postgresql://fairdeal@127.0.0.1:{self.port}/{name}"

    def create_database(self, template="template0"):
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}{self._strategy}")
        return name

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments, check=True):
        command = [self.programs / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        assert not check or done.returncode == 0, done.stdout + done.stderr

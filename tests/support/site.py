"""One installation for a test: a database and a key file, with any number of nodes on them."""

import copy
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import datetime
from functools import cached_property

import httpx
import time_machine
from click.testing import CliRunner
from sqlalchemy import text

from fairdeal.app import create_app, create_node
from fairdeal.cli import main
from fairdeal.common.times import to_milliseconds
from fairdeal.runtime.storage.database import Database
from fairdeal.server.job_process import do_job
from fairdeal.settings import Settings
from tests.support.api import Api
from tests.support.contract import IN_PROCESS
from tests.support.forking import ForkedServer
from tests.support.servers import Server, environment

_REAL_CLOCK = "floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint"


class Site(ExitStack):
    def __init__(self, folder, database_url, solver):
        super().__init__()
        self._settings = {
            "data_dir": folder,
            "key_file": folder / "keys.json",
            "database_url": database_url,
            "rate_limits": "off",
        }
        self.folder, self._solver = folder, solver
        self.settings = Settings.from_environment(self.env())
        self.db = self.enter_context(closing(Database(self.settings.database_url)))
        self._travel, self._traveller = self.enter_context(ExitStack()), None

    def env(self, **settings):
        return environment(**{**self._settings, **settings})

    def node(self, solver=None, **settings):
        """A stranger at a new node in this process. The node itself is its `node`."""
        node = create_node(Settings.from_environment(self.env(**settings)))
        self.callback(node.close)
        node = copy.copy(node)  # The original is closed, so that the solver which tests share stays open.
        node.solver = solver or self._solver
        transport = httpx.WSGITransport(create_app(node))
        api = Api(self.enter_context(httpx.Client(transport=transport, base_url=f"http://{IN_PROCESS}")))
        api.node = node
        return api

    def serve(self, workers=2, *, forked=True, **settings):
        """A new node under gunicorn. Its `api` is a stranger there. Unless `forked`, `fairdeal serve` starts it."""
        server = self.enter_context((ForkedServer if forked else Server)(self.env(**settings), workers=workers))
        server.api = self.enter_context(Api.at(server.url))
        return server

    def command(self, *arguments, **settings):
        """Run `fairdeal` in this process."""
        return CliRunner().invoke(main, list(map(str, arguments)), env=self.env(**settings), catch_exceptions=False)

    def advance_to(self, moment):
        """Set the clock, and let the job process catch up with whatever has ended by then."""
        self.set_clock(moment)
        self.run_jobs()

    def run_jobs(self, *names):
        """Do now what a job process would: by default, all that follows an attempt or a contest's end."""
        for name in names or ("count", "settle", "announce", "trees"):
            do_job(self._job_node, name)

    @cached_property
    def _job_node(self):
        node = copy.copy(self.enter_context(closing(create_node(self.settings))))
        node.solver = self._solver
        return node

    def sql(self, statement, **parameters):
        with self.db.write() as connection:
            result = connection.execute(text(statement), parameters)
            return result.all() if result.returns_rows else None

    def lock_waits(self):
        """On PostgreSQL, the waits for a lock that are under way in this database, each as its process and start."""
        return self.sql(
            "SELECT pid, query_start FROM pg_stat_activity "
            "WHERE datname = current_database() AND cardinality(pg_blocking_pids(pid)) > 0"
        )

    def set_clock(self, moment):
        """Stop the database's clock at a time, or with None let it run again.

        SQLite's clock is that of each process, so there this holds only for nodes in this one.
        """
        moment = moment and datetime.fromisoformat(moment)
        if self.db.file:
            self._stop_process_clock(moment)
        else:
            now = f"{to_milliseconds(moment)}::bigint" if moment else _REAL_CLOCK
            with self.db.write() as connection:
                connection.exec_driver_sql(
                    f"CREATE OR REPLACE FUNCTION fairdeal_now() RETURNS bigint LANGUAGE sql AS 'SELECT {now}'"
                )

    def _stop_process_clock(self, moment):
        # Half a millisecond in, so that rounding cannot reach the one before.
        instant = moment and moment.timestamp() + 0.0005
        if not instant:
            self._travel.close()
            self._traveller = None
        elif self._traveller:
            self._traveller.move_to(instant)
        else:
            self._traveller = self._travel.enter_context(time_machine.travel(instant, tick=False))


def at_once(*calls):
    """Run each function in a thread of its own, all released together, and give their results."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))

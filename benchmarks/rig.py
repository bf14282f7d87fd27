"""What the server benchmarks share: throwaway installations, and a way to print a figure beside its target."""

import multiprocessing
import re
import statistics
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.support.postgres import Cluster, find_postgres
from tests.support.relay import relay
from tests.support.servers import Server, environment


@cache
def databases():
    if find_postgres():
        return ["sqlite", "postgresql"]
    print("PostgreSQL is not installed, so only SQLite is measured.")
    return ["sqlite"]


@contextmanager
def installation(database):
    """The environment of a new installation that syncs to disk, and its PostgreSQL cluster if it has one."""
    with tempfile.TemporaryDirectory(prefix="fairdeal-bench-") as folder:
        if database == "sqlite":
            yield environment(data_dir=folder, rate_limits="off"), None
            return
        with Cluster(find_postgres(), durable=True) as cluster:
            url = cluster.url(cluster.create_database())
            yield environment(data_dir=folder, database_url=url, rate_limits="off"), cluster


@contextmanager
def lone_node(database):
    """One worker on a new installation."""
    with installation(database) as (env, _), Server(env, workers=1) as server:
        yield server


def cpu_seconds(server):
    return sum(sum(worker.cpu_times()[:2]) for worker in server.workers())


def resident_bytes(server):
    return [worker.memory_info().rss for worker in server.workers()]


def peak_bytes(pid):
    """The most memory that a process has held, as Linux counts it. 0 once it has ended."""
    kilobytes = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kilobytes[1]) * 1024 if kilobytes else 0


def percentile(seconds, rank):
    """In milliseconds."""
    return statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1] * 1000


def report(what, figure, unit="", *, at_most=None, at_least=None):
    verdict = "" if at_most is None else f"  (at most {at_most}: {'met' if figure <= at_most else 'MISSED'})"
    if at_least is not None:
        verdict = f"  (at least {at_least}: {'met' if figure >= at_least else 'MISSED'})"
    print(f"  {what:<68}{figure:>10,.2f} {unit}{verdict}", flush=True)


async def median_times(requests, repeats):
    """The median milliseconds of each of some requests. They take turns, so that all meet the same noise."""
    times = [[] for _ in requests]
    for _ in range(repeats):
        for taken, request in zip(times, requests, strict=True):
            started = time.perf_counter()
            await request()
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken) * 1000 for taken in times]


def report_growth(what, small, large, *, at_most):
    report(f"{what} ({small:.2f} ms, then {large:.2f} ms)", large / small, "×", at_most=at_most)


@contextmanager
def at_a_distance(env, milliseconds):
    """The environment, with PostgreSQL so much further away. The delay is added by a process of its own."""
    if not milliseconds:
        yield env
        return
    ours, theirs = multiprocessing.Pipe()
    arguments = [env["FAIRDEAL_DATABASE_URL"], milliseconds / 1000, theirs]
    process = multiprocessing.get_context("spawn").Process(target=_delay, args=arguments, daemon=True)
    process.start()
    try:
        yield {**env, "FAIRDEAL_DATABASE_URL": ours.recv()}
    finally:
        process.kill()
        process.join()


def _delay(url, seconds, pipe):
    with relay(url, seconds) as running:
        pipe.send(running.url)
        pipe.recv()

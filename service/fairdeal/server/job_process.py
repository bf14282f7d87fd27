"""The job process: a thread for each of the jobs in `oversight/jobs.py`, which looks for work and does it."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fairdeal.app import create_node
from fairdeal.common.problems import Problem
from fairdeal.oversight.jobs import JOBS
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import UNAVAILABLE, describe
from fairdeal.runtime.web.observing import log_as_json
from fairdeal.runtime.web.replies import log_failure
from fairdeal.settings import Settings
from fairdeal.solver import SolverBusy

T = TypeVar("T")

log = logging.getLogger(__name__)


def start_jobs(settings: Settings) -> None:
    """Start a daemon thread for each job.

    Work that the process's exit interrupts is resumed by the next job process.
    """
    log_as_json()
    node = create_node(settings)
    for name in JOBS:
        threading.Thread(target=_keep_doing, args=[node, name], name=name, daemon=True).start()


def do_job(node: Node, name: str) -> None:
    """Run a job until nothing is due. Items take turns, so that a match never waits behind a large challenge."""
    while sum(bool(_survive(name, partial(JOBS[name].do, node, key))) for key in _due(node, name)):
        pass


def _keep_doing(node: Node, name: str) -> None:
    job, running = JOBS[name], dict[str, threading.Thread]()
    while True:
        if job.threads:
            running = {key: thread for key, thread in running.items() if thread.is_alive()}
            for key in [key for key in _due(node, name) if key not in running][: job.threads - len(running)]:
                running[key] = threading.Thread(target=_survive, args=[name, partial(job.do, node, key)], daemon=True)
                running[key].start()
        else:
            do_job(node, name)
        time.sleep(job.every_seconds)


def _due(node: Node, name: str) -> list[str]:
    def read() -> list[str]:
        with node.db.read() as connection:
            return list(JOBS[name].due(connection))

    return _survive(name, read) or []


def _survive(name: str, work: Callable[[], T]) -> T | None:
    try:
        return work()
    except (Problem, SolverBusy, *UNAVAILABLE) as error:
        log.warning("the job %s must wait: %s", name, describe(error))
    except Exception as error:
        log_failure(error, f"the job {name}")
    return None

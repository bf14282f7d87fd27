from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from fairdeal.solver import SolverBusy
from fairdeal.solver.pool import JobQueue
from tests.support.servers import wait_until


def served(callers, queue=8):
    """The order in which jobs run, and those refused, if they come one by one while a job of `hog` runs."""
    turns, order, refused = JobQueue(1, queue), [], []

    def job(caller):
        try:
            with turns.take(caller, 60):
                order.append(caller)
        except SolverBusy:
            refused.append(caller)

    with ThreadPoolExecutor(len(callers)) as threads, turns.take("hog", 0):
        for sent, caller in enumerate(callers, start=1):
            threads.submit(job, caller)
            wait_until(lambda sent=sent: len(turns._waiting) + len(refused) == sent)
    return order, refused


def test_each_callers_first_job_goes_before_anyones_second():
    assert served(["hog", "hog", "ada", "ada", "bob"]) == (["ada", "bob", "hog", "ada", "hog"], [])


def test_the_servers_own_jobs_go_first():
    assert served(["ada", None, "bob", None]) == ([None, None, "ada", "bob"], [])


def test_a_full_queue_sheds_whoever_has_most_in_it():
    assert served(["hog", "hog", "hog", "ada"], queue=2) == (["ada", "hog"], ["hog", "hog"])


def test_a_queue_full_of_first_jobs_takes_only_the_servers():
    assert served(["ada", "bob", "eve", None], queue=2) == ([None, "ada"], ["eve", "bob"])


def test_a_job_that_fails_or_gives_up_leaves_its_place():
    turns = JobQueue(1, 1)
    with ExitStack() as held:
        held.enter_context(pytest.raises(ZeroDivisionError))
        held.enter_context(turns.take("ada", 0))
        for _ in range(2):
            with pytest.raises(SolverBusy, match="came free"):
                held.enter_context(turns.take("bob", 0))
        raise ZeroDivisionError
    with turns.take("bob", 0):
        pass

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager, suppress
from functools import partial

import psutil
import pytest

from fairdeal.engine import State, replay, rules_for
from fairdeal.solver import SolverBusy, SolverPool, child, worker
from fairdeal.solver import pool as pool_module
from fairdeal.solver.analysis import analyse
from fairdeal.solver.budget import SOLVE_SECONDS
from fairdeal.solver.search import solve
from tests.solver.reference import HARD_YUKON_DEAL
from tests.support.paths import ROOT
from tests.support.servers import is_running, wait_until

GOLF, YUKON = rules_for("golf"), rules_for("yukon")
EASY = State.deal(YUKON, {"pysol": "2"}).position
HARD = State.deal(YUKON, HARD_YUKON_DEAL).position


@pytest.fixture
def pool():
    with closing(SolverPool(size=1, queue=1)) as pool:
        yield pool


@pytest.fixture
def threads():
    with ThreadPoolExecutor(4) as threads:
        yield threads


EARLIER_CHILDREN = set()


@pytest.fixture(scope="module", autouse=True)
def _leave_out_the_sessions_pool():
    EARLIER_CHILDREN.update(psutil.Process().children())


def workers_of(parent=None):
    found = []
    for process in set(psutil.Process(parent).children()) - EARLIER_CHILDREN:
        with suppress(psutil.Error):
            if worker.__name__ in process.cmdline():
                found.append(process)
    return found


def wait_until_at_work(process):
    idle = process.cpu_times().user
    wait_until(lambda: process.cpu_times().user > idle + 0.02)


def started_worker(pool):
    assert pool.solve(YUKON, EASY).verdict == "winnable"
    (process,) = workers_of()
    return process


@contextmanager
def server(scenario):
    """A process that plays out a scenario of `gevent_server`, at the head of its own process group."""
    command = [sys.executable, "-W", "error", "-m", "tests.solver.gevent_server", scenario]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, process_group=0, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_one_child_gives_the_answers_of_this_process_wherever_it_is_started(pool, tmp_path, monkeypatch):
    for name in ("numpy", "json", "fairdeal"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert workers_of() == []
    process = started_worker(pool)

    wrap, deal, moves = rules_for("golf", {"wrap": True}), {"seed": "żółw 🐢"}, ["draw"] * 8
    position = State.deal(wrap, deal).position
    assert pool.solve(wrap, position) == solve(wrap, position)
    judged = pool.analyse(GOLF, deal, moves)
    assert judged == analyse(GOLF, deal, moves)
    assert judged.mistakes[0].move == "draw"
    *_, end = replay(YUKON, *pool.winnable_deal(YUKON))
    assert end.status == "won"
    assert workers_of() == [process]


def test_a_child_has_the_lowest_priority_and_limited_memory(pool):
    process = started_worker(pool)
    assert process.nice() >= 19
    if sys.platform == "linux":
        assert process.rlimit(psutil.RLIMIT_DATA) == (worker.MEMORY_LIMIT, worker.MEMORY_LIMIT)


def test_threads_each_get_their_own_answer(threads):
    positions = [State.deal(YUKON, {"pysol": number}).position for number in "2323"]
    with closing(SolverPool(size=4, queue=0)) as pool:
        answers = list(threads.map(lambda position: pool.solve(YUKON, position), positions))
    assert answers == [solve(YUKON, position) for position in positions]
    assert workers_of() == []


@pytest.mark.parametrize(
    ("callers", "queue_seconds", "complaint"),
    [(3, 120, "queue is full"), (2, 0.05, "came free")],
    ids=["beyond the queue", "too long in the queue"],
)
def test_one_caller_too_many_is_refused_and_the_rest_are_served(
    pool, threads, monkeypatch, callers, queue_seconds, complaint
):
    monkeypatch.setattr(pool_module, "QUEUE_SECONDS", queue_seconds)
    process = started_worker(pool)
    process.suspend()
    calls = as_completed([threads.submit(pool.solve, YUKON, EASY) for _ in range(callers)])
    refusal = next(calls).exception()
    process.resume()
    assert isinstance(refusal, SolverBusy)
    assert complaint in str(refusal)
    assert [call.result().verdict for call in calls] == ["winnable"] * (callers - 1)


def test_a_deal_does_not_wait_for_a_search_nor_a_search_for_a_deal(pool, threads):
    deal, hint = partial(pool.winnable_deal, YUKON), partial(pool.solve, YUKON, EASY)
    started_worker(pool)
    for stuck, other in [(hint, deal), (deal, hint)]:
        next_child = pool._idle[-1]
        process = psutil.Process(next_child._process.pid)
        process.suspend()
        call = threads.submit(stuck, caller="hog")
        wait_until(lambda child=next_child: child not in pool._idle)
        assert other(caller="ada")
        assert not call.done()
        process.resume()
        assert call.result()
    assert len(workers_of()) == 2


def test_a_child_killed_while_idle_is_replaced_without_failing_a_job(pool):
    first = started_worker(pool)
    first.kill()
    assert started_worker(pool) != first


def test_a_child_killed_at_work_fails_only_that_job(pool, threads):
    first = started_worker(pool)
    call = threads.submit(pool.solve, YUKON, HARD)
    wait_until_at_work(first)
    first.kill()
    with pytest.raises(SolverBusy, match="stopped"):
        call.result()
    assert started_worker(pool) != first


def test_a_child_that_overruns_is_ended(pool, monkeypatch):
    monkeypatch.setattr(child, "BACKSTOP_SECONDS", 0.05)
    with pytest.raises(SolverBusy, match="out of time"):
        pool.solve(YUKON, HARD)
    assert workers_of() == []


def test_closing_ends_the_job_under_way_and_refuses_more(pool, threads):
    process = started_worker(pool)
    call = threads.submit(pool.solve, YUKON, HARD)
    wait_until_at_work(process)
    pool.close()
    assert isinstance(call.exception(), SolverBusy)
    with pytest.raises(SolverBusy, match="shut down"):
        pool.solve(YUKON, EASY)
    assert not process.is_running()
    assert workers_of() == []


def test_a_failure_gives_away_no_seed_or_card(pool, capfd):
    with pytest.raises(SolverBusy) as failure:
        pool.analyse(YUKON, {"seed": "top-secret"}, ["QH-stock"])
    told = capfd.readouterr().err + repr(failure.value) + repr(failure.value.__cause__)
    assert "IllegalMove" in told
    assert "top-secret" not in told
    assert "QH" not in told


def test_other_greenlets_run_while_one_waits_and_an_abandoned_answer_reaches_nobody():
    with server("crowd") as process:
        assert process.communicate() == ("busy winnable winnable winnable\n", "")


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT], ids=["killed", "ctrl-c"])
def test_a_server_that_ends_takes_its_busy_child_along_in_silence(ending):
    with server("long_job") as process:
        assert process.stdout.readline() == "ready\n"
        (orphan,) = workers_of(process.pid)
        wait_until_at_work(orphan)
        spent = [orphan.cpu_times().user]
        os.killpg(process.pid, ending)
        while is_running(orphan):
            with suppress(psutil.NoSuchProcess):
                spent.append(orphan.cpu_times().user)
            time.sleep(0.01)
        assert max(spent) < SOLVE_SECONDS  # It did not finish the job first.
        assert process.communicate() == ("", "")

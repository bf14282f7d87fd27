"""A solver process: reads a line of JSON for each job, and answers with an empty line at once and JSON when done."""

import json
import os
import resource
import signal
import sys
import threading
import traceback
from collections.abc import Mapping
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from fairdeal.engine import Position, rules_for
from fairdeal.solver.analysis import analyse
from fairdeal.solver.listed import require_solver, solver_for
from fairdeal.solver.search import deal_to_reshuffle, solve, winnable_deal
from fairdeal.solver.view import View

# Searches keep well within both limits by themselves. These end one that has gone wrong.
MEMORY_LIMIT = 512 * 2**20
JOB_CPU_SECONDS = 20.0

_LOWEST_PRIORITY = 19


def main() -> None:
    _limit_self()
    for stream in (sys.stdin, sys.stdout):
        os.set_blocking(stream.fileno(), True)  # A parent under gevent makes its sockets non-blocking.
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        while True:
            _answer(requests.get())
    except ConnectionError:
        os._exit(0)
    except Exception as error:
        # The place and the type, but not the message, which could name a secret seed or a hidden card.
        frames = "".join(traceback.format_tb(error.__traceback__))
        print(f"The solver failed:\n{frames}{type(error).__name__}", file=sys.stderr, flush=True)
        os._exit(1)


def _limit_self() -> None:
    os.nice(_LOWEST_PRIORITY)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core file would hold the deal.
    # Unlike a limit on address space, this does not count libraries or what malloc merely reserves. macOS may
    # refuse it, and so does any system whose limit is lower already.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))


def _listen(requests: SimpleQueue[bytes]) -> None:
    """Read on while a job runs, so that the process ends with its parent however the parent ends."""
    with suppress(ConnectionError):
        while (request := sys.stdin.buffer.readline()).endswith(b"\n"):
            requests.put(request)
    os._exit(0)


def _answer(request: bytes) -> None:
    _send("")
    signal.setitimer(signal.ITIMER_PROF, JOB_CPU_SECONDS)  # Unhandled, its signal ends the process.
    _send(json.dumps(_carry_out(json.loads(request))))


def _carry_out(job: Mapping[str, Any]) -> object:
    rules = rules_for(job["variant"], job["options"])
    match job["task"]:
        case "solve":
            return solve(rules, Position.decode(job["position"]))
        case "analyse":
            return analyse(rules, job["deal"], job["moves"])
        case "advise":
            return solver_for(rules).advise(rules, View(Position.decode(job["view"])))
        case "judge" if load_reviewer := require_solver(rules).load_reviewer:
            views = [View(Position.decode(view)) for view in job["views"]]
            return load_reviewer().judge(rules, views, job["actions"])
        case "winnable_deal":
            return winnable_deal(rules, job["difficulty"])
        case "deal_to_reshuffle":
            return deal_to_reshuffle(rules, job["difficulty"])
    raise NotImplementedError


def _send(line: str) -> None:
    print(line, flush=True)


if __name__ == "__main__":
    main()

"""A solver process. It reads each job as a pickle, acknowledges it at once, and sends the answer when done."""

import os
import pickle
import resource
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from fairdeal.engine import rules_for

# Searches keep well within both limits by themselves. The limits end a search that has gone wrong.
MEMORY_LIMIT = 512 * 2**20
JOB_CPU_SECONDS = 20.0

_LOWEST_PRIORITY = 19


def main() -> None:
    _limit_self()
    for stream in (sys.stdin, sys.stdout):
        os.set_blocking(stream.fileno(), True)  # A parent under gevent makes its sockets non-blocking.
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        while True:
            _answer(*requests.get())
    except ConnectionError:
        os._exit(0)
    except Exception as error:
        # Print the traceback and the error's type, but not its message, which could name a secret seed or hidden card.
        frames = "".join(traceback.format_tb(error.__traceback__))
        print(f"The solver failed:\n{frames}{type(error).__name__}", file=sys.stderr, flush=True)
        os._exit(1)


def _limit_self() -> None:
    os.nice(_LOWEST_PRIORITY)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core file would hold the deal.
    # RLIMIT_DATA, unlike a limit on address space, does not count libraries or memory that malloc only reserves.
    # Setting it may fail on macOS, and fails wherever the hard limit is already lower.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))


def _listen(requests: SimpleQueue[Any]) -> None:
    """Queue the jobs that arrive on stdin.

    Exit when stdin closes, so that even a busy worker ends with its parent.
    """
    with suppress(ConnectionError, EOFError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


def _answer(job: Any, variant: str, options: dict[str, bool], arguments: tuple[object, ...]) -> None:
    _send(None)
    signal.setitimer(signal.ITIMER_PROF, JOB_CPU_SECONDS)  # Nothing handles the timer's signal, so it ends the process.
    _send(job(rules_for(variant, options), *arguments))


def _send(reply: object) -> None:
    pickle.dump(reply, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()

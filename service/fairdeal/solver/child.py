"""The parent's end of one solver process. `worker` is the other end."""

import os
import pickle
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack

from fairdeal.solver.results import SolverBusy

# The wall-clock timeout for a reply. It is far above any CPU budget, because a solver process has the lowest priority
# and gets little CPU on a busy machine.
BACKSTOP_SECONDS = 120.0

# -P keeps the current directory off the import path.
_COMMAND = (sys.executable, "-P", "-m", "fairdeal.solver.worker")
# NumPy's linear algebra goes unused, yet would start a thread and reserve a buffer for every core.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}


class Child:
    """A process that starts when it is needed and is replaced when it dies.

    Its stdin and stdout are one socket, because sockets have timeouts and pipes do not. One caller at a time may `run`
    a job, and anyone may `close` at any time.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._cleanup = ExitStack()
        self._closed = False
        self._running = threading.Lock()

    def run(self, job: object) -> object:
        request = pickle.dumps(job)
        with self._running:
            try:
                self._hand_over(request)
                return self._read_reply()
            except BaseException as error:
                # Discard the process even if the caller was only interrupted, or the next caller would get this answer.
                self._discard()
                if isinstance(error, TimeoutError):
                    raise SolverBusy("The solver ran out of time.") from None
                if isinstance(error, OSError):
                    raise SolverBusy("The solver stopped before it had an answer.") from error
                raise

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()  # Wakes a caller that is waiting for an answer, and so frees the lock.
        with self._running:
            self._discard()

    def _hand_over(self, request: bytes) -> None:
        if self._process:
            try:
                return self._send(request)
            except ConnectionError:
                self._discard()  # The process died while idle, which is no fault of this job.
        if not self._closed:
            self._start()
        # Checked again, since `close` may have come too early to see the new process.
        if self._closed:
            raise SolverBusy("The solvers have been shut down.")
        return self._send(request)

    def _start(self) -> None:
        ours, theirs = socket.socketpair()
        ours.settimeout(BACKSTOP_SECONDS)
        self._socket = self._cleanup.enter_context(ours)
        self._replies = self._cleanup.enter_context(ours.makefile("rb"))
        with theirs:
            # A separate process group keeps the server's Ctrl-C from reaching the solver process.
            self._process = subprocess.Popen(
                _COMMAND, stdin=theirs.fileno(), stdout=theirs.fileno(), env=os.environ | _ONE_THREAD, process_group=0
            )
        # An ExitStack unwinds in reverse, so the process is killed and then waited for.
        self._cleanup.callback(self._process.wait)
        self._cleanup.callback(self._process.kill)

    def _send(self, request: bytes) -> None:
        """Send a job, and wait for the reply that acknowledges it."""
        self._socket.sendall(request)
        self._read_reply()

    def _read_reply(self) -> object:
        try:
            return pickle.load(self._replies)  # Only our own child writes to this socket.
        except (EOFError, pickle.UnpicklingError):
            raise ConnectionResetError("The worker closed its socket.") from None

    def _discard(self) -> None:
        self._process = None
        self._cleanup.close()

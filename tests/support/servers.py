"""Real `fairdeal` processes."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from fairdeal.server.master import JOB_PROCESS_NAME

FAIRDEAL = str(Path(sys.executable).with_name("fairdeal"))


def environment(**settings):
    """This process's environment with only these FAIRDEAL_ settings, named in lower case."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("FAIRDEAL_")}
    return {**inherited, **{f"FAIRDEAL_{name.upper()}": str(value) for name, value in settings.items()}}


def fairdeal(env, *arguments):
    """Run a command to its end."""
    return subprocess.run([FAIRDEAL, *map(str, arguments)], env=env, capture_output=True, text=True, timeout=120)


def wait_until(condition, seconds=60):
    """The first true value of a function."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"still false after {seconds} s"
        time.sleep(0.02)
    return value


class Server:
    """`fairdeal serve` on a free port of loopback, which it keeps across restarts."""

    def __init__(self, env, *, workers=2, command=(FAIRDEAL, "serve"), cwd=None):
        self._folder = tempfile.TemporaryDirectory(prefix="fairdeal-server-")
        self.env = {**env, "TMPDIR": self._folder.name}  # A killed server cannot clear up after itself.
        self._command, self._cwd, self._workers = command, cwd, workers
        self._log = Path(self._folder.name, "log")
        self.port, self.process = 0, None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def launch(self):
        command = [*self._command, "--port", str(self.port), "--workers", str(self._workers)]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=self.env, cwd=self._cwd, stdout=log, stderr=log, start_new_session=True
            )

    def start(self):
        if self.process is None or self.process.poll() is not None:
            self.launch()
        wait_until(self._is_ready)
        return self

    def stop(self):
        """SIGTERM, and wait for the exit."""
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        """SIGKILL the master, its workers and its job process at once."""
        if self.process is not None and self.process.poll() is None:
            children = psutil.Process(self.process.pid).children()
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            wait_until(lambda: not any(map(is_running, children)))

    def workers(self):
        def children():
            return [child for child in psutil.Process(self.process.pid).children() if not _runs_jobs(child)]

        with suppress(AssertionError):  # A job process that has yet to name itself would pass for one more worker.
            wait_until(lambda: len(children()) <= self._workers, seconds=2)
        return children()

    def job_process(self):
        return wait_until(lambda: next(filter(_runs_jobs, psutil.Process(self.process.pid).children()), None))

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        if announced := re.search(r"serving on http://127.0.0.1:(\d+)", self.log):
            self.port = int(announced[1])
            with suppress(httpx.TransportError):
                return httpx.get(f"{self.url}/healthz", timeout=30, verify=False, trust_env=False).is_success
        return False


def _runs_jobs(process):
    with suppress(psutil.NoSuchProcess):
        return process.name() == JOB_PROCESS_NAME
    return False


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False

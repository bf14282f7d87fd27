"""The gunicorn master, which keeps the request workers and one job process running."""

import logging
import os
import resource
import socket
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers import base

from fairdeal.runtime.timings import Timings
from fairdeal.settings import Settings, SetupError

# Connections that each worker reserves for ordinary requests, so that event streams cannot crowd out moves.
CONNECTIONS_BESIDE_STREAMS = 1000
_FILES_BESIDE_CONNECTIONS = 100

# Longer than the proxy keeps an idle connection (deploy/nginx.conf), so the proxy never writes to a closing one.
_KEEPALIVE_SECONDS = 5
_BACKLOG = 2048

JOB_PROCESS_NAME = "fairdeal-jobs"


def listen(host: str, port: int) -> socket.socket:
    """Bind the port before gunicorn starts, so that a failure is one clear line and not five retries in a log."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=_BACKLOG)
    except (socket.gaierror, UnicodeError):
        cause = "no such host"
    except OSError as error:
        cause = os.strerror(error.errno or 0)
    raise SetupError(f"Cannot listen on {host!r} port {port}: {cause}. Choose another --host or --port.")


def _allow_connections(wanted: int) -> int:
    """Raise the open-file limit to fit `wanted` connections if possible, and return how many connections now fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted + _FILES_BESIDE_CONNECTIONS
    if 0 <= soft < files:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (files if hard < 0 else min(files, hard), hard))
        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return files - _FILES_BESIDE_CONNECTIONS


class _JobProcess(base.Worker):  # type: ignore[misc]
    """To gunicorn this is one more worker, so it is restarted, reloaded and stopped with the others."""

    def load_wsgi(self) -> None:
        with suppress(OSError):  # Name the process, for `top` and `ps -e` on Linux.
            Path("/proc/self/comm").write_text(JOB_PROCESS_NAME)
        for listener in self.sockets:
            listener.close()
        from fairdeal.server.job_process import start_jobs

        start_jobs(self.app.settings)

    def run(self) -> None:
        while self.alive and os.getppid() == self.ppid:
            self.notify()
            time.sleep(0.2)
        os._exit(0)

    def handle_quit(self, *_: object) -> None:
        os._exit(0)


class _Master(Arbiter):  # type: ignore[misc]
    def spawn_worker(self) -> int:
        # Spawn the job process once all the request workers exist. On SIGHUP a whole new set starts before the old one
        # stops, so count only the newest children.
        peers = sorted(self.WORKERS.values(), key=lambda child: -child.age)[: self.num_workers - 1]
        is_last_place = sum(not isinstance(child, _JobProcess) for child in peers) == self.num_workers - 1
        self.worker_class = _JobProcess if is_last_place else self.cfg.worker_class
        return int(super().spawn_worker())


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: socket.socket, workers: int) -> None:
        self._streams_wanted = settings.max_streams
        connections = _allow_connections(settings.max_streams + CONNECTIONS_BESIDE_STREAMS)
        streams = max(connections - CONNECTIONS_BESIDE_STREAMS, connections // 2)
        self.settings = replace(settings, max_streams=min(streams, settings.max_streams))
        # Allow spare parts, since on SIGHUP new workers start before the old ones exit.
        self._timings = Timings(parts=3 * (workers + 1))
        host, port = listener.getsockname()[:2]
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers + 1,  # The extra worker is the job process.
            "worker_class": "fairdeal.server.worker.Worker",
            "worker_connections": connections,
            "backlog": _BACKLOG,
            "keepalive": _KEEPALIVE_SECONDS,
            "graceful_timeout": 15,
            "loglevel": "warning",
            "forwarded_allow_ips": "",  # Only FAIRDEAL_TRUSTED_PROXIES decides which forwarding headers to trust.
            "control_socket_disable": True,
            "when_ready": lambda _: print(f"Fairdeal is serving on {url} (API reference: {url}/docs)", flush=True),
            # gunicorn's default hook builds a debug log line for every request.
            "pre_request": lambda worker, request: None,
            "pre_fork": self._choose_timings_part,
            "post_fork": lambda _, worker: self._timings.write_to(worker.timings_part),
        }
        super().__init__()

    def run(self) -> None:
        _Master(self).run()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from fairdeal.server.boot import boot

        app = boot(self.settings, self._timings)
        if self.settings.max_streams < self._streams_wanted:
            message = "the limit on open files (ulimit -Hn) leaves this worker room for only %d streams"
            logging.getLogger(__name__).warning(message, self.settings.max_streams)
        return app

    def _choose_timings_part(self, master: Any, worker: Any) -> None:
        taken = {other.timings_part for other in master.WORKERS.values()}
        worker.timings_part = next((part for part in range(self._timings.parts) if part not in taken), None)

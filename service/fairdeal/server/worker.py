"""gunicorn's gevent worker, made fair between connections and prompt to stop."""

import json
import os
import resource
from contextlib import suppress
from types import FrameType
from typing import Any

import gevent
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from fairdeal.problems import Problem

# A burst of connections can land on one worker. Each that is closed comes back to whichever is least busy.
REQUESTS_PER_CONNECTION = 50


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        # Each stream is an open file, and the usual soft limit is 1,024 or less.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = self.worker_connections + 100
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
        super().init_process()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        if req.req_number >= REQUESTS_PER_CONNECTION:
            req.force_close()
        # Under SQLite a request never waits, so a quick client would otherwise keep the worker to itself.
        gevent.sleep(0)
        super().handle_request(listener_name, req, sock, addr)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if app := getattr(self, "wsgi", None):  # Open streams would hold up the exit.
            app.extensions["fairdeal"].watcher.stop()

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        # Ctrl-C reaches a worker twice, from the terminal and from the master, and the second would interrupt an
        # orderly exit with a traceback. Whatever was acknowledged is on disk, so there is nothing to wait for.
        os._exit(0)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Answer what is not valid HTTP with a problem too, and keep it out of the log: it may hold a token."""
        if not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        detail = f"The request line or a header is malformed or too long ({type(exc).__name__})."
        body = json.dumps(Problem("malformed_request", detail).as_json())
        lines = ["HTTP/1.1 400 Bad Request", "Connection: close", "Content-Type: application/problem+json"]
        if self.app.settings.cors_origins == ("*",):  # Otherwise it depends on a header that was not read.
            lines.append("Access-Control-Allow-Origin: *")
        with suppress(OSError):
            client.sendall("\r\n".join([*lines, f"Content-Length: {len(body)}", "", body]).encode())

"""gunicorn's gevent worker, made fair between connections and prompt to stop."""

import json
import os
import time
from contextlib import suppress
from types import FrameType
from typing import Any

import gevent
from gevent.lock import Semaphore
from gevent.server import StreamServer
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from fairdeal.common.problems import Problem

# Close a connection after this many requests. A burst of connections can land on one worker, and reconnecting spreads
# them out.
REQUESTS_PER_CONNECTION = 50

BODY_SECONDS = 30.0
SEND_SECONDS = 60.0
"""BODY_SECONDS limits sending a request's body, and SEND_SECONDS limits accepting one chunk of a reply."""

_LANES = 32
_SECONDS_BETWEEN_STREAMS = 0.001


class _Hurried:
    """Wraps a request's body reader with one overall deadline, so that a trickling upload times out."""

    def __init__(self, reader: Any) -> None:
        self._reader, self._deadline = reader, time.monotonic() + BODY_SECONDS

    def read(self, size: int) -> Any:
        with gevent.Timeout(max(0, self._deadline - time.monotonic()), TimeoutError):
            return self._reader.read(size)


class _AcceptShare:
    """Limits the connections accepted per event loop iteration to one more than the requests served in the last one.

    With no limit, a burst of new connections would hold up those that are open. With a limit of one, each of fifty
    clients that reconnect together would wait a whole turn for every client ahead of it.
    """

    def __init__(self) -> None:
        self._loop, self._turn, self._served = gevent.get_hub().loop, 0, 0

    def note_served(self) -> None:
        if self._turn != self._loop.iteration:
            self._turn, self._served = self._loop.iteration, 0
        self._served += 1

    def take(self) -> int:
        served, self._served = self._served, 0
        return 1 + served


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        self._accept_share = _AcceptShare()
        # gevent reads `max_accept` once per loop iteration. Make it a property that ignores gunicorn setting it to 1.
        StreamServer.max_accept = property(lambda _: self._accept_share.take(), lambda *_: None)
        self._door, self._lanes = Semaphore(), [Semaphore() for _ in range(_LANES)]
        super().run()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        if req.req_number >= REQUESTS_PER_CONNECTION:
            req.force_close()
        req.body.reader = _Hurried(req.body.reader)
        sock.settimeout(SEND_SECONDS)
        # Yield to other connections. With SQLite a request never blocks, so one fast client could monopolise the
        # worker.
        gevent.sleep(0)
        if req.req_number > 1:
            self._accept_share.note_served()
        if req.path.endswith("/events"):
            self._admit_stream(req.path)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # On StopIteration, gunicorn closes the connection without a traceback.

    def _admit_stream(self, path: str) -> None:
        """Admit new event streams one at a time, with a pause between them.

        Streams first queue in a lane chosen by their path, so that a crowd watching one resource delays few other
        streams.
        """
        with self._lanes[hash(path) % _LANES], self._door:
            if self.alive:
                gevent.sleep(_SECONDS_BETWEEN_STREAMS)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if app := getattr(self, "wsgi", None):  # End the open event streams, which would delay the exit.
            app.extensions["fairdeal"].watcher.stop()

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        # Ctrl-C reaches a worker twice, from the terminal and from the master, and the second would interrupt an
        # orderly exit with a traceback. Whatever was acknowledged is on disk, so there is nothing to wait for.
        os._exit(0)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Answer malformed HTTP with the API's JSON error. The request is not logged, since it may hold a token."""
        if not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        detail = f"The request line or a header is malformed or too long ({type(exc).__name__})."
        body = json.dumps(Problem("malformed_request", detail).as_json())
        lines = ["HTTP/1.1 400 Bad Request", "Connection: close", "Content-Type: application/problem+json"]
        if self.app.settings.cors_origins == ("*",):  # Otherwise CORS depends on the Origin header, which was not read.
            lines.append("Access-Control-Allow-Origin: *")
        with suppress(OSError):
            client.sendall("\r\n".join([*lines, f"Content-Length: {len(body)}", "", body]).encode())

"""A receiver of webhooks on loopback. A request's path says how it behaves."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Delivery(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def event(self):
        return json.loads(self.body)


class Receiver(ThreadingHTTPServer):
    """`/200` answers with that status, and so on. `/hang`, `/drip`, `/flood` and `/endless` never finish."""

    request_queue_size = 64

    def __init__(self, behave=lambda delivery: delivery.path.split("/")[1]):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.behave, self.deliveries, self.closing = behave, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def events(self, path=""):
        return [delivery.event for delivery in self.deliveries if delivery.path.startswith(path)]

    def handle_error(self, *_):
        """A sender that is killed or gives up is no fault."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        delivery = Delivery(self.path, dict(self.headers), self.rfile.read(int(self.headers["Content-Length"])))
        self.server.deliveries.append(delivery)
        match self.server.behave(delivery):
            case "hang":
                self._keep_sending(b"", b"", 0.1)
            case "drip":
                self._keep_sending(b"HTTP/1.1 200 OK\r\nX-Slow: ", b"a", 0.05)
            case "flood":
                self._keep_sending(b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 1000, 0)
            case "endless":
                self._keep_sending(b"HTTP/1.1 500 Oops\r\nContent-Length: 99999999999\r\n\r\n", b"a" * 2**16, 0)
            case str(wait) if wait.startswith("after "):
                self.wfile.write(f"HTTP/1.1 429 Wait\r\nRetry-After: {wait[6:]}\r\nContent-Length: 0\r\n\r\n".encode())
            case "odd-redirect":
                self.wfile.write(b"HTTP/1.1 302 Found\r\nLocation: http:login\r\nContent-Length: 0\r\n\r\n")
            case status:
                head = f"HTTP/1.1 {status} Fine\r\nLocation: /200/moved\r\nContent-Length: 7\r\n\r\n"
                self.wfile.write(head.encode() + b"private")

    def do_CONNECT(self):
        """As a proxy that allows no tunnel."""
        self.server.deliveries.append(Delivery(self.path, dict(self.headers), b""))
        self.send_error(403)

    def _keep_sending(self, first, more, pause):
        self.close_connection, give_up = True, time.monotonic() + 30
        with suppress(OSError):
            self.wfile.write(first)
            while not self.server.closing.wait(pause) and time.monotonic() < give_up:
                self.wfile.write(more)

    def log_message(self, *_):
        pass

"""Counting the round trips to PostgreSQL on the wire, and making each take longer."""

import selectors
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class _Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    round_trips = 0


class _Pump(socketserver.BaseRequestHandler):
    def handle(self):
        client, last_speaker = self.request, None
        with (
            socket.create_connection(self.server.target) as server,
            selectors.DefaultSelector() as selector,
            suppress(ConnectionError),
        ):
            for speaker, listener in ((client, server), (server, client)):
                speaker.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                selector.register(speaker, selectors.EVENT_READ, listener)
            while data := (ready := selector.select()[0][0]).fileobj.recv(65536):
                if ready.fileobj is server and last_speaker is client:
                    self.server.round_trips += 1
                elif ready.fileobj is client and last_speaker is not client and self.server.delay:
                    time.sleep(self.server.delay)
                last_speaker = ready.fileobj
                ready.data.sendall(data)


@contextmanager
def relay(url, delay=0):
    """Gives another `url` for a database, and counts in `round_trips` each time that the database answers there."""
    address = urlsplit(url)
    with _Relay(("127.0.0.1", 0), _Pump) as server:
        server.target, server.delay = (address.hostname, address.port), delay
        server.url = url.replace(f":{address.port}/", f":{server.server_address[1]}/")
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

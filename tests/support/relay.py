"""Counting the round trips to PostgreSQL, on the wire."""

import selectors
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class _Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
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
                last_speaker = ready.fileobj
                ready.data.sendall(data)


@contextmanager
def relay(url):
    """Gives another `url` for a database, and counts in `round_trips` each time that the database answers there."""
    address = urlsplit(url)
    with _Relay(("127.0.0.1", 0), _Pump) as server:
        server.target = (address.hostname, address.port)
        server.url = url.replace(f":{address.port}/", f":{server.server_address[1]}/")
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

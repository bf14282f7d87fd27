"""A TCP proxy in front of a real server, which can lose replies and cut connections."""

import socket
import socketserver
import threading
from contextlib import suppress


class Proxy(socketserver.ThreadingTCPServer):
    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = ("127.0.0.1", server.port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.sent = b""
        self.lost = 0
        self.connections = set()
        self._doomed, self._meanwhile = None, None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.server_close()

    def lose_reply_to(self, request_start, meanwhile=lambda: None):
        """Let the next such request take effect, call `meanwhile`, and hang up instead of replying."""
        self._doomed, self._meanwhile = request_start.encode(), meanwhile

    def count(self, text):
        return self.sent.count(text.encode())

    def cut(self):
        for connection in list(self.connections):
            _hang_up(connection)

    def dooms(self, request):
        self.sent += request
        if self._doomed and request.startswith(self._doomed):
            self._doomed = None
            return True
        return False

    def lose(self):
        self.lost += 1
        self._meanwhile()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        self.is_doomed = False
        self.server.connections.add(self.request)
        with socket.create_connection(self.server.upstream) as upstream:
            for end in (upstream, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            replies = threading.Thread(target=self._relay_replies, args=(upstream,))
            replies.start()
            with suppress(OSError):
                while data := self.request.recv(65536):
                    self.is_doomed |= self.server.dooms(data)
                    upstream.sendall(data)
            _hang_up(upstream)
            replies.join()

    def _relay_replies(self, upstream):
        with suppress(OSError):
            while data := upstream.recv(65536):
                if self.is_doomed:
                    self.server.lose()
                    break
                self.request.sendall(data)
        _hang_up(self.request)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)

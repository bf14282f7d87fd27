"""How a worker shares itself between open connections and new ones. Its log gives the order, so nothing is timed."""

import json
import socket
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.servers import wait_until

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


class Callers(ExitStack):
    def __init__(self, server):
        super().__init__()
        self._server = server

    def connect(self):
        return self.enter_context(socket.create_connection(("127.0.0.1", self._server.port), timeout=60))

    def ask(self, connection, name, times=1):
        connection.sendall(f"GET /v1/keys HTTP/1.1\r\nHost: a\r\nX-Request-Id: {name}\r\n\r\n".encode() * times)
        return connection

    def open_connections(self, count):
        connections = [self.ask(self.connect(), "greeting") for _ in range(count)]
        assert all(connection.recv(1) for connection in connections)
        return connections

    @contextmanager
    def all_at_once(self):
        (worker,) = self._server.workers()
        worker.suspend()
        yield
        worker.resume()

    def order_served(self, count):
        def served():
            names = [json.loads(line).get("request_id") for line in self._server.log.split("\n")[:-1] if "{" in line]
            return [name for name in names if name in ("open-one", "newcomer")]

        wait_until(lambda: len(served()) >= count)
        return served()


@pytest.fixture
def callers(site):
    with Callers(site.serve(workers=1)) as callers:
        yield callers


def test_new_connections_wait_only_a_few_turns_of_fifty_busy_readers(callers):
    readers = callers.open_connections(50)
    with callers.all_at_once():
        for reader in readers:
            callers.ask(reader, "open-one", times=10)
        for _ in range(50):
            callers.ask(callers.connect(), "newcomer")
    assert callers.order_served(550)[:250].count("newcomer") == 50


def test_a_burst_of_new_connections_does_not_hold_up_an_open_one(callers):
    (player,) = callers.open_connections(1)
    with callers.all_at_once():
        for _ in range(100):
            callers.ask(callers.connect(), "newcomer")
        callers.ask(player, "open-one", times=5)
    assert callers.order_served(105)[:20].count("open-one") == 5

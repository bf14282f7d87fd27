"""Callers at addresses of their own, as a node behind a proxy sees them."""

import asyncio
import re
import time
from ipaddress import IPv4Address

from tests.support.load import Player


class Caller(Player):
    """Callers with the same number share an address."""

    def __init__(self, port, number):
        super().__init__([port], 0)
        self.port = port
        self.random.seed(number)
        self.address = f"X-Forwarded-For: {IPv4Address('10.0.0.0') + number}\r\n"

    @classmethod
    async def signed_up(cls, port, number):
        caller = cls(port, number)
        await caller.sign_up()
        return caller

    async def send(self, method, path, body=None, *, headers="", retry=True):
        return await super().send(method, path, body, headers=headers + self.address, retry=retry)

    async def status_of(self, method, path, body=b""):
        """One request, whatever its answer, which is not parsed."""
        token = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{self.address}{token}Content-Length: {len(body)}\r\n"
        request = f"{head}Content-Type: application/json\r\n\r\n".encode() + body
        try:
            return (await self._exchange(request))[0]
        except (OSError, asyncio.IncompleteReadError):  # The node has closed an idle connection.
            self.close()
            return (await self._exchange(request))[0]

    async def watch(self, path):
        """A stream, once its first event has come."""
        transport, stream = await asyncio.get_running_loop().create_connection(Stream, "127.0.0.1", self.port)
        transport.write(f"GET {path}/events HTTP/1.1\r\nHost: localhost\r\n{self.address}\r\n".encode())
        await stream.reach(0)
        return stream


class Stream(asyncio.Protocol):
    """Notes only the newest event's id, so that thousands cost the benchmark little."""

    def __init__(self):
        self.version, self.bytes, self.heard_at = -1, 0, None
        self._heard = asyncio.Event()

    def connection_made(self, transport):
        self.close = transport.close

    def data_received(self, data):
        self.bytes += len(data)
        if ids := re.findall(rb"\nid: (\d+)\n", data):
            self.version, self.heard_at = int(ids[-1]), time.monotonic()
            self._heard.set()

    async def reach(self, version):
        async with asyncio.timeout(120):
            while self.version < version:
                self._heard.clear()
                await self._heard.wait()


async def in_lanes(act, items, lanes=16):
    """`act` on each item, a few at a time."""
    room = asyncio.Semaphore(lanes)

    async def one(item):
        async with room:
            return await act(item)

    return await asyncio.gather(*map(one, items))

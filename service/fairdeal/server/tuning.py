"""Sparing gunicorn work that it would repeat for every request. Nothing that it sends changes."""

import time
from email.utils import formatdate
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

from gunicorn import util
from gunicorn.http import message, wsgi


def tune_gunicorn(config: Any) -> None:
    """Call in a worker, where the settings no longer change."""
    # A request reads twenty of them, each by way of an AttributeError.
    vars(config).update({name: setting.get() for name, setting in config.settings.items()})
    message.HeaderPolicy._peer_is_trusted_proxy = lambda _: False  # It is given none, but would parse each address.
    wsgi.WSGIErrorsWrapper = cache(wsgi.WSGIErrorsWrapper)
    wsgi.Response = _Response
    util.http_date = lambda: _http_date(int(time.time()))


class _Response(wsgi.Response):  # type: ignore[misc]
    sock: Any

    def write(self, arg: bytes) -> None:
        """Send the head together with the first of the body, which is usually all of it."""
        pieces: list[bytes] = []
        sock, self.sock = self.sock, SimpleNamespace(sendall=pieces.append)
        try:
            super().write(arg)
        finally:
            self.sock = sock
        sock.sendall(b"".join(pieces))


@lru_cache(maxsize=1)
def _http_date(second: int) -> str:
    return formatdate(second, usegmt=True)

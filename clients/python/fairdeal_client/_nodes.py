"""One try at a request, at one of a service's nodes. Every way to fail comes out as a Problem."""

import re
import ssl
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias
from urllib.parse import quote

import httpx

from fairdeal_client._problem import Problem

Path: TypeAlias = Sequence[str]
"""The segments after /v1."""

_TIMEOUT = httpx.Timeout(45, connect=3)  # A stream is dead once it has missed three heartbeats.
_LOOPBACK = {"127.0.0.1", "::1", "localhost"}
_NOTHING_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


class Nodes:
    def __init__(self, urls: Sequence[str]) -> None:
        hosts = {_host_of(url) for url in urls}
        if not hosts:
            raise ValueError("Give the address of at least one server.")
        self.urls = [url.rstrip("/") for url in urls]
        self.token: str | None = None
        self.have_answered = False
        self._current = 0
        self._http = httpx.Client(
            timeout=_TIMEOUT,
            trust_env=not hosts <= _LOOPBACK,  # No proxy reaches our loopback.
            # Loading the trusted roots takes longer than a move. A context without them trusts nobody.
            verify=any(httpx.URL(url).scheme == "https" for url in urls) or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        )

    def close(self) -> None:
        self._http.close()

    def move_on(self) -> None:
        self._current = (self._current + 1) % len(self.urls)

    @contextmanager
    def open(self, method: str, path: Path, headers: Mapping[str, str], **options: Any) -> Iterator[httpx.Response]:
        """A successful reply, whose body is yet to be read."""
        node = self.urls[self._current]
        url = "/".join([node, "v1", *map(_segment, path)])
        try:
            with self._http.stream(method, url, headers={**self._authorization(), **headers}, **options) as response:
                self.have_answered = True
                if not response.is_success:
                    raise _refusal(response)
                yield response
        except _NOTHING_SENT as error:
            raise Problem("unreachable", f"Cannot reach a server at {node} ({error}).") from error
        except httpx.RequestError as error:
            raise Problem("no_reply", f"The server at {node} did not finish its reply ({error}).") from error

    def _authorization(self) -> dict[str, str]:
        if self.token is None:
            return {}
        if not re.fullmatch("[!-~]+", self.token):  # Otherwise httpx would fail, and quote the token.
            raise Problem("unauthorized", "A token is printable ASCII with no spaces, and this one is not.")
        return {"Authorization": f"Bearer {self.token}"}


def unexpected(response: httpx.Response) -> Problem:
    detail = f"{response.url} gave a {response.status_code} reply that is not Fairdeal's."
    return Problem("unexpected_reply", detail, status=response.status_code)


def _refusal(response: httpx.Response) -> Problem:
    response.read()
    try:
        body = response.json()
        problem = Problem(str(body["code"]), str(body["detail"]), status=response.status_code, body=body)
    except (ValueError, LookupError, TypeError):
        problem = unexpected(response)
    if (seconds := response.headers.get("Retry-After", "")).isdecimal():
        problem.retry_after = float(seconds)
    return problem


def _host_of(url: str) -> str:
    try:
        parsed = httpx.URL(url)
        parsed.raw_host.decode().encode("idna")  # As the resolver will.
        if parsed.scheme in ("http", "https") and parsed.host and (parsed.port or 0) in range(2**16):
            return parsed.host
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise ValueError(f"{url!r} is not an address such as http://127.0.0.1:8000.")


def _segment(text: str) -> str:
    # No quoting protects dots: deleting the token ".." would be DELETE /v1/me.
    if not text.strip(".") or len(text) > 255:
        raise Problem("not_found", f"{text[:40]!r} is not an id.")
    return quote(text, safe="", errors="replace")

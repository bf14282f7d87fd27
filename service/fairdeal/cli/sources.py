"""Asking a server. Redirects are not followed: whoever answers is trusted, so it has to be the one that was named."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import orjson

from fairdeal.engine.errors import quoted

if TYPE_CHECKING:
    from httpx import Response

_TIMEOUT_SECONDS = 30
_MAX_PROBLEM_BYTES = 2**12


class FetchError(Exception):
    def __init__(self, cause: str, retry_after: int | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


@contextmanager
def fetched(url: str, chunk_bytes: int, token: str | None = None) -> Iterator[Iterator[bytes]]:
    """The body of a successful reply. A failure, even part of the way through, is a FetchError."""
    import httpx  # Slow to load, and most runs are offline.

    try:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with httpx.stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS) as reply:
            if not reply.is_success:
                raise _refusal(reply)
            yield reply.iter_bytes(chunk_bytes)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise FetchError(f"the request failed with {str(error) or type(error).__name__!r}") from None


def _refusal(reply: "Response") -> FetchError:
    cause, wait = f"the server answered {reply.status_code}", reply.headers.get("retry-after", "")
    if reply.has_redirect_location:
        cause += f", pointing to {reply.headers['location']!r}"
    with suppress(ValueError, LookupError, TypeError):
        cause += f", {quoted(orjson.loads(next(reply.iter_bytes(_MAX_PROBLEM_BYTES), b''))['detail'], 200)}"
    return FetchError(cause, int(wait) if wait.isdecimal() and len(wait) < 10 else None)

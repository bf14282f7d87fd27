"""Requests, lists and event streams that outlast a busy, restarting or lost node."""

import json
import logging
import random
import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import Any, TypeAlias, TypeVar

import httpx
from httpx_sse import EventSource, ServerSentEvent

from fairdeal_client._nodes import Nodes, unexpected
from fairdeal_client._problem import Problem

T = TypeVar("T")
Parameter: TypeAlias = str | int | Sequence[str] | None
Body: TypeAlias = Mapping[str, Any] | str | bytes | None

NULL = object()
"""Sent as null, where None would leave the field out."""

_log = logging.getLogger("fairdeal_client")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0


def _is_temporary(problem: Problem) -> bool:
    if problem.status is None:
        return problem.code in ("unreachable", "no_reply")
    return problem.status in (429, 500, 502, 503, 504) and problem.code != "corrupt_game"


def _changed_nothing(problem: Problem) -> bool:
    return problem.code == "unreachable" or problem.status == 429


class _Outage:
    """A run of failures, and the growing pauses between them."""

    def __init__(self, nodes: Nodes, patience: float) -> None:
        self._nodes, self._patience = nodes, patience
        self._failures, self._pause, self._ends_at = 0, _FIRST_PAUSE, 0.0

    def wait_or_raise(self, problem: Problem) -> None:
        if not _is_temporary(problem):
            raise problem
        self._failures += 1
        if self._failures == 1:
            self._ends_at = time.monotonic() + self._patience
        self._nodes.move_on()
        pause = problem.retry_after or self._pause * random.uniform(0.5, 1)  # Or all would come back at once.
        if self._is_wrong_address(problem) or time.monotonic() + pause > self._ends_at:
            raise problem
        _log.log(logging.INFO if self._failures == 1 else logging.DEBUG, "%s Trying again.", problem)
        time.sleep(pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _is_wrong_address(self, problem: Problem) -> bool:
        """A service that has never answered is more likely absent than restarting."""
        tried_all = self._failures >= len(self._nodes.urls)
        return problem.code == "unreachable" and tried_all and not self._nodes.have_answered


class Transport:
    def __init__(self, nodes: Nodes, patience: float) -> None:
        self._nodes, self._patience = nodes, patience

    def retry(self, attempt: Callable[[], T], *, repeatable: bool = True) -> T:
        """Try until patience runs out. What is not `repeatable` goes again only if it surely had no effect."""
        outage = _Outage(self._nodes, self._patience)
        while True:
            try:
                return attempt()
            except Problem as problem:
                if not (repeatable or _changed_nothing(problem)):
                    self._nodes.move_on()
                    raise
                outage.wait_or_raise(problem)

    def call(
        self,
        method: str,
        *path: str,
        query: Mapping[str, Parameter] | None = None,
        body: Body = None,
        headers: Mapping[str, str] | None = None,
        read: Callable[[httpx.Response], Any] = httpx.Response.json,
        repeatable: bool = True,
    ) -> Any:
        """Send a request, leaving out the fields that are None, and read its reply."""
        content, described = _encode(body)
        params, all_headers = _given(query or {}), {**described, **(headers or {})}

        def attempt() -> Any:
            with self._nodes.open(method, path, all_headers, params=params, content=content) as response:
                response.read()
            try:
                return None if response.status_code == 204 else read(response)
            except ValueError:
                raise unexpected(response) from None

        return self.retry(attempt, repeatable=repeatable)

    def items(self, *path: str, **query: Parameter) -> Iterator[Any]:
        """Every item of a list, fetched a page at a time as it is needed."""
        while True:
            page = self.call("GET", *path, query=query)
            yield from page["items"]
            if page["next"] is None:
                return
            query["cursor"] = page["next"]

    def text(self, *path: str, **query: Parameter) -> str:
        return str(self.call("GET", *path, query=query, read=lambda response: response.text))

    def lines(
        self, *path: str, last: str, query: Mapping[str, str] | None = None
    ) -> Generator[dict[str, Any], None, None]:
        """Each line of an NDJSON reply as it arrives, up to one with the key `last`. Only the opening is retried."""
        with ExitStack() as reading:
            response = self.retry(lambda: reading.enter_context(self._nodes.open("GET", path, {}, params=query)))
            _require_type(response, "application/x-ndjson")
            pending, line = b"", {}
            for chunk in response.iter_bytes():  # iter_lines would also split at a U+2028 in a player's text.
                *whole, pending = (pending + chunk).split(b"\n")
                for text in whole:
                    try:
                        line = dict(json.loads(text))
                    except (TypeError, ValueError):
                        raise unexpected(response) from None
                    yield line
            if pending or last not in line:
                raise Problem("no_reply", f"The reply from {response.url} was cut short.")

    def follow(self, *path: str, event: str) -> Generator[Any, None, None]:
        """The data of each such event, reconnecting as EventSource does until no more will come."""
        outage = _Outage(self._nodes, self._patience)
        headers, pause = {"Accept": "text/event-stream"}, _FIRST_PAUSE
        while True:
            try:
                with self._nodes.open("GET", path, headers) as response:
                    if response.status_code == 204:
                        return
                    for message in _messages(response):
                        outage = _Outage(self._nodes, self._patience)
                        if message.retry is not None:
                            pause = message.retry / 1000
                        if message.event == event:
                            headers["Last-Event-ID"] = message.id
                            yield message.json()
            except Problem as problem:
                outage.wait_or_raise(problem)
            else:  # The node is busy or stopping, or that was the last event: only asking again tells which.
                self._nodes.move_on()
                time.sleep(pause)


def _messages(response: httpx.Response) -> Iterator[ServerSentEvent]:
    _require_type(response, "text/event-stream")
    return EventSource(response).iter_sse()


def _require_type(response: httpx.Response, media_type: str) -> None:
    if not response.headers.get("Content-Type", "").startswith(media_type):
        raise unexpected(response)


def _encode(body: Body) -> tuple[bytes | None, dict[str, str]]:
    if body is None:
        return None, {}
    if isinstance(body, bytes):
        return body, {"Content-Type": "application/octet-stream"}
    if isinstance(body, str):
        return body.encode(errors="replace"), {"Content-Type": "text/plain; charset=utf-8"}
    # Escaped as ASCII, even text that UTF-8 cannot hold reaches the server, which says what is wrong with it.
    return json.dumps(_given(body)).encode(), {"Content-Type": "application/json"}


def _given(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: None if value is NULL else value for name, value in fields.items() if value is not None}

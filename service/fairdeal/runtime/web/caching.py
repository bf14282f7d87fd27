"""HTTP caching: ETags for a caller's own cache, and each worker's in-memory cache of replies to anonymous requests.

Each route opts in to compression, since the length of a compressed reply can give away a secret in it.
"""

import gzip
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from flask import Response
from werkzeug.http import parse_accept_header, parse_etags

from fairdeal.common.single_flight import SingleFlight
from fairdeal.common.times import SECOND
from fairdeal.runtime.web.caller import this_request

_SHORTEST_WORTH_IT = 200
# A cached reply lasts until the end of its 5-second tick. Challenges open and close on whole minutes, so no cached
# reply survives an opening or a close.
_TICK = 5 * SECOND
_MOST_REPLIES = 200


@dataclass(frozen=True)
class Body:
    """Bytes that are sent many times, and so are hashed and compressed only once."""

    content: bytes
    content_type: str

    @cached_property
    def etag(self) -> str:
        return etag_of(self.content)

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, compresslevel=6, mtime=0)

    def reply(self, headers: Mapping[str, str]) -> Response:
        """Return the body, gzipped if the caller accepts that, or 304 if its ETag matches.

        `headers` must include Accept-Encoding in Vary.
        """
        environ = this_request().environ
        is_gzipped = len(self.content) >= _SHORTEST_WORTH_IT and has_gzip(environ.get("HTTP_ACCEPT_ENCODING"))
        listed = [*headers.items(), ("ETag", f'W/"{self.etag}"' if is_gzipped else f'"{self.etag}"')]
        if (known := environ.get("HTTP_IF_NONE_MATCH")) and parse_etags(known).contains_weak(self.etag):
            return Response(status=304, headers=listed)
        if is_gzipped:
            listed.append(("Content-Encoding", "gzip"))
        return Response(self.gzipped if is_gzipped else self.content, headers=listed, content_type=self.content_type)


def cacheable(response: Response) -> Response:
    """Add an ETag and private cache headers to a reply, or replace it with 304 if the caller's ETag matches."""
    if response.is_streamed:
        return response
    etag = etag_of(response.get_data())
    if this_request().if_none_match.contains_weak(etag):
        response = Response(status=304)
    response.headers.update({"ETag": f'"{etag}"', "Vary": "Authorization", "Cache-Control": "private, no-cache"})
    return response


def etag_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


@lru_cache(maxsize=32)
def has_gzip(accept_encoding: str | None) -> bool:
    return parse_accept_header(accept_encoding)["gzip"] > 0


class KeptReply(NamedTuple):
    body: Body
    revision: int
    """The series' revision, read before the reply was built."""
    closes_at: int
    """When the series' next challenge closes, after which no shared cache may serve the reply."""


class ReplyCache:
    def __init__(self) -> None:
        self._replies: dict[tuple[int, str], KeptReply] = {}
        self.builders = SingleFlight()
        """By address, so that of several requests that miss the cache, one builds the reply."""

    def find(self, address: str, revision: int, now: int) -> KeptReply | None:
        kept = self._replies.get((now // _TICK, address))
        return kept if kept and kept.revision >= revision else None

    def keep(self, address: str, reply: KeptReply, now: int) -> None:
        if len(self._replies) >= _MOST_REPLIES:
            self._replies.clear()  # Most entries have expired, and the others are cheap to rebuild.
        self._replies[now // _TICK, address] = reply

"""Compressing replies. Each route opts in, since the length of a compressed reply can give away a secret in it."""

import gzip
import hashlib
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from flask import Response
from werkzeug.http import parse_accept_header, parse_etags

from fairdeal.runtime.web.framework import this_request

_SHORTEST_WORTH_IT = 200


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
        """`headers` must name Accept-Encoding in their Vary."""
        environ = this_request().environ
        is_gzipped = len(self.content) >= _SHORTEST_WORTH_IT and _has_gzip(environ.get("HTTP_ACCEPT_ENCODING"))
        listed = [*headers.items(), ("ETag", f'W/"{self.etag}"' if is_gzipped else f'"{self.etag}"')]
        if (known := environ.get("HTTP_IF_NONE_MATCH")) and parse_etags(known).contains_weak(self.etag):
            return Response(status=304, headers=listed)
        if is_gzipped:
            listed.append(("Content-Encoding", "gzip"))
        return Response(self.gzipped if is_gzipped else self.content, headers=listed, content_type=self.content_type)


def etag_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def compress_download(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    if _has_gzip(this_request().headers.get("Accept-Encoding")):
        response.response, response.content_encoding = _gzipped(response.iter_encoded()), "gzip"
    return response


def _gzipped(lines: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(level=1, wbits=16 + zlib.MAX_WBITS)  # Half of a bundle is hashes, which no effort packs.
    yield from filter(None, map(packer.compress, lines))
    yield packer.flush()


@lru_cache(maxsize=32)
def _has_gzip(accept_encoding: str | None) -> bool:
    return parse_accept_header(accept_encoding)["gzip"] > 0

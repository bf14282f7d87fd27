"""A series as its server shows it. Nothing here has been checked but its shape."""

import re
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlencode

import orjson

from fairdeal.cli.sources import FetchError, fetched
from fairdeal.engine import Refusal
from fairdeal.records.keys import Jwk, KeyFileError, read_key_set, thumbprint
from fairdeal.records.shapes import field_types, read_time, require_shape
from fairdeal.transcripts.json_lines import CHUNK_BYTES

_T = TypeVar("_T")

# In the API or in the browser, and perhaps with a page of the series after it.
_ADDRESS = re.compile(r"(?P<server>https?://[^?#\s]+?)/(?:v1|#)/series/(?P<id>[\w-]+)(?:[/?#]\S*)?", re.ASCII | re.I)
_MAX_PAGE_BYTES = 2**23
_TRIES = 4
_LONGEST_WAIT_SECONDS = 600


class Listed(NamedTuple):
    date: str
    closes_at: str
    certificate: str | None
    scores: list[Any]
    excluded_count: int | None
    last_excluded_at: str | None

    @property
    def board(self) -> list[Any]:
        """What changes when its leaderboard or exclusions do."""
        return [self.scores, self.excluded_count, self.last_excluded_at]


class ServedSeries:
    def __init__(self, address: str, token: str | None) -> None:
        parts = _ADDRESS.fullmatch(address.strip())
        if parts is None:
            raise ValueError("Give a series' address, such as https://example.org/v1/series/golf.")
        self.id, self._api, self._token = parts["id"], f"{parts['server']}/v1", token

    def jwks(self) -> list[Jwk]:
        """Only those named by their thumbprints: accepting a `kid` must admit one key and no other."""
        document = self._document("/keys")
        try:
            kids = read_key_set(document)
        except KeyFileError as error:
            raise FetchError(f"its keys cannot be used: {error}") from None
        jwks = [jwk for jwk in document["keys"] if isinstance(jwk, dict) and jwk.get("crv") == "Ed25519"]
        if len(jwks) != len(kids) or any(jwk["kid"] != thumbprint(jwk) for jwk in jwks):
            raise FetchError("one of its keys goes by a kid that is not its own")
        return jwks

    def challenges(self) -> list[Listed]:
        """Oldest first."""
        found: list[Listed] = []
        query = {"limit": "200"}
        try:
            while True:
                page = self._document(f"/series/{self.id}/challenges?{urlencode(query)}")
                for item in page["items"]:
                    found.append(_listed(item, before=found[-1].date if found else "9999"))
                if not (page["next"] and page["items"]):
                    return found[::-1]
                query["cursor"] = page["next"]
        except (LookupError, TypeError, Refusal):
            raise FetchError("its reply is not a list of challenges, newest first") from None

    def with_bundle(self, date: str, read: Callable[[Iterator[bytes]], _T]) -> _T:
        return self._ask(f"/series/{self.id}/challenges/{date}/bundle", CHUNK_BYTES, read)

    def _document(self, path: str) -> Any:
        try:
            return self._ask(path, _MAX_PAGE_BYTES, lambda chunks: orjson.loads(next(chunks, b"")))
        except orjson.JSONDecodeError:
            raise FetchError("its reply is not JSON") from None

    def _ask(self, path: str, chunk_bytes: int, read: Callable[[Iterator[bytes]], _T], tries: int = _TRIES) -> _T:
        """The first look at a long series asks for more bundles than the server's rate limit allows, and so waits."""
        try:
            with fetched(self._api + path, chunk_bytes, self._token) as chunks:
                return read(chunks)
        except FetchError as error:
            if tries == 1 or error.retry_after is None or error.retry_after > _LONGEST_WAIT_SECONDS:
                raise
            time.sleep(error.retry_after)
        return self._ask(path, chunk_bytes, read, tries - 1)


def _listed(item: Any, before: str) -> Listed:
    fields = {name: item[name] for name in field_types(Listed)}
    require_shape(fields, Listed, "A challenge", "")
    read_time(fields["closes_at"], "Its close")
    if not re.fullmatch("[0-9-]{10}", fields["date"]) or fields["date"] >= before:
        raise LookupError
    return Listed(**fields)

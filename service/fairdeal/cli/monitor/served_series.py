"""Fetches a series' keys, challenges and bundles from its server. Only their structure is checked here."""

import io
import re
import time
from typing import Any, NamedTuple
from urllib.parse import urlencode

import orjson

from fairdeal.cli.sources import FetchError, open_source, read_whole
from fairdeal.engine import Refusal
from fairdeal.records.keys import Jwk, KeyFileError, read_key_set, thumbprint
from fairdeal.records.shapes import field_types, read_time, require_shape

# Matches a series' API or browser URL, with any path, query or fragment after the series' id.
_ADDRESS = re.compile(r"(?P<server>https?://[^?#\s]+?)/(?:v1|#)/series/(?P<id>[\w-]+)(?:[/?#]\S*)?", re.ASCII | re.I)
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
        """Return the fields that change whenever the leaderboard or its exclusions do."""
        return [self.scores, self.excluded_count, self.last_excluded_at]


class ServedSeries:
    def __init__(self, address: str, token: str | None) -> None:
        parts = _ADDRESS.fullmatch(address.strip())
        if parts is None:
            raise ValueError("Give a series' address, such as https://example.org/v1/series/golf.")
        self.id, self._api, self._token = parts["id"], f"{parts['server']}/v1", token

    def keys(self) -> tuple[list[Jwk], list[str]]:
        """Fetch the server's public keys and revoked key ids. Raises FetchError if they are unusable.

        Each `kid` must be its key's thumbprint, so that `--accept-key` cannot admit a different key under the same id.
        """
        document = self._document("/keys")
        try:
            kids = read_key_set(document)
        except KeyFileError as error:
            raise FetchError(f"Its keys cannot be used: {error}.") from None
        jwks = [jwk for jwk in document["keys"] if isinstance(jwk, dict) and jwk.get("crv") == "Ed25519"]
        if len(jwks) + len(revoked := [kid for kid, key in kids.items() if key is None]) != len(kids) or any(
            jwk["kid"] != thumbprint(jwk) for jwk in jwks
        ):
            raise FetchError("One of its keys goes by a kid that is not its own.")
        return jwks, revoked

    def challenges(self) -> list[Listed]:
        """Fetch all the series' challenges, oldest first."""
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
            raise FetchError("Its reply is not a list of challenges, newest first.") from None

    def bundle(self, date: str) -> io.BufferedReader:
        return self._open(f"/series/{self.id}/challenges/{date}/bundle")

    def _document(self, path: str) -> Any:
        try:
            return orjson.loads(read_whole(self._open(path)))
        except orjson.JSONDecodeError:
            raise FetchError("Its reply is not JSON.") from None

    def _open(self, path: str, tries: int = _TRIES) -> io.BufferedReader:
        """Open an API path, waiting and retrying on Retry-After. The first run on a long series hits the rate limit."""
        try:
            return open_source(self._api + path, self._token)
        except FetchError as error:
            if tries == 1 or error.retry_after is None or error.retry_after > _LONGEST_WAIT_SECONDS:
                raise
            time.sleep(error.retry_after)
        return self._open(path, tries - 1)


def _listed(item: Any, before: str) -> Listed:
    fields = {name: item[name] for name in field_types(Listed)}
    require_shape(fields, Listed, "A challenge", "")
    read_time(fields["closes_at"], "Its close")
    if not re.fullmatch("[0-9-]{10}", fields["date"]) or fields["date"] >= before:
        raise LookupError
    return Listed(**fields)

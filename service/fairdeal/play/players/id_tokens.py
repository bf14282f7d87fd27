"""Checking OpenID Connect ID tokens against the keys that their issuer publishes."""

import json
import logging
import math
import threading
import time
from urllib.request import Request, urlopen

import jwt

from fairdeal.common.problems import Problem
from fairdeal.settings import Settings, split_list

WAIT_SECONDS = 3.0
REST_SECONDS = 10.0
"""How long to wait before fetching again, after a fetch that did not return the wanted key."""
REFRESH_SECONDS = 300.0
TRUST_SECONDS = 3600.0
"""How long fetched keys stay trusted while the issuer cannot be reached."""

_ALGORITHMS = [*(f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)), "EdDSA"]
_CLOCK_SKEW_SECONDS = 30
_SPELLINGS = {"https://accounts.google.com": ["https://accounts.google.com", "accounts.google.com"]}
_HEADERS = {"User-Agent": "Fairdeal"}

log = logging.getLogger(__name__)


class Issuer:
    def __init__(self, settings: Settings) -> None:
        self._url, self._clients = settings.oidc_issuer or "", split_list(settings.oidc_audience or "")
        self._discovery_url = settings.oidc_discovery_url or f"{self._url.rstrip('/')}/.well-known/openid-configuration"
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched_at = self._tried_at = self._next_try_at = -math.inf
        self._fetching = threading.Thread()
        self._lock = threading.Lock()

    def subject_of(self, id_token: str) -> str:
        try:
            header = jwt.get_unverified_header(id_token)
            if header.get("alg") not in _ALGORITHMS or str(header.get("typ", "JWT")).upper() != "JWT":
                raise refused("It must be an ID token, signed with RSA, ECDSA or EdDSA")
            key = self._key(header.get("kid"))
            claims = jwt.decode(
                id_token,
                key,
                algorithms=[key.algorithm_name],
                issuer=_SPELLINGS.get(self._url, [self._url]),
                audience=self._clients,
                leeway=_CLOCK_SKEW_SECONDS,
                options={"require": ["exp", "iat", "sub"]},
            )
        except jwt.PyJWTError as error:
            raise refused(str(error)) from None
        # The issuer signs logout tokens and access tokens with the same keys, and not all of them say so in `typ`.
        if "events" in claims:
            raise refused("It must be an ID token, and not a logout token")
        if any(claims[name] not in self._clients for name in ("azp", "client_id") if name in claims):
            raise refused("It was issued to another client")
        return str(claims["sub"])

    def _key(self, key_id: str | None) -> jwt.PyJWK:
        with self._lock:
            now = time.monotonic()
            is_wanted = key_id not in self._keys or now > self._fetched_at + REFRESH_SECONDS
            starts_fetch = is_wanted and now >= self._next_try_at
            if starts_fetch:
                self._tried_at, self._next_try_at = now, now + REST_SECONDS
                # Fetch in a thread so that the wait can be bounded: a socket timeout never ends a reply that keeps
                # trickling in.
                self._fetching = threading.Thread(target=self._fetch, args=[key_id], daemon=True)
                self._fetching.start()
        if starts_fetch or not self._trusts(key_id):
            self._fetching.join(max(0, self._tried_at + WAIT_SECONDS - now))
        if self._trusts(key_id):
            return self._keys[key_id]
        if self._fetched_at < self._tried_at:
            detail = "The keys of this site's log-in cannot be fetched. Repeat the request."
            raise Problem("busy", detail, retry_after=max(1, math.ceil(self._next_try_at - time.monotonic())))
        raise refused("Its `kid` names no key that the issuer publishes")

    def _trusts(self, key_id: str | None) -> bool:
        return key_id in self._keys and time.monotonic() < self._fetched_at + TRUST_SECONDS

    def _fetch(self, wanted_key_id: str | None) -> None:
        try:
            with urlopen(Request(self._discovery_url, headers=_HEADERS), timeout=REST_SECONDS) as reply:
                described = json.load(reply)
            if described["issuer"] != self._url:
                raise ValueError(f"it calls itself {described['issuer']!r}, and the setting must match that exactly")
            published = jwt.PyJWKClient(described["jwks_uri"], headers=_HEADERS, timeout=REST_SECONDS).get_jwk_set()
        # Any bad reply can land here. Log the cause; `_key` answers 503 if it has no usable key.
        except Exception as error:
            log.warning("cannot fetch the keys of FAIRDEAL_OIDC_ISSUER: %s: %s", type(error).__name__, error)
            return
        keys = [key for key in published.keys if key.public_key_use in ("sig", None)]
        self._keys = {key.key_id: key for key in keys if key.key_id} | ({None: keys[0]} if len(keys) == 1 else {})
        self._fetched_at = time.monotonic()
        # The key was real, so allow the next fetch at once. Made-up key ids still have to wait REST_SECONDS.
        if wanted_key_id in self._keys:
            self._next_try_at = -math.inf


def refused(cause: str) -> Problem:
    return Problem("unauthorized", f"The ID token is refused. {cause.rstrip('.')}.")

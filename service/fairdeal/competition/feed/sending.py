"""Posting signed events to one receiver, which may be slow, broken or endless."""

import logging
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple
from urllib.request import getproxies, proxy_bypass

import httpx
import orjson
import standardwebhooks
from werkzeug.http import parse_date

from fairdeal.common.problems import Problem
from fairdeal.competition.feed.webhooks import Webhook, read_url, require_allowed
from fairdeal.runtime.node import Node
from fairdeal.runtime.web import Json

ANSWER_SECONDS = 10.0
_MOST_ANSWER_BYTES = 2**16

logging.getLogger("httpx").setLevel(logging.WARNING)  # httpx would log each URL, which can hold a secret.
_trusted_roots = cache(ssl.create_default_context)


class Outcome(NamedTuple):
    status: int | None
    error: str | None
    """None if the receiver took the event. The text never quotes the URL or the answer."""
    retry_after: float = 0
    """The seconds that the receiver's Retry-After header asked for."""


class Sender:
    """Posts one webhook's events, and keeps the connection open between them."""

    def __init__(self, node: Node, webhook: Webhook) -> None:
        self._url, self._signer = read_url(webhook.url), standardwebhooks.Webhook(webhook.secret(node.keyring))
        self._allowed_hosts = node.settings.webhook_hosts if webhook.owner_id else None
        proxy = _proxy_for(self._url)
        self._http = httpx.Client(verify=_trusted_roots(), timeout=ANSWER_SECONDS, trust_env=False, proxy=proxy)
        # Drop `Location`: httpx parses it even when it follows no redirects, and raises if the address is malformed.
        self._http.event_hooks["response"] = [lambda answer: answer.headers.pop("Location", None)]
        self._deadline, self._bytes_left = 0.0, 0

    def close(self) -> None:
        self._http.close()

    def send(self, event: Json) -> Outcome:
        try:
            if self._allowed_hosts is not None:
                require_allowed(self._url, self._allowed_hosts)
            answer = self._post(event)
        except Problem as refusal:
            return Outcome(None, refusal.detail)
        except httpx.TimeoutException:
            return Outcome(None, f"The receiver did not finish its answer within {ANSWER_SECONDS:.0f} seconds.")
        except httpx.ProxyError:
            return Outcome(None, "The server's proxy refused to connect to the receiver.")
        except (httpx.ConnectError, UnicodeError):
            return Outcome(None, "The receiver could not be reached, or its certificate is not trusted.")
        except httpx.HTTPError:
            return Outcome(None, "The receiver closed the connection, or did not answer in HTTP.")
        hint = " Redirects are not followed." if answer.is_redirect else ""
        error = None if answer.is_success else f"The receiver answered {answer.status_code}.{hint}"
        return Outcome(answer.status_code, error, _seconds_asked(answer.headers.get("Retry-After", "")))

    def _post(self, event: Json) -> httpx.Response:
        body, now = orjson.dumps(event), datetime.now(UTC)
        headers = {
            "Content-Type": "application/json",
            "User-Agent": "Fairdeal",
            "webhook-id": event["id"],
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(event["id"], now, body.decode()),
        }
        self._deadline, self._bytes_left = time.monotonic() + ANSWER_SECONDS, _MOST_ANSWER_BYTES
        with self._http.stream(
            "POST", self._url, content=body, headers=headers, extensions={"trace": self._watch}
        ) as answer:
            if answer.status_code == 204 or "Content-Length" in answer.headers:
                # The body is ignored, but must be read before the connection can be reused.
                with suppress(httpx.HTTPError):
                    for _ in answer.iter_raw():
                        pass
            return answer

    def _watch(self, step: str, details: dict[str, Any]) -> None:
        """Limit the response's total time and size, by wrapping each new connection's `read` from the trace hook.

        httpx's own timeout applies to each read, so a slow receiver could otherwise keep sending for ever.
        """
        if step.endswith((".connect_tcp.complete", ".start_tls.complete")):
            stream = details["return_value"]
            stream.read = self._limited(stream.read)

    def _limited(self, read: Callable[[int, float], bytes]) -> Callable[..., bytes]:
        def read_within_limits(max_bytes: int, timeout: float | None = None) -> bytes:
            if self._bytes_left <= 0:
                raise httpx.ReadError("too long")
            if (seconds_left := self._deadline - time.monotonic()) <= 0:
                raise httpx.ReadTimeout("too slow")
            data = read(min(max_bytes, self._bytes_left), seconds_left)
            self._bytes_left -= len(data)
            return data

        return read_within_limits


def _proxy_for(url: httpx.URL) -> str | None:
    """Return the proxy that HTTPS_PROXY, HTTP_PROXY and NO_PROXY select for a URL, or None."""
    proxy = None if proxy_bypass(url.netloc.decode()) else getproxies().get(url.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _seconds_asked(retry_after: str) -> float:
    if date := parse_date(retry_after):
        return date.timestamp() - time.time()
    return float(retry_after) if retry_after.isdecimal() else 0

"""Where a webhook may point. A URL is judged by the same parser that will send to it."""

from collections.abc import Collection

import httpx

from fairdeal.common.problems import Problem, invalid


def read_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
        is_sound = url.scheme in ("http", "https") and url.host and 0 < (url.port or 80) < 2**16
    except (httpx.InvalidURL, UnicodeError):
        is_sound = False
    if not is_sound:
        raise invalid("url", "Must be an http or https address, such as https://example.org/hook.")
    return url


def require_allowed(url: httpx.URL, allowed_hosts: Collection[str]) -> None:
    """For a host's webhook. Otherwise any player could have the server call into its own network."""
    if url.raw_host.decode() not in allowed_hosts:
        allowed = f"only {', '.join(allowed_hosts)}" if allowed_hosts else "no address"
        raise Problem("webhook_not_allowed", f"The operator allows {allowed} for a host's webhooks.")

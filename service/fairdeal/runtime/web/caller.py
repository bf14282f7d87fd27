"""The current request, and who sent it."""

import ipaddress
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import flask

from fairdeal.common.problems import Problem

OPERATOR = "(operator)"
"""Stands for the admin key where a player's id is expected. No real id has brackets."""


class Request(flask.Request):
    """A request, with the fields that the before-request hooks fill in."""

    id: str | None = None
    began: float
    player_id: str | None = None
    is_admin = False
    sent_json: dict[str, Any]


# Return the objects behind `flask.request` and `flask.current_app`. Using those proxies makes a move 7% slower.
this_request: Callable[[], Request] = flask.request._get_current_object  # type: ignore[attr-defined]
this_app: Callable[[], flask.Flask] = flask.current_app._get_current_object  # type: ignore[attr-defined]


def bearer_token() -> str | None:
    header = this_request().environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Problem("unauthorized", "Send the token as 'Authorization: Bearer <token>'.")
    return str(token.strip())


def is_admin() -> bool:
    """Return whether the request carries the admin key. That key is not a player, so `viewer` is then None."""
    return this_request().is_admin


def viewer() -> str | None:
    """Return the id of the player whose token came with the request, or None."""
    return this_request().player_id


def viewer_or_admin() -> str | None:
    """Return OPERATOR for the admin key, or else the requesting player's id or None."""
    return OPERATOR if is_admin() else viewer()


def caller() -> str:
    player_id = viewer()
    if player_id is None:
        if is_admin():
            raise Problem("forbidden", "The admin key is not a player. Send a player's token.")
        raise Problem("unauthorized", "Send 'Authorization: Bearer <token>'. POST /v1/players gives a token.")
    return player_id


def caller_or_admin() -> str:
    return OPERATOR if is_admin() else caller()


def network() -> str:
    """Return the caller's IP address for rate limits. For IPv6 that is the /64 prefix, which a household shares."""
    return _network_of(this_request().remote_addr or "")


@lru_cache(maxsize=1024)
def _network_of(remote_address: str) -> str:
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", remote_address)  # Some proxies add a port.
    try:
        address = ipaddress.ip_address(with_port[1] or with_port[2] if with_port else remote_address)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)

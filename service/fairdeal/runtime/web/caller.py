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


# The objects behind `flask.request` and `flask.current_app`. Going through those proxies adds 7% to a move.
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
    """Whether the request bears the admin key. That key is no player, so it reads as a stranger does."""
    return this_request().is_admin


def viewer() -> str | None:
    """The id of the player whose token came with the request, if one did."""
    return this_request().player_id


def viewer_or_admin() -> str | None:
    """The viewer, or OPERATOR for the admin key."""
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
    """The caller's IP address, for rate limits. For IPv6 it is the /64 prefix, since one household has a whole /64."""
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

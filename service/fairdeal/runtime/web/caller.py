"""Who is asking."""

import ipaddress

from flask import g, request

from fairdeal.common.problems import Problem

OPERATOR = "(operator)"
"""Stands where a player's id would, and can never be one."""


def bearer_token() -> str | None:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Problem("unauthorized", "Send the token as 'Authorization: Bearer <token>'.")
    return str(token.strip())


def recognise(player_id: str) -> None:
    g.player_id = player_id


def recognise_admin() -> None:
    g.is_admin = True


def is_admin() -> bool:
    """Whether the request bears the admin key. That key is no player, so it reads as a stranger does."""
    return bool(g.get("is_admin"))


def viewer() -> str | None:
    """The id of the player whose token came with the request, if one did."""
    player_id: str | None = g.get("player_id")
    return player_id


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


def network() -> str:
    """The caller's address; for IPv6 its /64, since one household has all of that."""
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)

"""Issues bearer tokens and authenticates requests. Only SHA-256 hashes are stored; 256 random bits need no slow hash.

Whoever has the sign-up key or the admin key can sign in as any `external_id`. So a token made that way carries a
*stamp*, which is a keyed hash of that key. The token passes its stamp on to the tokens that it makes, and all of them
stop working when the operator changes the key.
"""

import hashlib
import hmac
import secrets
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from fairdeal.common.problems import Problem
from fairdeal.common.times import SECOND
from fairdeal.play.players.tables import AWAITS_STAMP, IS_PRESENT, pairings, players, tokens
from fairdeal.records.keys import Keyring
from fairdeal.runtime.node import Node, current_node
from fairdeal.runtime.storage.database import NOW, Database, new_id, read_clock
from fairdeal.runtime.web.caller import bearer_token, this_request
from fairdeal.settings import Settings

UNEXPIRED = tokens.c.expires_at.is_(None) | (tokens.c.expires_at > NOW)

_HOLDER = (
    select(players.c.id, tokens.c.expires_at, tokens.c.key_stamp)
    .join(tokens)
    .where(tokens.c.hash == bindparam("key"), UNEXPIRED, IS_PRESENT)
)


class Holder(NamedTuple):
    """A token's player, its expiry time, and the stamp of the key that issued it."""

    player_id: str
    expires_at: int | None = None
    key_stamp: str | None = None


class NewToken(NamedTuple):
    id: str
    token: str
    expires_at: int | None
    label: str | None


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def stamp_of(keyring: Keyring, settings: Settings, name: Literal["signup_key", "admin_key"]) -> str | None:
    key = getattr(settings, name)
    return key and f"{name}:{keyring.keyed_hash(f'{name}:{key}')}"


def is_stamp_good(node: Node, stamp: str | None) -> bool:
    """Return whether a token's stamp matches the current key. A token with no stamp passes.

    An operator may give the admin key to only one node, so a node without it accepts any admin stamp.
    """
    if stamp and stamp.startswith("admin_key"):
        return stamp_of(node.keyring, node.settings, "admin_key") in (stamp, None)
    return not stamp or stamp == stamp_of(node.keyring, node.settings, "signup_key")


def stamp_migrated_tokens(db: Database, keyring: Keyring, settings: Settings) -> None:
    """Tie the tokens of releases before 2.0.0 to the current sign-up key, so that changing the key ends them too."""
    if stamp := stamp_of(keyring, settings, "signup_key"):
        with db.write() as connection:
            connection.execute(update(tokens).where(AWAITS_STAMP).values(key_stamp=stamp))


def holder_of(node: Node, token: str) -> Holder:
    row = node.db.look_up(_HOLDER, token_hash(token))
    if row is None or not is_stamp_good(node, (holder := Holder(*row)).key_stamp):
        raise refused_token()
    return holder


def refused_token() -> Problem:
    return Problem("unauthorized", "This token is unknown, expired or revoked, or its player is banned.")


def lock_holder(connection: Connection, hashed: str) -> Holder | None:
    """Return the holder of a valid token, or None, and lock the player so that a ban, erasure or sign-out must wait."""
    connection.execute(_HOLDER.with_for_update(read=True, of=players), {"key": hashed})
    # Read again: the token may have been revoked during the wait for the lock.
    row = connection.execute(_HOLDER, {"key": hashed}).first()
    return Holder(*row) if row else None


def require_holder(connection: Connection, token: str) -> Holder:
    if holder := lock_holder(connection, token_hash(token)):
        return holder
    raise refused_token()


def expiry(connection: Connection, seconds: int | None, maker_expires_at: int | None = None) -> int | None:
    """Return when a new token or code expires, or None for never.

    That is `seconds` from now, but no later than the token that made it.
    """
    asked = None if seconds is None else read_clock(connection) + seconds * SECOND
    return min((moment for moment in (asked, maker_expires_at) if moment is not None), default=None)


def issue_token(connection: Connection, holder: Holder, label: str | None, seconds: int | None = None) -> NewToken:
    new = NewToken(new_id(), f"fd_{secrets.token_urlsafe(32)}", expiry(connection, seconds, holder.expires_at), label)
    row = {**holder._asdict(), "id": new.id, "hash": token_hash(new.token), "expires_at": new.expires_at}
    connection.execute(insert(tokens).values(**row, label=label, created_at=NOW))
    return new


def revoke_all(connection: Connection, player_id: str) -> None:
    """End a player's tokens and pairing codes. Lock the player first, or a token could be made meanwhile."""
    connection.execute(delete(tokens).filter_by(player_id=player_id))
    connection.execute(delete(pairings).filter_by(player_id=player_id))


def authenticate() -> None:
    """Identify the caller of each API request. A bad token is refused even on routes that need none."""
    request = this_request()
    if not request.path.startswith("/v1/"):
        return
    node, token = current_node(), bearer_token()
    if _is_key(token, node.settings.admin_key):
        request.is_admin = True
    elif request.path.startswith("/v1/admin/") and request.method != "OPTIONS":
        raise _not_the_operator(token)
    elif request.endpoint != "create_player":
        if token is not None:
            request.player_id = holder_of(node, token).player_id
    elif request.method == "POST" and not _is_key(token, node.settings.signup_key):
        if node.settings.oidc_issuer:
            raise Problem("unauthorized", "Players here come from the site's own log-in, by POST /v1/sign-ins.")
        if node.settings.signup_key:
            raise Problem("unauthorized", "Signing up here needs the server's sign-up key as the bearer token.")


def require_metrics_key() -> None:
    settings, token = current_node().settings, bearer_token()
    if not _is_key(token, settings.metrics_key) and not _is_key(token, settings.admin_key):
        raise Problem("unauthorized", "Send the server's FAIRDEAL_METRICS_KEY, or its admin key, as the bearer token.")


def _not_the_operator(token: str | None) -> Problem:
    node = current_node()
    if node.settings.admin_key is None:
        return Problem("forbidden", "This needs the admin key, and this server has no FAIRDEAL_ADMIN_KEY set.")
    if token is None:
        return Problem("unauthorized", "Send the admin key as 'Authorization: Bearer <key>'.")
    if not _is_key(token, node.settings.signup_key):
        holder_of(node, token)  # Raises 401 for an invalid token, so that only valid ones get the 403 below.
    return Problem("forbidden", "Only the admin key may do this.")


def _is_key(token: str | None, key: str | None) -> bool:
    return token is not None and key is not None and hmac.compare_digest(token_hash(token), token_hash(key))

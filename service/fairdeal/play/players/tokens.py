"""Bearer tokens. Only their hashes are stored; 256 random bits need no slow hash."""

import hashlib
import secrets
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, insert, select

from fairdeal.common.problems import Problem, not_found
from fairdeal.common.times import SECOND, format_optional_time, format_time
from fairdeal.play.players.presence import IS_PRESENT
from fairdeal.play.players.tables import players, tokens
from fairdeal.runtime.storage.columns import NOW, new_id
from fairdeal.runtime.storage.database import Database, read_clock
from fairdeal.runtime.web.replies import Json

UNEXPIRED = tokens.c.expires_at.is_(None) | (tokens.c.expires_at > NOW)

_HOLDER = (
    select(players.c.id, tokens.c.expires_at)
    .join(tokens)
    .where(tokens.c.hash == bindparam("key"), UNEXPIRED, IS_PRESENT)
)


class Holder(NamedTuple):
    """Whose a token is, and until when."""

    player_id: str
    expires_at: int | None


class NewToken(NamedTuple):
    id: str
    token: str
    expires_at: int | None


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def token_view(row: Row[*tuple[Any, ...]]) -> Json:
    return {"id": row.id, "created_at": format_time(row.created_at), "expires_at": format_optional_time(row.expires_at)}


def holder_of(db: Database, token: str) -> Holder:
    row = db.look_up(_HOLDER, token_hash(token))
    if row is None:
        raise refused_token()
    return Holder(*row)


def refused_token() -> Problem:
    return Problem("unauthorized", "This token is unknown, expired or revoked, or its player is banned.")


def lock_holder(connection: Connection, hashed: str) -> Holder | None:
    """The holder of a good token, who can then be neither banned nor erased until the transaction ends."""
    row = connection.execute(_HOLDER.with_for_update(read=True, of=players), {"key": hashed}).first()
    return Holder(*row) if row else None


def expiry(connection: Connection, seconds: int | None, maker_expires_at: int | None = None) -> int | None:
    """When something made now for some seconds, or for good, expires: never after the token that made it."""
    asked = None if seconds is None else read_clock(connection) + seconds * SECOND
    return min((moment for moment in (asked, maker_expires_at) if moment is not None), default=None)


def issue_token(connection: Connection, player_id: str, expires_at: int | None) -> NewToken:
    new = NewToken(new_id(), f"fd_{secrets.token_urlsafe(32)}", expires_at)
    row = {"id": new.id, "hash": token_hash(new.token), "player_id": player_id, "expires_at": expires_at}
    connection.execute(insert(tokens).values(**row, created_at=NOW))
    return new


def issue_another(db: Database, token: str, expires_in_s: int | None) -> NewToken:
    with db.write() as connection:
        holder = lock_holder(connection, token_hash(token))
        if holder is None:
            raise refused_token()
        return issue_token(connection, holder.player_id, expiry(connection, expires_in_s, holder.expires_at))


def revoke_token(db: Database, player_id: str, token_id: str) -> None:
    with db.write() as connection:
        if not connection.execute(delete(tokens).filter_by(player_id=player_id, id=token_id)).rowcount:
            raise not_found("token of yours")

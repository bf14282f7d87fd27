"""Bearer tokens. Only their hashes are stored; 256 random bits need no slow hash."""

import hashlib
import secrets

from sqlalchemy import Connection, bindparam, delete, insert, select

from fairdeal.problems import Problem, not_found
from fairdeal.storage.database import Database
from fairdeal.storage.tables import NOW, new_id, players, tokens

_HOLDER = (
    select(players.c.id)
    .join(tokens)
    .where(tokens.c.hash == bindparam("key"), ~players.c.banned, players.c.name.is_not(None))
)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue_token(connection: Connection, player_id: str) -> tuple[str, str]:
    """A new token's id, and the token."""
    token_id, token = new_id(), f"fd_{secrets.token_urlsafe(32)}"
    connection.execute(insert(tokens).values(id=token_id, hash=token_hash(token), player_id=player_id, created_at=NOW))
    return token_id, token


def holder_of(db: Database, token: str) -> str:
    row = db.look_up(_HOLDER, token_hash(token))
    if row is None:
        raise Problem("unauthorized", "This token is unknown or revoked, or its player is banned.")
    return str(row[0])


def revoke_token(db: Database, player_id: str, token_id: str) -> None:
    with db.write() as connection:
        if not connection.execute(delete(tokens).filter_by(player_id=player_id, id=token_id)).rowcount:
            raise not_found("token of yours")

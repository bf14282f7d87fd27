"""Making, finding, renaming, erasing and banning players."""

import random
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from fairdeal.players.tokens import issue_token
from fairdeal.problems import Problem, not_found
from fairdeal.storage.database import Database, insert_if_new
from fairdeal.storage.tables import NOW, idempotency_keys, new_id, players, tokens
from fairdeal.times import format_time
from fairdeal.web.replies import Json

_TEMPERS = ("Bold", "Brisk", "Calm", "Canny", "Keen", "Lucky", "Merry", "Nimble", "Patient", "Quiet", "Steady", "Wily")
_ANIMALS = ("Caribou", "Fox", "Heron", "Lynx", "Marten", "Moose", "Otter", "Owl", "Plover", "Raven", "Vole", "Wolf")


class Player(NamedTuple):
    id: str
    name: str | None
    external_id: str | None
    created_at: int
    banned: bool

    def view(self) -> Json:
        return {"id": self.id, "name": self.name, "created_at": format_time(self.created_at)}


class SignIn(NamedTuple):
    player: Player
    token: str
    is_new: bool


def sign_in(db: Database, name: str | None, external_id: str | None) -> SignIn:
    """Make a player, unless `external_id` names one, and give them a token."""
    player_id = new_id()
    name = name or f"{random.choice(_TEMPERS)} {random.choice(_ANIMALS)} {random.randint(10, 99)}"
    with db.write() as connection:
        is_new = insert_if_new(
            connection, players, id=player_id, name=name, external_id=external_id, created_at=NOW, banned=False
        )
        which = players.c.id == player_id if is_new else players.c.external_id == external_id
        row = connection.execute(select(players).where(which)).first()
        if row is None:
            raise Problem("busy", "This player was being erased. Repeat the request.", retry_after=1)
        player = Player(*row)
        if player.banned:
            raise Problem("forbidden", "This player is banned.")
        return SignIn(player, issue_token(connection, player.id)[1], is_new)


def find_player(db: Database, player_id: str) -> Player:
    with db.read() as connection:
        return _read(connection, player_id)


def rename(db: Database, player_id: str, name: str) -> None:
    with db.write() as connection:
        connection.execute(update(players).filter_by(id=player_id).where(players.c.name.is_not(None)).values(name=name))


def erase(db: Database, player_id: str) -> None:
    """Forget who a player was. Their games are signed under the id alone, and so stay verifiable."""
    with db.write() as connection:
        connection.execute(update(players).filter_by(id=player_id).values(name=None, external_id=None))
        for table in (tokens, idempotency_keys):
            connection.execute(delete(table).filter_by(player_id=player_id))


def set_banned(db: Database, player_id: str, banned: bool) -> Player:
    with db.write() as connection:
        connection.execute(update(players).filter_by(id=player_id).values(banned=banned))
        return _read(connection, player_id)


def _read(connection: Connection, player_id: str) -> Player:
    row = connection.execute(select(players).filter_by(id=player_id)).first()
    if row is None:
        raise not_found("player")
    return Player(*row)

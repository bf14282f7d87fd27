"""Making, finding, changing and erasing players' rows. `oversight.accounts` updates their matches and series."""

import random
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from fairdeal.common.problems import Problem, invalid, not_found
from fairdeal.common.times import MINUTE, format_time
from fairdeal.play.players import erased_accounts
from fairdeal.play.players.tables import IS_PRESENT, account_changes, erasures, pairings, players
from fairdeal.play.players.tokens import Holder, NewToken, issue_token, revoke_all
from fairdeal.records.keys import Keyring
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, Database, Reader, insert_if_new, new_id
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.idempotency import forget_requests_of

_TEMPERS = ("Bold", "Brisk", "Calm", "Canny", "Keen", "Lucky", "Merry", "Nimble", "Patient", "Quiet", "Steady", "Wily")
_ANIMALS = ("Caribou", "Fox", "Heron", "Lynx", "Marten", "Moose", "Otter", "Owl", "Plover", "Raven", "Vole", "Wolf")


class Player(NamedTuple):
    id: str
    name: str | None
    external_id: str | None
    created_at: int
    banned: bool
    name_locked: bool

    def view(self) -> Json:
        """Return the player's public fields as JSON."""
        return {"id": self.id, "name": None if self.banned else self.name, "created_at": format_time(self.created_at)}

    def full_view(self) -> Json:
        """Return all the player's fields as JSON, for the operator and the player's own export."""
        return {**self._asdict(), "created_at": format_time(self.created_at)}


SELECT_PLAYERS = select(*(players.c[name] for name in Player._fields))


class SignIn(NamedTuple):
    player: Player
    token: NewToken
    is_new: bool


def sign_in(node: Node, request: Json, key_stamp: str | None = None) -> SignIn:
    """Create a player, or find the one with the request's `external_id`, and issue them a token.

    An invalid `name` arrives in `request` as a Problem, which is raised only if the player is new.
    """
    name, external_id = request.get("name"), request.get("external_id")
    with node.db.write() as connection:
        player_id = add_player(connection, name if isinstance(name, str) else None, external_id)
        if player_id and isinstance(name, Problem):
            raise name
        which = players.c.id == player_id if player_id else players.c.external_id == external_id
        row = connection.execute(SELECT_PLAYERS.where(which).with_for_update(read=True)).first()
        if row is None:
            raise Problem("busy", "This player was being erased. Repeat the request.", retry_after=1)
        player = Player(*row)
        is_banned = player.banned
        if player_id and external_id is not None:
            external_hash = node.keyring.keyed_hash(external_id)
            erased_accounts.link_erased_accounts(connection, player_id, external_hash)
            is_banned = connection.scalar(erased_accounts.banned_and_erased([external_hash])) is not None
            if erased_accounts.inherits_name_lock(connection, player_id):
                player = player._replace(name=_made_up_name(), name_locked=True)
                connection.execute(update(players).filter_by(id=player_id).values(name=player.name, name_locked=True))
        if is_banned:
            raise Problem("forbidden", "This player is banned.")
        holder = Holder(player.id, key_stamp=key_stamp)
        token = issue_token(connection, holder, request.get("label"), request.get("expires_in_s"))
        return SignIn(player, token, is_new=player_id is not None)


def add_player(connection: Connection, name: str | None, external_id: str | None = None) -> str | None:
    """Insert a player, and return their id, or None if that `external_id` is taken."""
    row = {"id": (player_id := new_id()), "name": name or _made_up_name(), "external_id": external_id}
    return player_id if insert_if_new(connection, players, **row, created_at=NOW, banned=False) else None


def _made_up_name() -> str:
    return f"{random.choice(_TEMPERS)} {random.choice(_ANIMALS)} {random.randint(10, 99)}"


def read_player(reader: Reader, player_id: str, *, lock: bool = False) -> Player:
    """Read a player, or raise `not_found`.

    `lock` takes FOR UPDATE from the start: erasing needs that lock, and upgrading from a weaker one could deadlock.
    """
    statement = SELECT_PLAYERS.where(players.c.id == player_id)
    row = reader.execute(statement.with_for_update() if lock else statement).first()
    if row is None:
        raise not_found("player")
    return Player(*row)


def external_ids_of(reader: Reader, player_ids: Collection[str]) -> dict[str, str | None]:
    return dict(reader.execute(select(players.c.id, players.c.external_id).where(players.c.id.in_(player_ids))).all())


def rename(connection: Connection, player_id: str, name: str, *, despite_lock: bool) -> None:
    player = read_player(connection, player_id, lock=True)
    if player.name is None:
        raise invalid("name", "This player has been erased, and can have no name.")
    if player.name_locked and not despite_lock:
        raise Problem("forbidden", "The operator has locked your name, so you cannot change it.")
    connection.execute(update(players).filter_by(id=player_id).values(name=name))


def set_name_locked(connection: Connection, player_id: str, locked: bool) -> None:
    """Lock or unlock a player's name.

    Unlocking also clears the locks of their erased accounts, which their next account would inherit.
    """
    covered = [player_id, *(() if locked else connection.scalars(erased_accounts.predecessors(player_id)))]
    connection.execute(update(players).where(players.c.id.in_(covered)).values(name_locked=locked))


def set_banned(connection: Connection, player_id: str, banned: bool) -> list[str]:
    """Ban or unban every account known to belong to the same person, and return those accounts' ids."""
    player_ids = erased_accounts.lock_same_person(connection, player_id)
    for one_id in player_ids:
        read_player(connection, one_id, lock=True)
        connection.execute(update(players).filter_by(id=one_id).values(banned=banned))
        if banned:  # A ban deletes pairing codes for good. Tokens are kept, and work again after an unban.
            connection.execute(delete(pairings).filter_by(player_id=one_id))
    return player_ids


def erase(connection: Connection, keyring: Keyring, player_id: str) -> None:
    """Delete a player's name, external id and credentials. Their games are signed with only the id, so still verify."""
    external_id = read_player(connection, player_id, lock=True).external_id
    connection.execute(update(players).filter_by(id=player_id).values(name=None, external_id=None))
    revoke_all(connection, player_id)
    forget_requests_of(connection, player_id)
    if external_id is not None:
        connection.execute(insert(erasures).values(player_id=player_id, external_hash=keyring.keyed_hash(external_id)))


def hold_present(connection: Connection, player_id: str) -> bool:
    """Take a shared lock on a player, and return whether they are neither banned nor erased.

    The lock makes a ban or erasure wait for this transaction, and so see the rows that the transaction adds.
    """
    present = select(players.c.id).where(players.c.id == player_id, IS_PRESENT)
    return connection.execute(present.with_for_update(read=True)).first() is not None


def hold_player(connection: Connection, player_id: str) -> bool:
    """Lock a player against changes and against `hold_present`, and say whether they are neither banned nor erased.

    Use this in a transaction that goes on to lock a series. It takes FOR NO KEY UPDATE. FOR UPDATE could deadlock,
    since updating a series twice makes PostgreSQL check its foreign key, which locks the host's row.
    """
    return bool(connection.scalar(select(IS_PRESENT).where(players.c.id == player_id).with_for_update(key_share=True)))


def require_present(connection: Connection, player_id: str) -> None:
    if not hold_present(connection, player_id):
        raise Problem("unauthorized", "This token's player has just been banned or erased.")


def note_change(connection: Connection, player_id: str) -> str:
    """Record a ban, unban or erasure that matches, series and ratings must still apply, and return the record's id.

    Call this in the transaction that makes the change.
    """
    connection.execute(insert(account_changes).values(id=(change_id := new_id()), player_id=player_id, made_at=NOW))
    return change_id


def cut_off_changes(connection: Connection) -> dict[str, int]:
    """Return {change id: time it became due} for the changes whose request has not applied them in a minute."""
    due_at = account_changes.c.made_at + MINUTE
    return dict(connection.execute(select(account_changes.c.id, due_at).where(due_at < NOW)).all())


def mark_followed(db: Database, change_id: str) -> None:
    with db.write() as connection:
        connection.execute(delete(account_changes).filter_by(id=change_id))

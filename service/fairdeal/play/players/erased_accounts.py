"""Recognises an erased player who signs up again, so that erasing gains no second attempt and lifts no penalty.

A keyed hash of the erased player's `external_id` is kept. The next player with that id is their *successor*. To avoid
deadlock, lock rows of `erasures` first and then rows of `players`, each in order of id.
"""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, Select, exists, select, update

from fairdeal.play.players.tables import erasures, players
from fairdeal.runtime.storage.database import Database

IS_BANNED = exists().where(players.c.id == erasures.c.player_id, players.c.banned).correlate(erasures)
_HAS_LOCKED_NAME = exists().where(players.c.id == erasures.c.player_id, players.c.name_locked).correlate(erasures)


def predecessors(player_id: str) -> Select[str]:
    """Select the ids of the erased players whose `external_id` this player now has."""
    return select(erasures.c.player_id).where(erasures.c.successor_id == player_id)


def banned_and_erased(external_hashes: Iterable[str]) -> Select[str]:
    return select(erasures.c.player_id).where(erasures.c.external_hash.in_(external_hashes), IS_BANNED)


def inherits_name_lock(connection: Connection, player_id: str) -> bool:
    return connection.scalar(predecessors(player_id).where(_HAS_LOCKED_NAME).limit(1)) is not None


def link_erased_accounts(connection: Connection, player_id: str, external_hash: str) -> None:
    """Make a new player the successor of everyone who was erased with their `external_id`."""
    if erased := [erased_id for erased_id, _ in _lock(connection, erasures.c.external_hash == external_hash)]:
        connection.execute(update(erasures).where(erasures.c.player_id.in_(erased)).values(successor_id=player_id))


def lock_same_person(connection: Connection, player_id: str) -> list[str]:
    """Lock a player's erasure rows, and return the sorted ids of all accounts that have had their `external_id`."""
    own = erasures.alias()
    hashes = select(own.c.external_hash).where((own.c.player_id == player_id) | (own.c.successor_id == player_id))
    linked = _lock(connection, erasures.c.external_hash.in_(hashes))
    return sorted({player_id, *(linked_id for pair in linked for linked_id in pair if linked_id)})


def forget_erased(db: Database, *, unless: ColumnElement[bool]) -> None:
    """Delete the erased players' hashes that no ban or name lock needs, except the rows that `unless` selects."""
    db.sweep(erasures, ~IS_BANNED & ~_HAS_LOCKED_NAME & ~unless)


def _lock(connection: Connection, which: ColumnElement[bool]) -> list[tuple[str, str | None]]:
    pairs = select(erasures.c.player_id, erasures.c.successor_id).where(which).order_by(erasures.c.player_id)
    return [(erased_id, successor_id) for erased_id, successor_id in connection.execute(pairs.with_for_update())]

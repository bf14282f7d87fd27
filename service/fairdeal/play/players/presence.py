"""Keeping a ban or an erasure from passing unseen by what its player is doing at that moment."""

from sqlalchemy import Connection, select

from fairdeal.common.problems import Problem
from fairdeal.play.players.tables import players

IS_PRESENT = ~players.c.banned & players.c.name.is_not(None)


def hold_present(connection: Connection, player_id: str) -> bool:
    """Whether a player is neither banned nor erased. Either then waits for this transaction, and sees what it made."""
    present = select(players.c.id).where(players.c.id == player_id, IS_PRESENT)
    return connection.execute(present.with_for_update(read=True)).first() is not None


def hold_player(connection: Connection, player_id: str) -> bool:
    """Keep a player from being changed or taking anything on, and say whether they are present.

    It is for a transaction that will lock a series. A stronger lock could deadlock there, since changing a series twice
    makes PostgreSQL look at its host's row again.
    """
    return bool(connection.scalar(select(IS_PRESENT).where(players.c.id == player_id).with_for_update(key_share=True)))


def require_present(connection: Connection, player_id: str) -> None:
    if not hold_present(connection, player_id):
        raise Problem("unauthorized", "This token's player has just been banned or erased.")

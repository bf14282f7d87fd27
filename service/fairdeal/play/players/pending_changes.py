"""Changes to an account are listed until the other features have followed them, so that none is left half done."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from fairdeal.common.times import MINUTE
from fairdeal.play.players.tables import account_changes
from fairdeal.runtime.storage.columns import NOW, new_id
from fairdeal.runtime.storage.database import Database

_CUT_OFF_AFTER = MINUTE


class PendingChange(NamedTuple):
    id: str
    player_id: str


def note_change(connection: Connection, player_id: str) -> PendingChange:
    """Call it in the transaction that makes the change."""
    change = PendingChange(new_id(), player_id)
    connection.execute(insert(account_changes).values(**change._asdict(), made_at=NOW))
    return change


def cut_off_changes(connection: Connection) -> dict[str, int]:
    """By id, since when each change has been taken to have lost its request."""
    due_at = account_changes.c.made_at + _CUT_OFF_AFTER
    return dict(connection.execute(select(account_changes.c.id, due_at).where(due_at < NOW)).all())


def read_change(db: Database, change_id: str) -> PendingChange | None:
    with db.read() as connection:
        player_id = connection.scalar(select(account_changes.c.player_id).filter_by(id=change_id))
    return PendingChange(change_id, player_id) if player_id else None


def mark_followed(db: Database, change: PendingChange) -> None:
    with db.write() as connection:
        connection.execute(delete(account_changes).filter_by(id=change.id))

"""Changes to an account are listed until the other features have followed them, so that none is left half done."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from fairdeal.common.times import MINUTE
from fairdeal.play.players.tables import account_changes
from fairdeal.runtime.storage.columns import NOW, new_id
from fairdeal.runtime.storage.database import Database

_CUT_OFF_AFTER = MINUTE
_MOST_AT_ONCE = 20


class PendingChange(NamedTuple):
    id: str
    player_id: str


def note_change(connection: Connection, player_id: str) -> PendingChange:
    """Call it in the transaction that makes the change."""
    change = PendingChange(new_id(), player_id)
    connection.execute(insert(account_changes).values(**change._asdict(), made_at=NOW))
    return change


def cut_off_changes(db: Database) -> list[PendingChange]:
    old = select(*account_changes.c[PendingChange._fields]).where(account_changes.c.made_at < NOW - _CUT_OFF_AFTER)
    with db.read() as connection:
        return [PendingChange._make(row) for row in connection.execute(old.limit(_MOST_AT_ONCE))]


def mark_followed(db: Database, change: PendingChange) -> None:
    with db.write() as connection:
        connection.execute(delete(account_changes).filter_by(id=change.id))

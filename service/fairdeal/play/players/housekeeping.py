"""Clearing away tokens and codes that have expired, and erased ids that nothing needs any more."""

import itertools

from sqlalchemy import delete, select

from fairdeal.common.pacing import paced
from fairdeal.play.players.successors import IS_NEEDLESS
from fairdeal.play.players.tables import erasures, pairings, tokens
from fairdeal.runtime.storage.database import Database, read_clock

_BATCH = 500


def clear_outlived(db: Database) -> None:
    """Any node may call this at any time."""
    with db.read() as connection:
        now = read_clock(connection)
    for key, is_outlived in (
        (tokens.c.hash, tokens.c.expires_at <= now),
        (pairings.c.hash, pairings.c.expires_at <= now),
        (erasures.c.player_id, IS_NEEDLESS),
    ):
        batch = select(key).where(is_outlived).limit(_BATCH).with_for_update(skip_locked=True).correlate(None)
        for _ in paced(itertools.count()):
            with db.write() as connection:
                if connection.execute(delete(key.table).where(key.in_(batch))).rowcount < _BATCH:
                    break

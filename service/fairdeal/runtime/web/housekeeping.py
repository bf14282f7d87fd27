"""Clearing away rows that have outlived their use. Any node may do it at any time."""

import time

from sqlalchemy import delete, select, tuple_

from fairdeal.runtime.storage.database import Database, read_clock
from fairdeal.runtime.web.tables import idempotency_keys, rate_counters

_BATCH = 1000  # keeps each transaction short


def sweep(db: Database) -> None:
    for table in (idempotency_keys, rate_counters):
        deleted = _BATCH
        while deleted == _BATCH:
            with db.write() as connection:
                old = select(*table.primary_key).where(table.c.expires_at <= read_clock(connection)).limit(_BATCH)
                batch = tuple_(*table.primary_key).in_(old.with_for_update(skip_locked=True))
                deleted = connection.execute(delete(table).where(batch)).rowcount
            time.sleep(0.001)  # lets waiting requests in between batches

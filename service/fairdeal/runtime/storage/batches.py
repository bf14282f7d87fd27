"""Going through rows that have no bound, without keeping a worker from its other requests."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from sqlalchemy import ColumnElement, literal, select, tuple_

from fairdeal.common.pacing import paced
from fairdeal.runtime.storage.database import Database

BATCH = 500


def batches(db: Database, which: ColumnElement[bool], *key: ColumnElement[Any]) -> Iterator[ColumnElement[bool]]:
    """Conditions that split some rows into batches, in the order of a unique key. An index must lead to that order."""
    rest = which
    for _ in paced(count()):
        with db.read() as connection:
            last = connection.execute(select(*key).where(rest).order_by(*key).offset(BATCH - 1).limit(1)).first()
        if last is None:
            yield rest
            return
        # The first column is bounded by itself too, or PostgreSQL would not see how narrow a batch is.
        bound = tuple_(*map(literal, last))
        yield rest & (key[0] <= last[0]) & (tuple_(*key) <= bound)
        rest = which & (key[0] >= last[0]) & (tuple_(*key) > bound)

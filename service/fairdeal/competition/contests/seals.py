"""A *seal* is the row that keeps the deals of a contest (a challenge or match) secret until it is *opened* at the end.

A seal's lock also guards every change to its contest. To avoid deadlock, every transaction locks in this order:

1. the seal (of a match, before that of its rematch; of several challenges, by id),

2. the row of a player who is joining a match, starting an attempt or taking over a series,

3. games, by id,

4. the series,

5. absences and then ratings, by player id.

Code that changes a contest takes a `SealLock`, which only `lock_seal` returns. Without that lock, the last two
finishers of a match would each see the other still playing. A move, and the end of an attempt, lock only the game.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, bindparam, delete, func, insert, select, update

from fairdeal.competition.contests.tables import seals
from fairdeal.play.games.tables import games
from fairdeal.runtime.storage.database import NOW, Reader

CHALLENGE, MATCH = "challenge", "match"
HAS_ENDED = seals.c.opened | (seals.c.ends_at <= NOW)
"""`Seal.has_ended` as an SQL condition. A match can end before its deadline, when its seal is opened early."""
_CONTEST_OF_GAME = {CHALLENGE: games.c.challenge_id, MATCH: games.c.match_id}


class Seal(NamedTuple):
    id: str
    """The same as the id of its contest."""
    kind: str
    ends_at: int
    opened: bool
    opened_at: int | None
    checked_up_to: str
    """Settling checks a contest's games in order of player id, and resumes after this id."""
    settled: bool
    now: int
    """The database's clock when the seal was read."""

    @property
    def has_ended(self) -> bool:
        return self.opened or self.now >= self.ends_at

    @property
    def needs_settling(self) -> bool:
        return self.has_ended and not self.settled

    @property
    def covers(self) -> ColumnElement[bool]:
        """Return the SQL condition that selects this contest's rows of `games`."""
        return _CONTEST_OF_GAME[self.kind] == self.id


_STORED = [seals.c[name] for name in Seal._fields if name in seals.c]
SEAL_COLUMNS = [*(column.label(f"seal_{column.name}") for column in _STORED), NOW.label("now")]
"""The columns to select in order to build a `Seal`."""
_READ = select(*SEAL_COLUMNS).where(seals.c.id == bindparam("id"))
# Advisory locks are granted in order of arrival. With row locks, a steady stream of FOR SHARE starves FOR UPDATE.
_LOCK_KEY = func.hashtextextended(bindparam("id", type_=Text), 0)
_LOCK, _SHARE = select(func.pg_advisory_xact_lock(_LOCK_KEY)), select(func.pg_advisory_xact_lock_shared(_LOCK_KEY))


class SealLock(NamedTuple):
    """A transaction that holds a seal's lock, and the seal as read just after locking."""

    connection: Connection
    seal: Seal

    def change(self, **values: Any) -> None:
        self.connection.execute(update(seals).filter_by(id=self.seal.id).values(values))

    def open(self) -> None:
        """Mark the seal as opened. The deals become visible when this transaction commits, and not before.

        Locking the unfinished games first waits for any move that just beat the deadline; a later move finds the
        deadline passed. SQLite needs no such lock, because it has one writer at a time.
        """
        if self.connection.dialect.name != "sqlite":
            in_play = select(games.c.id).where(self.seal.covers, games.c.status == "playing").order_by(games.c.id)
            self.connection.execute(select(func.count()).select_from(in_play.with_for_update().subquery()))
        self.change(opened=True, opened_at=self.seal.now)


def create_seal(connection: Connection, seal_id: str, kind: str, ends_at: int) -> None:
    connection.execute(insert(seals).values(id=seal_id, kind=kind, ends_at=ends_at, opened=False))


def delete_seals(connection: Connection, seal_ids: Sequence[str]) -> None:
    connection.execute(delete(seals).where(seals.c.id.in_(seal_ids)))


def read_seal(reader: Reader, seal_id: str) -> Seal | None:
    row = reader.execute(_READ, {"id": seal_id}).first()
    return Seal._make(row) if row else None


def lock_seal(connection: Connection, seal_id: str) -> SealLock:
    """Lock a seal until the transaction ends, and then read it and the clock. Raises NoSuchSeal if there is none."""
    if connection.dialect.name != "sqlite":
        connection.execute(_LOCK, {"id": seal_id})
    seal = read_seal(connection, seal_id)
    if seal is None:
        raise NoSuchSeal(seal_id)
    return SealLock(connection, seal)


def share_seal(connection: Connection, seal_id: str) -> None:
    """Take a shared lock, so that nobody opens the seal or replaces its deal until this transaction ends."""
    if connection.dialect.name != "sqlite":
        connection.execute(_SHARE, {"id": seal_id})


class NoSuchSeal(LookupError):
    pass

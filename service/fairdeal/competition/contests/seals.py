"""Seals. A seal hides the deals of a contest until it is opened, and has the lock for changing that contest.

Every transaction takes its locks in one order, since any other could deadlock:

1. the seal (of a match, before that of its rematch; of several challenges, by id),
2. the row of a player who is taking a seat, an attempt or a series,
3. games, by id,
4. the series,
5. absences and then ratings, by player id.

Whatever writes under a seal takes a `SealLock`, which only `lock_seal` gives. Without that lock, the last two finishers
of a match would each see the other still playing. A move, and the end of an attempt, lock only the game.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, bindparam, delete, func, insert, select, update

from fairdeal.competition.contests.tables import seals
from fairdeal.play.games.tables import games
from fairdeal.runtime.storage.columns import NOW

CHALLENGE, MATCH = "challenge", "match"
HAS_ENDED = seals.c.opened | (seals.c.ends_at <= NOW)
"""`Seal.has_ended`, as a condition on `seals`. A match can end before its deadline, by being opened."""
_CONTEST_OF_GAME = {CHALLENGE: games.c.challenge_id, MATCH: games.c.match_id}


class Seal(NamedTuple):
    id: str
    """The same as the id of its contest."""
    kind: str
    ends_at: int
    opened: bool
    opened_at: int | None
    checked_up_to: str
    """The id of the last player whose games settling has checked."""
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
        """The SQL condition that picks this contest's rows of `games`."""
        return _CONTEST_OF_GAME[self.kind] == self.id


_STORED = [seals.c[name] for name in Seal._fields if name in seals.c]
SEAL_COLUMNS = [*(column.label(f"seal_{column.name}") for column in _STORED), NOW.label("now")]
"""The columns to select in order to build a `Seal`."""
_READ = select(*SEAL_COLUMNS).where(seals.c.id == bindparam("id"))
# Advisory locks are granted in order of arrival. With row locks, a steady stream of FOR SHARE starves FOR UPDATE.
_LOCK_KEY = func.hashtextextended(bindparam("id", type_=Text), 0)
_LOCK, _SHARE = select(func.pg_advisory_xact_lock(_LOCK_KEY)), select(func.pg_advisory_xact_lock_shared(_LOCK_KEY))


class SealLock(NamedTuple):
    """A transaction that holds a seal's lock, and the seal as it was once locked."""

    connection: Connection
    seal: Seal

    def change(self, **values: Any) -> None:
        self.connection.execute(update(seals).filter_by(id=self.seal.id).values(values))

    def open(self) -> None:
        """A deal is shown only after this transaction commits, and not as soon as the clock says so.

        Locking the games in play waits for any move that read the clock just in time, and a later move finds its
        deadline passed. SQLite has only the one writer, so there no move can be under way.
        """
        if self.connection.dialect.name != "sqlite":
            in_play = select(games.c.id).where(self.seal.covers, games.c.status == "playing").order_by(games.c.id)
            self.connection.execute(select(func.count()).select_from(in_play.with_for_update().subquery()))
        self.change(opened=True, opened_at=self.seal.now)


def create_seal(connection: Connection, seal_id: str, kind: str, ends_at: int) -> None:
    connection.execute(
        insert(seals).values(id=seal_id, kind=kind, ends_at=ends_at, opened=False, checked_up_to="", settled=False)
    )


def delete_seals(connection: Connection, seal_ids: Sequence[str]) -> None:
    connection.execute(delete(seals).where(seals.c.id.in_(seal_ids)))


def read_seal(connection: Connection, seal_id: str) -> Seal | None:
    row = connection.execute(_READ, {"id": seal_id}).first()
    return Seal._make(row) if row else None


def lock_seal(connection: Connection, seal_id: str) -> SealLock:
    """Raises NoSuchSeal. The seal and the clock are read once the lock is held."""
    if connection.dialect.name != "sqlite":
        connection.execute(_LOCK, {"id": seal_id})
    seal = read_seal(connection, seal_id)
    if seal is None:
        raise NoSuchSeal(seal_id)
    return SealLock(connection, seal)


def share_seal(connection: Connection, seal_id: str) -> None:
    """Keep a seal from being opened or its deal replaced. Any number of transactions can hold this lock at once."""
    if connection.dialect.name != "sqlite":
        connection.execute(_SHARE, {"id": seal_id})


class NoSuchSeal(LookupError):
    pass

"""Auditing a whole database. It reads a batch at a time, each in one snapshot, and so can run beside a server."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, exists, func, select

from fairdeal.audits.standings import check_challenge, check_match, check_placing, check_shared_deal, flaw
from fairdeal.games.game import MAX_VERSION, Game
from fairdeal.games.history import record_of
from fairdeal.games.store import read_entries
from fairdeal.problems import Problem
from fairdeal.records.findings import Finding
from fairdeal.records.histories import UnreadableHistory, history_from_json
from fairdeal.records.keys import Keyring
from fairdeal.records.verifier import verify
from fairdeal.storage.database import Database
from fairdeal.storage.tables import challenges, entries, games, matches

_BATCH = 25

# What reading a value of the wrong type or form raises.
_UNREADABLE = (UnreadableHistory, Problem, ValueError, TypeError, OverflowError, LookupError, AttributeError)


class Flaw(NamedTuple):
    kind: str
    """`game`, `challenge` or `match`."""
    id: str
    seq: int | None
    code: str
    detail: str


class DatabaseAudit:
    def __init__(self, db: Database, keyring: Keyring) -> None:
        self._db, self._keyring = db, keyring
        self.checked = {"games": 0, "actions": 0, "challenges": 0, "matches": 0}

    def count_rows(self) -> int:
        with self._db.read() as connection:
            counts = (select(func.count()).select_from(table) for table in (games, challenges, matches))
            return sum(connection.execute(count).scalar_one() for count in counts)

    def run(self) -> Iterator[Flaw | None]:
        """For each game, challenge and match, its first flaw or None. Then any log that has lost its game."""
        yield from self._each("game", games, self._check_game)
        yield from self._each("challenge", challenges, check_challenge)
        yield from self._each("match", matches, check_match)
        orphans = select(entries.c.game_id).where(~exists().where(games.c.id == entries.c.game_id)).distinct()
        with self._db.read() as connection:
            for game_id in connection.scalars(orphans):
                yield Flaw("game", str(game_id), None, "missing_game", "Its log is there, but the game was deleted.")

    def _each(
        self, kind: str, table: Table, check: Callable[[Connection, Row[*tuple[Any, ...]]], Finding | None]
    ) -> Iterator[Flaw | None]:
        batch = select(table).order_by(table.c.id).limit(_BATCH)
        rest = batch
        while True:
            with self._db.snapshot() as connection:
                rows = connection.execute(rest).all()
                found = [(row.id, _guarded(check, connection, row)) for row in rows]
            if not rows:
                return
            self.checked[table.name] += len(rows)
            for row_id, first in found:
                yield first and Flaw(kind, str(row_id), first.seq, first.code, first.detail)
            rest = batch.where(table.c.id > rows[-1].id)

    def _check_game(self, connection: Connection, row: Row[*tuple[Any, ...]]) -> Finding | None:
        game = Game(**row._asdict())
        log = read_entries(connection, game.id, -MAX_VERSION, 2 * MAX_VERSION)
        self.checked["actions"] += len(log)
        audit = verify(history_from_json(record_of(game, log)), self._keyring.public_keys())
        if audit.failure:
            return audit.failure
        if game.position != audit.state.position.encode():
            return flaw("position_mismatch", "The stored position is not the one that the log leads to.")
        if not game.is_intact(self._keyring):
            if game._replace(log_edited=False).is_intact(self._keyring):
                return flaw("log_edited", "Its log was edited, but is right again. Clear its log_edited to play on.")
            return flaw("state_mismatch", "The stored row is not the one that its receipt signs.")
        return check_shared_deal(connection, game) or check_placing(connection, game)


def _guarded(check: Callable[..., Finding | None], *arguments: Any) -> Finding | None:
    try:
        return check(*arguments)
    except _UNREADABLE as error:
        return flaw("unreadable", f"A stored value cannot be read ({type(error).__name__}).")

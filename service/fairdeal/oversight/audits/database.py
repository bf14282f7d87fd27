"""Auditing a whole database. It reads a batch at a time, each in one snapshot, and so can run beside a server."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, exists, func, select

from fairdeal.common.problems import Problem
from fairdeal.competition.matches.tables import matches
from fairdeal.competition.series.tables import challenges, series
from fairdeal.engine import VARIANTS
from fairdeal.oversight.audits.challenges import check_attempt, check_challenge
from fairdeal.oversight.audits.matches import check_match, check_round
from fairdeal.oversight.audits.ratings import IS_RATED, check_ratings, check_table
from fairdeal.oversight.audits.series import check_series
from fairdeal.play.games.game import MAX_VERSION, Game
from fairdeal.play.games.history import record_of
from fairdeal.play.games.store import read_entries
from fairdeal.play.games.tables import entries, games
from fairdeal.play.players.tables import players
from fairdeal.records.findings import Finding, flaw
from fairdeal.records.histories import UnreadableHistory, history_from_json
from fairdeal.records.keys import Keyring
from fairdeal.records.verifier import verify
from fairdeal.runtime.storage.database import Database

_BATCH = 25

# The exceptions that a check raises on a stored value of the wrong type or form.
_UNREADABLE = (UnreadableHistory, Problem, ValueError, TypeError, OverflowError, LookupError, AttributeError)


class RowFinding(NamedTuple):
    """A `Finding`, with the row that it is about."""

    kind: str
    """`game`, `challenge`, `series`, `match`, `player` or `ratings`, whose id is a variant."""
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
            counts = [select(func.count()).select_from(table) for table in (games, challenges, series, matches)]
            counts.append(select(func.count()).select_from(players).where(IS_RATED))
            return sum(connection.execute(count).scalar_one() for count in counts)

    def run(self) -> Iterator[RowFinding | None]:
        """For each game, challenge, series, match and rated player, its first flaw or None. Then any other flaws."""
        yield from self._each("game", games, self._check_game)
        yield from self._each("challenge", challenges, partial(check_challenge, self._keyring))
        yield from self._each("series", series, partial(check_series, self._db))
        yield from self._each("match", matches, check_match)
        yield from self._each("player", players, check_ratings, IS_RATED)
        for variant in VARIANTS:
            with self._db.snapshot() as connection:
                found = _guarded(check_table, connection, variant)
            if found:
                yield RowFinding("ratings", variant, None, found.code, found.detail)
        orphans = select(entries.c.game_id).where(~exists().where(games.c.id == entries.c.game_id)).distinct()
        with self._db.read() as connection:
            for game_id in connection.scalars(orphans):
                yield RowFinding(
                    "game", str(game_id), None, "missing_game", "Its log is there, but the game was deleted."
                )

    def _each(
        self,
        kind: str,
        table: Table,
        check: Callable[[Connection, Row[*tuple[Any, ...]]], Finding | None],
        *which: ColumnElement[bool],
    ) -> Iterator[RowFinding | None]:
        batch = select(table).where(*which).order_by(table.c.id).limit(_BATCH)
        rest = batch
        while True:
            with self._db.one_moment(), self._db.snapshot() as connection:
                rows = connection.execute(rest).all()
                found = [(row.id, _guarded(check, connection, row)) for row in rows]
            if not rows:
                return
            if table.name in self.checked:
                self.checked[table.name] += len(rows)
            for row_id, first in found:
                yield first and RowFinding(kind, str(row_id), first.seq, first.code, first.detail)
            rest = batch.where(table.c.id > rows[-1].id)

    def _check_game(self, connection: Connection, row: Row[*tuple[Any, ...]]) -> Finding | None:
        game = Game(**row._asdict())
        log = read_entries(connection, game.id, -MAX_VERSION, 2 * MAX_VERSION)
        self.checked["actions"] += len(log)
        audit = verify(history_from_json(record_of(self._keyring, game, log)), self._keyring.public_keys())
        if audit.failure:
            return audit.failure
        if game.position != audit.state.position.encode():
            return flaw("position_mismatch", "The stored position is not the one that the log leads to.")
        if not game.is_intact(self._keyring):
            if game._replace(log_edited=False).is_intact(self._keyring):
                return flaw("log_edited", "Its log was edited, but is right again. Clear its log_edited to play on.")
            return flaw("state_mismatch", "The stored row is not the one that its receipt signs.")
        if connection.scalar(select(players.c.id).filter_by(id=game.player_id)) is None:
            return flaw("missing_player", "Its player was deleted.")
        return check_round(connection, game) or check_attempt(connection, game)


def _guarded(check: Callable[..., Finding | None], *arguments: Any) -> Finding | None:
    try:
        return check(*arguments)
    except _UNREADABLE as error:
        return flaw("unreadable", f"A stored value cannot be read ({type(error).__name__}).")

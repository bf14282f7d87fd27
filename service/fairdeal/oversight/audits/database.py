"""Auditing a whole database. It reads a batch at a time, each in one snapshot, and so can run beside a server."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Column, ColumnElement, Connection, Integer, cast, literal, select, true

from fairdeal.common.problems import Problem
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.tables import matches
from fairdeal.competition.series.tables import challenges, series
from fairdeal.engine import VARIANTS, Refusal
from fairdeal.oversight.audits.challenges import AttemptRows, check_attempt, check_challenge, read_attempt_rows
from fairdeal.oversight.audits.matches import IS_RATED, check_match, check_ratings, check_round, check_table
from fairdeal.oversight.audits.series import check_series
from fairdeal.play.games.game import Game
from fairdeal.play.games.history import Logs, read_logs, record_of
from fairdeal.play.games.tables import entries, games
from fairdeal.play.players.tables import players
from fairdeal.records.findings import Finding, flaw
from fairdeal.records.histories import UnreadableHistory, history_from_json
from fairdeal.records.keys import Keyring
from fairdeal.records.verifier import verify
from fairdeal.runtime.storage.database import AnyRow, Database
from fairdeal.settings import Settings

# Checking a row takes about as long as checking twenty entries of a log.
_ENTRIES_PER_ROW, _ENTRIES_PER_BATCH = 20, 25_000

# The exceptions that a check raises when a stored value has the wrong type or format.
_UNREADABLE = (UnreadableHistory, Problem, ValueError, TypeError, OverflowError, LookupError, AttributeError)

_Check: TypeAlias = Callable[..., Finding | None]
"""Checks one row. It raises a Refusal for a flaw, or returns the Finding of a game's own verifier."""


class RowFinding(NamedTuple):
    """A `Finding`, with the row that it is about."""

    kind: str
    """`game`, `challenge`, `series`, `match`, `player` or `ratings`. For `ratings`, `id` is the name of a variant."""
    id: str
    seq: int | None
    code: str
    detail: str


class Batch(NamedTuple):
    """The ids of some rows of one kind to audit. `check_batch` fills in `findings` and `actions`."""

    kind: str
    ids: list[str]
    findings: Sequence[RowFinding] = ()
    actions: int = 0


def rows_to_audit(series_id: str | None, since: int | None) -> dict[str, tuple[Column[Any], ColumnElement[bool]]]:
    """Return {kind of row: (id column, SQL condition)} for the rows to audit.

    `since` leaves out standings and ratings, which depend on all of history.
    """
    chosen: dict[str, tuple[Column[Any], ColumnElement[bool]]] = {"game": (games.c.id, true())}
    chosen |= {"challenge": (challenges.c.id, true()), "series": (series.c.id, true())}
    chosen |= {"match": (matches.c.id, true()), "player": (players.c.id, IS_RATED)}
    for narrower in ({} if series_id is None else _of_series(series_id), {} if since is None else _since(since)):
        if narrower:
            chosen = {kind: (key, which & narrower[kind]) for kind, (key, which) in chosen.items() if kind in narrower}
    return chosen


def _of_series(series_id: str) -> dict[str, ColumnElement[bool]]:
    its_own = challenges.c.series_id == series_id
    attempts = games.c.challenge_id.in_(select(challenges.c.id).where(its_own))
    return {"game": attempts, "challenge": its_own, "series": series.c.id == series_id}


def _since(moment: int) -> dict[str, ColumnElement[bool]]:
    late = select(seals.c.id).where(seals.c.ends_at >= moment)
    return {
        "game": games.c.updated_at >= moment,
        "challenge": challenges.c.id.in_(late),
        "match": matches.c.id.in_(late),
    }


def split(db: Database, kind: str, key: Column[Any], which: ColumnElement[bool]) -> Iterator[Batch]:
    """Yield the matching rows' ids in batches of about equal work, each small enough for its logs to fit in memory."""
    length = cast(games.c.version, Integer) if kind == "game" else literal(0)
    ids, work = list[str](), 0
    for row_id, entry_count in db.read_in_batches(select(key, length), which, key):
        ids.append(row_id)
        if (work := work + _ENTRIES_PER_ROW + entry_count) >= _ENTRIES_PER_BATCH:
            yield Batch(kind, ids)
            ids, work = [], 0
    if ids:
        yield Batch(kind, ids)


def check_batch(settings: Settings, batch: Batch) -> Batch:
    """Audit a batch, and return it with each row's first flaw. It opens its own database, so any process can run it."""
    keyring, actions = Keyring(settings.key_file), 0
    db = Database(settings.database_url, read_only=True, pooler=settings.database_pooler, patient=True)
    with closing(db), db.one_moment(), db.snapshot() as connection:
        if batch.kind == "game":
            table, logs = games, read_logs(connection, batch.ids)
            check: _Check = partial(_check_game, keyring, logs, read_attempt_rows(connection, batch.ids))
            actions = sum(map(len, logs.values()))
        else:
            table, check = {
                "challenge": (challenges, partial(check_challenge, keyring)),
                "series": (series, partial(check_series, db)),
                "match": (matches, partial(check_match)),
                "player": (players, partial(check_ratings)),
            }[batch.kind]
        rows = connection.execute(select(table).where(table.c.id.in_(batch.ids)).order_by(table.c.id)).all()
        found = [(row.id, first) for row in rows if (first := _first_flaw(check, connection, row))]
    findings = [RowFinding(batch.kind, str(row_id), one.seq, one.code, one.detail) for row_id, one in found]
    return batch._replace(findings=findings, actions=actions)


def check_the_rest(db: Database) -> Iterator[RowFinding]:
    """Yield the findings that belong to no single row: wrong rating counts, and logs whose game was deleted."""
    for variant in VARIANTS:
        with db.snapshot() as connection:
            if found := _first_flaw(check_table, connection, variant):
                yield RowFinding("ratings", variant, None, found.code, found.detail)
    orphans = select(entries.c.game_id).except_(select(games.c.id))
    for game_id in db.scalars(orphans):
        yield RowFinding("game", str(game_id), None, "missing_game", "Its log is there, but the game was deleted.")


def _check_game(keyring: Keyring, logs: Logs, rows: AttemptRows, connection: Connection, row: AnyRow) -> Finding | None:
    game = Game(**row._asdict())
    audit = verify(history_from_json(record_of(keyring, game, logs.get(game.id, ()))), keyring.public_keys())
    if audit.failure:
        return audit.failure
    if game.position != audit.state.position.encode():
        raise Refusal("position_mismatch", "The stored position is not the one that the log leads to.")
    if not game.is_intact(keyring):
        if game._replace(log_edited=False).is_intact(keyring):
            raise Refusal("log_edited", "Its log was edited, but is right again. Clear its log_edited to play on.")
        raise Refusal("state_mismatch", "The stored row is not the one that its receipt signs.")
    if not rows.by_game[game.id].has_player:
        raise Refusal("missing_player", "Its player was deleted.")
    check_round(connection, game)
    check_attempt(connection, game, rows)
    return None


def _first_flaw(check: _Check, *arguments: Any) -> Finding | None:
    try:
        return check(*arguments)
    except Refusal as refusal:
        return flaw(refusal.code, str(refusal))
    except _UNREADABLE as error:
        return flaw("unreadable", f"A stored value cannot be read ({type(error).__name__}).")

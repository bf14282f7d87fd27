"""Reading and writing games. Statements are built once: building a statement costs more than running it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from sqlalchemy import BigInteger, Connection, bindparam, delete, exc, insert, select, update

from fairdeal.common.times import format_time
from fairdeal.engine import EXPIRE, State
from fairdeal.play.games.game import RANKED, Game, LogEntry, corrupt, extend
from fairdeal.play.games.tables import entries, games, uncounted_attempts
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.backend import Statement
from fairdeal.runtime.storage.database import NOW, Database, Reader

GAME_COLUMNS = [games.c[name] for name in Game._fields]
MOST_COUNTED_AT_ONCE = 200

_NEVER = 2**63 - 1
_INSERT = insert(games)
_APPEND = insert(entries)
_NOTE_UNCOUNTED = insert(uncounted_attempts)
_OF_CHALLENGE = uncounted_attempts.c.challenge_id == bindparam("challenge")
UNCOUNTED = select(uncounted_attempts.c.game_id).where(_OF_CHALLENGE).limit(MOST_COUNTED_AT_ONCE).correlate(None)
_TAKE_UNCOUNTED = delete(uncounted_attempts).returning(uncounted_attempts.c.game_id)
_TAKE_UNCOUNTED = _TAKE_UNCOUNTED.where(_OF_CHALLENGE, uncounted_attempts.c.game_id.in_(UNCOUNTED))
_LOG = (
    select(*(entries.c[name] for name in LogEntry._fields))
    .where(entries.c.game_id == bindparam("id"), entries.c.seq.between(bindparam("first"), bindparam("last")))
    .order_by(entries.c.seq)
)

_CACHED = ("status", "version", "move_count", "score", "updated_at", "position", "effects", "head", "receipt")
"""The columns of `games` that are derived from the log, and so change with each action."""

_UNCHANGED = (games.c.id == bindparam("game_id")) & (games.c.version == bindparam("seen"))
_IN_TIME = bindparam("before", type_=BigInteger) > NOW
_ADVANCE = update(games).values({name: bindparam(name) for name in _CACHED})
_ADVANCE_NOW = _ADVANCE.where(_UNCHANGED).returning(NOW)  # RETURNING reads the clock once the row is locked.
_ENTRY = [bindparam(column.name, type_=column.type) for column in entries.c]

# Check the deadline only after locking the game's row. Revealing a contest's deal takes the same lock, so a move that
# waited for the lock cannot be stored after the deal is public. PostgreSQL would test a plain WHERE before waiting, so
# materialised CTEs force the order: lock, check the time, update.
_LOCKED = select(games.c.id).where(_UNCHANGED).with_for_update(key_share=True).cte("locked").prefix_with("MATERIALIZED")
_TIMELY = select(_LOCKED.c.id).where(_IN_TIME).cte("timely").prefix_with("MATERIALIZED")
_ADVANCED = _ADVANCE.where(games.c.id == select(_TIMELY.c.id).scalar_subquery()).returning(games.c.id).cte("advanced")

_APPEND_IN_TIME: dict[str, list[Statement]] = {
    "postgresql": [
        insert(entries).from_select(list(entries.c), select(*_ENTRY).select_from(_ADVANCED)).returning(entries.c.seq)
    ],
    # SQLite runs one writer at a time, so it needs no row lock.
    "sqlite": [_ADVANCE.where(_UNCHANGED, _IN_TIME), insert(entries).values(_ENTRY)],
}


class LoadedGame(NamedTuple):
    """A game as read from the database, with its player's name, its series, any exclusion, and the time of the read.

    The `seal_` fields say when the game's contest (a challenge or match) ends, and whether its deal has been revealed.
    """

    game: Game
    player_name: str | None
    is_name_hidden: bool
    seal_ends_at: int | None
    seal_opened: bool | None
    now: int
    series_id: str | None
    series_date: str | None
    series_is_public: bool | None
    series_host_id: str | None
    series_cohost_ids: str | None
    excluded_by: str | None
    excluded_for: str | None
    excluded_at: int | None

    @classmethod
    def of(cls, row: Sequence[Any]) -> Self:
        return cls(Game._make(row[: len(GAME_COLUMNS)]), *row[len(GAME_COLUMNS) :])

    def name_shown_to(self, viewer_id: str | None) -> str | None:
        return None if self.is_name_hidden and viewer_id != self.game.player_id else self.player_name

    @property
    def sealed(self) -> bool:
        if self.game.contest_id:
            return not self.seal_opened
        return self.game.mode == RANKED and self.game.status == "playing"

    @property
    def exclusion(self) -> dict[str, Any] | None:
        if self.excluded_at is None:
            return None
        return {"by": self.excluded_by, "reason": self.excluded_for, "at": format_time(self.excluded_at)}

    @property
    def is_overdue(self) -> bool:
        """Return whether the game's time is up, but its `expire` action has not been logged yet."""
        game = self.game
        if game.status != "playing" or game.deadline is None:
            return False
        return self.now >= game.deadline or bool(self.seal_opened)

    @property
    def seal_is_due(self) -> bool:
        return self.seal_ends_at is not None and not self.seal_opened and self.now >= self.seal_ends_at


class WriteConflict(Exception):
    """Another write, or the deadline, came first. Read the game again."""


def read_entries(reader: Reader, game_id: str, first: int, last: int) -> list[LogEntry]:
    return [LogEntry(*row) for row in reader.execute(_LOG, {"id": game_id, "first": first, "last": last})]


def insert_game(connection: Connection, game: Game) -> None:
    """Store a new game, and queue it for the leaderboard if it is an attempt that was lost as soon as it was dealt."""
    connection.execute(_INSERT, game._asdict())
    _note_uncounted(connection, [game])


def take_uncounted(connection: Connection, challenge_id: str) -> Sequence[str]:
    """Remove a batch of a challenge's finished games from the queue for its leaderboard, and return their ids.

    The caller must hold the series' lock, and must add these games to the leaderboard in the same transaction.
    """
    return connection.scalars(_TAKE_UNCOUNTED, {"challenge": challenge_id}).all()


def append(node: Node, game: Game, states: Sequence[State], now: int) -> Game:
    """Commit the action of each state to a game's log, and return the updated game.

    Raises WriteConflict if another write or the deadline came first. Hashing and signing happen before any lock is
    taken.
    """
    after, new_entries = extend(node.keyring, game, states, now)
    if after.contest_id and after.status != "playing":
        with node.db.write() as connection:
            if not write_endings(node, connection, [(after, new_entries)]):
                raise WriteConflict
    elif len(new_entries) > 1:
        with node.db.write() as connection:
            write_entries(connection, after, new_entries)
    else:
        _write_entry(node.db, after, new_entries[0])
    return after


def write_endings(node: Node, connection: Connection, endings: Sequence[tuple[Game, Sequence[LogEntry]]]) -> list[Game]:
    """Store the final actions of some games, and tell their match or queue them for their leaderboard.

    Every stored game of a contest ends here, whether by a move, a resignation, a forfeit or its deadline. The games
    must all belong to the same contest, or to none, and be sorted by id. Returns the games that were written, leaving
    out any that another write changed first.
    """
    match_id, ended = endings[0][0].match_id, []
    tell_match = node.contests.lock_match(connection, match_id) if match_id else None
    for after, new_entries in endings:
        with suppress(WriteConflict):
            write_entries(connection, after, new_entries)
            ended.append(after)
    if tell_match and ended:
        tell_match()
    _note_uncounted(connection, ended)
    return ended


def _note_uncounted(connection: Connection, written: Sequence[Game]) -> None:
    attempts = [game for game in written if game.challenge_id and game.status != "playing"]
    if notes := [{"challenge_id": one.challenge_id, "game_id": one.id, "ended_at": one.updated_at} for one in attempts]:
        connection.execute(_NOTE_UNCOUNTED, notes)


def write_entries(connection: Connection, after: Game, new_entries: Sequence[LogEntry]) -> None:
    """Store the game and log entries that `extend` returned.

    Raises WriteConflict if the game changed or time ran out.
    """
    changes = {name: getattr(after, name) for name in _CACHED}
    now = connection.scalar(_ADVANCE_NOW, {"game_id": after.id, "seen": new_entries[0].seq - 1, **changes})
    if now is None or now >= _too_late(after, new_entries[0]):
        raise WriteConflict
    try:
        connection.execute(_APPEND, [{"game_id": after.id, **entry._asdict()} for entry in new_entries])
    except exc.IntegrityError:  # The log already has this `seq`, so the game's row and log disagree.
        raise corrupt(after) from None


def _write_entry(db: Database, after: Game, entry: LogEntry) -> None:
    """Store a single log entry, as `write_entries` does but with fewer round trips.

    Nearly every move takes this path.
    """
    guards = {"game_id": after.id, "seen": entry.seq - 1, "before": _too_late(after, entry)}
    try:
        if not db.write_at_once(_APPEND_IN_TIME, {**after._asdict(), **entry._asdict(), **guards}):
            raise WriteConflict
    except exc.IntegrityError:
        # The log already has this `seq`, so the game's row and log disagree.
        if read_entries(db, after.id, entry.seq, entry.seq):
            raise corrupt(after) from None
        raise


def _too_late(game: Game, entry: LogEntry) -> int:
    return _NEVER if game.deadline is None or entry.action == EXPIRE else game.deadline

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
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import Database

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
"""The columns of a game that follow from its log."""

_UNCHANGED = (games.c.id == bindparam("game_id")) & (games.c.version == bindparam("seen"))
_IN_TIME = bindparam("before", type_=BigInteger) > NOW
_ADVANCE = update(games).values({name: bindparam(name) for name in _CACHED})
_ADVANCE_NOW = _ADVANCE.where(_UNCHANGED).returning(NOW)  # RETURNING reads the clock once the row is locked.
_ENTRY = [bindparam(column.name, type_=column.type) for column in entries.c]

# Time is judged only once the row is locked. Opening a seal takes that lock too, so no move that waited for it can land
# after the deal has been shown. PostgreSQL would test a WHERE before it waits, so each step is a materialised CTE.
_LOCKED = select(games.c.id).where(_UNCHANGED).with_for_update(key_share=True).cte("locked").prefix_with("MATERIALIZED")
_TIMELY = select(_LOCKED.c.id).where(_IN_TIME).cte("timely").prefix_with("MATERIALIZED")
_ADVANCED = _ADVANCE.where(games.c.id == select(_TIMELY.c.id).scalar_subquery()).returning(games.c.id).cte("advanced")

_APPEND_IN_TIME: dict[str, list[Statement]] = {
    "postgresql": [
        insert(entries).from_select(list(entries.c), select(*_ENTRY).select_from(_ADVANCED)).returning(entries.c.seq)
    ],
    "sqlite": [_ADVANCE.where(_UNCHANGED, _IN_TIME), insert(entries).values(_ENTRY)],  # One writer runs at a time.
}


class LoadedGame(NamedTuple):
    """A game, with its player's name, seal, series and exclusion, and the database's time when it was read."""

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
        """Whether the game's `expire` has yet to be logged."""
        game = self.game
        if game.status != "playing" or game.deadline is None:
            return False
        return self.now >= game.deadline or bool(self.seal_opened)

    @property
    def seal_is_due(self) -> bool:
        return self.seal_ends_at is not None and not self.seal_opened and self.now >= self.seal_ends_at


class WriteConflict(Exception):
    """Another write, or the deadline, came first. Read the game again."""


def read_game(node: Node, game_id: str) -> LoadedGame | None:
    row = node.db.look_up(node.contests.select_game, game_id)
    return LoadedGame.of(row) if row else None


def read_entries(connection: Connection, game_id: str, first: int, last: int) -> list[LogEntry]:
    return [LogEntry(*row) for row in connection.execute(_LOG, {"id": game_id, "first": first, "last": last})]


def insert_game(connection: Connection, game: Game) -> None:
    """Store a new game. It may be over already: a deal can be lost before its first move."""
    connection.execute(_INSERT, game._asdict())
    _note_uncounted(connection, [game])


def take_uncounted(connection: Connection, challenge_id: str) -> Sequence[str]:
    """Claim a batch of ended attempts, which the transaction must then count. The caller holds their series' lock."""
    return connection.scalars(_TAKE_UNCOUNTED, {"challenge": challenge_id}).all()


def append(node: Node, game: Game, states: Sequence[State], now: int) -> Game:
    """Log some actions durably, unless WriteConflict. Hashing and signing are done before any lock is taken."""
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
    """The one way that a stored game of a contest ends: by a move, a resignation, a forfeit or its deadline.

    The games are of one contest or of none, in order of id. Returns the games that were written, which leaves out
    any that another write changed first.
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
    """Store the game and the log entries that `extend` returned."""
    changes = {name: getattr(after, name) for name in _CACHED}
    now = connection.scalar(_ADVANCE_NOW, {"game_id": after.id, "seen": new_entries[0].seq - 1, **changes})
    if now is None or now >= _too_late(after, new_entries[0]):
        raise WriteConflict
    try:
        connection.execute(_APPEND, [{"game_id": after.id, **entry._asdict()} for entry in new_entries])
    except exc.IntegrityError:  # The log is longer than the row says.
        raise corrupt(after) from None


def _write_entry(db: Database, after: Game, entry: LogEntry) -> None:
    """`write_entries` for nearly every move, with no transaction to begin and end."""
    guards = {"game_id": after.id, "seen": entry.seq - 1, "before": _too_late(after, entry)}
    try:
        if not db.write_at_once(_APPEND_IN_TIME, {**after._asdict(), **entry._asdict(), **guards}):
            raise WriteConflict
    except exc.IntegrityError:
        with db.read() as connection:
            if read_entries(connection, after.id, entry.seq, entry.seq):  # The log is longer than the row says.
                raise corrupt(after) from None
        raise


def _too_late(game: Game, entry: LogEntry) -> int:
    return _NEVER if game.deadline is None or entry.action == EXPIRE else game.deadline

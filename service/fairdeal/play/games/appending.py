"""The write of an ordinary move: advance the game's row and log one entry, if the row is unchanged and time is left.

Time is judged only once the row is locked. Whoever opens a seal takes that lock too, so no move that waited for it can
land after the deal has been shown.
"""

from sqlalchemy import BigInteger, bindparam, insert, select, update

from fairdeal.play.games.tables import entries, games
from fairdeal.runtime.storage.backend import Statement, Values
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import Database

CACHED = ("status", "version", "move_count", "score", "updated_at", "position", "effects", "head", "receipt")
"""The columns of a game that follow from its log."""

_UNCHANGED = (games.c.id == bindparam("game_id")) & (games.c.version == bindparam("seen"))
_IN_TIME = bindparam("before", type_=BigInteger) > NOW
_ADVANCE = update(games).values({name: bindparam(name) for name in CACHED})
_ENTRY = [bindparam(column.name, type_=column.type) for column in entries.c]

# PostgreSQL tests a WHERE before it waits for the row. Materialised, each step has to follow the one before.
_LOCKED = select(games.c.id).where(_UNCHANGED).with_for_update(key_share=True).cte("locked").prefix_with("MATERIALIZED")
_TIMELY = select(_LOCKED.c.id).where(_IN_TIME).cte("timely").prefix_with("MATERIALIZED")
_ADVANCED = _ADVANCE.where(games.c.id == select(_TIMELY.c.id).scalar_subquery()).returning(games.c.id).cte("advanced")

_STATEMENTS: dict[str, list[Statement]] = {
    "postgresql": [
        insert(entries).from_select(list(entries.c), select(*_ENTRY).select_from(_ADVANCED)).returning(entries.c.seq)
    ],
    "sqlite": [_ADVANCE.where(_UNCHANGED, _IN_TIME), insert(entries).values(_ENTRY)],  # A writer holds the only lock.
}


def append_entry(db: Database, game: Values, entry: Values, *, before: int) -> bool:
    """Says whether it was written, durably. Raises IntegrityError if the log already has that entry."""
    values = {**game, **entry, "game_id": game["id"], "seen": entry["seq"] - 1, "before": before}
    return db.write_at_once(_STATEMENTS, values)

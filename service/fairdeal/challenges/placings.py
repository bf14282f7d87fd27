"""Putting attempts on a leaderboard, and taking them off."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from fairdeal.contests.seals import SealLock, lock_seal
from fairdeal.games.game import Game
from fairdeal.games.store import GAME_COLUMNS
from fairdeal.storage.database import Database, upsert
from fairdeal.storage.tables import games, placings, players, tallies

FINISHED_IN_TIME = ("won", "lost", "resigned")


class Placing(NamedTuple):
    challenge_id: str
    score: int
    tiebreak: int
    elapsed_ms: int
    game_id: str


def earned_placing(game: Game, *, banned: bool) -> Placing | None:
    if game.challenge_id is None or game.status not in FINISHED_IN_TIME or banned:
        return None
    # Moves count only among wins: otherwise quitting early would rank above playing on.
    tiebreak = game.move_count if game.status == "won" else 0
    return Placing(game.challenge_id, game.score, tiebreak, game.updated_at - game.created_at, game.id)


def place(lock: SealLock, game_id: str) -> None:
    """Make the board agree with an attempt."""
    connection = lock.connection
    game = Game._make(connection.execute(select(*GAME_COLUMNS).filter_by(id=game_id)).one())
    banned = connection.execute(select(players.c.banned).filter_by(id=game.player_id)).scalar_one()
    if old := connection.execute(delete(placings).filter_by(game_id=game.id).returning(placings)).first():
        _count(connection, Placing(*old), -1)
    if new := earned_placing(game, banned=banned):
        connection.execute(insert(placings), new._asdict())
        _count(connection, new, +1)


def place_again(db: Database, player_id: str) -> None:
    """Bring every board up to date after a ban, or its lifting, has been committed. Harmless to repeat."""
    attempts = select(games.c.id, games.c.challenge_id).filter_by(player_id=player_id)
    with db.read() as connection:
        rows = connection.execute(attempts.where(games.c.challenge_id.is_not(None))).all()
    for game_id, challenge_id in rows:
        with db.write() as connection:
            place(lock_seal(connection, challenge_id), game_id)


def _count(connection: Connection, placing: Placing, change: int) -> None:
    key = {"challenge_id": placing.challenge_id, "score": placing.score, "tiebreak": placing.tiebreak}
    connection.execute(
        upsert(connection, tallies)
        .values(**key, finishers=change)
        .on_conflict_do_update(index_elements=list(key), set_={"finishers": tallies.c.finishers + change})
    )
    if change < 0:
        connection.execute(delete(tallies).filter_by(**key, finishers=0))

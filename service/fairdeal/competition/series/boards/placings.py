"""Putting attempts on a leaderboard, and taking them off."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from fairdeal.competition.contests.counts import add_to_counts
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.series.boards import standings, streaks
from fairdeal.competition.series.boards.exclusions import grounds_against, note_exclusion
from fairdeal.competition.series.challenge import read_challenge
from fairdeal.competition.series.series import lock_series
from fairdeal.competition.series.tables import placings, tallies
from fairdeal.play.games.game import Game
from fairdeal.play.games.store import GAME_COLUMNS
from fairdeal.records.certificates import merit_of


class Placing(NamedTuple):
    challenge_id: str
    score: int
    tiebreak: int
    elapsed_ms: int
    game_id: str


def earned_placing(game: Game, *, excluded: bool) -> Placing | None:
    merit = merit_of(game.status, game.score, game.move_count)
    if game.challenge_id is None or merit is None or excluded:
        return None
    return Placing(game.challenge_id, *merit, game.updated_at - game.created_at, game.id)


def read_placing(connection: Connection, game_id: str) -> Placing | None:
    row = connection.execute(select(placings).filter_by(game_id=game_id)).first()
    return Placing._make(row) if row else None


def place(lock: SealLock, game_id: str) -> None:
    """Make the board, the standings and the streaks agree with an attempt. Harmless to repeat."""
    connection = lock.connection
    game = Game._make(connection.execute(select(*GAME_COLUMNS).filter_by(id=game_id)).one())
    challenge = read_challenge(connection, lock.seal.id)
    grounds = grounds_against(connection, challenge, game)
    note_exclusion(lock, game_id, grounds)
    old, new = read_placing(connection, game_id), earned_placing(game, excluded=grounds is not None)
    if old == new:
        return
    series_lock = lock_series(connection, challenge.series_id)  # Two of its challenges can be open at once.
    for placing, change in ((old, -1), (new, +1)):
        if placing:
            connection.execute(
                insert(placings).values(placing) if change > 0 else delete(placings).filter_by(game_id=game_id)
            )
            add_to_counts(connection, tallies.c.finishers, {placing[:3]: change})
            standings.count(series_lock, challenge.day, game.player_id, placing.score, change)
    streaks.mark(series_lock, challenge.day, game.player_id, played=bool(new and game.move_count))

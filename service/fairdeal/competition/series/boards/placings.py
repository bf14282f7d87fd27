"""Putting attempts on a leaderboard, and taking them off."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from fairdeal.competition.contests.counts import add_to_counts
from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.series.boards import standings, streaks
from fairdeal.competition.series.boards.exclusions import grounds_against, note_exclusion
from fairdeal.competition.series.challenge import Challenge, read_challenge
from fairdeal.competition.series.events import add_events, attempt_event
from fairdeal.competition.series.series import SeriesLock, lock_series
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


class BoardLock(NamedTuple):
    """The locks for changing a board. The series' is one, since two of its challenges can be open at once."""

    seal: SealLock
    series: SeriesLock
    challenge: Challenge


def lock_board(lock: SealLock) -> BoardLock:
    challenge = read_challenge(lock.connection, lock.seal.id)
    return BoardLock(lock, lock_series(lock.connection, challenge.series_id), challenge)


def earned_placing(game: Game, *, excluded: bool, place_expired: bool = False) -> Placing | None:
    merit = merit_of(game.status, game.score, game.move_count, place_expired=place_expired)
    if game.challenge_id is None or merit is None or excluded:
        return None
    return Placing(game.challenge_id, *merit, game.updated_at - game.created_at, game.id)


def read_placing(connection: Connection, game_id: str) -> Placing | None:
    row = connection.execute(select(placings).filter_by(game_id=game_id)).first()
    return Placing._make(row) if row else None


def place(lock: SealLock, game_id: str) -> None:
    game = Game._make(lock.connection.execute(select(*GAME_COLUMNS).filter_by(id=game_id)).one())
    place_game(lock_board(lock), game)


def place_game(lock: BoardLock, game: Game) -> None:
    """Make the board, the standings and the streaks agree with an attempt. Harmless to repeat."""
    connection, challenge = lock.seal.connection, lock.challenge
    grounds = grounds_against(connection, challenge, game)
    if change := note_exclusion(lock.seal, game.id, grounds):
        event_type, by = change
        add_events(lock.series, [attempt_event(event_type, challenge, game, by=by)])
    old = read_placing(connection, game.id)
    new = earned_placing(game, excluded=grounds is not None, place_expired=challenge.place_expired)
    if old == new:
        return
    for placing, sign in ((old, -1), (new, +1)):
        if placing:
            connection.execute(
                insert(placings).values(placing) if sign > 0 else delete(placings).filter_by(game_id=game.id)
            )
            add_to_counts(connection, tallies.c.finishers, {placing[:3]: sign})
            standings.count(lock.series, challenge.day, game.player_id, placing.score, sign)
    streaks.mark(lock.series, challenge.day, game.player_id, played=bool(new and game.move_count))

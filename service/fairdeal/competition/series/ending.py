"""The one place where an attempt ends, whether by a move, a resignation or the close, or lost as it was dealt."""

from collections.abc import Sequence

from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.series.boards.placings import earned_placing, lock_board, place_game
from fairdeal.competition.series.events import add_events, attempt_event
from fairdeal.play.games.game import Game


def end_attempts(lock: SealLock, attempts: Sequence[Game]) -> None:
    board = lock_board(lock)
    for game in attempts:
        if earned_placing(game, excluded=False, place_expired=board.challenge.place_expired):
            place_game(board, game)
    finished = [
        attempt_event(
            "attempt.finished", board.challenge, game, status=game.status, score=game.score, move_count=game.move_count
        )
        for game in attempts
    ]
    add_events(board.series, finished)

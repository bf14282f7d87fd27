"""The one place where an attempt ends, whether by a move, a resignation or the close, or lost as it was dealt."""

from collections.abc import Sequence

from fairdeal.competition.contests.seals import SealLock
from fairdeal.competition.series.boards.placings import earned_placing, place
from fairdeal.play.games.game import Game


def end_attempts(lock: SealLock, attempts: Sequence[Game]) -> None:
    for game in attempts:
        if earned_placing(game, excluded=False):
            place(lock, game.id)

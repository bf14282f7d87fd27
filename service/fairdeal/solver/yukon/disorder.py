"""A heuristic for how far a column is from being cleared. It only orders the search; no proof depends on it."""

from functools import lru_cache

from fairdeal.solver.yukon.tableau import FACE_DOWN, KINGS, TAKES

# Tuned on the seeds `tune-0` to `tune-699`, which no benchmark uses.
_ANY_CARD = 4
_FACE_DOWN_CARD = 8
_FACE_DOWN_PAIR = 5  # Makes one deep column worse than two shallow ones.
_ABOVE_LOWER_OF_SUIT = 6
_OUT_OF_SEQUENCE = 10
_BASE_NOT_A_KING = 4
ROUND = 12
"""The penalty, on the same scale as the weights above, for each of the `rounds` that `outlook` reports."""


@lru_cache(maxsize=2**16)
def disorder(column: bytes) -> int:
    total = _ANY_CARD * len(column)
    lowest_of_suit = [FACE_DOWN] * 4
    below = None
    for height, lying in enumerate(column):
        card = lying % FACE_DOWN
        if lying >= FACE_DOWN:
            total += _FACE_DOWN_CARD + _FACE_DOWN_PAIR * height
        if card > lowest_of_suit[card % 4]:
            total += _ABOVE_LOWER_OF_SUIT
        else:
            lowest_of_suit[card % 4] = card
        if below is None:
            total += 0 if lying in KINGS else _BASE_NOT_A_KING
        elif below >= FACE_DOWN or card not in TAKES[below]:
            total += _OUT_OF_SEQUENCE
        below = lying
    return total

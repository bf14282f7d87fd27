"""Yukon's rules again, in a form that is quick to search. To *build* a card is to move it to its foundation.

A card is a number, four times its rank (from 0) plus its suit, and a set of cards is a bitmask. A column is the bytes
of its cards. Columns are kept sorted, so tableaus that differ only in column order are equal.
"""

from typing import NamedTuple, TypeAlias

from fairdeal.engine import Position
from fairdeal.engine.cards import RANKS
from fairdeal.engine.position import FOUNDATIONS, TABLEAU
from fairdeal.solver.view import UNSEEN

# Black suits first, so that twins, the two cards of one rank and colour, are neighbours.
NAMES = tuple(rank + suit for rank in RANKS for suit in "CSDH")
NUMBERS = {name: card for card, name in enumerate(NAMES)}
CARDS = range(len(NAMES))
KINGS = CARDS[-4:]
FACE_DOWN = 64
"""Added to a card in a column until it is turned up."""
UNKNOWN = len(NAMES)
"""Stands for any card that the player cannot see. A line of play ends when it turns one up."""

# A step is (card, destination). The destination is another card, FOUNDATION or EMPTY_COLUMN.
Step: TypeAlias = tuple[int, int]
FOUNDATION, EMPTY_COLUMN = -1, -2

TAKES = tuple(tuple(card for card in CARDS if card // 4 == top // 4 - 1 and (card ^ top) & 2) for top in CARDS)
"""The cards that may be moved onto each card."""

_DIVIDER = b"\xff"
_BUILT_AFTER = tuple(1 << card >> 4 for card in CARDS)
# For each card, the cards that must be built before building it is *safe*, meaning that it cannot cost the win: the
# card below it in its suit, and the two cards that could be moved onto it. Twos are no exception, since moving a
# covered ace onto a two can be the only way to reach the cards beneath the ace.
_SAFE_AFTER = tuple(_BUILT_AFTER[top] | sum(1 << card for card in TAKES[top]) for top in CARDS)
_SAFE_AFTER += (-1,)  # An unknown card is never built.
_NUMBERS_IN_VIEWS = {**NUMBERS, UNSEEN: UNKNOWN}


class Tableau(NamedTuple):
    """A position in which every card that is safe to build has been built."""

    columns: tuple[bytes, ...]
    unbuilt: int

    @property
    def score(self) -> int:
        return self.unbuilt.bit_count()

    def steps(self) -> dict[Step, tuple[int, int | None]]:
        """Return every step worth taking, mapped to its (source column, target column).

        A foundation's target is None.
        """
        columns, unbuilt = self
        cards = _DIVIDER.join(columns)
        steps: dict[Step, tuple[int, int | None]] = {}
        for target, column in enumerate(columns):
            if not column:
                continue
            top = column[-1]
            if not _BUILT_AFTER[top] & unbuilt:
                steps[top, FOUNDATION] = target, None
            for card in TAKES[top]:
                if (at := cards.find(card)) >= 0 and (source := cards.count(_DIVIDER, 0, at)) != target:
                    steps[card, top] = source, target
        if not columns[0]:
            for king in KINGS:
                if (at := cards.find(king)) >= 0 and columns[source := cards.count(_DIVIDER, 0, at)][0] != king:
                    steps[king, EMPTY_COLUMN] = source, 0
        return steps

    def after(self, card: int, source: int, target: int | None) -> "Tableau":
        columns, unbuilt = list(self.columns), self.unbuilt
        cut = columns[source].index(card)
        if target is None:
            unbuilt ^= 1 << card
        else:
            columns[target] += columns[source][cut:]
        columns[source] = _turned_up(columns[source][:cut])
        return _settled(columns, unbuilt)


def tableau_of(position: Position) -> Tableau:
    piles, numbers = [position[column] for column in TABLEAU], _NUMBERS_IN_VIEWS
    columns = [
        bytes([numbers[name] + FACE_DOWN for name in down] + [numbers[name] for name in up]) for down, up in piles
    ]
    return _settled(columns, unbuilt_in(position))


def unbuilt_in(position: Position) -> int:
    return (1 << len(CARDS)) - 1 - sum(1 << NUMBERS[name] for pile in FOUNDATIONS for name in position[pile].up)


def is_safe(card: int, unbuilt: int) -> bool:
    return not _SAFE_AFTER[card] & unbuilt


def _turned_up(column: bytes) -> bytes:
    return column[:-1] + bytes([column[-1] - FACE_DOWN]) if column and column[-1] >= FACE_DOWN else column


def _settled(columns: list[bytes], unbuilt: int) -> Tableau:
    while True:
        for column in columns:
            if column and not _SAFE_AFTER[column[-1]] & unbuilt:
                unbuilt ^= 1 << column[-1]
                columns[columns.index(column)] = _turned_up(column[:-1])
                break
        else:
            columns.sort()
            return Tableau(tuple(columns), unbuilt)

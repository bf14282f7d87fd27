"""How promising the table of a view is, just as a card is turned and before it is seen.

`outlook` explains the words placed, stuck, clear, twins and room. The weights were fitted on the adviser's own games,
none of which a benchmark deals. They reward keeping choices open: a stuck card that could move is worth more than
one that has.
"""

from collections.abc import Sequence
from functools import lru_cache

from fairdeal.solver.yukon.outlook import outlook, survey, welcome_cards
from fairdeal.solver.yukon.table import CARDS, FACE_DOWN, KINGS, TAKES, UNKNOWN, Table

_HIDDEN_SQUARED = -15
_COLUMN_WITH_HIDDEN = 275
_TURNED = 443
_STUCK = 60
_BASE_NOT_A_KING = 82
_TAKER_IN_SAME_COLUMN = -44
_UNBUILT = -76
_ORPHAN = -129
_MOVABLE = 91
_WELCOME_SHARE_OF_HIDDEN = 1424
_TWINS_WANT_ROOM = -109
_GUESS_WON = 4960
_ROUND = -241

_TURNED_DOWN = bytes(card | FACE_DOWN for card in range(256))
_FIRST_TWINS = sum(1 << card for card in CARDS[::2])


def promise_on_sight(table: Table) -> float:
    face_up, placed, clear, king_spaces = survey(table.columns)
    stuck, hidden = table.unbuilt & ~placed, table.unbuilt & ~face_up
    welcome = welcome_cards(clear, placed, king_spaces) & stuck
    return (
        sum(map(_promise_of_column, table.columns))
        + _UNBUILT * table.score
        + _ORPHAN * _orphans(table.unbuilt)
        + _MOVABLE * (welcome & face_up).bit_count()
        + _WELCOME_SHARE_OF_HIDDEN * (welcome & hidden).bit_count() / hidden.bit_count()
        + _TWINS_WANT_ROOM * (welcome & welcome >> 1 & _FIRST_TWINS).bit_count()
    )


def promise_if_guessed(table: Table, guesses: Sequence[bytes]) -> float:
    """What is added by playing the generous game out, with each of some orders of the hidden cards."""
    total = 0
    for hidden in guesses:
        lowest_score, rounds = outlook(_filled_in(table, hidden))
        total += 0 if lowest_score else _GUESS_WON + _ROUND * rounds
    return total / len(guesses)


@lru_cache(maxsize=2**14)
def _promise_of_column(column: bytes) -> int:
    hidden = column.count(UNKNOWN + FACE_DOWN)
    total = _HIDDEN_SQUARED * hidden**2 + _COLUMN_WITH_HIDDEN * bool(hidden)
    if UNKNOWN in column:
        return total + _TURNED
    for height, card in enumerate(column[hidden:], start=hidden):
        if card in KINGS if height == 0 else height > hidden and card in TAKES[column[height - 1]]:
            continue
        total += _STUCK + _BASE_NOT_A_KING * (height == 0)
        total += _TAKER_IN_SAME_COLUMN * sum(card in TAKES[other] for other in column[hidden:])
    return total


@lru_cache(maxsize=2**10)
def _orphans(unbuilt: int) -> int:
    """The cards that will never have a card to go on, since that has been built."""
    left = [(unbuilt >> first & 0b11).bit_count() for first in CARDS[::2]]
    return sum(max(0, left[pair] - left[(pair ^ 1) + 2]) for pair in range(len(left) - 2))


def _unknown_cards(column: bytes) -> int:
    return column.count(UNKNOWN + FACE_DOWN) + column.count(UNKNOWN)


def _filled_in(table: Table, hidden: bytes) -> Table:
    columns = []
    # Columns are sorted afresh after each step. In this order, most get the same cards in every table.
    for column in sorted(table.columns, key=_unknown_cards, reverse=True):
        count = column.count(UNKNOWN + FACE_DOWN)
        down, hidden = hidden[:count].translate(_TURNED_DOWN), hidden[count:]
        if UNKNOWN in column:
            up, hidden = hidden[:1], hidden[1:]
        else:
            up = column[count:]
        columns.append(down + up)
    return Table(tuple(columns), table.unbuilt)

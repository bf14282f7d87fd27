"""How promising the table of a view is, just as a card is turned and before it is seen.

`outlook` explains the words placed, stuck, clear, twins and room. The weights were fitted on the adviser's own games,
none of which a benchmark deals. They reward keeping choices open: a stuck card that could move is worth more than
one that has.
"""

from functools import lru_cache

from fairdeal.solver.yukon.outlook import outlook, survey, welcome_cards
from fairdeal.solver.yukon.table import CARDS, FACE_DOWN, KINGS, TAKES, UNKNOWN, Table

_HIDDEN_SQUARED = -11
_COLUMN_WITH_HIDDEN = 60
_STUCK = 42
_TAKER_IN_SAME_COLUMN = -6
_UNBUILT = -21
_ORPHAN = -78
_MOVABLE = 5
_COULD_TURN_NEXT = 16
_WELCOME_SHARE_OF_HIDDEN = 250
_GUESS_WON = 2300
_ROUND = -97

_TURNED_DOWN = bytes(card | FACE_DOWN for card in range(256))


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
        + _COULD_TURN_NEXT * (welcome & sum(map(_covering, table.columns))).bit_count()
    )


def promise_if_guessed(table: Table, hidden: bytes) -> int:
    """What is added by playing the generous game out, with the hidden cards in some order."""
    lowest_score, rounds = outlook(_filled_in(table, hidden))
    return 0 if lowest_score else _GUESS_WON + _ROUND * rounds


@lru_cache(maxsize=2**14)
def _promise_of_column(column: bytes) -> int:
    hidden = column.count(UNKNOWN + FACE_DOWN)
    total = _HIDDEN_SQUARED * hidden**2 + _COLUMN_WITH_HIDDEN * bool(hidden)
    if UNKNOWN in column:
        return total
    for height, card in enumerate(column[hidden:], start=hidden):
        if card in KINGS if height == 0 else height > hidden and card in TAKES[column[height - 1]]:
            continue
        total += _STUCK + _TAKER_IN_SAME_COLUMN * sum(card in TAKES[other] for other in column[hidden:])
    return total


def _covering(column: bytes) -> int:
    """The card that lies on a face-down one, as a set."""
    hidden = column.count(UNKNOWN + FACE_DOWN)
    return 1 << column[hidden] if hidden else 0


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

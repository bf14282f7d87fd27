"""Finds a lower bound on a tableau's score by playing the *generous game*: a relaxed Yukon where no move is a mistake.

To *build* a card is to move it to its foundation. A card *takes* the cards that may legally be moved onto it.

A face-up card is *placed* if it lies on a face-up card that takes it, or is a king at the base of a column. Any other
card is *stuck*. A card is *clear* if nothing stuck lies directly on it. The generous game differs from Yukon thus:

- *Twins*, the two cards of one rank and colour, are counted, not told apart.
  A pair has *room* if its clear cards outnumber the cards placed on it.
- A stuck card that has room to go to leaves its spot, from whichever column, and uses none of that room up.
- A card that is built still gives room.

Whatever can be built in Yukon can be built in the generous game, so a loss there proves a real loss. No move of the
generous game prevents another, so all its open moves are made at once, in rounds, on sets of cards.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from fairdeal.solver.yukon.tableau import CARDS, FACE_DOWN, KINGS, TAKES, Tableau

_ACES = 0b1111
_KINGS = _ACES << KINGS.start
# A set of twin pairs is a bitmask with the bit of each pair's first card. Multiplying by _BOTH adds the second cards.
_BLACK_PAIRS = sum(1 << card for card in CARDS[::4])
_RED_PAIRS = _BLACK_PAIRS << 2
_PAIRS = _BLACK_PAIRS | _RED_PAIRS
_BOTH = 0b11

_BASE = FACE_DOWN - 1
_FACE_UP = bytes(card % FACE_DOWN for card in range(256))


class Outlook(NamedTuple):
    lowest_score: int
    """A lower bound: no sequence of real moves reaches a lower score."""
    rounds: int
    """How many rounds the generous game took, which measures how tangled the tableau is."""


class Survey(NamedTuple):
    face_up: int
    placed: int
    clear: int
    king_spaces: int
    """The number of columns that are empty or start with a placed king."""


def survey(columns: tuple[bytes, ...]) -> Survey:
    face_up = placed = clear = king_spaces = 0
    for column in columns:
        its_face_up, its_placed, its_clear, is_king_space = _survey(column)
        face_up |= its_face_up
        placed |= its_placed
        clear |= its_clear
        king_spaces += is_king_space
    return Survey(face_up, placed, clear, king_spaces)


def outlook(tableau: Tableau) -> Outlook:
    columns, unbuilt = tableau
    face_up, placed, clear, king_spaces = survey(columns)
    cards = b"".join([bytes([_BASE]) + column for column in columns]).translate(_FACE_UP)
    beneath = bytes.maketrans(cards[1:], cards[:-1])

    stuck, rounds = unbuilt & ~placed, 0
    while stuck:
        rounds += 1
        placed &= unbuilt
        room = _pairs_with_room(clear, placed)
        welcome = _welcome(room, placed, king_spaces)
        built = clear & unbuilt & ~(unbuilt << 4) & room * _BOTH
        leaving = stuck & ((face_up | clear) & welcome | built)
        if not leaving | built:
            return Outlook(unbuilt.bit_count(), rounds)
        unbuilt ^= built
        stuck ^= leaving
        while leaving:
            card = leaving.bit_length() - 1
            leaving ^= 1 << card
            if beneath[card] == _BASE:
                king_spaces += 1
            else:
                clear |= 1 << beneath[card]
    return Outlook(0, rounds)


def welcome_cards(clear: int, placed: int, king_spaces: int) -> int:
    """Return the bitmask of the cards that can move: onto a pair that has room, or as a king into a space."""
    return _welcome(_pairs_with_room(clear, placed), placed, king_spaces)


def _welcome(room: int, placed: int, king_spaces: int) -> int:
    kings = _KINGS if king_spaces > (placed & _KINGS).bit_count() else 0
    return ((room & _BLACK_PAIRS) >> 2 | (room & _RED_PAIRS) >> 6) * _BOTH | kings


def _pairs_with_room(clear: int, placed: int) -> int:
    one_clear, two_clear = (clear | clear >> 1) & _PAIRS, clear & clear >> 1 & _PAIRS
    # Each placed card is shifted to the pair that it lies on: one rank up, and the other colour.
    load = (placed & _BLACK_PAIRS * _BOTH) << 6 | (placed & _RED_PAIRS * _BOTH) << 2
    return one_clear & ~(load | load >> 1) | two_clear & ~(load & load >> 1)


@lru_cache(maxsize=2**16)
def _survey(column: bytes) -> tuple[int, int, int, bool]:
    """Return bitmasks of a column's face-up, placed and clear cards.

    Also return whether the column is empty or starts with a placed king.
    """
    if not column:
        return 0, 0, 0, True
    face_up = sum([1 << card for card in column if card < FACE_DOWN])
    placed = 1 << column[0] if column[0] in KINGS else 0
    clear = 1 << column[-1]
    for below, card in pairwise(column):
        if below < FACE_DOWN and card in TAKES[below]:
            placed |= 1 << card
            clear |= 1 << below
    return face_up, placed, clear, column[0] in KINGS

"""A heuristic score for a tableau in which a card has just been turned up, but is not yet known.

`outlook` explains the words placed, stuck, clear, twins and room. The weights reward keeping choices open: a stuck card
that could move is worth more than one that has. `benchmarks/yukon_weights.py` fits them afresh, and compares.
"""

from collections.abc import Sequence
from functools import lru_cache

from fairdeal.solver.yukon.outlook import outlook, survey, welcome_cards
from fairdeal.solver.yukon.tableau import CARDS, FACE_DOWN, TAKES, UNKNOWN, Tableau

_TURNED_DOWN = bytes(card | FACE_DOWN for card in range(256))


WEIGHTS = {
    "hidden_squared": -57,
    "columns_with_hidden": -71,
    "stuck": 102,
    "takers_in_same_column": -8,
    "unbuilt": -38,
    "orphans": -46,
    "movable": 66,
    "could_turn_next": -7,
    "welcome_share_of_hidden": 47,
    "share_of_guesses_won": 2300,
    "rounds_of_guesses_won": -89,
}


def promise(tableau: Tableau, guesses: Sequence[bytes] = ()) -> float:
    return sum(WEIGHTS[name] * value for name, value in features_of(tableau, guesses).items())


def features_of(tableau: Tableau, guesses: Sequence[bytes]) -> dict[str, float]:
    """Measure the visible cards, and how `outlook` rates the tableau under each guessed order of the hidden cards."""
    face_up, placed, clear, king_spaces = survey(tableau.columns)
    hidden = tableau.unbuilt & ~face_up
    welcome = welcome_cards(clear, placed, king_spaces) & tableau.unbuilt & ~placed
    depths, stuck, takers = zip(*map(_counts_in, tableau.columns), strict=True)
    outlooks = [outlook(_filled_in(tableau, order)) for order in guesses]
    rounds_of_wins = [rounds for lowest_score, rounds in outlooks if not lowest_score]
    return {
        "hidden_squared": sum(depth**2 for depth in depths),
        "columns_with_hidden": sum(map(bool, depths)),
        "stuck": sum(stuck),
        "takers_in_same_column": sum(takers),
        "unbuilt": tableau.score,
        "orphans": _orphans(tableau.unbuilt),
        "movable": (welcome & face_up).bit_count(),
        "could_turn_next": (welcome & sum(map(_covering, tableau.columns))).bit_count(),
        "welcome_share_of_hidden": (welcome & hidden).bit_count() / hidden.bit_count(),
        "share_of_guesses_won": len(rounds_of_wins) / max(1, len(guesses)),
        "rounds_of_guesses_won": sum(rounds_of_wins) / max(1, len(guesses)),
    }


@lru_cache(maxsize=2**14)
def _counts_in(column: bytes) -> tuple[int, int, int]:
    """Count a column's hidden cards, its stuck face-up cards, and its cards that those stuck ones could go onto."""
    hidden = column.count(UNKNOWN + FACE_DOWN)
    if UNKNOWN in column:
        return hidden, 0, 0
    placed = survey((column,)).placed
    stuck = [card for card in column[hidden:] if not placed >> card & 1]
    return hidden, len(stuck), sum(card in TAKES[other] for card in stuck for other in column[hidden:])


def _covering(column: bytes) -> int:
    """Return the bit of the face-up card that lies directly on a face-down one, or 0 if none is face down."""
    hidden = column.count(UNKNOWN + FACE_DOWN)
    return 1 << column[hidden] if hidden else 0


@lru_cache(maxsize=2**10)
def _orphans(unbuilt: int) -> int:
    """Count the cards that have no card left to be moved onto, because those cards are on the foundations."""
    left = [(unbuilt >> first & 0b11).bit_count() for first in CARDS[::2]]
    return sum(max(0, left[pair] - left[(pair ^ 1) + 2]) for pair in range(len(left) - 2))


def _unknown_cards(column: bytes) -> int:
    return column.count(UNKNOWN + FACE_DOWN) + column.count(UNKNOWN)


def _filled_in(tableau: Tableau, hidden: bytes) -> Tableau:
    columns = []
    # A tableau's columns are re-sorted after each step. Filling them in order of their unknown cards gives most columns
    # the same guessed cards in every tableau that is compared.
    for column in sorted(tableau.columns, key=_unknown_cards, reverse=True):
        count = column.count(UNKNOWN + FACE_DOWN)
        down, hidden = hidden[:count].translate(_TURNED_DOWN), hidden[count:]
        if UNKNOWN in column:
            up, hidden = hidden[:1], hidden[1:]
        else:
            up = column[count:]
        columns.append(down + up)
    return Tableau(tuple(columns), tableau.unbuilt)

"""What a player sees. It is all that an adviser is given, so no advice can depend on a hidden card."""

from collections.abc import Iterable
from typing import NewType

from fairdeal.engine import DECK, Card, Pile, Position

UNSEEN = "??"

View = NewType("View", Position)
"""A position in which every face-down card is UNSEEN."""


def view_of(position: Position) -> View:
    return View(Position({pile: Pile((UNSEEN,) * len(down), up) for pile, (down, up) in position.items()}))


def unseen_cards(view: View) -> list[Card]:
    """The cards that lie face down somewhere, in the order of the deck."""
    seen = {card for pile in view.values() for card in pile.up}
    return [card for card in DECK if card not in seen]


def guess(view: View, hidden: Iterable[Card]) -> Position:
    """A position that looks like the view, with some cards in its face-down places."""
    cards = iter(hidden)
    return Position({pile: Pile(tuple(next(cards) for _ in down), up) for pile, (down, up) in view.items()})

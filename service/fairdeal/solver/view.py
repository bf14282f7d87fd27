"""A View is a position with its face-down cards masked. Advisers get only a View, so no advice can leak a card."""

from collections.abc import Iterable
from typing import NewType

from fairdeal.engine import DECK, Card, Pile, Position

UNSEEN = "??"

View = NewType("View", Position)
"""A position in which every face-down card is UNSEEN."""


def view_of(position: Position) -> View:
    return View(Position({pile: Pile((UNSEEN,) * len(down), up) for pile, (down, up) in position.items()}))


def unseen_cards(view: View) -> list[Card]:
    """Return the cards that are face down anywhere, in the order of an unshuffled deck."""
    seen = {card for pile in view.values() for card in pile.up}
    return [card for card in DECK if card not in seen]


def guess(view: View, hidden: Iterable[Card]) -> Position:
    """Return the position made by filling the view's face-down places with the cards in `hidden`."""
    cards = iter(hidden)
    return Position({pile: Pile(tuple(next(cards) for _ in down), up) for pile, (down, up) in view.items()})

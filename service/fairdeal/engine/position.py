"""The types for piles, positions and moves. Nothing here knows a game's rules."""

from collections.abc import ItemsView, Iterator, Mapping
from functools import lru_cache
from sys import intern
from typing import Literal, NamedTuple, Self

from fairdeal.engine.cards import Card

TABLEAU = ("t1", "t2", "t3", "t4", "t5", "t6", "t7")
FOUNDATION_OF = {"C": "fc", "D": "fd", "H": "fh", "S": "fs"}
FOUNDATIONS = tuple(FOUNDATION_OF.values())
STOCK, WASTE = "stock", "waste"

PILE_KINDS = {
    **dict.fromkeys(TABLEAU, "tableau"),
    **dict.fromkeys(FOUNDATIONS, "foundation"),
    STOCK: "stock",
    WASTE: "waste",
}


class Pile(NamedTuple):
    """A pile's face-down and face-up cards, each bottom to top. They are kept apart so that no view leaks `down`."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()

    @property
    def top(self) -> Card | None:
        """Return the top card if it is face up, or else None."""
        return self.up[-1] if self.up else None


class Move(NamedTuple):
    card: Card | None
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.card}-{self.target}" if self.card else "draw"


DRAW = Move(None, STOCK, WASTE)


class Effect(NamedTuple):
    """One step of an animation: cards that `move`, or a card that is turned up (`turn`)."""

    kind: Literal["move", "turn"]
    cards: tuple[Card, ...]
    source: str
    target: str


class Position(Mapping[str, Pile]):
    """An immutable mapping from pile id to pile."""

    __slots__ = ("_piles",)

    def __init__(self, piles: Mapping[str, Pile]) -> None:
        self._piles = dict(piles)

    def __getitem__(self, pile_id: str) -> Pile:
        return self._piles[pile_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._piles)

    def __len__(self) -> int:
        return len(self._piles)

    def __hash__(self) -> int:
        return hash(frozenset(self._piles.items()))

    def __repr__(self) -> str:
        return f"Position.decode({self.encode()!r})"

    def items(self) -> ItemsView[str, Pile]:
        return self._piles.items()

    def count_face_up(self, pile_ids: tuple[str, ...]) -> int:
        return sum([len(self._piles[pile_id].up) for pile_id in pile_ids])

    def locate(self, card: Card) -> str | None:
        """Return the pile in which a card lies face up, or None. Face-down cards are never found, so none can leak."""
        for pile_id, pile in self._piles.items():
            if card in pile.up:
                return pile_id
        return None

    def after(self, effect: Effect) -> "Position":
        piles = self._piles.copy()
        down, up = piles[effect.source]
        if effect.kind == "turn":
            piles[effect.source] = Pile(down[:-1], up)
        else:
            piles[effect.source] = Pile(down, up[: -len(effect.cards)])
        down, up = piles[effect.target]
        piles[effect.target] = Pile(down, up + effect.cards)
        return Position(piles)

    def encode(self) -> str:
        """Return the stored form: `id:face down:face up` for each pile. Receipts sign it, so it must not change."""
        return "/".join([f"{pile_id}:{' '.join(down)}:{' '.join(up)}" for pile_id, (down, up) in self.items()])

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(dict(map(_decode_pile, text.split("/"))))


@lru_cache(maxsize=8192)  # A move changes only two or three piles, so most piles hit this cache.
def _decode_pile(text: str) -> tuple[str, Pile]:
    pile_id, down, up = text.split(":")
    return pile_id, Pile(tuple(map(intern, down.split())), tuple(map(intern, up.split())))

"""The one interface that a game implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, NamedTuple, TypeAlias

from fairdeal.engine.cards import Card
from fairdeal.engine.errors import IllegalMove
from fairdeal.engine.position import PILE_KINDS, Effect, Move, Position

Outcome: TypeAlias = tuple[Position, tuple[Effect, ...]]


class Option(NamedTuple):
    name: str
    default: bool
    description: str
    replaces: str
    """The sentence of the game's text that stops being true when the option is not at its default."""
    instead: str
    """The sentence to show in place of `replaces`. If two options replace the same sentence, the later option wins."""


class Rules(ABC):
    """A game with its options chosen.

    Duties of every game:

    - `check` accepts exactly the moves that `legal_moves` lists.
    - A position changes only through effects, so a frontend can animate it.
    - Only `start` and `carry_out` look at a face-down card, and only to turn it up.
    """

    variant: ClassVar[str]
    name: ClassVar[str]
    text: ClassVar[str]
    known_options: ClassVar[tuple[Option, ...]]
    unplayed_score: ClassVar[int]
    """The score of a round that was never begun."""
    seed_order: ClassVar[tuple[str, ...]]
    """The pile that each card of a seeded deck is dealt to."""
    pysol_order: ClassVar[tuple[str, ...]] = ()
    """Like `seed_order`, for a PySolFC deck. A variant that leaves this empty refuses PySolFC deals."""
    kpat_order: ClassVar[tuple[str, ...]] = ()
    """Like `seed_order`, for a KPat deck."""
    face_down: ClassVar[tuple[int, ...]] = ()
    """The indexes in a seeded deck of the cards that are dealt face down. If empty, deals cannot be reshuffled."""

    def __init__(self, chosen: Mapping[str, bool]) -> None:
        options = {option.name: chosen.get(option.name, option.default) for option in self.known_options}
        self.options: Mapping[str, bool] = MappingProxyType(options)

    def __repr__(self) -> str:
        return f"rules_for({self.variant!r}, {dict(self.options)})"

    @abstractmethod
    def start(self, layout: Mapping[str, Sequence[Card]]) -> Outcome:
        """Return the first position, and the effects of what follows the deal by itself, such as turning a card."""

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]: ...

    @abstractmethod
    def check(self, position: Position, move: Move) -> None:
        """Raise IllegalMove unless the move is legal. The move is a draw, or its card lies face up in its source."""

    @abstractmethod
    def carry_out(self, position: Position, move: Move) -> Outcome:
        """Make a move that has passed `check`, plus any automatic steps. Returns the new position and the effects."""

    @abstractmethod
    def score(self, position: Position) -> int:
        """Return the number of cards still to be cleared; 0 is a win."""

    @abstractmethod
    def is_lost(self, position: Position) -> bool:
        """Return whether a game that is not won has ended."""

    @abstractmethod
    def explain_no_move(self, position: Position, card: Card, source: str) -> None:
        """Raise the IllegalMove that says why a face-up card can go nowhere."""

    def is_stalled(self, position: Position) -> bool:
        """Return whether legal moves remain, but provably none of them can make progress."""
        return False

    def finishing_moves(self, position: Position) -> list[Move] | None:
        """Return the moves that finish the game if it can be won with no further decisions, or else None."""
        return None

    def source_of(self, position: Position, card: Card, target: str | None = None) -> str:
        """Return the pile that holds a card. Raises IllegalMove if the card is face down or on a foundation."""
        source = visible_pile(position, card, target)
        if PILE_KINDS[source] == "foundation":
            message = f"{card} is on its foundation, and stays there."
            raise IllegalMove("foundation_is_final", message, (card, source, target))
        return source

    def play(self, position: Position, move: Move) -> Outcome:
        """Check a move and make it. Returns the new position and the effects, or raises IllegalMove."""
        if move.card and self.source_of(position, move.card, move.target) != move.source:
            raise IllegalMove("wrong_pile", f"{move.card} is not in {move.source}.", move)
        self.check(position, move)
        return self.carry_out(position, move)

    def status(self, position: Position) -> str:
        if self.score(position) == 0:
            return "won"
        return "lost" if self.is_lost(position) else "playing"


def visible_pile(position: Position, card: Card, target: str | None = None) -> str:
    pile_id = position.locate(card)
    if pile_id is None:
        raise IllegalMove("card_not_visible", f"{card} is not face up on the table.", (card, None, target))
    return pile_id


def require_uncovered(position: Position, card: Card, pile_id: str, target: str | None = None) -> None:
    top = position[pile_id].top
    if top != card:
        message = f"{card} is covered: {top} lies on top in {pile_id}."
        raise IllegalMove("card_covered", message, (card, pile_id, target), top)

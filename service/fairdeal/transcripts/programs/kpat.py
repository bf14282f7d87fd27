"""Reads a game saved by KPat. A save lists where cards came to lie, so the moves are worked out from that."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import repeat
from typing import NamedTuple
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from fairdeal.common.pacing import paced
from fairdeal.engine import DRAW, Card, Layout, Move, Position, Refusal, State, quoted
from fairdeal.engine.cards import RANK_NAMES, RANKS, SUIT_NAMES
from fairdeal.engine.position import FOUNDATION_OF, STOCK, TABLEAU, WASTE
from fairdeal.records import histories
from fairdeal.records.histories import Action, History, TooManyActions, UnreadableHistory
from fairdeal.transcripts.source import Source
from fairdeal.transcripts.transcript import Transcript

# A save's XML has `state`s, which hold `move`s, which hold the `card`s that changed.
_NESTING = ("kpat-game", "state", "move", "card")
_CARDS = {
    (rank_name, suit_name): rank + suit
    for rank, rank_name in zip(RANKS, RANK_NAMES, strict=True)
    for suit, suit_name in SUIT_NAMES.items()
}


class Place(NamedTuple):
    pile: str
    height: int
    """How many cards lie below this place in its pile."""


class Change(NamedTuple):
    """One `state` element of a save: the new place of each card that changed."""

    line: int
    places: dict[Card, Place]


class Save(ContentHandler):
    """The constructor parses a save, and keeps its states up to the `current` one. Later states were undone."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.game_type, self.changes = "", list[Change]()
        self._depth, self._place, self._is_current, self._is_undone = 0, Place("", 0), False, False
        self._turns = paced(repeat(None))
        # XML allows nothing before its declaration, so blank lines are cut off, and counted.
        xml = text.lstrip()
        self._lines_cut = text.count("\n", 0, len(text) - len(xml))
        self._parser = create_parser(forbid_dtd=True)
        self._parser.setContentHandler(self)
        try:
            self._parser.feed(xml)
            self._parser.close()
        except DefusedXmlException:
            raise UnreadableHistory("This XML has a DOCTYPE or entities, which KPat's saves never do.") from None
        except SAXParseException as error:
            line = (error.getLineNumber() or 1) + self._lines_cut
            raise UnreadableHistory(f"The XML breaks: {error.getMessage()}.", line=line) from None

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        next(self._turns)
        line = self._parser.getLineNumber() + self._lines_cut
        if self._depth == len(_NESTING) or name != _NESTING[self._depth]:
            raise UnreadableHistory(f"This XML is no KPat save: it has {quoted(name)} out of place.", line=line)
        self._depth += 1
        self._is_undone |= name == "state" and self._is_current
        if name == "kpat-game":
            self.game_type = attrs.get("game-type", "")
        elif self._is_undone:
            return
        elif name == "state":
            self._is_current = attrs.get("current") == "true"
            self.changes.append(Change(line, {}))
            if len(self.changes) > histories.MAX_ACTIONS + 1:
                raise TooManyActions
        elif name == "move":
            if not re.fullmatch("[0-9]{1,2}", position := attrs.get("position", "")):
                raise UnreadableHistory(f"{quoted(position)} is not a position in a pile.", line=line)
            self._place = Place(attrs.get("pile", ""), int(position))
        else:
            self._add_card(attrs.get("rank", ""), attrs.get("suit", ""), line)

    def endElement(self, name: str) -> None:  # noqa: N802
        self._depth -= 1

    def _add_card(self, rank: str, suit: str, line: int) -> None:
        if (card := _CARDS.get((rank, suit))) is None:
            raise UnreadableHistory(f"The {quoted(rank)} of {quoted(suit)} is not a card.", line=line)
        self.changes[-1].places[card] = self._place
        self._place = Place(self._place.pile, self._place.height + 1)


class _Game(NamedTuple):
    options: dict[str, bool]
    piles: dict[str, str]
    """Our name for each of KPat's piles. A foundation is unnamed until its first card shows its suit."""


def _columns(prefix: str) -> dict[str, str]:
    return {f"{prefix}{index}": column for index, column in enumerate(TABLEAU)}


_GAMES = {
    "golf": _Game({"queens_on_kings": True}, {**_columns("stack"), "talon": STOCK, "waste": WASTE}),
    "yukon": _Game({"auto_aces": False}, {**_columns("store"), **{f"target{index}": "" for index in range(4)}}),
}
_XML = re.compile(r"\s*+<(?:\?xml|!DOCTYPE|kpat-game|dealer\b)")


def read(source: Source) -> History | None:
    if not _XML.match(source.text):
        return None
    if re.search(r"<dealer\b", source.text):
        message = "This is KPat's older kind of save, which holds no moves. Open it in KPat and save it as .kpat, or "
        message += 'give its number: "Variant: golf" and "KPat: 24" on two lines make a history.'
        raise UnreadableHistory(message)
    save = Save(source.text)
    if (game := _GAMES.get(save.game_type)) is None:
        message = f"This is a KPat save of {quoted(save.game_type)}. Only {' and '.join(_GAMES)} can be read."
        raise UnreadableHistory(message, "variant")
    if not save.changes:
        raise UnreadableHistory("This KPat save holds no state, and so no deal.", "deal")
    changes = list(_with_our_piles(save, dict(game.piles)))
    dealt = changes[0]
    rules, deal = histories.read_setup(save.game_type, game.options, {"layout": _layout(dealt)}, {"deal": dealt.line})
    return Transcript(rules, deal, histories.within_limit(_actions(State.deal(rules, deal), changes)))


def _with_our_piles(save: Save, names: dict[str, str]) -> Iterator[Change]:
    for line, places in paced(save.changes):
        for card, (pile, _) in places.items():
            if pile not in names:
                raise UnreadableHistory(f"KPat's {save.game_type} has no pile {quoted(pile)}.", line=line)
            names[pile] = names[pile] or FOUNDATION_OF[card[1]]
        yield Change(line, {card: Place(names[pile], height) for card, (pile, height) in places.items()})


def _layout(dealt: Change) -> Layout:
    layout: Layout = {}
    for card in sorted(dealt.places, key=dealt.places.__getitem__):
        layout.setdefault(dealt.places[card].pile, []).append(card)
    if waste := layout.pop(WASTE, None):
        layout.setdefault(STOCK, []).extend(reversed(waste))
    return layout


def _actions(state: State, changes: list[Change]) -> Iterator[Action]:
    """Yield the moves that lead through the saved states, stopping after the first illegal one.

    A saved state nearly always holds one move, but may hold any number.
    """
    saved: dict[Card, Place] = {}
    for line, places in paced(changes):
        # Once Golf is won, KPat tidies the rest of the stock onto the waste.
        if state.status == "won" and all(place.pile == WASTE for place in places.values()):
            continue
        saved |= places
        for _ in places:
            if not (moves := _moves_towards(state.position, places)):
                break
            move, after = _first_legal(state, moves)
            yield Action(move, line)
            if after is None:
                return
            state = after
        if astray := [card for card, place in _places(state.position).items() if place != saved[card]]:
            detail = f"No move leaves {astray[0]} where this state has it: a card travels with all that lies on it."
            yield Action("", line, Refusal("illegal_move", detail))
            return


def _moves_towards(position: Position, places: Mapping[Card, Place]) -> list[str]:
    """Return a move for each card that `places` puts in another pile, at the height that is next to be filled there."""
    now = _places(position)
    moves = [
        Move(card, now[card].pile, pile)
        for card, (pile, height) in places.items()
        if now[card].pile != pile and height == sum(map(len, position[pile]))
    ]
    return [str(DRAW if (move.source, move.target) == (STOCK, WASTE) else move) for move in moves]


def _first_legal(state: State, moves: list[str]) -> tuple[str, State | None]:
    for move in moves:
        with suppress(Refusal):
            return move, state.move(move)
    return moves[0], None


def _places(position: Position) -> dict[Card, Place]:
    return {card: Place(pile, height) for pile, (down, up) in position.items() for height, card in enumerate(down + up)}

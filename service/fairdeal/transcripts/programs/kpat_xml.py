"""The XML of a KPat save: `state`s, which hold `move`s, which hold the `card`s that changed."""

import re
from itertools import repeat
from typing import NamedTuple
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from fairdeal.common.pacing import paced
from fairdeal.engine import Card
from fairdeal.engine.cards import RANK_NAMES, RANKS, SUIT_NAMES
from fairdeal.engine.errors import quoted
from fairdeal.records.histories import MAX_ACTIONS, TooManyActions, UnreadableHistory

_NESTING = ("kpat-game", "state", "move", "card")
_CARDS = {
    (rank_name, suit_name): rank + suit
    for rank, rank_name in zip(RANKS, RANK_NAMES, strict=True)
    for suit, suit_name in SUIT_NAMES.items()
}


class Place(NamedTuple):
    pile: str
    height: int
    """How many cards lie under it."""


class Change(NamedTuple):
    """A `state`: where the cards that it names now lie."""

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
            if len(self.changes) > MAX_ACTIONS + 1:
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

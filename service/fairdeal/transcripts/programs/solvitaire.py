"""Reads a deal in the JSON format of the solver Solvitaire. The file names no variant, so a deal with a stock is Golf.

Solvitaire's Golf lets a queen go on a king.
"""

from fairdeal.engine import quoted
from fairdeal.engine.cards import DECK, RANK
from fairdeal.engine.position import STOCK, TABLEAU
from fairdeal.records.histories import History, UnreadableHistory, read_setup
from fairdeal.transcripts.source import Source
from fairdeal.transcripts.transcript import Transcript

_COLUMNS, _HOLE = "tableau piles", "hole"
_BY_NUMBER = {f"{RANK[card]}{suit}": card[0] + suit for card in DECK for suit in (card[1], card[1].lower())}
_LONGEST_PILE = 52


def read(source: Source) -> History | None:
    document = source.document
    if not isinstance(document, dict) or _COLUMNS not in document:
        return None
    for name, cards in document.items():
        if name not in (_COLUMNS, _HOLE, STOCK) and cards not in ([], [[]] * 4):
            raise UnreadableHistory(f"This has cards under {quoted(name)}, so it is no deal of Golf or Yukon.", name)
    columns = document[_COLUMNS]
    if not isinstance(columns, list) or len(columns) != len(TABLEAU):
        raise UnreadableHistory(f"Golf and Yukon have a list of {len(TABLEAU)} {_COLUMNS}.", _COLUMNS)
    layout = dict(zip(TABLEAU, columns, strict=True))
    if is_golf := bool(document.get(STOCK) or document.get(_HOLE)):
        if not isinstance(document.get(STOCK), list) or _HOLE not in document:
            raise UnreadableHistory("A deal of Golf has a list as its stock, and a card as its hole.", "deal")
        layout[STOCK] = [*document[STOCK], document[_HOLE]]
    deal = {"layout": {pile: _with_letters(cards) for pile, cards in layout.items()}}
    setup = read_setup("golf", {"queens_on_kings": True}, deal) if is_golf else read_setup("yukon", None, deal)
    return Transcript(*setup, actions=())


def _with_letters(cards: object) -> object:
    """Respell Solvitaire's numeric ranks, such as 1 and 13, as letters. `read_deal` refuses an invalid pile."""
    if not isinstance(cards, list) or len(cards) > _LONGEST_PILE:
        return cards
    return [_BY_NUMBER.get(card, card) if isinstance(card, str) else card for card in cards]

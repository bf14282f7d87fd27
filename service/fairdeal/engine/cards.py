"""Cards. A card is its two-letter name, such as `TH` for the ten of hearts."""

import re
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

ACE, QUEEN, KING = 1, 12, 13
RANK: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_SUIT_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS")

# A typed card, such as `TH` or `10♥`. Phones may add a Unicode variation selector after the suit symbol.
CARD_PATTERN = "(?:10|[a2-9tjqk])[cdhs♣♧♦♢♥♡♠♤][\ufe0e\ufe0f]?"
_TYPED_CARD = re.compile(CARD_PATTERN, re.IGNORECASE | re.ASCII)


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def a_rank(rank: int) -> str:
    """Return a rank's name with its article, for messages: `an ace`, `a nine`."""
    name = RANK_NAMES[rank - 1]
    return f"an {name}" if name[0] in "ae" else f"a {name}"


def read_card(text: str) -> Card | None:
    """Parse a typed card into its two-letter name, or return None.

    >>> read_card("10♥")
    'TH'
    """
    if not _TYPED_CARD.fullmatch(text):
        return None
    return text.upper().replace("10", "T").translate(_SUIT_SYMBOLS)[:2]

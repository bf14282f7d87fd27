"""Validates deals and lays out their cards.

A deal must give the same cards in every release, so no shuffle may change.
"""

import hashlib
import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypedDict

from fairdeal.engine.cards import DECK, RANKS, Card, read_card
from fairdeal.engine.errors import InvalidSetup, quoted
from fairdeal.engine.position import STOCK
from fairdeal.engine.rules import Rules
from fairdeal.engine.seed_text import FORBIDDEN, normalised

Layout: TypeAlias = dict[str, list[Card]]

MAX_SEED_LENGTH = 128
_SALT = re.compile("[A-Za-z0-9_:-]{1,160}")
_MAX_JSON_INTEGER = 2**53
_FIRST_MERSENNE_GAME = 32000
_MAX_PYSOL_DIGITS = 20
_MAX_MICROSOFT = 2**33 - 1
_MAX_KPAT = 2**31 - 1
# PySolFC ignores separators anywhere in a game number. Here one must be followed by three digits or more, so that a
# spreadsheet's 24.0 is not read as game 240.
_TYPED_PYSOL = re.compile(
    r"#? ?(?P<microsoft>ms)?(?P<digits>\d++(?:[-–_., \xa0\u202f]\d{3,}+)*+)", re.IGNORECASE | re.ASCII
)


class Reshuffled(TypedDict):
    """A deal with the face-up cards of `seed`, whose face-down cards are reshuffled according to `seed` and `salt`."""

    seed: str
    salt: str


class Deal(TypedDict, total=False):
    """A deal, with exactly one of these keys.

    Released verifiers know no others, so other kinds are stored as a layout.
    """

    seed: str
    pysol: str
    layout: Layout
    reshuffled: Reshuffled


def read_deal(rules: Rules, raw: object) -> Deal:
    """Validate an untrusted deal, and return it in the canonical form that is stored and hashed. Raises InvalidSetup.

    >>> from fairdeal.engine import rules_for
    >>> read_deal(rules_for("golf"), {"pysol": "#00024"})
    {'pysol': '24'}
    """
    given = {key: value for key, value in raw.items() if value is not None} if isinstance(raw, Mapping) else {}
    needs = {"pysol": rules.pysol_order, "kpat": rules.kpat_order, "reshuffled": rules.face_down}
    match list(given):
        case [kind] if needs.get(kind) == ():
            raise InvalidSetup(f"deal.{kind}", f"{rules.name} has no {kind} deals. Give a seed or a layout.")
        case ["seed"]:
            return {"seed": _read_seed(given["seed"])}
        case ["pysol"]:
            return _read_pysol(rules, given["pysol"])
        case ["kpat"]:
            return {"layout": _read_kpat(rules, given["kpat"])}
        case ["layout"]:
            return {"layout": _read_layout(rules, given["layout"])}
        case ["reshuffled"]:
            return {"reshuffled": _read_reshuffled(given["reshuffled"])}
    raise InvalidSetup("deal", "A deal is an object with exactly one of seed, pysol, kpat, layout and reshuffled.")


def lay_out(rules: Rules, deal: Deal) -> Layout:
    """Return each pile's cards, bottom to top, for a validated deal, before any card is turned or moved."""
    if "layout" in deal:
        return deal["layout"]
    if "seed" in deal:
        return _dealt(rules, _seeded_deck(deal["seed"]), rules.seed_order)
    if "reshuffled" in deal:
        return _dealt(rules, _reshuffled_deck(rules, **deal["reshuffled"]), rules.seed_order)
    number = int(deal["pysol"])
    deck = _microsoft_deck(number) if number < _FIRST_MERSENNE_GAME else _mersenne_deck(number)
    return _dealt(rules, deck, rules.pysol_order)


def _dealt(rules: Rules, deck: Sequence[Card], order: Sequence[str]) -> Layout:
    layout: Layout = {pile: [] for pile in rules.seed_order}
    for card, pile in zip(deck, order, strict=True):
        layout[pile].append(card)
    if STOCK in layout:
        layout[STOCK].reverse()  # The stock is the rest of the deck, with the next card on top.
    return layout


def _seeded_deck(seed: str) -> list[Card]:
    return _sorted_by_hash(DECK, f"fairdeal-1:{seed}")


def _reshuffled_deck(rules: Rules, seed: str, salt: str) -> list[Card]:
    deck = _seeded_deck(seed)
    hidden = _sorted_by_hash([deck[place] for place in rules.face_down], f"fairdeal-reshuffle-1:{seed}:{salt}")
    for place, card in zip(rules.face_down, hidden, strict=True):
        deck[place] = card
    return deck


def _sorted_by_hash(cards: Sequence[Card], prefix: str) -> list[Card]:
    return sorted(cards, key=lambda card: hashlib.sha256(f"{prefix}:{card}".encode()).digest())


def _microsoft_deck(number: int) -> list[Card]:
    """Shuffle a deck as Microsoft FreeCell does, with PySolFC's extension for game numbers of 2^31 and more."""
    swaps, x = [], number
    for size in range(52, 1, -1):
        x = (214013 * x + 2531011) % 2**32
        drawn = (x >> 16) + 1 if number >= 2**32 else (x >> 16) % 2**15 + (2**15 if number >= 2**31 else 0)
        swaps.append(drawn % size)
    return _shuffled(list(DECK), swaps)


def _mersenne_deck(number: int) -> list[Card]:
    generator = random.Random(number)
    swaps = [int(generator.random() * size) for size in range(52, 1, -1)]
    return _shuffled([rank + suit for suit in "CSHD" for rank in RANKS], swaps)


def _shuffled(deck: list[Card], swaps: Sequence[int]) -> list[Card]:
    for i, j in zip(range(51, 0, -1), swaps, strict=True):
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def _read_text(field: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if type(value) is int and abs(value) < _MAX_JSON_INTEGER:
        return str(value)
    raise InvalidSetup(f"deal.{field}", f"Give {field} as a string, or as an integer below 2^53.")


def _read_reshuffled(value: object) -> Reshuffled:
    if not isinstance(value, Mapping) or value.keys() != {"seed", "salt"}:
        raise InvalidSetup("deal.reshuffled", "A reshuffled deal is an object with a seed and a salt.")
    if not isinstance(salt := value["salt"], str) or not _SALT.fullmatch(salt):
        raise InvalidSetup("deal.reshuffled.salt", "A salt is 1 to 160 of A to Z, a to z, 0 to 9, _, - and :.")
    return {"seed": _read_seed(value["seed"], "reshuffled.seed"), "salt": salt}


def _read_seed(value: object, field: str = "seed") -> str:
    seed = _read_text(field, value)
    # Skip normalising a seed that is sure to be too long: NFC shrinks text at most fourfold, and is slow on many
    # accents.
    if len(seed) <= 4 * MAX_SEED_LENGTH:
        seed = normalised(seed)
    if not 1 <= len(seed) <= MAX_SEED_LENGTH:
        raise InvalidSetup(f"deal.{field}", f"A seed has 1 to {MAX_SEED_LENGTH} characters.")
    if forbidden := FORBIDDEN.search(seed):
        raise InvalidSetup(f"deal.{field}", f"A seed is printable text, and U+{ord(forbidden[0]):04X} is not.")
    return seed


def _read_pysol(rules: Rules, value: object) -> Deal:
    typed = _TYPED_PYSOL.fullmatch(_read_text("pysol", value))
    digits = re.sub(r"\D", "", typed["digits"]) if typed else ""
    if not typed or len(digits) > _MAX_PYSOL_DIGITS or (number := int(digits)) == 0:
        raise InvalidSetup("deal.pysol", f"A PySolFC game number has 1 to {_MAX_PYSOL_DIGITS} digits, and is not 0.")
    if not typed["microsoft"] or number < _FIRST_MERSENNE_GAME:
        return {"pysol": str(number)}
    if number > _MAX_MICROSOFT:
        raise InvalidSetup("deal.pysol", f"After ms, a PySolFC game number is at most {_MAX_MICROSOFT}.")
    return {"layout": _dealt(rules, _microsoft_deck(number), rules.pysol_order)}


def _read_kpat(rules: Rules, value: object) -> Layout:
    digits = _read_text("kpat", value)
    if not re.fullmatch("[0-9]{1,10}", digits) or not 1 <= int(digits) <= _MAX_KPAT:
        raise InvalidSetup("deal.kpat", f"A KPat deal number is 1 to {_MAX_KPAT}, in digits alone.")
    return _dealt(rules, _microsoft_deck(int(digits)), rules.kpat_order)


def _read_layout(rules: Rules, value: object) -> Layout:
    if not isinstance(value, Mapping):
        raise InvalidSetup("deal.layout", "A layout is an object with a list of cards for each pile.")
    sizes = Counter(rules.seed_order)
    for pile, cards in value.items():
        if pile not in sizes and cards is not None:
            raise InvalidSetup(f"deal.layout.{pile}", f"A {rules.name} layout has no pile {quoted(pile)}.")
    layout = {pile: _read_pile(pile, value.get(pile), size) for pile, size in sizes.items()}
    counts = Counter(card for cards in layout.values() for card in cards)
    if missing := [card for card in DECK if card not in counts]:
        repeated = [card for card in DECK if counts[card] > 1]
        message = f"The layout repeats {', '.join(repeated)} and lacks {', '.join(missing)}."
        raise InvalidSetup("deal.layout", message)
    return layout


def _read_pile(pile: str, value: object, size: int) -> list[Card]:
    field = f"deal.layout.{pile}"
    if not isinstance(value, list | tuple):
        raise InvalidSetup(field, f"The layout needs a list of {size} cards for {pile}.")
    if len(value) != size:
        raise InvalidSetup(field, f"{pile} holds {len(value)} cards, and needs {size}.")
    cards = []
    for typed in value:
        if not isinstance(typed, str):
            raise InvalidSetup(field, f'{pile} holds something that is not a card, such as "TH".')
        if (card := read_card(typed.strip())) is None:
            raise InvalidSetup(field, f"{quoted(typed)} in {pile} is not a card.")
        cards.append(card)
    return cards

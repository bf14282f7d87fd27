"""Moves as people type them. Output is always `CARD-PILE` or `draw`."""

import re
from functools import lru_cache

from fairdeal.engine.cards import CARD_PATTERN, Card, read_card
from fairdeal.engine.errors import IllegalMove, Params, Refusal, quoted
from fairdeal.engine.position import DRAW, FOUNDATION_OF, PILE_KINDS, WASTE, Move, Position
from fairdeal.engine.rules import Rules, require_uncovered, visible_pile

DRAW_PATTERN = "draw|deal|d"
PILE_PATTERN = "t?[1-7]|foundations?|f[cdhs]?|waste|w|stock"
# What may stand between a card and its destination: hyphens, dashes, arrows, or the words onto, to and on.
LINK_PATTERN = "[-‐‑‒–—―−=]{0,2}>|[-‐‑‒–—―−]{1,2}|[→⇒⟶➔➜➝➡⮕🡪][\ufe0e\ufe0f]?|onto|to|on"

TYPED_MOVE = re.compile(
    f"(?:{DRAW_PATTERN})|(?P<card>{CARD_PATTERN})"
    f"(?: ?(?:{LINK_PATTERN})? ?(?:(?P<onto>{CARD_PATTERN})|(?P<pile>{PILE_PATTERN})))?",
    re.IGNORECASE | re.ASCII,
)


def read_move(rules: Rules, position: Position, text: str) -> Move:
    """Parse typed text into a Move in this position, or raise a Refusal. `Rules.play` decides whether it is legal.

    >>> from fairdeal.engine import State, rules_for
    >>> state = State.deal(rules_for("golf"), {"seed": "hello"})
    >>> str(read_move(state.rules, state.position, "10♥ → w"))
    'TH-waste'
    """
    card, target, onto = parse_move(" ".join(text.split()))
    if card is None:
        return DRAW
    if target:
        return Move(card, rules.source_of(position, card, target), target)
    source = rules.source_of(position, card)
    if onto:
        move = Move(card, source, visible_pile(position, onto))
        _require_open_target(rules, position, move, onto)
        return move
    return _only_move(rules, position, card, source)


@lru_cache(maxsize=1024)  # Logs repeat the same few hundred moves.
def parse_move(text: str) -> tuple[Card | None, str | None, Card | None]:
    """Parse text into (card, target pile, target card), with None for each part not given. A draw has none of them."""
    typed = TYPED_MOVE.fullmatch(text)
    if typed is None:
        message = f"{quoted(text)} is not a move. Write a card and a pile, such as 8H-t3, or draw."
        raise Refusal("unreadable_move", message)
    card = read_card(typed["card"] or "")
    return card, card and typed["pile"] and _pile_id(typed["pile"].lower(), card), read_card(typed["onto"] or "")


def _pile_id(typed: str, card: Card) -> str:
    if typed in PILE_KINDS:
        return typed
    if typed.isdigit():
        return f"t{typed}"
    return WASTE if typed == "w" else FOUNDATION_OF[card[1]]


def _require_open_target(rules: Rules, position: Position, move: Move, onto: Card) -> None:
    """Raise IllegalMove if the target card `onto` is covered. A `wrong_pile` fault takes precedence; others do not."""
    try:
        rules.check(position, move)
    except IllegalMove as refusal:
        if refusal.reason == "wrong_pile":
            raise
    require_uncovered(position, onto, move.target)


def _only_move(rules: Rules, position: Position, card: Card, source: str) -> Move:
    moves = [move for move in rules.legal_moves(position) if move.card == card]
    # Empty columns are all alike, so only the leftmost counts.
    spare = [move for move in moves if PILE_KINDS[move.target] == "tableau" and not position[move.target].up][1:]
    moves = [move for move in moves if move not in spare]
    if not moves:
        rules.explain_no_move(position, card, source)
    if len(moves) > 1:
        choices = tuple(map(str, moves))
        message = f"{card} has more than one move. Choose {' or '.join(choices)}."
        raise Refusal("ambiguous_move", message, Params(card, source, choices=choices))
    return moves[0]

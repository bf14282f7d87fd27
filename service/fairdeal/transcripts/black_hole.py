"""Reads a Golf board in black-hole-solver's format, followed by what that solver printed for it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fairdeal.engine import Layout, Refusal, lay_out
from fairdeal.engine.cards import read_card
from fairdeal.engine.errors import quoted
from fairdeal.engine.position import STOCK, TABLEAU, WASTE
from fairdeal.records.findings import Finding
from fairdeal.records.histories import Action, History, UnreadableHistory, read_setup, within_limit
from fairdeal.transcripts.decoding import Line
from fairdeal.transcripts.spelling import read_cards, read_options, without_comment
from fairdeal.transcripts.text_transcript import split_tag

_BOARD_TAGS = ("talon", "foundations")
_MOVE = re.compile("move a card from stack (?P<stack>[0-6]) to the foundations|deal talon")
_CARD_MOVED = re.compile("info ?: ?card moved is (?P<card>.*)")
# The solver's verdict, dividers, progress and statistics, and the boards that it can show between moves.
_REMARK = re.compile(
    "(?:solved|unsolved|intractable)!?|[-=–—]*|(?:total number of|this scan generated|at most) .*"
    r"|\[(?:start|end) board]|(?:iteration|talon|foundations)? ?:.*"
)


class _Step(NamedTuple):
    line: Line
    card: str | None = None
    """The card that the solver says it moved, as written."""


def is_talon(line: Line) -> bool:
    return split_tag(line.text)[0] == "talon"


def read_solution(lines: Sequence[Line]) -> History:
    """Read lines of which at least one `is_talon`. Above the board, only an `Options` tag counts."""
    options: dict[str, bool] = {}
    places, board, body = {}, {}, []
    for number, written in lines:
        name, value = split_tag(text := " ".join(without_comment(written).split()))
        if name == "options" and name not in places:
            options, places[name] = read_options(value, number), number
        elif name in _BOARD_TAGS and name not in board:
            board[name] = read_cards(value)
        elif board and text:
            body.append(Line(number, text))
    if len(board) < len(_BOARD_TAGS) or len(body) < len(TABLEAU):
        raise UnreadableHistory("A black-hole-solver board is Talon:, Foundations:, then seven columns.", "deal")
    layout = {STOCK: [*reversed(board["talon"]), *board["foundations"]]}
    for pile, (number, text) in zip(TABLEAU, body, strict=False):
        layout[pile], places[f"deal.layout.{pile}"] = read_cards(text.removeprefix(":")), number
    rules, deal = read_setup("golf", options, {"layout": layout}, places)
    output = [Line(number, text.lower()) for number, text in body[len(TABLEAU) :]]
    actions = within_limit(_actions(_steps(output), lay_out(rules, deal)))
    warnings = _unfinished(output, actions, rules.unplayed_score)
    return History(rules, deal, actions, tuple(warnings), options_assumed=not options)


def _steps(output: Sequence[Line]) -> list[_Step]:
    steps: list[_Step] = []
    for line in output:
        if (moved := _CARD_MOVED.fullmatch(line.text)) and steps and steps[-1].card is None:
            steps[-1] = steps[-1]._replace(card=moved["card"])
        elif not _REMARK.fullmatch(line.text):
            steps.append(_Step(line))
    return steps


def _actions(steps: Sequence[_Step], layout: Layout) -> Iterator[Action]:
    # The solver names piles and the engine names cards, so each pile is followed down from its top.
    left = {pile: list(cards) for pile, cards in layout.items()}
    left[STOCK].pop()
    for (number, text), named in steps:
        move = _MOVE.fullmatch(text)
        if move is None:
            yield Action("", number, Refusal("unreadable_move", f"{quoted(text)} is not a move of black-hole-solver."))
            continue
        pile = TABLEAU[int(move["stack"])] if move["stack"] else STOCK
        place = "the talon" if pile == STOCK else f"stack {move['stack']} ({pile})"
        if not left[pile]:
            yield Action("", number, Refusal("illegal_move", f"There is no card left in {place}."))
        elif (card := left[pile].pop()) != read_card(named or card):
            detail = f"The next card in {place} is {card}, not {quoted(str(named).upper())}."
            yield Action("", number, Refusal("illegal_move", detail))
        else:
            yield Action("draw" if pile == STOCK else f"{card}-{WASTE}", number)


def _unfinished(output: Sequence[Line], actions: Sequence[Action], cards_to_clear: int) -> Iterator[Finding]:
    left = cards_to_clear - sum(action.text != "draw" for action in actions)
    claim = next((line for line in output if line.text.startswith("solved")), None)
    if claim and left > 0:
        detail = f"The solver says that it won, but its moves leave {left} of the {cards_to_clear} cards."
        yield Finding(None, claim.number, "unfinished_solution", detail)

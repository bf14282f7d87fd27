"""Reads a Golf board in black-hole-solver's format, followed by what that solver printed for it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fairdeal.common.pacing import paced
from fairdeal.engine import Layout, Refusal, lay_out, quoted
from fairdeal.engine.cards import CARD_PATTERN, read_card
from fairdeal.engine.position import STOCK, TABLEAU, WASTE
from fairdeal.records.findings import Finding
from fairdeal.records.histories import Action, History, UnreadableHistory, read_setup, within_limit
from fairdeal.transcripts.moves import unread, unread_in_comment, unread_in_title
from fairdeal.transcripts.source import DEAL_TAGS, Line, Source, split_tag
from fairdeal.transcripts.spelling import read_cards, read_options, without_comment
from fairdeal.transcripts.transcript import Transcript

_BOARD_TAGS = {"talon", "foundations"}
# The solver's C version names the moved card on a later line. Its Perl version names the card in the move's own line,
# and may print only the card.
_MOVE = re.compile(
    f"move (?:a card|(?P<played>{CARD_PATTERN})) from stack (?P<stack>[0-6]) to (?:the foundations|foundations 0)"
    f"|deal talon(?: (?P<dealt>{CARD_PATTERN}))?",
    re.IGNORECASE,
)
_CARD_MOVED = re.compile("info ?: ?card moved is (?P<card>.*)")
# Lines to ignore: the solver's verdict, banners, dividers, progress, statistics, and boards shown between moves.
_REMARK = re.compile(
    "(?:solved|unsolved|intractable)!?|[-=–—]*|(?:total number of|this scan generated|at most) .*"
    r"|\[= (?:starting|end of) file .*|\[(?:start|end) board]|(?:iteration|talon|foundations)? ?:.*"
)


class _Step(NamedTuple):
    line: Line
    card: str | None = None
    """The card that the solver says it moved, as written."""


def read(source: Source) -> History | None:
    """Read a board and its solution, or return None if there is no `Talon:` tag.

    Above the board, only `Options:` is read.
    """
    if not source.has_tag("talon"):
        return None
    tags, body, warnings = _sort_lines(source.lines)
    if not tags.keys() >= _BOARD_TAGS or len(body) < len(TABLEAU):
        raise UnreadableHistory("A black-hole-solver board is Talon:, Foundations:, then seven columns.", "deal")
    options, places = {}, {f"deal.layout.{STOCK}": tags["talon"].number}
    if given := tags.get("options"):
        options, places["options"] = read_options(given.text, given.number), given.number
    layout = {STOCK: [*reversed(read_cards(tags["talon"].text)), *read_cards(tags["foundations"].text)]}
    for pile, (number, text) in zip(TABLEAU, body, strict=False):
        layout[pile], places[f"deal.layout.{pile}"] = read_cards(text.removeprefix(":")), number
    rules, deal = read_setup("golf", options, {"layout": layout}, places)
    output = [Line(number, text.lower()) for number, text in paced(body[len(TABLEAU) :])]
    actions = within_limit(_actions(_steps(output), lay_out(rules, deal)))
    warnings += _unfinished(output, actions, rules.unplayed_score)
    return Transcript(rules, deal, actions, tuple(warnings), options_assumed=not options)


def refuse_without_board(source: Source) -> None:
    if source.has_tag("kpat", *DEAL_TAGS):
        return
    lines = [line.text.lower() for tag, line in source.opening if not tag]
    if any(map(_MOVE.fullmatch, lines)) or ("unsolved!" in lines and all(map(_REMARK.fullmatch, lines))):
        if marred := next((line for _, line in source.opening if "talon:" in line.text.lower()), None):
            raise UnreadableHistory("Remove what stands before Talon: on this line.", "deal", marred.number)
        raise UnreadableHistory(
            "This is black-hole-solver's output without its board. Put the board, which starts with Talon:, above it.",
            "deal",
        )


def _sort_lines(lines: Sequence[Line]) -> tuple[dict[str, Line], list[Line], list[Finding]]:
    """Split the lines.

    Returns the tags by name, the other lines from the board onward, and warnings of ignored moves.
    """
    tags: dict[str, Line] = {}
    body, warnings = [], list[Finding]()
    for number, written in paced(lines):
        name, value = split_tag(text := " ".join(without_comment(written).split()))
        if in_board := not _BOARD_TAGS.isdisjoint(tags):
            warnings += unread_in_comment(number, written.partition("#")[2])
        if name in ("options", *_BOARD_TAGS) and name not in tags:
            tags[name] = Line(number, value)
        elif in_board:
            body += [Line(number, text)] if text else []
        elif _MOVE.fullmatch(text.lower()):
            warnings.append(unread(number, text, "above the board"))
        else:
            warnings += unread_in_title([Line(number, written)])
    return tags, body, warnings


def _steps(output: Sequence[Line]) -> list[_Step]:
    steps: list[_Step] = []
    if len(starts := [line for line in output if line.text.startswith("[= starting file")]) > 1:
        message = "The solution of a second board starts here. Give one board, followed by its own solution."
        raise UnreadableHistory(message, line=starts[1].number)
    for line in paced(output):
        if (moved := _CARD_MOVED.fullmatch(line.text)) and steps and steps[-1].card is None:
            steps[-1] = steps[-1]._replace(card=moved["card"])
        elif not _REMARK.fullmatch(line.text):
            steps.append(_Step(line))
    return steps


def _actions(steps: Sequence[_Step], layout: Layout) -> Iterator[Action]:
    # The solver's moves name piles, but the engine's name cards, so track the cards that are left in each pile.
    left = {pile: list(cards) for pile, cards in layout.items()}
    left[STOCK].pop()
    for (number, text), named_below in steps:
        if alone := read_card(text):
            left = {pile: cards[:-1] if cards[-1:] == [alone] else cards for pile, cards in left.items()}
            yield Action(f"{alone}-{WASTE}", number)
            continue
        if (move := _MOVE.fullmatch(text)) is None:
            yield Action("", number, Refusal("unreadable_move", f"{quoted(text)} is not a move of black-hole-solver."))
            continue
        named = move["played"] or move["dealt"] or named_below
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

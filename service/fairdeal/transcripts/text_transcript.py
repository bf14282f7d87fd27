"""Reads a text transcript: tags that name the game, then its moves."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from fairdeal.engine import EXPIRE, RESIGN, UNDO
from fairdeal.engine.cards import CARD_PATTERN
from fairdeal.engine.errors import quoted
from fairdeal.engine.notation import DRAW_PATTERN, LINK_PATTERN, PILE_PATTERN
from fairdeal.engine.position import STOCK, TABLEAU
from fairdeal.records.findings import Finding
from fairdeal.records.histories import Action, History, UnreadableHistory, read_setup, within_limit
from fairdeal.transcripts.decoding import Line
from fairdeal.transcripts.spelling import read_cards, read_options, read_seed, without_comment

_PILES = (*TABLEAU, STOCK)
# Each tag, and the field of a history that it gives.
_FIELDS = {
    "variant": "variant",
    "options": "options",
    "seed": "deal.seed",
    "pysol": "deal.pysol",
    **{pile: f"deal.layout.{pile}" for pile in _PILES},
}
_MOVES_TAGS = ("", "moves", "solution")
# `KH: t3` and `Move 1: draw` are moves gone wrong, which must fail rather than be passed over as tags.
_TAG = re.compile(
    rf"(?!{CARD_PATTERN}\b)(?P<name>t[1-7]|(?:[^\W\d]|[ -]){{1,30}}?)\s*+[:：](?P<value>.*)", re.IGNORECASE
)

_FLAGS = re.IGNORECASE | re.ASCII
_WORD_END = "(?![^ ,;])"
# This only finds where each action ends. A misspelt pile stays with its card, for the engine to refuse as a whole.
_ACTION = re.compile(
    rf"""
    \(?\d+[.)]
    | (?P<action>
        (?:{CARD_PATTERN}) [ ]? (?:{LINK_PATTERN}) [ ]? [^ ,;]*
        | (?:{CARD_PATTERN}) [ ] (?!\d+[.)]) (?:{PILE_PATTERN}|t?\d+) \.? {_WORD_END}
        | [^ ,;]+
    )
    """,
    _FLAGS | re.VERBOSE,
)
_BULLET = re.compile("[-–—*•] ")
_WELL_FORMED = re.compile(
    f"{UNDO}|{RESIGN}|{EXPIRE}|{DRAW_PATTERN}"
    f"|{CARD_PATTERN}(?: ?(?:{LINK_PATTERN})? ?(?:{CARD_PATTERN}|{PILE_PATTERN}))?",
    _FLAGS,
)
_ENOUGH_TO_TELL = 5


def split_tag(text: str) -> tuple[str, str]:
    """A line's tag in lower case, and its value. A line without one has the tag "".

    >>> split_tag("PySol : 24")
    ('pysol', '24')
    """
    tag = _TAG.fullmatch(text)
    return (tag["name"].lower(), tag["value"].strip()) if tag else ("", text)


def is_setup_tag(line: Line) -> bool:
    return split_tag(line.text)[0] in _FIELDS


def read_text(lines: Sequence[Line]) -> History:
    """Read lines of which at least one `is_setup_tag`. Those above the first are a title."""
    tags: dict[str, Line] = {}
    move_lines: list[Line] = []
    warnings = []
    for number, text in lines:
        name, value = split_tag(text)
        if name in tags:
            message = f"{name} was already given on line {tags[name].number}. A transcript holds one game."
            raise UnreadableHistory(message, _FIELDS[name], number)
        if name in _FIELDS:
            tags[name] = Line(number, value)
        elif not tags:
            _refuse_moves_in_title(Line(number, value if name in _MOVES_TAGS else text))
        elif name in _MOVES_TAGS:
            move_lines.append(Line(number, value))
        else:
            warnings.append(Finding(None, number, "unknown_tag", f"The tag {quoted(name)} is unknown, and ignored."))
    return _history(tags, move_lines, warnings)


def _history(tags: dict[str, Line], move_lines: list[Line], warnings: list[Finding]) -> History:
    if "variant" not in tags:
        raise UnreadableHistory('The transcript names no variant. Add a line such as "Variant: golf".', "variant")
    options = None
    if given := tags.get("options"):
        options = read_options(without_comment(given.text), given.number)
    places = {_FIELDS[name]: line.number for name, line in tags.items()}
    rules, deal = read_setup(without_comment(tags["variant"].text), options, _deal(tags), places)
    actions = within_limit(action for line in move_lines for action in _actions(line))
    return History(rules, deal, actions, tuple(warnings), options_assumed=not options)


def _deal(tags: dict[str, Line]) -> dict[str, object]:
    deal: dict[str, object] = {}
    if seed := tags.get("seed"):
        deal["seed"] = read_seed(seed.text, seed.number)
    if pysol := tags.get("pysol"):
        deal["pysol"] = without_comment(pysol.text.removeprefix("#"))
    if layout := {pile: read_cards(without_comment(tags[pile].text)) for pile in _PILES if pile in tags}:
        deal["layout"] = layout
    if not deal:
        message = 'The transcript names no deal. Add "Seed: …", "PySol: …", or a line for each pile, as "t1: …".'
        raise UnreadableHistory(message, "deal")
    if len(deal) > 1:
        raise UnreadableHistory(f"The transcript gives its deal as {' and as '.join(deal)}. Keep one.", "deal")
    return deal


def _actions(line: Line) -> Iterator[Action]:
    text = " ".join(without_comment(line.text).split())
    for found in _ACTION.finditer(text, pos=2 if _BULLET.match(text) else 0):
        if found["action"]:
            yield Action.typed(found["action"].removesuffix(".") or ".", line.number)


def _refuse_moves_in_title(line: Line) -> None:
    """Moves that were passed over as a title would leave a shorter game, and it might be valid."""
    words = [action.text for action in islice(_actions(line), _ENOUGH_TO_TELL)]
    if words and all(map(_WELL_FORMED.fullmatch, words)) and line.text.lower() != "deal":
        raise UnreadableHistory("These moves stand above the tags. Put the tags first.", line=line.number)

"""Splits a line of text into actions, and warns of moves in places that are not read, such as titles and comments."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from fairdeal.common.pacing import paced
from fairdeal.engine import EXPIRE, RESIGN, UNDO, quoted
from fairdeal.engine.cards import CARD_PATTERN
from fairdeal.engine.notation import LINK_PATTERN, PILE_PATTERN, TYPED_MOVE
from fairdeal.records.findings import Finding
from fairdeal.records.histories import Action
from fairdeal.transcripts.source import Line, split_tag

_FLAGS = re.IGNORECASE | re.ASCII
_WORD_END = "(?![^ ,;])"
# This pattern only finds where each action ends. A misspelt pile stays with its card, so the engine refuses both as one
# move.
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
_WELL_FORMED = re.compile(f"{UNDO}|{RESIGN}|{EXPIRE}|{TYPED_MOVE.pattern}", _FLAGS)
_NUMBER = re.compile(r"(?:move )?\(?\d+(?: ?[.):-]| ) ?", _FLAGS)
_DECORATION = str.maketrans(dict.fromkeys('#{}|"', " "))
_ENOUGH_WORDS, _ENOUGH_CHARACTERS = 5, 200


def typed_action(text: str, line: int | None = None) -> Action:
    """Make an Action from typed text. The engine needs undo, resign and expire spelt exactly, so they are respelt."""
    word = text.strip().lower()
    return Action(word if word in (UNDO, RESIGN, EXPIRE) else text, line)


def split_actions(text: str) -> Iterator[str]:
    """Yield each action in a line of text, without move numbers or a leading bullet.

    >>> list(split_actions("1. draw 2. 8H to t3, 5S"))
    ['draw', '8H to t3', '5S']
    """
    text = " ".join(text.split())
    for found in paced(_ACTION.finditer(text, pos=2 if _BULLET.match(text) else 0)):
        if found["action"]:
            yield found["action"].removesuffix(".") or "."


def is_only_moves(text: str) -> bool:
    words = list(islice(split_actions(text), _ENOUGH_WORDS))
    return bool(words) and all(map(_WELL_FORMED.fullmatch, words)) and text.lower() != "deal"


def looks_like_moves(text: str) -> bool:
    """Return whether text is only moves, or starts with a numbered move. Prose that mentions a move does not count.

    >>> [looks_like_moves(text) for text in ("KS, draw", "#2 KS forced", "as planned, then KS")]
    [True, True, False]
    """
    text = " ".join(text.lstrip()[:_ENOUGH_CHARACTERS].translate(_DECORATION).split())
    if number := _NUMBER.match(text):
        return bool(_WELL_FORMED.fullmatch(next(split_actions(text[number.end() :]), "").rstrip("!?")))
    return is_only_moves(text)


def unread(line: int, text: str, place: str) -> Finding:
    detail = f"{quoted(text.strip())} looks like a move, but stands {place}, and was not read."
    return Finding(None, line, "unread_move", detail)


def unread_in_title(lines: Iterable[Line]) -> Iterator[Finding]:
    for number, text in paced(lines):
        # A tag's short value is more likely a name than a move, as in `Player: JS`.
        value = split_tag(text)[1]
        if looks_like_moves(text) or (len(value) > len("resign") and looks_like_moves(value)):
            yield unread(number, text, "in the title")


def unread_in_comment(line: int, comment: str) -> list[Finding]:
    return [unread(line, comment, "in a comment")] if comment and looks_like_moves(comment) else []

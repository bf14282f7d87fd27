"""The text of one game's file, and the forms of it that the readers share: JSON, lines and tags."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from fairdeal.common.pacing import paced
from fairdeal.engine import quoted
from fairdeal.engine.cards import CARD_PATTERN
from fairdeal.engine.position import STOCK, TABLEAU
from fairdeal.records.histories import MAX_ACTIONS, TooManyActions, UnreadableHistory

# The characters that a spreadsheet may write for an empty row.
BLANK = ' \t\n,;"'
CODE_FENCE = re.compile("^```[a-z]*$", re.MULTILINE)  # Markdown fences, around text pasted from a chat.
PILE_TAGS = (*TABLEAU, STOCK)
DEAL_TAGS = ("seed", "pysol", *PILE_TAGS)
SETUP_TAGS = ("variant", "options", "salt", *DEAL_TAGS)

_MAX_LINES = 10 * MAX_ACTIONS
# A file's format must be evident within this many lines, which leaves room for a long title.
_OPENING_LINES = 500
# A tag is a `Name: value` line. `KH: t3` and `Move 1: draw` do not match: they are mistyped moves, which must be
# refused and not skipped as unknown tags.
_TAG = re.compile(
    rf"(?!{CARD_PATTERN}\b)(?P<name>t[1-7]|(?:[^\W\d]|[ -]){{1,30}}?)\s*+[:：](?P<value>.*)", re.IGNORECASE
)


class Line(NamedTuple):
    number: int
    text: str


def split_tag(text: str) -> tuple[str, str]:
    """Split a `Name: value` line into its lower-case name and its value. A line with no tag gives ("", line).

    >>> split_tag("PySol : 24")
    ('pysol', '24')
    """
    tag = _TAG.fullmatch(text)
    return (tag["name"].lower(), tag["value"].strip()) if tag else ("", text)


@dataclass
class Source:
    text: str
    json_error: json.JSONDecodeError | None = None
    """Why the text is not JSON. It may still be a transcript, whose title can start with a bracket."""

    @cached_property
    def document(self) -> object:
        """Parse the text as a JSON object or list, or return None. A syntax error is kept in `json_error`."""
        if not self.text.lstrip().startswith(("{", "[")):
            return None
        try:
            return json.loads(self.text, object_pairs_hook=_without_repeats)
        except json.JSONDecodeError as error:
            self.json_error = error
            return None
        except (RecursionError, ValueError):
            raise UnreadableHistory("The JSON is nested too deeply, or holds a number too long to read.") from None

    @cached_property
    def lines(self) -> list[Line]:
        """Return the non-blank lines, trimmed and numbered. A row of empty CSV cells counts as blank."""
        lines = []
        for number, line in enumerate(paced(self.text.split("\n")), start=1):
            if line.strip(BLANK):
                lines.append(Line(number, line.strip()))
                if len(lines) > _MAX_LINES:
                    raise TooManyActions
        return lines

    @cached_property
    def opening(self) -> list[tuple[str, Line]]:
        """Return (tag, line) for the first lines of the file, from which the readers detect its format."""
        return [(split_tag(line.text)[0], line) for line in paced(self.lines[:_OPENING_LINES])]

    def has_tag(self, *names: str) -> bool:
        return any(name in names for name, _ in self.opening)


def is_cut_short(error: json.JSONDecodeError) -> bool:
    """Return whether a JSON error looks like truncation: at most one unfinished token follows the error's position."""
    is_last_token = bool(re.fullmatch(r"[\w\\.+-]*", error.doc[error.pos :].strip()))
    return error.msg.startswith("Unterminated") or (error.msg != "Extra data" and is_last_token)


def describe_break(error: json.JSONDecodeError) -> str:
    if error.msg == "Extra data":
        return f"More follows the end of the JSON, at column {error.colno}."
    return f"The JSON breaks at column {error.colno}: {error.msg.removesuffix(' at')}."


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object, raising UnreadableHistory on a duplicate key.

    Parsers disagree on which duplicate counts, so one file could otherwise show two different games.
    """
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise UnreadableHistory(f"The JSON gives {quoted(name)} twice in one object.", name)
    return fields

"""From the bytes of a saved file to its lines of text."""

import encodings
import json
import re
from contextlib import suppress
from encodings.aliases import aliases
from typing import NamedTuple

from fairdeal.records.histories import MAX_ACTIONS, TooManyActions, UnreadableHistory

# All that an empty row is made of, however a spreadsheet saves it.
BLANK = ' \t\n,;"'

_MAX_LINES = 10 * MAX_ACTIONS
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
_CODE_FENCE = re.compile("^```[a-z]*$", re.MULTILINE)  # From a history pasted out of a chat.
# Looking up any other name would let a request fill Python's cache of codecs, or pick a slow one.
# UTF-16 and UTF-32 show in the bytes, and the last two are how Windows-1252 is mislabelled.
_DECLARABLE = {name for name in aliases.values() if not name.startswith("utf_")} - {"ascii", "latin_1"}


class Line(NamedTuple):
    number: int
    text: str


def decode(data: bytes, charset: str | None = None) -> str:
    """The text of a file, with every line ending in `\\n`.

    A byte-order mark or the zeros of UTF-16 decide first, then a declared charset, then UTF-8, then Windows-1252.
    """
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise UnreadableHistory("This is a workbook, document or archive. Save it as CSV or plain text.")
    text = _decode(data, charset).rstrip("\0\x1a")
    if "\0" in text:
        raise UnreadableHistory("This is not text: it holds NUL bytes. Save it as CSV or plain text, in UTF-8.")
    # Files that were joined keep a byte-order mark each.
    return _CODE_FENCE.sub("", text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"))


def filled_lines(text: str) -> list[Line]:
    """The lines that hold more than spaces and empty cells, trimmed, with their numbers in the file."""
    lines = []
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip(BLANK):
            lines.append(Line(number, line.strip()))
            if len(lines) > _MAX_LINES:
                raise TooManyActions
    return lines


def _decode(data: bytes, charset: str | None) -> str:
    evident = json.detect_encoding(data)
    if evident != "utf-8":
        try:
            return data.decode(evident)
        except UnicodeError:
            name = evident.upper().removesuffix("-SIG")
            raise UnreadableHistory(f"This starts as {name} text, but is damaged or cut short.") from None
    name = encodings.normalize_encoding((charset or "").lower())
    declared = aliases.get(name, name)
    for codec in (declared, "utf-8") if declared in _DECLARABLE else ("utf-8",):
        with suppress(UnicodeError, LookupError):
            return data.decode(codec)
    # The five bytes that Windows-1252 leaves undefined do no harm in a title, and no seed or move accepts them.
    return data.decode("cp1252", errors="surrogateescape")

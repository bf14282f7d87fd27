"""From the bytes of a saved file to its text."""

import json
import math
import re
from encodings import normalize_encoding
from encodings.aliases import aliases
from typing import Any

from charset_normalizer import from_bytes

from fairdeal.records.histories import UnreadableHistory

_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
# A pickle that starts with the program's name. Loading one would run whatever it holds.
_PYSOL_SAVE = re.compile(rb"(?:\x80[\x02-\x05].{0,16}|U[\x05\x07])PySol", re.DOTALL)
CODE_FENCE = re.compile("^```[a-z]*$", re.MULTILINE)  # From a history pasted out of a chat.
# Looking up any other name would let a request fill Python's cache of codecs, or pick a slow one.
# UTF-16 and UTF-32 show in the bytes, and the last two are how Windows-1252 is mislabelled.
_DECLARABLE = {name for name in aliases.values() if not name.startswith("utf_")} - {"ascii", "latin_1"}
# Judged by how it looks, some UTF-8 passes for Windows-1252, and its seed would deal other cards.
_NO_GUESSING: dict[str, Any] = {
    "steps": 1,
    "chunk_size": 1,
    "threshold": math.inf,
    "language_threshold": math.inf,
    "preemptive_behaviour": False,
}


def decode(data: bytes, charset: str | None = None) -> str:
    """The text of a file, with every line ending in `\\n`: Unicode if it can be, else `charset` or Windows-1252."""
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise UnreadableHistory("This is a workbook, document or archive. Save it as CSV or plain text.")
    if _PYSOL_SAVE.match(data):
        raise UnreadableHistory(
            "This is a PySolFC save, which is never opened, as it could run code. Give the game's number instead: "
            '"Variant: yukon" and "PySol: 24" on two lines make a history.'
        )
    name = normalize_encoding((charset or "").lower())
    evident, declared = json.detect_encoding(data), {aliases.get(name, name)} & _DECLARABLE
    encodings = (
        [evident, *(declared or ("cp1252", "latin_1"))] if evident == "utf-8" else [evident.removesuffix("-sig")]
    )
    found = from_bytes(data, cp_isolation=encodings, **_NO_GUESSING).best()
    text = str(found).rstrip("\0\x1a")
    if found is None or "\0" in text:
        raise UnreadableHistory("This is not text, or is damaged or cut short. Save it as CSV or plain text, in UTF-8.")
    # Files that were joined keep a byte-order mark each.
    return CODE_FENCE.sub("", text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"))

"""Reads a history in any of its forms, which are told apart by content: names and media types often lie."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from charset_normalizer import from_bytes

from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.transcripts import csv_transcript, json_history, json_lines, text_transcript
from fairdeal.transcripts.programs import black_hole, kpat, pysol_board, solve_output, solvitaire
from fairdeal.transcripts.source import CODE_FENCE, Source, describe_break, is_cut_short

# Readers are tried in order until one returns a history. A reader returns None for text in another format, and raises
# UnreadableHistory for broken text in its own format.
_READERS: Sequence[Callable[[Source], History | None]] = (
    json_lines.refuse,
    solvitaire.read,
    solve_output.read_json,
    json_history.read,
    kpat.read,
    csv_transcript.read,
    black_hole.read,
    pysol_board.read,
    black_hole.refuse_without_board,
    text_transcript.read,
    solve_output.read_text,
    csv_transcript.refuse_incomplete,
)
_JSON_OBJECT = re.compile(r'(?m)^\{\s*+"')
_MOST_WARNINGS = 200
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
# A PySolFC save is a pickle that starts with the program's name. It is never loaded, since a pickle can run code.
_PYSOL_SAVE = re.compile(rb"(?:\x80[\x02-\x05].{0,16}|U[\x05\x07])PySol", re.DOTALL)
# Make charset_normalizer take the first encoding that decodes. Its heuristics mistake some UTF-8 for Windows-1252,
# which would change a seed and so deal other cards.
_NO_GUESSING: dict[str, Any] = {"steps": 1, "chunk_size": 1, "threshold": math.inf, "preemptive_behaviour": False}


def read_history(data: bytes, charset: str | None = None) -> History:
    """Read a saved file or a request's body, or raise UnreadableHistory. `charset` is what its sender claims.

    >>> [action.text for action in read_history(b"Variant: golf\\nSeed: hello\\n1. draw 2. 2H w").actions]
    ['draw', '2H w']
    """
    return read_game(decode(data, charset))


def decode(data: bytes, charset: str | None = None) -> str:
    """Decode a file as Unicode if possible, or else as `charset` or Windows-1252, and normalise its line endings.

    Raises UnreadableHistory if the file is not plain text.
    """
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise UnreadableHistory("This is a workbook, document or archive. Unpack it, or save it as CSV or plain text.")
    if _PYSOL_SAVE.match(data):
        raise UnreadableHistory(
            "This is a PySolFC save, which is never opened, as it could run code. Give the game's number instead: "
            '"Variant: yukon" and "PySol: 24" on two lines make a history.'
        )
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", charset or "cp1252"], **_NO_GUESSING).best()
    text = str(found).rstrip("\0\x1a")
    if found is None or "\0" in text or text.startswith("ï»¿"):  # That is UTF-8's byte-order mark, misread.
        raise UnreadableHistory("This is not text, or is damaged or cut short. Save it as CSV or plain text, in UTF-8.")
    # Remove every byte-order mark: concatenated files have one each.
    return CODE_FENCE.sub("", text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"))


def split_games(data: bytes) -> list[str]:
    """Return the text of each game in a file. Only `fairdeal solve --json` writes several games to one file."""
    source = Source(decode(data))
    return [line.text for line in source.lines] if solve_output.holds_several(source) else [source.text]


def read_game(text: str) -> History:
    if not text.strip():
        raise UnreadableHistory("There is nothing to read: the history is empty.")
    source = Source(text)
    for read in _READERS:
        if history := read(source):
            return _with_few_warnings(history)
    if error := source.json_error:
        cut_short = "The JSON is cut short. Download or copy the whole file again."
        raise UnreadableHistory(cut_short if is_cut_short(error) else describe_break(error), line=error.lineno)
    if start := _JSON_OBJECT.search(text):
        line = text.count("\n", 0, start.start()) + 1
        raise UnreadableHistory("JSON starts here. Remove the text above it.", line=line)
    raise UnreadableHistory(
        'This is not a history. JSON starts with "{", text has tags such as "Variant: golf" and "Seed: hello", '
        "and CSV has a header with the columns variant, deal and action. KPat's saves can be read too."
    )


def _with_few_warnings(history: History) -> History:
    if len(history.warnings) <= _MOST_WARNINGS:
        return history
    *kept, last = history.warnings[:_MOST_WARNINGS]
    detail = f"{last.detail} The file has {len(history.warnings) - _MOST_WARNINGS:,} more warnings."
    return replace(history, warnings=(*kept, last._replace(detail=detail)))

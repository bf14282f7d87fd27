"""Reads a history in any of its forms, which are told apart by content: names and media types often lie."""

import json
from collections import Counter
from typing import Any

from fairdeal.engine.errors import quoted
from fairdeal.records.histories import History, UnreadableHistory, history_from_json
from fairdeal.transcripts.black_hole import is_talon, read_solution
from fairdeal.transcripts.csv_transcript import find_header, read_csv
from fairdeal.transcripts.decoding import decode, filled_lines
from fairdeal.transcripts.text_transcript import is_setup_tag, read_text

# How far a title may run before something shows the form of the file.
_OPENING_LINES = 500


def read_history(data: bytes, charset: str | None = None) -> History:
    """Read a saved file or a request's body, or raise UnreadableHistory. `charset` is what its sender claims.

    >>> [action.text for action in read_history(b"Variant: golf\\nSeed: hello\\n1. draw 2. 2H w").actions]
    ['draw', '2H w']
    """
    text = decode(data, charset)
    if not text.strip():
        raise UnreadableHistory("There is nothing to read: the history is empty.")
    complaint = UnreadableHistory(
        'This is not a history. JSON starts with "{", text has tags such as "Variant: golf" and "Seed: hello", '
        "and CSV has a header with the columns variant, deal and action."
    )
    if text.lstrip().startswith(("{", "[")):
        try:
            return history_from_json(_parse_json(text))
        except json.JSONDecodeError as error:  # A title may start with a bracket too.
            complaint = UnreadableHistory(f"The JSON breaks at column {error.colno}: {error.msg}.", line=error.lineno)
    if history := _read_transcript(text):
        return history
    raise complaint


def _read_transcript(text: str) -> History | None:
    lines = filled_lines(text)
    opening = lines[:_OPENING_LINES]
    # A seed or a comment may hold any words, even those of a header.
    untagged = [line for line in opening if not is_setup_tag(line)]
    header = find_header((line for line in untagged if not line.text.startswith("# ")), text)
    if header and not header.missing:
        return read_csv(header, text)
    if any(map(is_talon, untagged)):
        return read_solution(lines)
    if len(untagged) < len(opening):
        return read_text(lines)
    return read_csv(header, text) if header else None


def _parse_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError:
        raise
    except (RecursionError, ValueError):
        raise UnreadableHistory("The JSON is nested too deeply, or holds a number too long to read.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Parsers disagree on which of two equal names counts, so one file could show two games."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise UnreadableHistory(f"The JSON gives {quoted(name)} twice in one object.", name)
    return fields

"""Reads JSON Lines files (bundles, proofs and exports) one line at a time, so that a long file needs no more memory."""

import io
import json
import re
from collections.abc import Iterator

from fairdeal.engine import Refusal
from fairdeal.records.histories import MAX_FILE_BYTES, UnreadableHistory, require_within_size
from fairdeal.records.proofs.bundles import BundleCheck
from fairdeal.records.proofs.checking import Check, Line
from fairdeal.records.proofs.exports import ExportCheck
from fairdeal.records.proofs.places import PlaceCheck
from fairdeal.records.proofs.whole_tables import TableCheck
from fairdeal.transcripts.source import CODE_FENCE, Source, describe_break, is_cut_short

OPENING_BYTES = 2**16

_CHECKS: dict[str | None, type[Check]] = {"bundle": BundleCheck, "table": TableCheck, "place": PlaceCheck}
_FORMAT = re.compile(r'"format"\s*:\s*"fairdeal-(bundle|table|place)/')
_EXPORT = re.compile(r'(?:^|[\r\n])[ \t\[]*+\{\s*+"player"\s*+:\s*+\{')
_START_OF_JSON = re.compile(r"(?:^|[\r\n])[ \t]*[\[{]")
_ARRAY = re.compile(r"\s*\[\s*(?:\{|$)")


def check_for(opening: str) -> type[Check] | None:
    """Return the Check class for a file that starts with `opening`, or None.

    The format is recognised even below a title or inside a JSON array, so that the check can explain that mistake.
    """
    if (named := _FORMAT.search(opening)) and _START_OF_JSON.search(opening, 0, named.start()):
        return _CHECKS[named[1]]
    return ExportCheck if _EXPORT.search(opening) else None


def refuse(source: Source) -> None:
    """Raise UnreadableHistory if the text is a file of many games. Used where a single game is expected."""
    if check := check_for(source.text[:OPENING_BYTES]):
        raise UnreadableHistory(f"This {check.noun} holds many games. Give it to `fairdeal verify`, as it was saved.")


def opening_of(file: io.BufferedReader) -> str:
    return (start := file.peek()).decode(json.detect_encoding(start), "replace")


def read_lines(file: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Yield (line number, text) for each line but blanks and code fences.

    Raises UnreadableHistory if a line is too long or cannot be decoded.
    """
    try:
        with io.TextIOWrapper(file, json.detect_encoding(file.peek())) as text:
            for number, line in enumerate(iter(lambda: text.readline(MAX_FILE_BYTES + 1), ""), start=1):
                require_within_size(len(line), number)
                if not line.isspace() and not CODE_FENCE.match(line):
                    yield number, line
    except UnicodeDecodeError:
        raise UnreadableHistory("This is not UTF-8, or is damaged or cut short. Download it again.") from None


def parse_line(number: int, text: str) -> Line:
    try:
        document = (source := Source(text)).document
    except UnreadableHistory as error:
        return Line(number, {}, Refusal("broken_chain", str(error)))
    if isinstance(document, dict):
        return Line(number, document)
    if _ARRAY.match(text):
        remedy = "If the lines have been put in a JSON array, `jq -c '.[]'` undoes that."
    elif not text.endswith("\n"):
        return Line(number, {}, Refusal("missing_game", "The file is cut short in this line."))
    elif broken := source.json_error:
        remedy = "If it has been indented, `jq -c .` undoes that." if is_cut_short(broken) else describe_break(broken)
    else:
        remedy = "Remove any other text."
    return Line(number, {}, Refusal("broken_chain", f"Each line of this file is one whole JSON object. {remedy}"))

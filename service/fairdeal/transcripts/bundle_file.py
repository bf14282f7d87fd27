"""Tells a challenge's bundle, or a table's proof, from other files, and reads it."""

import re
from collections.abc import Iterable, Iterator

from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.records.proofs.bundles import Line
from fairdeal.transcripts.json_lines import CHUNK_BYTES, opening_text, read_lines
from fairdeal.transcripts.source import Source

_FORMAT = re.compile(r'"format"\s*:\s*"fairdeal-(bundle|table)/')
_START_OF_JSON = re.compile(r"(?:^|[\r\n])[ \t]*[\[{]")


def opens_bundle(first_chunk: bytes) -> bool:
    return _kind(opening_text(first_chunk)) == "bundle"


def opens_table(first_chunk: bytes) -> bool:
    return _kind(opening_text(first_chunk)) == "table"


def refuse(source: Source) -> History | None:
    """For where one game is wanted."""
    if _kind(source.text[:CHUNK_BYTES]):
        raise UnreadableHistory(
            "This is a bundle of many games. Give it to `fairdeal verify`, just as it was downloaded."
        )
    return None


def read_bundle(chunks: Iterable[bytes]) -> Iterator[Line]:
    return read_lines(chunks, "bundle")


def _kind(text: str) -> str | None:
    """Also under a title or in an array, so that reading can say what is wrong with it."""
    named = _FORMAT.search(text)
    return named[1] if named and _START_OF_JSON.search(text, 0, named.start()) else None

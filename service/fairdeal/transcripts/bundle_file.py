"""Tells a challenge's bundle from other files, and reads it."""

import re
from collections.abc import Iterable, Iterator

from fairdeal.records.bundles import Line
from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.transcripts.json_lines import CHUNK_BYTES, opening_text, read_lines
from fairdeal.transcripts.source import Source

_FORMAT = re.compile(r'"format"\s*:\s*"fairdeal-bundle/')
_START_OF_JSON = re.compile(r"(?:^|[\r\n])[ \t]*[\[{]")


def opens_bundle(first_chunk: bytes) -> bool:
    return _is_bundle(opening_text(first_chunk))


def refuse(source: Source) -> History | None:
    """For where one game is wanted."""
    if _is_bundle(source.text[:CHUNK_BYTES]):
        raise UnreadableHistory(
            "This is a bundle of many games. Give it to `fairdeal verify`, just as it was downloaded."
        )
    return None


def read_bundle(chunks: Iterable[bytes]) -> Iterator[Line]:
    return read_lines(chunks, "bundle")


def _is_bundle(text: str) -> bool:
    """Also under a title or in an array, so that reading can say what is wrong with it."""
    named = _FORMAT.search(text)
    return bool(named and _START_OF_JSON.search(text, 0, named.start()))

"""Tells the export of all that is held about a player from other files, and reads it."""

import re
from collections.abc import Iterable, Iterator

from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.records.proofs.bundles import Line
from fairdeal.transcripts.json_lines import CHUNK_BYTES, opening_text, read_lines
from fairdeal.transcripts.source import Source

_OPENING = re.compile(r'(?:^|[\r\n])[ \t\[]*+\{\s*+"player"\s*+:\s*+\{')


def opens_export(first_chunk: bytes) -> bool:
    return bool(_OPENING.search(opening_text(first_chunk)))


def refuse(source: Source) -> History | None:
    """For where one game is wanted."""
    if _OPENING.search(source.text[:CHUNK_BYTES]):
        raise UnreadableHistory("This is an export of all of a player's games. Give it to `fairdeal verify`.")
    return None


def read_export(chunks: Iterable[bytes]) -> Iterator[Line]:
    return read_lines(chunks, "export")

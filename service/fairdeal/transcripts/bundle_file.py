"""Reads a bundle a line at a time, so that its length costs no memory."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from fairdeal.engine import Refusal
from fairdeal.records.bundles import Line
from fairdeal.records.histories import History, UnreadableHistory, require_within_size
from fairdeal.transcripts.source import Source

CHUNK_BYTES = 2**16

_OPENING = re.compile(r'\s*\{.*?"format"\s*:\s*"fairdeal-bundle/', re.DOTALL)


def opens_bundle(first_chunk: bytes) -> bool:
    return bool(_OPENING.match(first_chunk.decode(json.detect_encoding(first_chunk), "replace")))


def refuse(source: Source) -> History | None:
    """For where one game is wanted."""
    if _OPENING.match(source.text[:CHUNK_BYTES]):
        raise UnreadableHistory(
            "This is a bundle of many games. Give it to `fairdeal verify`, just as it was downloaded."
        )
    return None


def read_bundle(chunks: Iterable[bytes]) -> Iterator[Line]:
    """The lines that are not blank. Raises UnreadableHistory at one that is too long, or is not text."""
    number, unfinished = 0, ""
    for text in _decoded(iter(chunks)):
        *finished, unfinished = (unfinished + text).split("\n")
        yield from (_parse(at, line) for at, line in enumerate(finished, start=number + 1) if line.strip())
        number += len(finished)
        require_within_size(len(unfinished), number + 1)
    if unfinished.strip():
        last = _parse(number + 1, unfinished)
        yield last._replace(refusal=last.refusal and Refusal("missing_game", "The bundle is cut short in this line."))


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    first = next(chunks, b"")
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(json.detect_encoding(first))(), translate=True)
    try:
        yield from map(decoder.decode, chain([first], chunks))
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        raise UnreadableHistory("This is not UTF-8, or is damaged or cut short. Download the bundle again.") from None


def _parse(number: int, text: str) -> Line:
    try:
        document = Source(text).document
    except UnreadableHistory as error:
        return Line(number, None, Refusal("broken_chain", str(error)))
    if document is None:
        detail = "Each line of a bundle is one whole JSON object. If it has been indented, `jq -c .` undoes that."
        return Line(number, None, Refusal("broken_chain", detail))
    return Line(number, document)

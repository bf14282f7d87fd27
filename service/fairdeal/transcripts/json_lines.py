"""Reads a file with a JSON object on each line, a line at a time, so that its length costs no memory."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from fairdeal.engine import Refusal
from fairdeal.records.histories import UnreadableHistory, require_within_size
from fairdeal.records.proofs.bundles import Line
from fairdeal.transcripts.decoding import CODE_FENCE
from fairdeal.transcripts.source import Source, describe_break, is_cut_short

CHUNK_BYTES = 2**16

_ARRAY = re.compile(r"\s*\[\s*\{")


def opening_text(first_chunk: bytes) -> str:
    """Enough to tell what kind of file this is. The chunk may end within a character."""
    return first_chunk.decode(json.detect_encoding(first_chunk), "replace")


def read_lines(chunks: Iterable[bytes], noun: str) -> Iterator[Line]:
    """The lines that hold something. Raises UnreadableHistory at one that is too long, or is not text.

    `noun` is what messages call the file.
    """
    number, unfinished = 0, ""
    for text in _decoded(iter(chunks), noun):
        *finished, unfinished = (unfinished + text).split("\n")
        yield from (_parse(at, line, noun) for at, line in enumerate(finished, start=number + 1) if _has_content(line))
        number += len(finished)
        require_within_size(len(unfinished), number + 1)
    if _has_content(unfinished):
        last = _parse(number + 1, unfinished, noun)
        yield last._replace(refusal=last.refusal and Refusal("missing_game", f"The {noun} is cut short in this line."))


def _decoded(chunks: Iterator[bytes], noun: str) -> Iterator[str]:
    first = next(chunks, b"")
    if _ARRAY.match(CODE_FENCE.sub("", opening_text(first).replace("\r", "\n"))):
        raise UnreadableHistory(f"The lines of this {noun} have been put in a JSON array. `jq -c '.[]'` undoes that.")
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(json.detect_encoding(first))(), translate=True)
    try:
        yield from map(decoder.decode, chain([first], chunks))
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        raise UnreadableHistory(f"This is not UTF-8, or is damaged or cut short. Download the {noun} again.") from None


def _has_content(line: str) -> bool:
    return bool(line.strip()) and not CODE_FENCE.fullmatch(line.strip())


def _parse(number: int, text: str, noun: str) -> Line:
    try:
        document = (source := Source(text)).document
    except UnreadableHistory as error:
        return Line(number, None, Refusal("broken_chain", str(error)))
    if document is None:
        remedy = "Remove any other text."
        if broken := source.json_error:
            remedy = (
                "If it has been indented, `jq -c .` undoes that." if is_cut_short(broken) else describe_break(broken)
            )
        return Line(
            number, None, Refusal("broken_chain", f"Each line of the {noun} is one whole JSON object. {remedy}")
        )
    return Line(number, document)

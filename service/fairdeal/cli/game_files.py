"""The files of games that commands are given. `-` is standard input."""

from collections.abc import Iterable, Iterator

import click

from fairdeal.records.histories import UnreadableHistory, require_within_size
from fairdeal.transcripts.json_lines import CHUNK_BYTES


def read_chunks(name: str) -> Iterator[bytes]:
    try:
        with click.open_file(name, "rb") as file:
            while chunk := file.read(CHUNK_BYTES):
                yield chunk
    except OSError as error:
        raise UnreadableHistory(f"{error.strerror}.") from None


def joined(chunks: Iterable[bytes]) -> bytes:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        require_within_size(len(data))
    return bytes(data)

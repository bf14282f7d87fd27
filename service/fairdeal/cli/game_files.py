"""The files of games that commands are given."""

import click

from fairdeal.records.histories import UnreadableHistory

# Room for the longest history, indented and saved as UTF-16.
_MAX_FILE_MIB = 16


def read_file(name: str) -> bytes:
    """`-` is standard input."""
    limit = _MAX_FILE_MIB * 2**20
    try:
        with click.open_file(name, "rb") as file:
            data: bytes = file.read(limit + 1)
    except OSError as error:
        raise UnreadableHistory(f"{error.strerror}.") from None
    if len(data) > limit:
        raise UnreadableHistory(f"At over {_MAX_FILE_MIB} MiB, this is larger than any history.")
    return data

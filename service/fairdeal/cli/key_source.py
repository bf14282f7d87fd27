"""The `--keys` option: a JWK Set, from a file or a server."""

import json
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import click

from fairdeal.cli.sources import FetchError, fetched
from fairdeal.records.keys import KeyFileError, read_key_set
from fairdeal.records.receipts import PublicKeys

_MAX_BYTES = 2**20


def load_keys(_context: click.Context, _option: click.Parameter, source: str | None) -> PublicKeys | None:
    if source is None:
        return None
    try:
        data = _download(source) if source.lower().startswith(("http://", "https://")) else _read(source)
        return read_key_set(json.loads(data))
    except (KeyFileError, FetchError) as error:
        cause = str(error)
    except (ValueError, RecursionError):
        cause = "it is not JSON"
    raise click.BadParameter(f"Cannot take keys from {source!r}: {cause}. Give a server's /v1/keys, or a copy of it.")


def _read(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(_MAX_BYTES)
    except OSError as error:
        raise KeyFileError(error.strerror) from None


def _download(address: str) -> bytes:
    is_bare = urlsplit(address).path in ("", "/")
    with fetched(urljoin(address, "/v1/keys") if is_bare else address, _MAX_BYTES) as chunks:
        return next(chunks, b"")

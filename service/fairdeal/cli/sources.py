"""Where commands read from: a file, `-` for standard input, or a URL. Any of them may be gzipped."""

import gzip
import io
import zlib
from collections.abc import Generator
from contextlib import suppress
from typing import TYPE_CHECKING

import click
import orjson

from fairdeal.engine import quoted
from fairdeal.records.histories import MAX_FILE_BYTES, UnreadableHistory, require_within_size
from fairdeal.transcripts.json_lines import OPENING_BYTES

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_TIMEOUT_SECONDS = 30
_GZIP_SIGNATURE = b"\x1f\x8b"


class FetchError(UnreadableHistory):
    def __init__(self, cause: str, retry_after: int | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class _Chunks(io.RawIOBase):
    """A readable file over a generator of chunks. All but the last have OPENING_BYTES, so `peek` sees that many."""

    def __init__(self, chunks: Generator[bytes, None, None]) -> None:
        self._chunks, self._chunk = chunks, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if not (length := self._chunk.readinto(buffer)):
            self._chunk = io.BytesIO(next(self._chunks, b""))
        return length or self._chunk.readinto(buffer)

    def close(self) -> None:
        self._chunks.close()
        super().close()


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def open_source(name: str, token: str | None = None) -> io.BufferedReader:
    """Open a file, `-` or URL, decompressing it if gzipped. Opening it, or any read, may raise UnreadableHistory."""
    chunks = _Chunks(_download(name, token) if is_url(name) else _read(name))
    file: io.BufferedReader = io.BufferedReader(chunks, OPENING_BYTES)
    return io.BufferedReader(_Chunks(_unzip(file)), OPENING_BYTES) if file.peek().startswith(_GZIP_SIGNATURE) else file


def read_whole(file: io.BufferedReader) -> bytes:
    with file:
        require_within_size(len(data := file.read(MAX_FILE_BYTES + 1)))
    return data


def _read(name: str) -> Generator[bytes, None, None]:
    try:
        with click.open_file(name, "rb") as file:
            yield from iter(lambda: file.read(OPENING_BYTES), b"")
    except OSError as error:
        raise UnreadableHistory(f"{error.strerror}.") from None


def _unzip(file: io.BufferedReader) -> Generator[bytes, None, None]:
    try:
        with file, gzip.open(file) as unzipped:
            yield from iter(lambda: unzipped.read(OPENING_BYTES), b"")
    except (OSError, EOFError, zlib.error):
        raise UnreadableHistory("This gzip file is damaged or cut short. Download it again.") from None


def _download(url: str, token: str | None) -> Generator[bytes, None, None]:
    """Yield a URL's body in chunks, or raise FetchError.

    Redirects are not followed, because downloaded keys are trusted and so must come from the server that the user
    named.
    """
    import httpx  # Imported late because it is slow to load, and most runs need no network.

    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        with httpx.stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS) as reply:
            if reply.is_success:
                yield from reply.iter_bytes(OPENING_BYTES)
                return
            cause, wait = f"The server answered {reply.status_code}", reply.headers.get("retry-after", "")
            if reply.has_redirect_location:
                cause += f", pointing to {reply.headers['location']!r}"
            with suppress(ValueError, LookupError, TypeError):
                cause += f", {quoted(orjson.loads(next(reply.iter_bytes(OPENING_BYTES), b''))['detail'], 200)}"
            raise FetchError(f"{cause}.", int(wait) if wait.isdecimal() and len(wait) < 10 else None)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise FetchError(f"The request failed with {str(error) or type(error).__name__!r}.") from None


def check_token(_context: click.Context, _option: click.Parameter, token: str | None) -> str | None:
    if token and not (token.isascii() and token.strip().isprintable()):
        raise click.BadParameter("A token is one line of ASCII.")
    return token and token.strip()

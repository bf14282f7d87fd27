"""Long replies, sent a line at a time so that their length costs no memory."""

import errno
from collections.abc import Iterable, Iterator

import orjson
from flask import Response

from fairdeal.common.pacing import paced
from fairdeal.runtime.web.errors import log_failure

NDJSON = "application/x-ndjson"


def download(documents: Iterable[object], filename: str) -> Response:
    """One line of JSON for each document."""
    lines = (orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE) for document in documents)
    return attachment(lines, NDJSON, filename)


def attachment(lines: Iterable[bytes], content_type: str, filename: str) -> Response:
    """The lines are drawn after the view has returned, with no request at hand."""
    headers = {
        "Content-Disposition": f'attachment; filename="{filename}"',
        "X-Accel-Buffering": "no",  # or nginx would draw the whole of it onto its disk
    }
    return Response(_sent(lines), content_type=content_type, headers=headers)


def _sent(lines: Iterable[bytes]) -> Iterator[bytes]:
    try:
        yield from paced(lines)
    except Exception as error:
        log_failure(error, "a download")
        # It is too late for a status. On this error gunicorn drops the connection, so the reader sees that it is cut.
        raise BrokenPipeError(errno.EPIPE, "the download failed") from None

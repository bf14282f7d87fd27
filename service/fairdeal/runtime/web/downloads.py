"""Long replies, sent a line at a time so that their length costs no memory."""

import csv
import errno
import io
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import orjson
from flask import Response

from fairdeal.common.pacing import paced
from fairdeal.runtime.web import Query, fields
from fairdeal.runtime.web.caching import has_gzip
from fairdeal.runtime.web.caller import this_request
from fairdeal.runtime.web.replies import log_failure
from fairdeal.runtime.web.schemas import Json

NDJSON = "application/x-ndjson"
CSV = "text/csv"

# Matches where a spreadsheet could start a formula: at the start of a cell, or after a semicolon, which in many locales
# starts a new cell even inside quotes.
_BEFORE_A_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@－＋＝＠])")
# Matches text that a spreadsheet would convert to a number, date or boolean. Short whole numbers convert harmlessly.
_READ_AS_A_VALUE = re.compile(
    r"(?i)(?![1-9]\d{0,10}$)([\d\W]*(e|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)?[\d\W]+|true|false)"
)


def download(documents: Iterable[object], filename: str) -> Response:
    """Return a streamed file download with one line of JSON per document."""
    lines = (orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE) for document in documents)
    return attachment(lines, NDJSON, filename)


def attachment(lines: Iterable[bytes], content_type: str, filename: str) -> Response:
    """Return a streamed file download. `lines` is iterated after the view returns, outside Flask's request context."""
    headers = {
        "Content-Disposition": f'attachment; filename="{filename}"',
        "X-Accel-Buffering": "no",  # Otherwise nginx would first copy the whole download to its disk.
    }
    return Response(_sent(lines), content_type=content_type, headers=headers)


def _sent(lines: Iterable[bytes]) -> Iterator[bytes]:
    try:
        yield from paced(lines)
    except Exception as error:
        log_failure(error, "a download")
        # It is too late to send an error status. This exception makes gunicorn drop the connection, so the client can
        # tell that the download is incomplete.
        raise BrokenPipeError(errno.EPIPE, "the download failed") from None


def compress_download(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    if has_gzip(this_request().headers.get("Accept-Encoding")):
        response.response, response.content_encoding = _gzipped(response.iter_encoded()), "gzip"
    return response


def _gzipped(lines: Iterable[bytes]) -> Iterator[bytes]:
    # Use the fastest level: half of a bundle is hashes, which compress poorly.
    packer = zlib.compressobj(level=1, wbits=16 + zlib.MAX_WBITS)
    yield from filter(None, map(packer.compress, lines))
    yield packer.flush()


class FormatQuery(Query):
    format = fields.one_of(("json", "csv"), "`csv` gives the whole list, whatever the paging.", load_default="json")


def spreadsheet(columns: Sequence[str], rows: Iterable[Json], filename: str) -> Response:
    """Return a CSV download that a spreadsheet opens with its text intact, running none of it as a formula."""
    cells = ([(_id_cell if name == "external_id" else _cell)(row[name]) for name in columns] for row in rows)
    return compress_download(attachment(_lines(chain([columns], cells)), f"{CSV}; charset=utf-8", filename))


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    yield "\N{BYTE ORDER MARK}".encode()  # Without the mark, Excel would not read the file as UTF-8.
    for row in rows:
        csv.writer(line := io.StringIO()).writerow(row)
        yield line.getvalue().encode()


def _cell(value: object) -> object:
    """Format a value for CSV, putting an apostrophe before any text that a spreadsheet could run as a formula.

    >>> print(_cell("=1+1"), _cell("a;@b"), _cell(-3), _cell({"by": "host"}))
    '=1+1 a;'@b -3 {"by":"host"}
    """
    if isinstance(value, dict | list):
        value = orjson.dumps(value).decode()
    return _BEFORE_A_FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


def _id_cell(external_id: str | None) -> str | None:
    """Format an external id for CSV. Hosts identify winners by it, so it must survive exactly.

    If a spreadsheet would round or alter the id, it is written as a formula that yields the exact text.
    """
    if external_id and (_READ_AS_A_VALUE.fullmatch(external_id) or _BEFORE_A_FORMULA.search(external_id)):
        return '="' + external_id.replace('"', '""').replace(";", '"&CHAR(59)&"') + '"'
    return external_id

"""Lists as CSV that a spreadsheet opens with every name intact, and with nothing in it to run."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import orjson
from flask import Response

from fairdeal.runtime.web.caching import compress_download
from fairdeal.runtime.web.downloads import attachment
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.schemas import Query, one_of

CSV = "text/csv"

# Where a formula could begin. In much of the world a semicolon starts a new cell, whatever the quotes around it.
_BEFORE_A_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@－＋＝＠])")
# Text that a spreadsheet would read as a number, a date or a truth value. Only a short whole number comes through that.
_READ_AS_A_VALUE = re.compile(
    r"(?i)(?![1-9]\d{0,10}$)([\d\W]*(e|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)?[\d\W]+|true|false)"
)


class FormatQuery(Query):
    format = one_of(("json", "csv"), "`csv` gives the whole list, whatever the paging.", load_default="json")


def spreadsheet(columns: Sequence[str], rows: Iterable[Json], filename: str) -> Response:
    cells = ([(_id_cell if name == "external_id" else _cell)(row[name]) for name in columns] for row in rows)
    return compress_download(attachment(_lines(chain([columns], cells)), f"{CSV}; charset=utf-8", filename))


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    yield "\N{BYTE ORDER MARK}".encode()  # Without it, Excel takes the file to be in the machine's own encoding.
    for row in rows:
        csv.writer(line := io.StringIO()).writerow(row)
        yield line.getvalue().encode()


def _cell(value: object) -> object:
    """
    >>> print(_cell("=1+1"), _cell("a;@b"), _cell(-3), _cell({"by": "host"}))
    '=1+1 a;'@b -3 {"by":"host"}
    """
    if isinstance(value, dict | list):
        value = orjson.dumps(value).decode()
    return _BEFORE_A_FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


def _id_cell(external_id: str | None) -> str | None:
    """A winner is found by this id, so one that a spreadsheet would change becomes a formula for its exact text."""
    if external_id and (_READ_AS_A_VALUE.fullmatch(external_id) or _BEFORE_A_FORMULA.search(external_id)):
        return '="' + external_id.replace('"', '""').replace(";", '"&CHAR(59)&"') + '"'
    return external_id

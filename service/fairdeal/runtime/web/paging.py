"""Keyset pagination: a page costs the same however deep it is, and new rows never shift the old ones."""

import base64
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, TypeVar

import orjson
from marshmallow import Schema, fields, validate
from sqlalchemy import ColumnElement, Connection, Select, literal, tuple_

from fairdeal.common.problems import invalid
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.schemas import ID_PATTERN, Query, Reply, doc, identifier

Row = TypeVar("Row")
Statement = TypeVar("Statement", bound=Select[*tuple[Any, ...]])


class PageQuery(Query):
    limit = fields.Integer(load_default=50, validate=validate.Range(1, 200), metadata=doc("The most items to give."))
    cursor = fields.String(metadata=doc("The `next` of the page before."))


class AroundQuery(PageQuery):
    around = identifier("A player on the board: give the page around them. A `cursor` goes on from there.")


def page_of(item: type[Schema], **more: fields.Field[Any]) -> type[Schema]:
    members: dict[str, fields.Field[Any]] = {
        "items": fields.List(fields.Nested(item)),
        "next": fields.String(allow_none=True, metadata=doc("The `cursor` of the next page; null on the last.")),
        **more,
    }
    return type(item.__name__.replace("Schema", "PageSchema"), (Reply,), members)


def read_cursor(query: Json, *types: type) -> list[Any] | None:
    """Decode the query's cursor into the key of the last row already seen, or return None if there is no cursor.

    Raises `invalid_request` unless the key's values have the given `types`.
    """
    if "cursor" not in query:
        return None
    try:
        key = orjson.loads(base64.urlsafe_b64decode(query["cursor"] + "=="))
    except ValueError:
        key = None
    if not isinstance(key, list) or tuple(map(type, key)) != types or not all(map(_is_plain, key)):
        raise invalid("cursor", "Not a cursor of this list. Pass the `next` of its previous page.")
    return key


def _is_plain(value: int | str) -> bool:
    return 0 <= value < 2**53 if isinstance(value, int) else bool(re.fullmatch(ID_PATTERN, value))


def beyond(
    statement: Statement, columns: Sequence[ColumnElement[Any]], key: Sequence[Any] | None, *, descending: bool = False
) -> Statement:
    """Order a statement by `columns`, and keep only the rows after `key`, or all rows if `key` is None."""
    if key is not None:
        row, last = tuple_(*columns), tuple_(*map(literal, key))
        statement = statement.where(row < last if descending else row > last)
    return statement.order_by(*(column.desc() if descending else column for column in columns))


def paged(statement: Statement, query: Json, *columns: ColumnElement[Any], descending: bool = False) -> Statement:
    """Limit a statement to the query's page, plus one extra row that shows whether there is a next page."""
    key = read_cursor(query, *(column.type.python_type for column in columns))
    return beyond(statement, columns, key, descending=descending).limit(query["limit"] + 1)


def around(
    connection: Connection,
    statement: Statement,
    columns: Sequence[ColumnElement[Any]],
    own: Any,
    limit: int,
    *,
    descending: bool = False,
) -> Sequence[Any]:
    """Return a page with the row `own` as near the middle as possible, plus one row to show if there is a next page."""
    key = own[: len(columns)]
    above = connection.execute(beyond(statement, columns, key, descending=not descending).limit(limit - 1)).all()
    below = connection.execute(beyond(statement, columns, key, descending=descending).limit(limit)).all()
    shown_above = max((limit - 1) // 2, limit - 1 - len(below))
    return [*reversed(above[:shown_above]), own, *below][: limit + 1]


def cap_page_size(query: Json, sizes: Iterable[int], most: int) -> Json:
    """Return a query for `page` whose limit keeps the sum of the items' `sizes` within `most`, but is at least 1."""
    return {"limit": max(1, min(query["limit"], sum(total <= most for total in accumulate(sizes))))}


def page(rows: Sequence[Row], query: Json, view: Callable[[Row], Json], key: Callable[[Row], Sequence[Any]]) -> Json:
    shown = rows[: query["limit"]]
    cursor = None
    if len(rows) > len(shown):
        cursor = base64.urlsafe_b64encode(orjson.dumps(key(shown[-1]))).decode().rstrip("=")
    return {"items": [view(row) for row in shown], "next": cursor}


def every_page(read_page: Callable[[Json], Json], query: Json) -> Iterator[list[Json]]:
    """Yield the items of each page of a list in turn, following the cursors to the end."""
    while query.get("cursor", True):
        found = read_page(query)
        yield found["items"]
        query = {**query, "cursor": found["next"]}

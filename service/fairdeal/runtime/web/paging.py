"""Keyset pagination: a page costs the same however deep it is, and new rows never shift the old ones."""

import base64
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import Any, TypeAlias, TypeVar

import orjson
from marshmallow import Schema
from sqlalchemy import ColumnElement, Connection, literal, tuple_

from fairdeal.common.problems import Problem, invalid
from fairdeal.runtime.storage.backend import AnySelect
from fairdeal.runtime.storage.database import AnyRow, Database
from fairdeal.runtime.web import Query, Reply, fields
from fairdeal.runtime.web.schemas import Answer, Json

Row = TypeVar("Row")
Order: TypeAlias = Sequence[ColumnElement[Any]]


class PageQuery(Query):
    limit = fields.whole_number(1, 200, "The most items to give.", strict=False, load_default=50)
    cursor = fields.String("The `next` of the page before.")


class AroundQuery(PageQuery):
    around = fields.identifier("A player on the board: give the page around them. A `cursor` goes on from there.")


@cache
def page_of(item: type[Schema]) -> type[Reply]:
    """Return the schema of a page of items, which the spec names after them."""

    class Page(Reply):
        items = fields.list_of(item)
        next = fields.String("The `cursor` of the next page; null on the last.", allow_none=True)

    return type(item.__name__.replace("Schema", "PageSchema"), (Page,), {})


def listing(description: str, item: type[Schema], *texts: str) -> Answer:
    return Answer(description, page_of(item), texts)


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
    return 0 <= value < 2**53 if isinstance(value, int) else bool(re.fullmatch(fields.ID_PATTERN, value))


def _beyond(statement: AnySelect, columns: Order, key: Sequence[Any] | None, *, descending: bool) -> AnySelect:
    """Order a statement by `columns`, and keep only the rows after `key`, or all rows if `key` is None."""
    if key is not None:
        row, last = tuple_(*columns), tuple_(*map(literal, key))
        statement = statement.where(row < last if descending else row > last)
    return statement.order_by(*(column.desc() if descending else column for column in columns))


def paged(statement: AnySelect, query: Json, *columns: ColumnElement[Any], descending: bool = False) -> AnySelect:
    """Limit a statement to the query's page, plus one extra row that shows whether there is a next page."""
    key = read_cursor(query, *(column.type.python_type for column in columns))
    return _beyond(statement, columns, key, descending=descending).limit(query["limit"] + 1)


def page_around(
    connection: Connection, statement: AnySelect, query: Json, order: Order, absence: str, *, descending: bool = False
) -> Sequence[AnyRow]:
    """Read the rows that `paged` selects, or else those around the player whom an AroundQuery names.

    The statement selects the columns of `order` first, and the last of those is the id that `around` gives. That row is
    put as near the middle of the page as possible. If there is none, this raises `not_found` with the detail `absence`.
    """
    if "around" not in query or "cursor" in query:
        return connection.execute(paged(statement, query, *order, descending=descending)).all()
    if (own := connection.execute(statement.where(order[-1] == query["around"])).first()) is None:
        raise Problem("not_found", absence)
    key, limit = own[: len(order)], query["limit"]
    above = connection.execute(_beyond(statement, order, key, descending=not descending).limit(limit - 1)).all()
    below = connection.execute(_beyond(statement, order, key, descending=descending).limit(limit)).all()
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


def read_page(
    db: Database, statement: AnySelect, query: Json, order: Iterable[Any], view: Callable[[AnyRow], Json]
) -> Json:
    """Return a page of a list whose items need no other query. The statement selects the columns of `order`."""
    rows = db.rows(paged(statement, query, *order))
    return page(rows, query, view, key=lambda row: [row._mapping[column] for column in order])


def every_page(read: Callable[[Json], Json], query: Json) -> Iterator[list[Json]]:
    """Yield the items of each page of a list in turn, following the cursors to the end."""
    while query.get("cursor", True):
        found = read(query)
        yield found["items"]
        query = {**query, "cursor": found["next"]}

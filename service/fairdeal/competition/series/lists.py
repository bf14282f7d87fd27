"""A list of players' results, as a page of JSON or whole as CSV."""

from collections.abc import Callable, Iterator
from tempfile import TemporaryFile

import orjson
from flask import Response
from marshmallow import Schema

from fairdeal.common.pacing import paced
from fairdeal.competition.series.series import Series
from fairdeal.play.players.accounts import external_ids_of
from fairdeal.runtime.node import begin_download, current_node
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.caller import network, viewer_or_admin
from fairdeal.runtime.web.downloads import spreadsheet
from fairdeal.runtime.web.limits import WHOLE_LISTS
from fairdeal.runtime.web.paging import every_page
from fairdeal.runtime.web.replies import reply

_ROWS_PER_READ = 100


def list_reply(
    series: Series,
    read_page: Callable[[Json], Json],
    query: Json,
    item: type[Schema],
    name: str,
    *,
    by_rank: bool = True,
) -> Response:
    if query["format"] == "json":
        return reply(read_page(query))
    node = current_node()
    begin_download(WHOLE_LISTS, viewer_or_admin() or network())
    player = ["player_id", "player_name", *(["external_id"] if series.shows_external_ids_to(viewer_or_admin()) else [])]
    columns = [column for field in item().fields for column in (player if field == "player" else [field])]
    whole = {key: value for key, value in query.items() if key not in ("around", "cursor")}
    rows = _rows(node.db, read_page, {**whole, "limit": _ROWS_PER_READ})
    return spreadsheet(columns, _at_one_moment(node.db, rows) if by_rank else rows, f"{series.id}-{name}.csv")


def _at_one_moment(db: Database, rows: Iterator[Json]) -> Iterator[Json]:
    """Read all rows in one snapshot, so that a player whose rank changes meanwhile is not missed.

    The rows are buffered in a temporary file, so that a slow download holds no database connection.
    """
    with TemporaryFile() as file:
        with db.one_moment():
            file.writelines(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in paced(rows))
        file.seek(0)
        yield from map(orjson.loads, file)


def _rows(db: Database, read_page: Callable[[Json], Json], query: Json) -> Iterator[Json]:
    for items in every_page(read_page, query):
        external_ids = external_ids_of(db, [item["player"]["id"] for item in items])
        for item in items:
            player_id, name = item["player"]["id"], item["player"]["name"]
            yield {**item, "player_id": player_id, "player_name": name, "external_id": external_ids.get(player_id)}

"""Pages of matches."""

from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import ColumnElement, Row, exists, func, select

from fairdeal.common.times import DAY
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import LISTED_FOR
from fairdeal.competition.matches.store import find_matches
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.matches.views import match_view
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.batches import batches
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.web.paging import cap_page_size, page, paged
from fairdeal.runtime.web.replies import Json

# A match costs a row for each seat and for each round of that seat. A page holds the largest match, or 300 small ones.
MOST_ROWS_PER_PAGE = 64 * 19

_SEATS_TAKEN = select(func.count()).where(seats.c.match_id == matches.c.id).scalar_subquery()
_newer, _its_seal = matches.alias("newer"), seals.alias("its_seal")
_HOST_HAS_NEWER_LOBBY = exists().where(
    _newer.c.public & (_newer.c.created_at > matches.c.created_at) & (_newer.c.host_id == matches.c.host_id),
    _newer.c.started_at.is_(None) & (_its_seal.c.id == _newer.c.id) & ~_its_seal.c.opened,
)
_IS_ABANDONED_WAIT = matches.c.quick & matches.c.started_at.is_(None) & HAS_ENDED


def batches_of_seats(node: Node, player_id: str) -> Iterator[ColumnElement[bool]]:
    return batches(node.db, seats.c.player_id == player_id, seats.c.match_id)


def own_page(node: Node, player_id: str, query: Json, *conditions: ColumnElement[bool]) -> Json:
    """A player's matches, newest first. No index has that order, so each batch of their seats gives its newest."""
    theirs = (matches.c.id.in_(select(seats.c.match_id).where(batch)) for batch in batches_of_seats(node, player_id))
    return _match_page(node, query, ([part, ~_IS_ABANDONED_WAIT, *conditions] for part in theirs))


def joinable_page(node: Node, query: Json) -> Json:
    now = select(NOW).scalar_subquery()  # As a subquery the clock is read once, so PostgreSQL can use the index.
    is_waiting = matches.c.started_at.is_(None) & ~seals.c.opened & (matches.c.created_at > now - DAY)
    is_host = (seats.c.match_id == matches.c.id) & (seats.c.player_id == matches.c.host_id)
    has_host = exists().where(is_host, seats.c.seen_at > now - LISTED_FOR)
    filters = [matches.c.public, is_waiting, has_host, matches.c.max_players > _SEATS_TAKEN, ~_HOST_HAS_NEWER_LOBBY]
    if "variant" in query:
        filters.append(matches.c.variant == query["variant"])
    return _match_page(node, query, [filters])


def _match_page(node: Node, query: Json, parts: Iterable[list[ColumnElement[bool]]]) -> Json:
    """The newest matches that meet any one list of conditions in `parts`, cut off at `MOST_ROWS_PER_PAGE`."""
    size = _SEATS_TAKEN * (matches.c.rounds + 1)
    keys = select(matches.c.created_at, matches.c.id, size.label("size")).join(seals)
    newest = paged(keys, query, matches.c.created_at, matches.c.id, descending=True)
    rows: list[Row[*tuple[Any, ...]]] = []
    for conditions in parts:
        with node.db.read() as connection:
            rows = sorted([*rows, *connection.execute(newest.where(*conditions))], reverse=True)[: query["limit"] + 1]
    query = cap_page_size(query, (row.size for row in rows), MOST_ROWS_PER_PAGE)
    shown = find_matches(node, [row.id for row in rows[: query["limit"]]])
    views = {match.id: match_view(match) for match in shown}
    return page(rows, query, lambda row: views[row.id], key=lambda row: row[:2])

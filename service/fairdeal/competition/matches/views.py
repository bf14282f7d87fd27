"""The public JSON of a match, for replies, lists and event streams. It shows no card until the match is over."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Row, Select, exists, func, select

from fairdeal.common.times import DAY, format_optional_time, format_time
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import LISTED_FOR, Match, Seat
from fairdeal.competition.matches.store import VERSION, batches_of_seats, find_matches
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.records.chain import digest
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.web.paging import cap_page_size, page, paged
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.streams.channels import Snapshot, Topic

_SHOWN_OF_ROUND = ("round", "game_id", "status", "score", "move_count")


def match_view(match: Match) -> Json:
    deals, ranks = match.read_deals(), match.ranks()
    seats = [_seat_view(match, seat, ranks[seat.player_id]) for seat in match.seats]
    return {
        "id": match.id,
        "variant": match.variant,
        "options": dict(match.rules.options),
        "rounds": match.rounds,
        "max_players": match.max_players,
        "time_limit_s": match.time_limit_s,
        "public": match.public,
        "winnable": match.winnable,
        "auto_start": match.auto_start,
        "quick": match.quick,
        "rated": match.rated,
        "unrated_reason": match.unrated_reason,
        "host_id": match.host_id,
        "status": match.status,
        "version": match.version,
        "created_at": format_time(match.created_at),
        "started_at": format_optional_time(match.started_at),
        "anyone_may_start_at": format_optional_time(match.anyone_may_start_at),
        "listed_until": format_optional_time(match.listed_until),
        "may_call_off_at": format_optional_time(match.may_call_off_at),
        "deadline": format_optional_time(match.deadline),
        "commitments": [digest(deal) for deal in deals] or None,
        "deals": deals if deals and match.seal.opened else None,
        "rematch_of": match.rematch_of,
        "rematch_id": match.rematch_id,
        "standings": sorted(seats, key=lambda seat: seat["rank"]),
    }


def _seat_view(match: Match, seat: Seat, rank: int) -> Json:
    return {
        "rank": rank,
        "player": {"id": seat.player_id, "name": seat.name},
        "total": match.total(seat),
        "elapsed_ms": match.elapsed_ms(seat),
        "done": match.is_done(seat),
        "left": seat.has_left,
        "rating_change": seat.rating_change,
        "games": [{name: getattr(game, name) for name in _SHOWN_OF_ROUND} for game in seat.rounds],
    }


def match_topic(node: Node) -> Topic:
    return Topic("match", _changed, partial(_snapshots, node))


def _changed(match_id: ColumnElement[str], seen: ColumnElement[int]) -> Select[str]:
    is_due = ~seals.c.opened & (seals.c.ends_at <= NOW)
    return select(matches.c.id).where(matches.c.id == match_id, seals.c.id == matches.c.id, (seen < VERSION) | is_due)


def _snapshots(node: Node, ids: Collection[str]) -> dict[str, Snapshot]:
    return {
        match.id: Snapshot(match.version, match.seal.settled, orjson.dumps(match_view(match)))
        for match in find_matches(node, ids)
    }


# Caps a page by the rows that it must read: one per seat, plus one per round of each seat. The cap fits the largest
# match (64 seats, 18 rounds), or about 300 small ones.
MOST_ROWS_PER_PAGE = 64 * 19

_SEATS_TAKEN = select(func.count()).where(seats.c.match_id == matches.c.id).scalar_subquery()
_newer, _its_seal = matches.alias("newer"), seals.alias("its_seal")
_HOST_HAS_NEWER_LOBBY = exists().where(
    _newer.c.public & (_newer.c.created_at > matches.c.created_at) & (_newer.c.host_id == matches.c.host_id),
    _newer.c.started_at.is_(None) & (_its_seal.c.id == _newer.c.id) & ~_its_seal.c.opened,
)
_IS_ABANDONED_WAIT = matches.c.quick & matches.c.started_at.is_(None) & HAS_ENDED


def own_page(node: Node, player_id: str, query: Json, *conditions: ColumnElement[bool]) -> Json:
    """Return a page of a player's matches, newest first.

    No index has that order, so the player's seats are read in batches, and the newest matches of each batch are merged.
    """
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
    """Return a page of the newest matches that satisfy any one of the condition lists in `parts`.

    The page is cut short once its matches need `MOST_ROWS_PER_PAGE` rows.
    """
    size = _SEATS_TAKEN * (matches.c.rounds + 1)
    keys = select(matches.c.created_at, matches.c.id, size.label("size")).join(seals)
    newest = paged(keys, query, matches.c.created_at, matches.c.id, descending=True)
    rows: list[Row[*tuple[Any, ...]]] = []
    for conditions in parts:
        rows = sorted([*rows, *node.db.rows(newest.where(*conditions))], reverse=True)[: query["limit"] + 1]
    query = cap_page_size(query, (row.size for row in rows), MOST_ROWS_PER_PAGE)
    shown = find_matches(node, [row.id for row in rows[: query["limit"]]])
    views = {match.id: match_view(match) for match in shown}
    return page(rows, query, lambda row: views[row.id], key=lambda row: row[:2])

"""A match as everyone sees it, in a reply or an event stream. No card shows until the match is over."""

from collections.abc import Collection
from functools import partial

import orjson
from sqlalchemy import ColumnElement, Select, select

from fairdeal.common.times import format_optional_time, format_time
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import Match, Seat
from fairdeal.competition.matches.store import VERSION, find_matches
from fairdeal.competition.matches.tables import matches
from fairdeal.records.chain import digest
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.columns import NOW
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

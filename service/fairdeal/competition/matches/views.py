"""The public JSON of a match, for replies, lists and event streams. It shows no card until the match is over."""

from collections.abc import Collection, Iterable
from functools import partial

import orjson
from sqlalchemy import ColumnElement, Select, exists, func, select

from fairdeal.common.times import DAY
from fairdeal.competition.contests.seals import HAS_ENDED
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import ABANDONED, DAMAGED, LISTED_FOR, PAIR_LIMIT, UNPLAYED, VOID, Match, Seat
from fairdeal.competition.matches.store import VERSION, batches_of_seats, find_matches
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.play.games import schemas as game
from fairdeal.play.players.schemas import PlayerNameSchema, named
from fairdeal.records.chain import digest
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import NOW, AnyRow
from fairdeal.runtime.web import Json, Reply, fields
from fairdeal.runtime.web.paging import cap_page_size, page, paged
from fairdeal.runtime.web.streams.channels import Snapshot, Topic


class RoundSchema(game.ResultSchema):
    round = fields.Integer("Counts from 1.")
    game_id = fields.String()


class StandingSchema(Reply):
    rank = fields.Integer(
        "By `total`, then by `elapsed_ms`. Equals share a rank. The first to leave a quick match is last."
    )
    player = fields.nested(PlayerNameSchema)
    total = fields.Integer("The sum of the scores. A round not begun counts 35 in Golf, 52 in Yukon.")
    elapsed_ms = fields.Integer("From the start to the player's last move, if `done`.", allow_none=True)
    done = fields.Boolean("Whether the player saw every round through, in time.")
    left = fields.Boolean()
    rating_change = fields.Integer("Once a `rated` match has finished.", allow_none=True)
    games = fields.list_of(RoundSchema, "The rounds begun.")


class MatchSchema(Reply):
    id = fields.String()
    variant = game.variant()
    options = game.rule_options()
    rounds = fields.Integer()
    max_players = fields.Integer()
    time_limit_s = fields.Integer()
    public = fields.Boolean()
    winnable = fields.Boolean()
    auto_start = fields.Boolean("Whether it starts as soon as it is full.")
    quick = fields.Boolean("Whether the server pairs its players.")
    rated = fields.Boolean("True for a quick match, unless it comes to have an `unrated_reason`.")
    unrated_reason = fields.one_of(
        (VOID, PAIR_LIMIT, DAMAGED, ABANDONED, UNPLAYED),
        "Why a quick match is not rated: a player was never dealt a round, the two have been rated three times in "
        "24 hours, a round was changed outside the API, time ran out with nobody finished or still moving, or a "
        "player made no move.",
        allow_none=True,
    )
    host_id = fields.String()
    status = fields.one_of(("waiting", "playing", "finished", "cancelled"), "How the match stands.")
    version = fields.Integer("Grows with every change until the match is over, each move included.")
    created_at = fields.Timestamp("A match still waiting a day later is cancelled, and a quick one sooner.")
    started_at = fields.Timestamp("When it started.", allow_none=True)
    anyone_may_start_at = fields.Timestamp(
        "In a public lobby or a rematch: when any player may start it. The host puts this off by joining again.",
        allow_none=True,
    )
    listed_until = fields.Timestamp(
        "In a public lobby: when it drops off the list. The host puts this off by joining again.", allow_none=True
    )
    may_call_off_at = fields.Timestamp(
        "While a player of a quick match has not been dealt a round: when the match is called off.", allow_none=True
    )
    deadline = fields.Timestamp("When rounds still in play expire.", allow_none=True)
    commitments = fields.list_of(fields.String(), "Each round's, from the start.", allow_none=True)
    deals = fields.list_of(game.DealSchema, "Each round's, at the end.", allow_none=True)
    rematch_of = fields.String("The match before, whose players alone may join.", allow_none=True)
    rematch_id = fields.String("The newest rematch, which may have been cancelled.", allow_none=True)
    standings = fields.list_of(StandingSchema, "Best first.")


def match_view(match: Match) -> Json:
    deals, ranks = match.read_deals(), match.ranks()
    seats = [_seat_view(match, seat, ranks[seat.player_id]) for seat in match.seats]
    return MatchSchema.of(
        match,
        options=dict(match.rules.options),
        commitments=[digest(deal) for deal in deals] or None,
        deals=deals if deals and match.seal.opened else None,
        standings=sorted(seats, key=lambda seat: seat["rank"]),
    )


def _seat_view(match: Match, seat: Seat, rank: int) -> Json:
    return {
        "rank": rank,
        "player": named(seat),
        "total": match.total(seat),
        "elapsed_ms": match.elapsed_ms(seat),
        "done": match.is_done(seat),
        "left": seat.has_left,
        "rating_change": seat.rating_change,
        "games": [RoundSchema.of(played) for played in seat.rounds],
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
    rows: list[AnyRow] = []
    for conditions in parts:
        rows = sorted([*rows, *node.db.rows(newest.where(*conditions))], reverse=True)[: query["limit"] + 1]
    query = cap_page_size(query, (row.size for row in rows), MOST_ROWS_PER_PAGE)
    shown = find_matches(node, [row.id for row in rows[: query["limit"]]])
    views = {match.id: match_view(match) for match in shown}
    return page(rows, query, lambda row: views[row.id], key=lambda row: row[:2])

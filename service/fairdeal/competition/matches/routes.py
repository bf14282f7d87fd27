from functools import partial

from flask import Response
from marshmallow import Schema, fields

from fairdeal.competition.matches import lobby, playing
from fairdeal.competition.matches.match import ABANDONED, DAMAGED, PAIR_LIMIT, UNPLAYED, VOID
from fairdeal.competition.matches.store import find_match
from fairdeal.competition.matches.views import joinable_page, match_topic, match_view
from fairdeal.play.games import schemas as game
from fairdeal.play.games.routes import game_reply
from fairdeal.play.games.schemas import GameSchema
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.replies import Answer, Json, created, reply
from fairdeal.runtime.web.schemas import Flag, Reply, doc, one_of, timestamp, whole_number
from fairdeal.runtime.web.streams.sse import LAST_EVENT_ID, STREAM_ANSWERS, stream


class NewMatchSchema(Schema):
    variant = game.variant(required=True)
    options = game.rule_options(allow_none=True)
    rounds = whole_number(1, 18, "How many deals each player plays.", load_default=1)
    max_players = whole_number(2, 64, "How many seats there are.", load_default=8)
    time_limit_s = whole_number(60, 7 * 24 * 3600, "Seconds for all rounds, from the start.", load_default=1800)
    public = Flag(load_default=False, metadata=doc("List it for anyone to join. Otherwise its id is the invitation."))
    winnable = Flag(load_default=False, metadata=doc("Use only deals that the solver has won."))
    auto_start = Flag(load_default=False, metadata=doc("Start as soon as every seat is taken."))


class LobbiesQuery(PageQuery):
    variant = game.variant()


class RoundSchema(game.ResultSchema):
    round = fields.Integer(metadata=doc("Counts from 1."))
    game_id = fields.String()


class StandingSchema(Reply):
    rank = fields.Integer(
        metadata=doc("By `total`, then by `elapsed_ms`. Equals share a rank. The first to leave a quick match is last.")
    )
    player = fields.Nested(PlayerNameSchema)
    total = fields.Integer(metadata=doc("The sum of the scores. A round not begun counts 35 in Golf, 52 in Yukon."))
    elapsed_ms = fields.Integer(allow_none=True, metadata=doc("From the start to the player's last move, if `done`."))
    done = fields.Boolean(metadata=doc("Whether the player saw every round through, in time."))
    left = fields.Boolean()
    rating_change = fields.Integer(allow_none=True, metadata=doc("Once a `rated` match has finished."))
    games = fields.List(fields.Nested(RoundSchema), metadata=doc("The rounds begun."))


class MatchSchema(Reply):
    id = fields.String()
    variant = game.variant()
    options = game.rule_options()
    rounds = fields.Integer()
    max_players = fields.Integer()
    time_limit_s = fields.Integer()
    public = fields.Boolean()
    winnable = fields.Boolean()
    auto_start = fields.Boolean(metadata=doc("Whether it starts as soon as it is full."))
    quick = fields.Boolean(metadata=doc("Whether the server pairs its players."))
    rated = fields.Boolean(metadata=doc("True for a quick match, unless it comes to have an `unrated_reason`."))
    unrated_reason = one_of(
        (VOID, PAIR_LIMIT, DAMAGED, ABANDONED, UNPLAYED),
        "Why a quick match is not rated: a player was never dealt a round, the two have been rated three times in "
        "24 hours, a round was changed outside the API, time ran out with nobody finished or still moving, or a "
        "player made no move.",
        allow_none=True,
    )
    host_id = fields.String()
    status = one_of(("waiting", "playing", "finished", "cancelled"), "How the match stands.")
    version = fields.Integer(metadata=doc("Grows with every change until the match is over, each move included."))
    created_at = timestamp("A match still waiting a day later is cancelled, and a quick one sooner.")
    started_at = timestamp("When it started.", allow_none=True)
    anyone_may_start_at = timestamp(
        "In a public lobby or a rematch: when any player may start it. The host puts this off by joining again.",
        allow_none=True,
    )
    listed_until = timestamp(
        "In a public lobby: when it drops off the list. The host puts this off by joining again.", allow_none=True
    )
    may_call_off_at = timestamp(
        "While a player of a quick match has not been dealt a round: when the match is called off.", allow_none=True
    )
    deadline = timestamp("When rounds still in play expire.", allow_none=True)
    commitments = fields.List(fields.String(), allow_none=True, metadata=doc("Each round's, from the start."))
    deals = fields.List(fields.Nested(game.DealSchema), allow_none=True, metadata=doc("Each round's, at the end."))
    rematch_of = fields.String(allow_none=True, metadata=doc("The match before, whose players alone may join."))
    rematch_id = fields.String(allow_none=True, metadata=doc("The newest rematch, which may have been cancelled."))
    standings = fields.List(fields.Nested(StandingSchema), metadata=doc("Best first."))


MatchPageSchema = page_of(MatchSchema)


routes = Routes("matches", "Races on the same sealed deals, each player at their own pace, against one clock.")

MATCHES = Answer("Newest first.", MatchPageSchema)
_MATCH = Answer("The match.", MatchSchema)
_JOIN_ERRORS = ("match_full", "match_started", "match_over")


@routes.post(
    "/matches",
    created("The new match, with the caller as its host.", MatchSchema),
    by=PLAYER,
    body=NewMatchSchema,
    idempotent=True,
)
def create_match(node: Node, body: Json) -> Response:
    """Host a match"""
    match_id = create_once(node.db, partial(lobby.prepare_match, node, caller(), body))
    return reply(match_view(find_match(node, match_id)), 201, location=f"/v1/matches/{match_id}")


@routes.get("/matches", MATCHES, query=LobbiesQuery)
def list_matches(node: Node, query: Json) -> Json:
    """List the public matches that can be joined

    A lobby is listed for 10 minutes, and its host keeps it listed by joining again. Only a host's newest is listed. A
    page of large matches may hold fewer than `limit`.
    """
    return joinable_page(node, query)


@routes.get("/matches/<id:match_id>", _MATCH)
def get_match(node: Node, match_id: str) -> Json:
    """Read a match"""
    return match_view(find_match(node, match_id))


@routes.post("/matches/<id:match_id>/join", _MATCH, by=PLAYER, errors=_JOIN_ERRORS, limit=CREATIONS)
def join_match(node: Node, match_id: str) -> Json:
    """Take a seat

    Harmless to repeat. By repeating it each minute, the players of a public lobby or a rematch show that they are still
    there. Taking the last seat starts a match that has `auto_start`. A rematch, or a public match with `auto_start`,
    first frees the seats of those not seen for 90 seconds. A quick match cannot be joined.
    """
    lobby.join(node, match_id, caller())
    return get_match(node, match_id)


@routes.post("/matches/<id:match_id>/leave", _MATCH, by=PLAYER, errors=["corrupt_game"], limit=CREATIONS)
def leave_match(node: Node, match_id: str) -> Json:
    """Leave

    Before the start this frees the seat. After it, it resigns the current round and forfeits the rest. A quick match in
    which a player has not been dealt a round ends for both, unrated. This also declines a rematch for two. Harmless to
    repeat.
    """
    playing.leave(node, match_id, caller())
    return get_match(node, match_id)


@routes.post(
    "/matches/<id:match_id>/call-off", _MATCH, by=PLAYER, errors=["match_in_progress", "corrupt_game"], limit=CREATIONS
)
def call_off_match(node: Node, match_id: str) -> Json:
    """Call off a quick match

    From `may_call_off_at`, the player who has been dealt a round can end a match whose other player has not. The
    server would do so a few seconds later. It is not rated. If the other came in time, this is `forbidden` and the
    match goes on. Harmless to repeat.
    """
    playing.call_off(node, match_id, caller())
    return get_match(node, match_id)


@routes.post(
    "/matches/<id:match_id>/start", _MATCH, by=PLAYER, errors=["too_few_players", "match_over"], limit=CREATIONS
)
def start_match(node: Node, match_id: str) -> Json:
    """Start the match

    For the host, and in a public lobby or a rematch for any of its players from `anyone_may_start_at`. Harmless
    to repeat.
    """
    lobby.start(node, match_id, caller())
    return get_match(node, match_id)


@routes.post(
    "/matches/<id:match_id>/games",
    created("The caller's next round.", GameSchema),
    Answer("The round in progress.", GameSchema),
    by=PLAYER,
    errors=["match_not_started", "match_over", "no_rounds_left", "corrupt_game"],
)
def play_round(node: Node, match_id: str) -> Response:
    """Start or resume your round"""
    game_id, is_new = playing.next_round(node, match_id, caller())
    return game_reply(node, game_id, is_new=is_new)


@routes.post(
    "/matches/<id:match_id>/rematch",
    Answer("The rematch, with the caller seated.", MatchSchema),
    by=PLAYER,
    errors=[*_JOIN_ERRORS, "match_in_progress"],
    limit=CREATIONS,
)
def request_rematch(node: Node, match_id: str) -> Json:
    """Ask for a rematch

    The first of a match's players to ask hosts it, and the others join it by asking too. If all of them
    leave it, the next to ask hosts another.
    """
    return get_match(node, lobby.rematch(node, match_id, caller()))


@routes.get("/matches/<id:match_id>/events", *STREAM_ANSWERS, parameters=[LAST_EVENT_ID])
def watch_match(node: Node, match_id: str) -> Response:
    """Watch a match

    Each `match` event is the whole Match, with its `version` as the event's id. The stream ends after the final
    state; poll for `rematch_id`.
    """
    return stream(node.watcher, match_topic(node), match_id, node.limiter)

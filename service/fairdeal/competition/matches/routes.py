from functools import partial

from flask import Response

from fairdeal.competition.matches import lobby, playing
from fairdeal.competition.matches.store import find_match
from fairdeal.competition.matches.views import MatchSchema, joinable_page, match_topic, match_view
from fairdeal.play.games import schemas as game
from fairdeal.play.games.routes import game_reply
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web import Answer, Json, RequestBody, created, fields
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.paging import PageQuery, listing
from fairdeal.runtime.web.replies import reply
from fairdeal.runtime.web.streams.sse import STREAM_ANSWERS, STREAM_SPEC, stream


class NewMatchSchema(RequestBody):
    variant = game.variant(required=True)
    options = game.rule_options(allow_none=True)
    rounds = fields.whole_number(1, 18, "How many deals each player plays.", load_default=1)
    max_players = fields.whole_number(2, 64, "How many seats there are.", load_default=8)
    time_limit_s = fields.whole_number(60, 7 * 24 * 3600, "Seconds for all rounds, from the start.", load_default=1800)
    public = fields.Flag("List it for anyone to join. Otherwise its id is the invitation.", load_default=False)
    winnable = fields.Flag("Use only deals that the solver has won.", load_default=False)
    auto_start = fields.Flag("Start as soon as every seat is taken.", load_default=False)


class LobbiesQuery(PageQuery):
    variant = game.variant()


routes = Routes(
    "matches", "Races on the same sealed deals, each player at their own pace, against one clock.", "/matches"
)

MATCHES = listing("Newest first.", MatchSchema)
_MATCH = Answer("The match.", MatchSchema)
one_match = routes.under("/<id:match_id>")
changes = one_match.under("", by=PLAYER, limit=CREATIONS)
_JOIN_ERRORS = ("match_full", "match_started", "match_over")


@routes.post(
    "",
    created("The new match, with the caller as its host.", MatchSchema),
    by=PLAYER,
    body=NewMatchSchema,
    idempotent=True,
)
def create_match(node: Node, body: Json) -> Response:
    """Host a match"""
    match_id = create_once(node.db, partial(lobby.prepare_match, node, caller(), body))
    return reply(match_view(find_match(node, match_id)), 201, location=f"/v1/matches/{match_id}")


@routes.get("", MATCHES, query=LobbiesQuery)
def list_matches(node: Node, query: Json) -> Json:
    """List the public matches that can be joined

    A lobby is listed for 10 minutes, and its host keeps it listed by joining again. Only a host's newest is listed. A
    page of large matches may hold fewer than `limit`.
    """
    return joinable_page(node, query)


@one_match.get("", _MATCH)
def get_match(node: Node, match_id: str) -> Json:
    """Read a match"""
    return match_view(find_match(node, match_id))


@changes.post("/join", _MATCH, errors=_JOIN_ERRORS)
def join_match(node: Node, match_id: str) -> Json:
    """Take a seat

    Harmless to repeat. By repeating it each minute, the players of a public lobby or a rematch show that they are still
    there. Taking the last seat starts a match that has `auto_start`. A rematch, or a public match with `auto_start`,
    first frees the seats of those not seen for 90 seconds. A quick match cannot be joined.
    """
    lobby.join(node, match_id, caller())
    return get_match(node, match_id)


@changes.post("/leave", _MATCH, errors=["corrupt_game"])
def leave_match(node: Node, match_id: str) -> Json:
    """Leave

    Before the start this frees the seat. After it, it resigns the current round and forfeits the rest. A quick match in
    which a player has not been dealt a round ends for both, unrated. This also declines a rematch for two. Harmless to
    repeat.
    """
    playing.leave(node, match_id, caller())
    return get_match(node, match_id)


@changes.post("/call-off", _MATCH, errors=["match_in_progress", "corrupt_game"])
def call_off_match(node: Node, match_id: str) -> Json:
    """Call off a quick match

    From `may_call_off_at`, the player who has been dealt a round can end a match whose other player has not. The
    server would do so a few seconds later. It is not rated. If the other came in time, this is `forbidden` and the
    match goes on. Harmless to repeat.
    """
    playing.call_off(node, match_id, caller())
    return get_match(node, match_id)


@changes.post("/start", _MATCH, errors=["too_few_players", "match_over"])
def start_match(node: Node, match_id: str) -> Json:
    """Start the match

    For the host, and in a public lobby or a rematch for any of its players from `anyone_may_start_at`. Harmless
    to repeat.
    """
    lobby.start(node, match_id, caller())
    return get_match(node, match_id)


@one_match.post(
    "/games",
    created("The caller's next round.", game.GameSchema),
    Answer("The round in progress.", game.GameSchema),
    by=PLAYER,
    errors=["match_not_started", "match_over", "no_rounds_left", "corrupt_game"],
)
def play_round(node: Node, match_id: str) -> Response:
    """Start or resume your round"""
    game_id, is_new = playing.next_round(node, match_id, caller())
    return game_reply(node, game_id, is_new=is_new)


@changes.post(
    "/rematch", Answer("The rematch, with the caller seated.", MatchSchema), errors=[*_JOIN_ERRORS, "match_in_progress"]
)
def request_rematch(node: Node, match_id: str) -> Json:
    """Ask for a rematch

    The first of a match's players to ask hosts it, and the others join it by asking too. If all of them
    leave it, the next to ask hosts another.
    """
    return get_match(node, lobby.rematch(node, match_id, caller()))


@one_match.get("/events", *STREAM_ANSWERS, spec=STREAM_SPEC)
def watch_match(node: Node, match_id: str) -> Response:
    """Watch a match

    Each `match` event is the whole Match, with its `version` as the event's id. The stream ends after the final
    state; poll for `rematch_id`.
    """
    return stream(node.watcher, match_topic(node), match_id, node.limiter)

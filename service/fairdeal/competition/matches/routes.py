from functools import partial

from flask import Response

from fairdeal.competition.matches import lobby, playing, schemas
from fairdeal.competition.matches.lists import joinable_page
from fairdeal.competition.matches.store import find_match
from fairdeal.competition.matches.views import match_topic, match_view
from fairdeal.play.games.routes import game_reply
from fairdeal.play.games.schemas import GameSchema
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.replies import Answer, Json, created, reply
from fairdeal.runtime.web.streams.sse import LAST_EVENT_ID, STREAM_ANSWERS, stream

routes = Routes("matches", "Races on the same sealed deals, each player at their own pace, against one clock.")

MATCHES = Answer("Newest first.", schemas.MatchPageSchema)
_MATCH = Answer("The match.", schemas.MatchSchema)
_JOIN_ERRORS = ("match_full", "match_started", "match_over")


@routes.post(
    "/matches",
    created("The new match, with the caller as its host.", schemas.MatchSchema),
    by=PLAYER,
    body=schemas.NewMatchSchema,
    idempotent=True,
)
def create_match(node: Node, body: Json) -> Response:
    """Host a match"""
    match_id = create_once(node.db, partial(lobby.prepare_match, node, caller(), body))
    return reply(match_view(find_match(node, match_id)), 201, location=f"/v1/matches/{match_id}")


@routes.get("/matches", MATCHES, query=schemas.LobbiesQuery)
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
    Answer("The rematch, with the caller seated.", schemas.MatchSchema),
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

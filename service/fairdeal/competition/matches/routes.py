from collections.abc import Callable
from functools import partial

from flask import Response

from fairdeal.competition.matches import lobby, playing, schemas
from fairdeal.competition.matches.lists import joinable_page
from fairdeal.competition.matches.store import find_match
from fairdeal.competition.matches.views import match_topic, match_view
from fairdeal.play.games.routes import game_reply
from fairdeal.play.games.schemas import GameSchema
from fairdeal.runtime.node import Node, current_node
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.idempotency import KEY_PARAMETER, create_once
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.replies import Json, reply
from fairdeal.runtime.web.routing import Answer, Routes
from fairdeal.runtime.web.streams.sse import LAST_EVENT_ID, STREAM_ANSWERS, stream

routes = Routes("matches", "Races on the same sealed deals, each player at their own pace, against one clock.")

MATCHES = {200: Answer("Newest first.", schemas.MatchPageSchema)}
_MATCH = {200: Answer("The match.", schemas.MatchSchema)}
_JOIN_ERRORS = ("forbidden", "match_full", "match_started", "match_over", "rate_limited")


@routes.operation(
    "POST",
    "/matches",
    {201: Answer("The new match, with the caller as its host.", schemas.MatchSchema)},
    needs_token=True,
    body=schemas.NewMatchSchema,
    errors=["idempotency_key_reused", "rate_limited"],
    parameters=[KEY_PARAMETER],
)
def create_match(body: Json) -> Response:
    """Host a match"""
    node = current_node()
    match_id = create_once(node.db, partial(lobby.prepare_match, node, caller(), body))
    return reply(match_view(find_match(node, match_id)), 201, location=f"/v1/matches/{match_id}")


@routes.operation("GET", "/matches", MATCHES, query=schemas.LobbiesQuery)
def list_matches(query: Json) -> Response:
    """List the public matches that can be joined

    A lobby is listed for 10 minutes, and its host keeps it listed by joining again. Only a host's newest is listed. A
    page of large matches may hold fewer than `limit`.
    """
    return reply(joinable_page(current_node(), query))


@routes.operation("GET", "/matches/<id:match_id>", _MATCH)
def get_match(match_id: str) -> Response:
    """Read a match"""
    return reply(match_view(find_match(current_node(), match_id)))


@routes.operation("POST", "/matches/<id:match_id>/join", _MATCH, needs_token=True, errors=_JOIN_ERRORS)
def join_match(match_id: str) -> Response:
    """Take a seat

    Harmless to repeat. By repeating it each minute, the players of a public lobby or a rematch show that they are still
    there. Taking the last seat starts a match that has `auto_start`. A rematch, or a public match with `auto_start`,
    first frees the seats of those not seen for 90 seconds. A quick match cannot be joined.
    """
    return _change(lobby.join, match_id)


@routes.operation(
    "POST", "/matches/<id:match_id>/leave", _MATCH, needs_token=True, errors=["rate_limited", "corrupt_game"]
)
def leave_match(match_id: str) -> Response:
    """Leave

    Before the start this frees the seat. After it, it resigns the current round and forfeits the rest. A quick match in
    which a player has not been dealt a round ends for both, unrated. This also declines a rematch for two. Harmless to
    repeat.
    """
    return _change(playing.leave, match_id)


@routes.operation(
    "POST",
    "/matches/<id:match_id>/call-off",
    _MATCH,
    needs_token=True,
    errors=["forbidden", "match_in_progress", "rate_limited", "corrupt_game"],
)
def call_off_match(match_id: str) -> Response:
    """Call off a quick match

    From `may_call_off_at`, the player who has been dealt a round can end a match whose other player has not. The
    server would do so a few seconds later. It is not rated. If the other came in time, this is `forbidden` and the
    match goes on. Harmless to repeat.
    """
    return _change(playing.call_off, match_id)


@routes.operation(
    "POST",
    "/matches/<id:match_id>/start",
    _MATCH,
    needs_token=True,
    errors=["forbidden", "too_few_players", "match_over", "rate_limited"],
)
def start_match(match_id: str) -> Response:
    """Start the match

    For the host, and in a public lobby or a rematch for any of its players from `anyone_may_start_at`. Harmless
    to repeat.
    """
    return _change(lobby.start, match_id)


@routes.operation(
    "POST",
    "/matches/<id:match_id>/games",
    {201: Answer("The caller's next round.", GameSchema), 200: Answer("The round in progress.", GameSchema)},
    needs_token=True,
    errors=["forbidden", "match_not_started", "match_over", "no_rounds_left", "corrupt_game"],
)
def play_round(match_id: str) -> Response:
    """Start or resume your round"""
    node = current_node()
    game_id, is_new = playing.next_round(node, match_id, caller())
    return game_reply(node, game_id, is_new=is_new)


@routes.operation(
    "POST",
    "/matches/<id:match_id>/rematch",
    {200: Answer("The rematch, with the caller seated.", schemas.MatchSchema)},
    needs_token=True,
    errors=[*_JOIN_ERRORS, "match_in_progress"],
)
def request_rematch(match_id: str) -> Response:
    """Ask for a rematch

    The first of a match's players to ask hosts it, and the others join it by asking too. If all of them
    leave it, the next to ask hosts another.
    """
    return _change(lobby.rematch, match_id)


@routes.operation("GET", "/matches/<id:match_id>/events", STREAM_ANSWERS, parameters=[LAST_EVENT_ID])
def watch_match(match_id: str) -> Response:
    """Watch a match

    Each `match` event is the whole Match, with its `version` as the event's id. The stream ends after the final
    state; poll for `rematch_id`.
    """
    node = current_node()
    return stream(node.watcher, match_topic(node), match_id, node.limiter)


def _change(change: Callable[[Node, str, str], str | None], match_id: str) -> Response:
    node = current_node()
    node.limiter.spend(CREATIONS, caller())
    return get_match(change(node, match_id, caller()) or match_id)

from functools import partial

from flask import Response

from fairdeal.common.problems import invalid
from fairdeal.engine import VARIANTS, Rules
from fairdeal.play.games import history, play, schemas
from fairdeal.play.games.create import prepare_game
from fairdeal.play.games.events import game_topic
from fairdeal.play.games.game import Game, LogEntry
from fairdeal.play.games.lookup import find_game
from fairdeal.play.games.views import effects_view, game_view, past_view, require_play_visible, require_unsealed
from fairdeal.runtime.node import Node, current_node
from fairdeal.runtime.web import limits
from fairdeal.runtime.web.caller import caller, network, viewer, viewer_or_admin
from fairdeal.runtime.web.idempotency import KEY_PARAMETER, create_once
from fairdeal.runtime.web.paging import PageQuery, page, read_cursor
from fairdeal.runtime.web.replies import Json, reply
from fairdeal.runtime.web.routing import Answer, Routes
from fairdeal.runtime.web.streams.sse import LAST_EVENT_ID, STREAM_ANSWERS, stream
from fairdeal.solver.listed import has_review
from fairdeal.transcripts.export import as_csv, as_text

routes = Routes("games", "Dealing, playing and reading games.")

GAME = {200: Answer("The game.", schemas.GameSchema)}
_WRITE_ERRORS = ("forbidden", "rate_limited", "corrupt_game")
_TURN_ERRORS = (*_WRITE_ERRORS, "game_over", "stale_version", "log_full")
_REPLAY_ERRORS = ("sealed", "rate_limited", "corrupt_game")
_TRANSCRIPTS = {"text": (as_text, "text/plain", "txt"), "csv": (as_csv, "text/csv", "csv")}


def game_reply(node: Node, game_id: str, *, is_new: bool) -> Response:
    view = game_view(find_game(node, game_id), viewer())
    return reply(view, 201, location=f"/v1/games/{game_id}") if is_new else reply(view)


def _read_log(node: Node, game: Game) -> list[LogEntry]:
    return history.read_log_for(node, game, viewer() or network())


@routes.operation("GET", "/variants", {200: Answer("The games.", schemas.VariantPageSchema)}, query=PageQuery)
def list_variants(query: Json) -> Response:
    """List the games, with their rules and options"""
    (shown,) = read_cursor(query, int) or (0,)
    rest = list(enumerate(VARIANTS.values(), start=1))[shown:]
    return reply(page(rest, query, view=lambda row: _variant_view(row[1]), key=lambda row: row[:1]))


def _variant_view(game: type[Rules]) -> Json:
    options = [option._asdict() for option in game.known_options]
    return {
        "id": game.variant,
        "name": game.name,
        "rules": game.text,
        "options": options,
        "has_review": has_review(game.variant),
    }


@routes.operation(
    "POST",
    "/games",
    {201: Answer("The new game.", schemas.GameSchema)},
    needs_token=True,
    body=schemas.NewGameSchema,
    errors=["idempotency_key_reused", "rate_limited", "corrupt_game"],
    parameters=[KEY_PARAMETER],
)
def create_game(body: Json) -> Response:
    """Deal a game"""
    node = current_node()
    return game_reply(node, create_once(node.db, partial(prepare_game, node, caller(), body)), is_new=True)


@routes.operation("GET", "/games/<id:game_id>", GAME, query=schemas.GameQuery, errors=_REPLAY_ERRORS)
def get_game(game_id: str, query: Json) -> Response:
    """Read a game

    While it is sealed, others see only its progress. An older version has no receipt.
    """
    node = current_node()
    found = find_game(node, game_id)
    if "at" in query:
        require_play_visible(found, viewer())
        game, version = found.game, query["at"]
        if version > game.version:
            raise invalid("at", f"The game has only reached version {game.version}.")
        if version < game.version:
            past = history.as_it_stood(game, _read_log(node, game), version)
            return reply(past_view(found, past, viewer_or_admin()))
    return reply(game_view(found, viewer_or_admin()))


@routes.operation(
    "POST",
    "/games/<id:game_id>/moves",
    GAME,
    needs_token=True,
    body=schemas.MovesRequestSchema,
    errors=[*_TURN_ERRORS, "unreadable_move", "ambiguous_move", "illegal_move", "batch_crosses_reveal"],
)
def play_moves(game_id: str, body: Json) -> Response:
    """Play moves

    The reply follows a durable commit. Repeating a request is safe: if the log already holds these moves right
    after `version`, nothing is written. In a sealed game, a move that turns a card must end its batch.
    """
    return _played(play.play_moves(_node_for_move(), game_id, caller(), body["version"], body["moves"]))


@routes.operation(
    "POST",
    "/games/<id:game_id>/undo",
    GAME,
    needs_token=True,
    body=schemas.UndoRequestSchema,
    errors=[*_TURN_ERRORS, "ranked_game", "nothing_to_undo"],
)
def undo_move(game_id: str, body: Json) -> Response:
    """Take back the last move that stands

    For casual games, lost ones included. The undo is logged, and is as safe to repeat as a move.
    """
    return _played(play.undo(_node_for_move(), game_id, caller(), body["version"]))


@routes.operation("POST", "/games/<id:game_id>/resign", GAME, needs_token=True, errors=_WRITE_ERRORS)
def resign_game(game_id: str) -> Response:
    """Resign

    The score stands. A game that is already over stays as it is.
    """
    return _played(play.resign(_node_for_move(), game_id, caller()))


def _node_for_move() -> Node:
    node = current_node()
    node.limiter.spend(limits.MOVES, caller())
    return node


def _played(played: play.Played) -> Response:
    return reply(game_view(played.found, played.found.game.player_id, played.states))


@routes.operation(
    "GET",
    "/games/<id:game_id>/moves",
    {200: Answer("Oldest first.", schemas.LogEntryPageSchema)},
    query=schemas.LogQuery,
    errors=_REPLAY_ERRORS,
)
def list_moves(game_id: str, query: Json) -> Response:
    """Read a game's log"""
    node = current_node()
    found = find_game(node, game_id)
    require_play_visible(found, viewer())
    (after,) = read_cursor(query, int) or (query["after"],)
    log = _read_log(node, found.game)
    rows = [
        {**history.public_entry(entry), "effects": effects_view(entry.seq, state.effects)}
        for entry, state in history.entries_with_states(found.game, log, after, query["limit"] + 1)
    ]
    return reply(page(rows, query, view=dict, key=lambda row: [row["seq"]]))


@routes.operation(
    "GET",
    "/games/<id:game_id>/record",
    {200: Answer("The record, or a transcript.", schemas.RecordSchema, texts=("text/plain", "text/csv"))},
    query=schemas.RecordQuery,
    errors=_REPLAY_ERRORS,
)
def get_record(game_id: str, query: Json) -> Response:
    """Export a game

    The record holds all that is needed to verify the game without trusting this server.
    """
    node = current_node()
    found = find_game(node, game_id)
    require_unsealed(found)
    record = history.record_of(node.keyring, found.game, _read_log(node, found.game))
    if query["format"] not in _TRANSCRIPTS:
        return reply(record)
    write, media_type, extension = _TRANSCRIPTS[query["format"]]
    headers = {"Content-Disposition": f'inline; filename="{found.game.variant}-{game_id}.{extension}"'}
    return Response(write(record), mimetype=media_type, headers=headers)


@routes.operation(
    "GET", "/games/<id:game_id>/events", STREAM_ANSWERS, errors=["corrupt_game"], parameters=[LAST_EVENT_ID]
)
def watch_game(game_id: str) -> Response:
    """Watch a game

    Each `game` event is the whole Game as a stranger sees it, with its `version` as the event's id. The stream
    ends after the final state; a lost casual game is not final, since it can be undone.
    """
    node = current_node()
    return stream(node.watcher, game_topic(node), game_id, node.limiter)

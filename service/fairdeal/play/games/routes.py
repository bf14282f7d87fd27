from functools import partial

from flask import Response

from fairdeal.common.pacing import paced
from fairdeal.common.problems import invalid
from fairdeal.engine import VARIANTS, Rules
from fairdeal.play.games import history, play, schemas
from fairdeal.play.games.create import prepare_game
from fairdeal.play.games.game import Game, LogEntry
from fairdeal.play.games.lookup import find_game, find_unsealed_game, game_topic
from fairdeal.play.games.views import effects_view, game_view, past_view, require_play_visible
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web import Answer, Json, created
from fairdeal.runtime.web.caller import caller, network, viewer, viewer_or_admin
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import MOVES
from fairdeal.runtime.web.paging import PageQuery, listing, page, read_cursor
from fairdeal.runtime.web.replies import reply
from fairdeal.runtime.web.streams.sse import STREAM_ANSWERS, STREAM_SPEC, stream
from fairdeal.solver.listed import has_review
from fairdeal.transcripts.export import as_csv, as_text

routes = Routes("games", "Dealing, playing and reading games.")

GAME = Answer("The game.", schemas.GameSchema)
one_game = routes.under("/games/<id:game_id>", errors=["corrupt_game"])
replays = one_game.under("", errors=["sealed", "rate_limited"])
actions = one_game.under("", by=PLAYER, limit=MOVES)

_TURN_ERRORS = ("game_over", "stale_version", "log_full")
_MOVE_ERRORS = (*_TURN_ERRORS, "unreadable_move", "ambiguous_move", "illegal_move", "batch_crosses_reveal")
_TRANSCRIPTS = {"text": (as_text, "text/plain", "txt"), "csv": (as_csv, "text/csv", "csv")}


def game_reply(node: Node, game_id: str, *, is_new: bool) -> Response:
    view = game_view(find_game(node, game_id), viewer())
    return reply(view, 201, location=f"/v1/games/{game_id}") if is_new else reply(view)


def _read_log(node: Node, game: Game) -> list[LogEntry]:
    return history.read_log_for(node, game, viewer() or network())


@routes.get("/variants", listing("The games.", schemas.VariantSchema), query=PageQuery)
def list_variants(node: Node, query: Json) -> Json:
    """List the games, with their rules and options"""
    (shown,) = read_cursor(query, int) or (0,)
    rest = list(enumerate(VARIANTS.values(), start=1))[shown:]
    return page(rest, query, view=lambda row: _variant_view(row[1]), key=lambda row: row[:1])


def _variant_view(game: type[Rules]) -> Json:
    given = {"id": game.variant, "rules": game.text, "has_review": has_review(game.variant)}
    return schemas.VariantSchema.of(game, **given, options=[option._asdict() for option in game.known_options])


@routes.post(
    "/games",
    created("The new game.", schemas.GameSchema),
    by=PLAYER,
    body=schemas.NewGameSchema,
    errors=["corrupt_game"],
    idempotent=True,
)
def create_game(node: Node, body: Json) -> Response:
    """Deal a game"""
    return game_reply(node, create_once(node.db, partial(prepare_game, node, caller(), body)), is_new=True)


@replays.get("", GAME, query=schemas.GameQuery)
def get_game(node: Node, game_id: str, query: Json) -> Json:
    """Read a game

    While it is sealed, others see only its progress. An older version has no receipt.
    """
    found = find_game(node, game_id)
    if "at" in query:
        require_play_visible(found, viewer())
        game, version = found.game, query["at"]
        if version > game.version:
            raise invalid("at", f"The game has only reached version {game.version}.")
        if version < game.version:
            past = history.as_it_stood(game, _read_log(node, game), version)
            return past_view(found, past, viewer_or_admin())
    return game_view(found, viewer_or_admin())


@actions.post("/moves", GAME, body=schemas.MovesRequestSchema, errors=_MOVE_ERRORS)
def play_moves(node: Node, game_id: str, body: Json) -> Json:
    """Play moves

    The reply follows a durable commit. Repeating a request is safe: if the log already holds these moves right
    after `version`, nothing is written. In a sealed game, a move that turns a card must end its batch.
    """
    return play.play_moves(node, game_id, caller(), body["version"], body["moves"])


@actions.post("/undo", GAME, body=schemas.UndoRequestSchema, errors=[*_TURN_ERRORS, "ranked_game", "nothing_to_undo"])
def undo_move(node: Node, game_id: str, body: Json) -> Json:
    """Take back the last move that stands

    For casual games, lost ones included. The undo is logged, and is as safe to repeat as a move.
    """
    return play.undo(node, game_id, caller(), body["version"])


@actions.post("/resign", GAME)
def resign_game(node: Node, game_id: str) -> Json:
    """Resign

    The score stands. A game that is already over stays as it is.
    """
    return play.resign(node, game_id, caller())


@replays.get("/moves", listing("Oldest first.", schemas.LogEntrySchema), query=schemas.LogQuery)
def list_moves(node: Node, game_id: str, query: Json) -> Json:
    """Read a game's log"""
    found = find_game(node, game_id)
    require_play_visible(found, viewer())
    (after,) = read_cursor(query, int) or (query["after"],)
    log = _read_log(node, found.game)
    rows = [
        schemas.LogEntrySchema.of(entry, effects=effects_view(entry.seq, state.effects))
        for entry, state in history.entries_with_states(found.game, log, after, query["limit"] + 1)
    ]
    return page(rows, query, view=dict, key=lambda row: [row["seq"]])


@replays.get(
    "/record",
    Answer("The record, or a transcript.", schemas.RecordSchema, ("text/plain", "text/csv")),
    query=schemas.RecordQuery,
)
def get_record(node: Node, game_id: str, query: Json) -> Response:
    """Export a game

    The record holds all that is needed to verify the game without trusting this server.
    """
    game = find_unsealed_game(node, game_id)
    record = history.record_of(node.keyring, game, paced(_read_log(node, game)))
    if query["format"] not in _TRANSCRIPTS:
        return reply(record)
    write, media_type, extension = _TRANSCRIPTS[query["format"]]
    headers = {"Content-Disposition": f'inline; filename="{game.variant}-{game_id}.{extension}"'}
    return Response(write(record), mimetype=media_type, headers=headers)


@one_game.get("/events", *STREAM_ANSWERS, spec=STREAM_SPEC)
def watch_game(node: Node, game_id: str) -> Response:
    """Watch a game

    Each `game` event is the whole Game as a stranger sees it, with its `version` as the event's id. The stream
    ends after the final state; a lost casual game is not final, since it can be undone.
    """
    return stream(node.watcher, game_topic(node), game_id, node.limiter)

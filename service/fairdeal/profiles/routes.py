from typing import Any

from flask import Response
from sqlalchemy import Row, case, select

from fairdeal.challenges.leaderboard import RANK
from fairdeal.games.game import RANKED
from fairdeal.games.lookup import expire_overdue, find_games
from fairdeal.games.schemas import GamePageSchema
from fairdeal.games.store import SELECT_GAMES
from fairdeal.games.views import summary_view
from fairdeal.matches.lists import match_page
from fairdeal.matches.routes import MATCHES
from fairdeal.node import Node, current_node
from fairdeal.players.accounts import Player, find_player
from fairdeal.profiles import schemas
from fairdeal.profiles.statistics import statistics, streaks
from fairdeal.storage.tables import games, matches, placings, seats
from fairdeal.web.caller import viewer
from fairdeal.web.paging import PageQuery, page, paged
from fairdeal.web.replies import Json, reply
from fairdeal.web.routing import Answer, Routes

routes = Routes("profiles", "What anyone can read of a player.")


@routes.operation("GET", "/players/<id:player_id>", {200: Answer("The player.", schemas.ProfileSchema)})
def get_player(player_id: str) -> Response:
    """Read a player's statistics and streaks"""
    node = current_node()
    player = _up_to_date(node, player_id)
    with node.db.read() as connection:
        results = {"stats": statistics(connection, player_id), "streaks": streaks(connection, player_id)}
    return reply({**player.view(), **results})


@routes.operation(
    "GET",
    "/players/<id:player_id>/games",
    {200: Answer("Newest first, without boards.", GamePageSchema)},
    query=schemas.GamesQuery,
    errors=["corrupt_game"],
)
def list_player_games(player_id: str, query: Json) -> Response:
    """List a player's games"""
    node, viewer_id = current_node(), viewer()
    _up_to_date(node, player_id)
    filters = [games.c[name] == query[name] for name in ("variant", "mode", "status") if name in query]
    if viewer_id != player_id:
        filters.append(games.c.mode == RANKED)
    theirs = SELECT_GAMES.where(games.c.player_id == player_id, *filters)
    found = find_games(node, paged(theirs, query, games.c.created_at, games.c.id, descending=True))
    return reply(
        page(found, query, lambda row: summary_view(row, viewer_id), key=lambda row: (row.game.created_at, row.game.id))
    )


@routes.operation(
    "GET",
    "/players/<id:player_id>/challenges",
    {200: Answer("Newest first.", schemas.AttemptPageSchema)},
    query=schemas.CalendarQuery,
)
def list_player_challenges(player_id: str, query: Json) -> Response:
    """Read a player's calendar of challenges"""
    node = current_node()
    _up_to_date(node, player_id)
    day, rank = games.c.challenge_date, case((placings.c.game_id.is_not(None), RANK))
    attempts = (
        select(games.c.variant, day.label("date"), games.c.id.label("game_id"), games.c.status, games.c.score)
        .add_columns(rank.label("rank"))
        .outerjoin(placings)
        .where(
            games.c.player_id == player_id,
            day >= query.get("first", "0001-01-01"),
            day <= query.get("last", "9999-12-31"),
        )
    )
    if "variant" in query:
        attempts = attempts.where(games.c.variant == query["variant"])
    with node.db.read() as connection:
        rows = connection.execute(paged(attempts, query, day, games.c.variant, descending=True)).all()
    return reply(page(rows, query, _attempt_view, key=lambda row: (row.date, row.variant)))


@routes.operation("GET", "/players/<id:player_id>/matches", MATCHES, query=PageQuery)
def list_player_matches(player_id: str, query: Json) -> Response:
    """List a player's matches

    Private matches are listed only for the player.
    """
    node = current_node()
    find_player(node.db, player_id)
    is_seated = matches.c.id.in_(select(seats.c.match_id).filter_by(player_id=player_id))
    return reply(match_page(node, query, is_seated, *([] if viewer() == player_id else [matches.c.public])))


def _attempt_view(row: Row[*tuple[Any, ...]]) -> Json:
    return {name: getattr(row, name) for name in ("variant", "date", "game_id", "status", "score", "rank")}


def _up_to_date(node: Node, player_id: str) -> Player:
    player = find_player(node.db, player_id)
    expire_overdue(node, games.c.player_id == player_id)
    return player

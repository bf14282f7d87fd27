"""The operator's routes. `authenticate` lets only the admin key reach anything under /v1/admin."""

from flask import Response
from sqlalchemy import select, union

from fairdeal.oversight.admin import changes, schemas
from fairdeal.oversight.exports.routes import EXPORT, export_reply
from fairdeal.play.players.accounts import SELECT_PLAYERS, Player
from fairdeal.play.players.erased_accounts import banned_and_erased
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.paging import page, paged
from fairdeal.runtime.web.replies import Json, no_content, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("admin", "For the operator, with `FAIRDEAL_ADMIN_KEY` as the bearer token.")

_PLAYER = "/admin/players/<id:player_id>"


@routes.operation(
    "GET",
    "/admin/players",
    {200: Answer("Oldest first.", schemas.AdminPlayerPageSchema)},
    query=schemas.PlayerSearchQuery,
    only_for="admin",
)
def list_players(query: Json) -> Response:
    """Find players

    Lists those who match any `id`, `external_id` or `name` given. At least one is needed.
    """
    node, external_ids = current_node(), query.get("external_id", [])
    names = [query["name"], query["name"].strip()] if "name" in query else []
    matching = union(  # One look-up by index each, where OR would read the whole table.
        select(players.c.id).where(players.c.id.in_(query.get("id", []))),
        select(players.c.id).where(players.c.name.in_(names)),
        select(players.c.id).where(players.c.external_id.in_(external_ids)),
        banned_and_erased([node.keyring.keyed_hash(external_id) for external_id in external_ids]),
    )
    statement = paged(SELECT_PLAYERS.where(players.c.id.in_(matching)), query, players.c.created_at, players.c.id)
    with node.db.read() as connection:
        found = [Player(*row) for row in connection.execute(statement)]
    return reply(page(found, query, view=Player.full_view, key=lambda player: (player.created_at, player.id)))


@routes.operation(
    "PATCH",
    _PLAYER,
    {200: Answer("The player.", schemas.AdminPlayerSchema)},
    body=schemas.ModerationSchema,
    only_for="admin",
)
def update_player(player_id: str, body: Json) -> Response:
    """Rename or ban a player

    A ban refuses their tokens, hides their name, leaves their matches and takes them off every board. It covers
    every account still known to have had their `external_id`, and so does lifting it. No log changes.
    """
    return reply(changes.moderate(current_node(), player_id, **body).full_view())


@routes.operation("DELETE", _PLAYER, {204: Answer("Erased.")}, only_for="admin")
def erase_player(player_id: str) -> Response:
    """Erase a player

    As `DELETE /v1/me` does. It is safe to repeat.
    """
    changes.erase(current_node(), player_id)
    return no_content()


@routes.operation("GET", f"{_PLAYER}/export", EXPORT, only_for="admin", errors=["rate_limited"])
def export_player(player_id: str) -> Response:
    """Export all that is held about a player

    As `GET /v1/me/export` does, but a sealed game comes as a stranger sees it, without its board or log.
    """
    return export_reply(player_id)

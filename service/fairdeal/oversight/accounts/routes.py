"""A player's changes to their own account, and the operator's. Only the admin key reaches /v1/admin."""

import heapq
import unicodedata

from flask import Response
from sqlalchemy import select, true, union

from fairdeal.oversight.accounts import changes, schemas
from fairdeal.oversight.exports.routes import EXPORT, export_reply
from fairdeal.play.players.accounts import SELECT_PLAYERS, Player
from fairdeal.play.players.erased_accounts import banned_and_erased
from fairdeal.play.players.routes import ME, get_me
from fairdeal.play.players.schemas import PlayerChangeSchema
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import current_node
from fairdeal.runtime.storage.batches import batches
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.paging import page, paged, read_cursor
from fairdeal.runtime.web.replies import Json, no_content, reply
from fairdeal.runtime.web.routing import Answer, Routes

own_routes = Routes("own_account", tag="players")
routes = Routes("admin", "For the operator, with `FAIRDEAL_ADMIN_KEY` as the bearer token.")

_PLAYER = "/admin/players/<id:player_id>"


@own_routes.operation(
    "PATCH", "/me", ME, needs_token=True, body=PlayerChangeSchema, errors=["forbidden", "rate_limited"]
)
def update_me(body: Json) -> Response:
    """Change your name

    A name that the operator has locked cannot be changed.
    """
    if "name" in body:
        node = current_node()
        node.limiter.spend(CREATIONS, caller())  # Each rename is sent to everyone who watches the player's matches.
        changes.rename_self(node, caller(), body["name"])
    return get_me()


@own_routes.operation("DELETE", "/me", {204: Answer("Erased.")}, needs_token=True)
def erase_me() -> Response:
    """Erase your account

    Drops your name, `external_id` and tokens for good, and leaves your matches. Your games stay, and still verify,
    under the name `null`. Signing up again with the same `external_id` gives no second attempt at a challenge, and
    lifts no ban, removal or lock on your name.
    """
    changes.erase(current_node(), caller())
    return no_content()


@routes.operation(
    "GET",
    "/admin/players",
    {200: Answer("Oldest first.", schemas.AdminPlayerPageSchema)},
    query=schemas.PlayerSearchQuery,
    only_for="admin",
)
def list_players(query: Json) -> Response:
    """Find players

    Lists those who match any `id`, `external_id`, `name` or `search` given. At least one is needed.
    """
    node, external_ids = current_node(), query.get("external_id", [])
    names = [query["name"], query["name"].strip()] if "name" in query else []
    matching = union(  # One look-up by index each, where OR would read the whole table.
        select(players.c.id).where(players.c.id.in_(query.get("id", []))),
        select(players.c.id).where(players.c.name.in_(names)),
        select(players.c.id).where(players.c.external_id.in_(external_ids)),
        select(players.c.id).where(players.c.id.in_(_search(node.db, query) if "search" in query else [])),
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
    locking: Json = {"name_locked": True} if "name" in body else {}  # Or the player could undo the rename.
    return reply(changes.moderate(current_node(), player_id, **(locking | body)).full_view())


@routes.operation("DELETE", _PLAYER, {204: Answer("Erased.")}, only_for="admin")
def erase_player(player_id: str) -> Response:
    """Erase a player

    As `DELETE /v1/me` does. It is safe to repeat.
    """
    changes.erase(current_node(), player_id)
    return no_content()


@routes.operation("DELETE", f"{_PLAYER}/tokens", {204: Answer("Revoked.")}, only_for="admin")
def delete_player_tokens(player_id: str) -> Response:
    """End all of a player's tokens and pairing codes

    They come back by their site's log-in, or with a code from `fairdeal invite`. It is safe to repeat.
    """
    changes.sign_out(current_node(), player_id)
    return no_content()


@routes.operation("GET", f"{_PLAYER}/export", EXPORT, only_for="admin", errors=["rate_limited"])
def export_player(player_id: str) -> Response:
    """Export all that is held about a player

    As `GET /v1/me/export` does, but a sealed game comes as a stranger sees it, without its board or log.
    """
    return export_reply(player_id)


def _search(db: Database, query: Json) -> list[str]:
    """The ids of the next page's matches. Names are compared here, since SQLite folds the case of ASCII alone."""
    part, after = _folded(query["search"].strip()), tuple(read_cursor(query, int, str) or ())
    found: list[tuple[int, str]] = []
    for batch in batches(db, true(), players.c.id):
        with db.read() as connection:
            rows = connection.execute(select(players.c.created_at, players.c.id, players.c.name).where(batch)).all()
        keys = [(created_at, player_id) for created_at, player_id, name in rows if part in _folded(name or "")]
        found = heapq.nsmallest(query["limit"] + 1, [*found, *(key for key in keys if key > after)])
    return [player_id for _, player_id in found]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()

"""A player's changes to their own account, and the operator's. Only the admin key reaches /v1/admin."""

import heapq
import unicodedata
from typing import Any

from flask import Response
from marshmallow import ValidationError, validate, validates_schema
from sqlalchemy import select, true, union

from fairdeal.oversight.accounts import changes
from fairdeal.oversight.exports import EXPORT, export_reply
from fairdeal.play.players.erased_accounts import banned_and_erased
from fairdeal.play.players.routes import ME, get_me
from fairdeal.play.players.schemas import PlayerChangeSchema
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import ADMIN_KEY, PLAYER, Routes
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Answer, Json, Reply, RequestBody, fields
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.paging import PageQuery, listing, read_cursor, read_page

_SOME = validate.Length(max=200)


class PlayerSearchQuery(PageQuery):
    id = fields.list_of(fields.identifier("A player's id."), "Repeat it to find several.", validate=_SOME)
    external_id = fields.list_of(
        fields.Label(),
        "Repeat it to find several. It finds an erased player only while they are banned.",
        validate=_SOME,
    )
    name = fields.Label("A whole name, in the same case.")
    search = fields.Label("Any part of a name, in any case.", validate=validate.Length(min=1))

    @validates_schema
    def _asks_for_someone(self, query: dict[str, Any], **_: Any) -> None:
        # If an empty query listed everyone, a mistyped parameter would hand a script the wrong player to ban.
        if not query.keys() & {"id", "external_id", "name", "search"}:
            raise ValidationError("Give id, external_id, name or search.", "id")


class ModerationSchema(RequestBody):
    name = fields.Name("A new name. It is locked, unless `name_locked` is false.")
    name_locked = fields.Flag("Whether the player is kept from changing their name.")
    banned = fields.Flag("Ban the player, or lift the ban.")


class AdminPlayerSchema(Reply):
    id = fields.String()
    name = fields.String("Shown here even while banned. Null once erased.", allow_none=True)
    external_id = fields.String("Null if none was given, or once erased.", allow_none=True)
    banned = fields.Boolean()
    name_locked = fields.Boolean()
    created_at = fields.Timestamp("When the player signed up.")


own_routes = Routes("players", prefix="/me", by=PLAYER)
routes = Routes(
    "admin", "For the operator, with `FAIRDEAL_ADMIN_KEY` as the bearer token.", "/admin/players", by=ADMIN_KEY
)


@own_routes.patch("", ME, body=PlayerChangeSchema, errors=["rate_limited"])
def update_me(node: Node, body: Json) -> Json:
    """Change your name

    A name that the operator has locked cannot be changed.
    """
    if "name" in body:
        # Rate-limited because each rename is pushed to everyone who watches the player's matches.
        node.limiter.spend(CREATIONS, caller())
        changes.rename_self(node, caller(), body["name"])
    return get_me(node)


@own_routes.delete("", Answer("Erased."))
def erase_me(node: Node) -> None:
    """Erase your account

    Drops your name, `external_id` and tokens for good, and leaves your matches. Your games stay, and still verify,
    under the name `null`. Signing up again with the same `external_id` gives no second attempt at a challenge, and
    lifts no ban or removal, and your name stays locked or hidden if it was.
    """
    changes.erase(node, caller())


@routes.get("", listing("Oldest first.", AdminPlayerSchema), query=PlayerSearchQuery)
def list_players(node: Node, query: Json) -> Json:
    """Find players

    Lists those who match any `id`, `external_id`, `name` or `search` given. At least one is needed.
    """
    external_ids = query.get("external_id", [])
    names = [query["name"], query["name"].strip()] if "name" in query else []
    matching = union(  # UNION lets each look-up use its index, whereas OR would scan the whole table.
        select(players.c.id).where(players.c.id.in_(query.get("id", []))),
        select(players.c.id).where(players.c.name.in_(names)),
        select(players.c.id).where(players.c.external_id.in_(external_ids)),
        select(players.c.id).where(players.c.id.in_(_search(node.db, query) if "search" in query else [])),
        banned_and_erased([node.keyring.keyed_hash(external_id) for external_id in external_ids]),
    )
    found = select(players).where(players.c.id.in_(matching))
    return read_page(node.db, found, query, players.c["created_at", "id"], AdminPlayerSchema.of)


@routes.patch("/<id:player_id>", Answer("The player.", AdminPlayerSchema), body=ModerationSchema)
def update_player(node: Node, player_id: str, body: Json) -> Json:
    """Rename or ban a player

    A ban refuses their tokens, hides their name, leaves their matches and takes them off every board. It covers
    every account still known to have had their `external_id`, and so does lifting it. No log changes.
    """
    # Lock the new name by default, or the player could undo the rename.
    locking: Json = {"name_locked": True} if "name" in body else {}
    return changes.moderate(node, player_id, **(locking | body)).full_view()


@routes.delete("/<id:player_id>", Answer("Erased."))
def erase_player(node: Node, player_id: str) -> None:
    """Erase a player

    As `DELETE /v1/me` does. It is safe to repeat.
    """
    changes.erase(node, player_id)


@routes.delete("/<id:player_id>/tokens", Answer("Revoked."))
def delete_player_tokens(node: Node, player_id: str) -> None:
    """End all of a player's tokens and pairing codes

    They come back by their site's log-in, or with a code from `fairdeal invite`. It is safe to repeat.
    """
    changes.sign_out(node, player_id)


@routes.get("/<id:player_id>/export", EXPORT, errors=["rate_limited"])
def export_player(node: Node, player_id: str) -> Response:
    """Export all that is held about a player

    As `GET /v1/me/export` does, but a sealed game comes as a stranger sees it, without its board or log.
    """
    return export_reply(player_id)


def _search(db: Database, query: Json) -> list[str]:
    """Return the ids for the next page of players whose names contain the search text.

    Names are compared in Python, because SQLite ignores case only for ASCII.
    """
    part, after = _folded(query["search"].strip()), tuple(read_cursor(query, int, str) or ())
    found: list[tuple[int, str]] = []
    for batch in db.batches(true(), players.c.id):
        rows = db.rows(select(players.c.created_at, players.c.id, players.c.name).where(batch))
        keys = [(created_at, player_id) for created_at, player_id, name in rows if part in _folded(name or "")]
        found = heapq.nsmallest(query["limit"] + 1, [*found, *(key for key in keys if key > after)])
    return [player_id for _, player_id in found]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()

import hmac

from flask import Response, request
from sqlalchemy import select

from fairdeal.node import current_node
from fairdeal.players import accounts, schemas
from fairdeal.players.tokens import holder_of, issue_token, revoke_token, token_hash
from fairdeal.problems import Problem
from fairdeal.storage.tables import tokens
from fairdeal.times import format_time
from fairdeal.web.caller import bearer_token, caller, is_admin, network, recognise, recognise_admin
from fairdeal.web.limits import CREATIONS, SIGN_UPS
from fairdeal.web.paging import PageQuery, page, paged
from fairdeal.web.replies import Json, no_content, reply
from fairdeal.web.routing import Answer, Routes

routes = Routes("players", "Signing up, and the caller's own account.")


def authenticate() -> None:
    """Runs before every request, so that a bad token is refused even where none is needed."""
    if not request.path.startswith("/v1/"):
        return
    node, token = current_node(), bearer_token()
    if _is_key(token, node.settings.admin_key):
        recognise_admin()
    elif request.endpoint != "players.create_player":
        if token is not None:
            recognise(holder_of(node.db, token))
    elif request.method == "POST":
        key = node.settings.signup_key
        if key and not _is_key(token, key):
            raise Problem("unauthorized", "Signing up here needs the server's sign-up key as the bearer token.")


def _is_key(token: str | None, key: str | None) -> bool:
    return token is not None and key is not None and hmac.compare_digest(token_hash(token), token_hash(key))


@routes.operation(
    "POST",
    "/players",
    {
        201: Answer("A new player.", schemas.SignedInPlayerSchema),
        200: Answer("The player with this `external_id`, and a fresh token.", schemas.SignedInPlayerSchema),
    },
    body=schemas.NewPlayerSchema,
    errors=["forbidden", "rate_limited"],
)
def create_player(body: Json) -> Response:
    """Sign up

    Needs no token, unless the server has a sign-up key: then that key is the bearer token.
    """
    node, token = current_node(), bearer_token()
    if not (node.settings.signup_key or is_admin()):  # `authenticate` has checked either key.
        if body.get("external_id"):
            raise Problem("forbidden", "external_id needs a sign-up key, and this server has none set.")
        if token is not None:
            holder_of(node.db, token)
        node.limiter.spend(SIGN_UPS, network())
    player, new_token, is_new = accounts.sign_in(node.db, body.get("name"), body.get("external_id"))
    signed_in = {**player.view(), "token": new_token}
    return _secret(reply(signed_in, 201, location=f"/v1/players/{player.id}") if is_new else reply(signed_in))


@routes.operation("GET", "/me", {200: Answer("The caller.", schemas.PlayerSchema)}, needs_token=True)
def get_me() -> Response:
    """Read your account"""
    return reply(accounts.find_player(current_node().db, caller()).view())


@routes.operation(
    "PATCH",
    "/me",
    {200: Answer("The caller.", schemas.PlayerSchema)},
    needs_token=True,
    body=schemas.PlayerChangeSchema,
)
def update_me(body: Json) -> Response:
    """Change your name"""
    if "name" in body:
        accounts.rename(current_node().db, caller(), body["name"])
    return get_me()


@routes.operation("DELETE", "/me", {204: Answer("Erased.")}, needs_token=True)
def erase_me() -> Response:
    """Erase your account

    Drops your name and tokens for good. Your games stay, and still verify, under the name `null`.
    """
    accounts.erase(current_node().db, caller())
    return no_content()


@routes.operation(
    "POST",
    "/me/tokens",
    {201: Answer("A new token.", schemas.NewTokenSchema)},
    needs_token=True,
    errors=["rate_limited"],
)
def create_token() -> Response:
    """Make a token for another device"""
    node = current_node()
    node.limiter.spend(CREATIONS, caller())
    with node.db.write() as connection:
        token_id, token = issue_token(connection, caller())
    return _secret(reply({"id": token_id, "token": token}, 201, location=f"/v1/me/tokens/{token_id}"))


@routes.operation(
    "GET", "/me/tokens", {200: Answer("Oldest first.", schemas.TokenPageSchema)}, needs_token=True, query=PageQuery
)
def list_tokens(query: Json) -> Response:
    """List your tokens"""
    mine = select(tokens).filter_by(player_id=caller())
    with current_node().db.read() as connection:
        rows = connection.execute(paged(mine, query, tokens.c.created_at, tokens.c.id)).all()
    in_use = token_hash(bearer_token() or "")
    return reply(
        page(
            rows,
            query,
            view=lambda row: {"id": row.id, "created_at": format_time(row.created_at), "current": row.hash == in_use},
            key=lambda row: (row.created_at, row.id),
        )
    )


@routes.operation("DELETE", "/me/tokens/<id:token_id>", {204: Answer("Revoked.")}, needs_token=True)
def delete_token(token_id: str) -> Response:
    """Revoke a token"""
    revoke_token(current_node().db, caller(), token_id)
    return no_content()


def _secret(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response

from contextlib import suppress

from flask import Response, current_app
from marshmallow import ValidationError
from sqlalchemy import delete, func, select

from fairdeal.common.problems import Problem, not_found
from fairdeal.common.times import format_optional_time
from fairdeal.play.players import accounts, pairing, schemas, tables, tokens
from fairdeal.play.players.id_tokens import refused
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.storage.database import UNAVAILABLE
from fairdeal.runtime.web import Answer, Json, created
from fairdeal.runtime.web.caller import bearer_token, caller, is_admin, network
from fairdeal.runtime.web.limits import CREATIONS, PAIRING_GUESSES, SIGN_UPS
from fairdeal.runtime.web.paging import PageQuery, listing, read_page
from fairdeal.runtime.web.replies import reply

routes = Routes("players", "Signing up, and the caller's own account.")

_SIGN_IN_SECONDS = 24 * 3600
_EXTERNAL_ID = schemas.NewPlayerSchema().fields["external_id"]

own = routes.under("/me", by=PLAYER)
ME = Answer("The caller.", schemas.PlayerSchema)


@routes.post(
    "/players",
    created("A new player.", schemas.SignedInPlayerSchema),
    Answer("The player with this `external_id`, and a fresh token.", schemas.SignedInPlayerSchema),
    body=schemas.NewPlayerSchema,
    errors=["forbidden", "rate_limited"],
)
def create_player(node: Node, body: Json) -> Response:
    """Sign up

    Needs no token, unless the server has a sign-up key: then that key, or the admin key, is the bearer token.
    A server with an OpenID issuer needs one of those keys too.
    """
    token = bearer_token()
    stamp = tokens.stamp_of(node.keyring, node.settings, "admin_key" if is_admin() else "signup_key")
    if stamp is None:  # Sign-up is open to all. Otherwise `authenticate` has already checked the sign-up or admin key.
        if body.get("external_id"):
            raise Problem("forbidden", "external_id needs a sign-up key, and this server has none set.")
        if token is not None:
            tokens.holder_of(node, token)
        node.limiter.spend(SIGN_UPS, network())
    # Changing the key ends only the tokens of players with an `external_id`. Other players could never sign in again.
    signed_in = accounts.sign_in(node, body, stamp if body.get("external_id") else None)
    return _signed_in(signed_in, is_created=signed_in.is_new)


@routes.post(
    "/sign-ins",
    created("A new player.", schemas.SignedInPlayerSchema),
    Answer("The player whose `external_id` is the token's `sub`.", schemas.SignedInPlayerSchema),
    body=schemas.SignInSchema,
    errors=["forbidden", "no_issuer", "rate_limited"],
)
def sign_in(node: Node, body: Json) -> Response:
    """Sign in with a site's own log-in

    Needs no token or key, but the server must have an OpenID issuer set. The new token lasts a day. A bad ID token is
    401, and an issuer that cannot be reached is 503.
    """
    if node.settings.oidc_issuer is None:
        raise Problem("no_issuer", "This needs an OpenID issuer, and this server has no FAIRDEAL_OIDC_ISSUER set.")
    try:
        external_id = _EXTERNAL_ID.deserialize(current_app.extensions["issuer"].subject_of(body["id_token"]))
    except ValidationError:
        raise refused("Its `sub` must be one line of 1 to 255 characters") from None
    node.limiter.spend(CREATIONS, node.keyring.keyed_hash(external_id))
    signed_in = accounts.sign_in(node, {**body, "external_id": external_id, "expires_in_s": _SIGN_IN_SECONDS})
    return _signed_in(signed_in, is_created=signed_in.is_new)


@own.get("", ME)
def get_me(node: Node) -> Json:
    """Read your account"""
    return _account(accounts.read_player(node.db, caller()), tokens.holder_of(node, _own_token()).expires_at)


@own.post("/tokens", created("A new token.", schemas.NewTokenSchema), body=schemas.TokenRequestSchema, limit=CREATIONS)
def create_token(node: Node, body: Json) -> Response:
    """Make a token for another device

    It expires no later than the token that made it, but is not revoked with it.
    """
    with node.db.write() as connection:
        holder = tokens.require_holder(connection, _own_token())
        new = tokens.issue_token(connection, holder, body.get("label"), body.get("expires_in_s"))
    return reply(schemas.NewTokenSchema.of(new), 201, location=f"/v1/me/tokens/{new.id}")


@own.get("/tokens", listing("Oldest first.", schemas.TokenSchema), query=PageQuery)
def list_tokens(node: Node, query: Json) -> Json:
    """List your tokens"""
    stored, current = tables.tokens.c, tokens.token_hash(_own_token())
    mine = select(tables.tokens, (stored.hash == current).label("current")).filter_by(player_id=caller())
    stamps = node.db.scalars(mine.with_only_columns(stored.key_stamp).distinct())
    good = [stamp or "" for stamp in stamps if tokens.is_stamp_good(node, stamp)]
    working = mine.where(tokens.UNEXPIRED, func.coalesce(stored.key_stamp, "").in_(good))
    return read_page(node.db, working, query, stored["created_at", "id"], schemas.TokenSchema.of)


@own.delete("/tokens/<id:token_id>", Answer("Revoked."))
def delete_token(node: Node, token_id: str) -> None:
    """Revoke a token"""
    with node.db.write() as connection:
        if not connection.execute(delete(tables.tokens).filter_by(player_id=caller(), id=token_id)).rowcount:
            raise not_found("token of yours")


@own.post("/pairings", created("A new code. `Location` is where to send it.", schemas.PairingSchema), limit=CREATIONS)
def create_pairing(node: Node) -> Response:
    """Make a code to sign in with on another device

    It is good once, for 10 minutes. It dies with the token that made it, a ban or an erasure.
    """
    code, expires_at = pairing.make_code(node.db, _own_token())
    return reply({"code": code, "expires_at": format_optional_time(expires_at)}, 201, location="/v1/pairings")


@routes.post(
    "/pairings",
    created("The code's player, and a fresh token.", schemas.SignedInPlayerSchema),
    body=schemas.PairingCodeSchema,
    errors=["not_found", "rate_limited"],
)
def redeem_pairing(node: Node, body: Json) -> Response:
    """Sign in with a pairing code

    Needs no token or key. The new token expires when the one that made the code does.
    """
    # Charge the guess first, and refund it if it is right. Charging afterwards would let guesses over the limit be
    # tried.
    node.limiter.spend(PAIRING_GUESSES, network())
    signed_in = pairing.redeem_code(node, body["code"], body.get("label"))
    with suppress(*UNAVAILABLE):  # The code is already used, so a failed refund must not cost the player the token.
        node.limiter.spend(PAIRING_GUESSES, network(), -1)
    return _signed_in(signed_in, is_created=True)


def _own_token() -> str:
    return bearer_token() or ""


def _account(player: accounts.Player, token_expires_at: int | None) -> Json:
    return {**player.view(), "name_locked": player.name_locked, "expires_at": format_optional_time(token_expires_at)}


def _signed_in(signed_in: accounts.SignIn, *, is_created: bool) -> Response:
    player, token, _ = signed_in
    view = {**_account(player, token.expires_at), "token": token.token}
    return reply(view, 201, location=f"/v1/players/{player.id}") if is_created else reply(view)

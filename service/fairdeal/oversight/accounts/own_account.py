"""The routes by which players rename and erase themselves."""

from flask import Response

from fairdeal.oversight.accounts import changes
from fairdeal.play.players.routes import ME, get_me
from fairdeal.play.players.schemas import PlayerChangeSchema
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.replies import Json, no_content
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("own_account", tag="players")


@routes.operation("PATCH", "/me", ME, needs_token=True, body=PlayerChangeSchema, errors=["forbidden", "rate_limited"])
def update_me(body: Json) -> Response:
    """Change your name

    A name that the operator has locked cannot be changed.
    """
    if "name" in body:
        node = current_node()
        node.limiter.spend(CREATIONS, caller())  # Each rename is sent to everyone who watches the player's matches.
        changes.rename_self(node, caller(), body["name"])
    return get_me()


@routes.operation("DELETE", "/me", {204: Answer("Erased.")}, needs_token=True)
def erase_me() -> Response:
    """Erase your account

    Drops your name, `external_id` and tokens for good, and leaves your matches. Your games stay, and still verify,
    under the name `null`. Signing up again with the same `external_id` gives no second attempt at a challenge, and
    lifts no ban, removal or lock on your name.
    """
    changes.erase(current_node(), caller())
    return no_content()

"""Telling from a request's bearer token who sent it: a player, the operator, or a site that signs its users up."""

import hmac

from fairdeal.common.problems import Problem
from fairdeal.play.players.tokens import holder_of, token_hash
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import bearer_token, this_request


def authenticate() -> None:
    """Runs before every request, so that a bad token is refused even where none is needed."""
    request = this_request()
    if not request.path.startswith("/v1/"):
        return
    node, token = current_node(), bearer_token()
    if _is_key(token, node.settings.admin_key):
        request.is_admin = True
    elif request.path.startswith("/v1/admin/") and request.method != "OPTIONS":
        raise _not_the_operator(token)
    elif request.endpoint != "players.create_player":
        if token is not None:
            request.player_id = holder_of(node, token).player_id
    elif request.method == "POST" and not _is_key(token, node.settings.signup_key):
        if node.settings.oidc_issuer:
            raise Problem("unauthorized", "Players here come from the site's own log-in, by POST /v1/sign-ins.")
        if node.settings.signup_key:
            raise Problem("unauthorized", "Signing up here needs the server's sign-up key as the bearer token.")


def require_metrics_key() -> None:
    settings, token = current_node().settings, bearer_token()
    if not _is_key(token, settings.metrics_key) and not _is_key(token, settings.admin_key):
        raise Problem("unauthorized", "Send the server's FAIRDEAL_METRICS_KEY, or its admin key, as the bearer token.")


def _not_the_operator(token: str | None) -> Problem:
    node = current_node()
    if node.settings.admin_key is None:
        return Problem("forbidden", "This needs the admin key, and this server has no FAIRDEAL_ADMIN_KEY set.")
    if token is None:
        return Problem("unauthorized", "Send the admin key as 'Authorization: Bearer <key>'.")
    if not _is_key(token, node.settings.signup_key):
        holder_of(node, token)  # A bad token is 401 here too.
    return Problem("forbidden", "Only the admin key may do this.")


def _is_key(token: str | None, key: str | None) -> bool:
    return token is not None and key is not None and hmac.compare_digest(token_hash(token), token_hash(key))

"""The application factory, where the features are put together."""

import re

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter

from fairdeal.competition.contests.seals import CHALLENGE, MATCH
from fairdeal.competition.contests.settling import Contests
from fairdeal.competition.matches.store import end_if_all_are_through
from fairdeal.competition.matchmaking.ending import MATCHES
from fairdeal.competition.series.challenges.attempts import SELECT_GAMES
from fairdeal.competition.series.leaderboards.counting import Counting
from fairdeal.competition.series.proofs.certificates import CHALLENGES
from fairdeal.play.players.id_tokens import Issuer
from fairdeal.play.players.tokens import authenticate
from fairdeal.runtime.node import Node
from fairdeal.runtime.web.caller import Request, this_request
from fairdeal.runtime.web.fields import ID_PATTERN
from fairdeal.runtime.web.observing import observe
from fairdeal.runtime.web.replies import answer_with_problems
from fairdeal.settings import Settings
from fairdeal.site.routes import add_site
from fairdeal.site.spec import FEATURES

_EXPOSED = "Date, ETag, Location, Retry-After, X-Request-Id"
_LONGEST_ECHO = 1000


class _IdConverter(BaseConverter):
    regex = ID_PATTERN


def create_node(settings: Settings) -> Node:
    """Create one process's shared objects. `installation.prepare` must have set up the database and key file."""
    kinds = {CHALLENGE: CHALLENGES, MATCH: MATCHES}
    return Node(settings, Contests(kinds, SELECT_GAMES, end_if_all_are_through, Counting().wait))


def create_app(node: Node) -> Flask:
    app = Flask("fairdeal", static_folder=None)
    app.request_class = Request
    app.extensions["fairdeal"] = node
    app.extensions["issuer"] = Issuer(node.settings)
    app.url_map.converters["id"] = _IdConverter
    app.url_map.merge_slashes = False

    observe(app)
    answer_with_problems(app)
    app.before_request(authenticate)
    app.after_request(_finish_headers)  # After-request hooks run in reverse order, so this runs after flask-cors's.
    # Escape each origin, or flask-cors would treat one such as http://[::1] as a regular expression.
    origins = [origin if origin == "*" else re.escape(origin) + r"\Z" for origin in node.settings.cors_origins]
    CORS(app, origins=origins, send_wildcard=True, expose_headers=_EXPOSED, max_age=7200, vary_header=False)
    if origins == ["*"]:
        app.after_request(_allow_any_origin)
    if proxies := node.settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies)  # type: ignore[method-assign]

    for operation in (operation for group in FEATURES for operation in group.operations):
        app.add_url_rule(operation.path, operation.view.__name__, operation.served(), methods=[operation.method])
    add_site(app)
    return app


def _allow_any_origin(response: Response) -> Response:
    """Add the headers that flask-cors would work out for each reply. It leaves alone a reply that has them."""
    if this_request().method != "OPTIONS":
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers.add("Access-Control-Expose-Headers", _EXPOSED)
    return response


def _finish_headers(response: Response) -> Response:
    # Copy to a dict, because looking up a missing header raises and catches a slow exception.
    headers, given = response.headers, dict(list(response.headers))
    # A transcript holds a player's text, which a browser must never treat as HTML.
    headers.add("X-Content-Type-Options", "nosniff")
    if "Cache-Control" not in given:
        # Some caches obey only `private`, and others only `no-store`.
        headers.add("Cache-Control", "private, no-store")
    if given.get("Access-Control-Allow-Origin") != "*":
        response.vary.add("Origin")  # flask-cors would send no Vary to an origin that it refuses.
    # flask-cors echoes the headers that a preflight asks for. Drop an overlong list, or nginx would mark this node as
    # failed.
    if len(given.get("Access-Control-Allow-Headers", "")) > _LONGEST_ECHO:
        del headers["Access-Control-Allow-Headers"]
    return response

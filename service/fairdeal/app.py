"""The application factory, where the features are put together."""

from flask import Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix

from fairdeal.competition.contests.seals import CHALLENGE, MATCH
from fairdeal.competition.contests.settling import Contests
from fairdeal.competition.matches.store import end_if_all_are_through
from fairdeal.competition.matchmaking.ending import MATCHES
from fairdeal.competition.series.challenges.attempts import SELECT_GAMES
from fairdeal.competition.series.leaderboards.counting import Counting
from fairdeal.competition.series.proofs.certificates import CHALLENGES
from fairdeal.play.players.authentication import authenticate
from fairdeal.records.keys import Keyring
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.cors import allow_origins
from fairdeal.runtime.web.errors import answer_with_problems
from fairdeal.runtime.web.framework import App
from fairdeal.runtime.web.id_tokens import Issuer
from fairdeal.runtime.web.limits import RateLimiter
from fairdeal.runtime.web.observing import observe
from fairdeal.runtime.web.reply_cache import ReplyCache
from fairdeal.runtime.web.routing import IdConverter
from fairdeal.runtime.web.streams.watcher import Watcher
from fairdeal.settings import Settings
from fairdeal.site.routes import add_site
from fairdeal.site.spec import FEATURES
from fairdeal.solver import SolverPool


def create_node(settings: Settings) -> Node:
    """The parts of one process. The database and key file must be ready: see `installation.prepare`."""
    db = Database(settings.database_url, pooler=settings.database_pooler)
    return Node(
        settings=settings,
        db=db,
        keyring=Keyring(settings.key_file),
        solver=SolverPool(settings.solvers),
        limiter=RateLimiter(db, enabled=settings.rate_limits),
        issuer=Issuer(settings) if settings.oidc_issuer else None,
        watcher=Watcher(db, settings.max_streams),
        replies=ReplyCache(),
        contests=Contests(
            {CHALLENGE: CHALLENGES, MATCH: MATCHES}, SELECT_GAMES, end_if_all_are_through, Counting(db).wait
        ),
    )


def create_app(node: Node) -> Flask:
    app = App("fairdeal", static_folder=None)
    app.extensions["fairdeal"] = node
    app.url_map.converters["id"] = IdConverter
    app.url_map.merge_slashes = False

    observe(app)
    answer_with_problems(app)
    app.before_request(authenticate)
    app.after_request(_add_safe_defaults)
    allow_origins(app, node.settings.cors_origins)
    if proxies := node.settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies)  # type: ignore[method-assign]

    for routes in FEATURES:
        app.register_blueprint(routes)
    add_site(app)
    return app


def _add_safe_defaults(response: Response) -> Response:
    response.headers.add("X-Content-Type-Options", "nosniff")  # A transcript holds a player's text: it is no page.
    response.headers.setdefault("Cache-Control", "private, no-store")  # Some caches heed only one of the two.
    return response

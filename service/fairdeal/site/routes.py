from functools import cache
from pathlib import Path

from flask import Blueprint, Flask, Response, abort, redirect
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.wrappers import Response as BaseResponse

from fairdeal.common.problems import PROBLEMS, Problem
from fairdeal.competition.feed.delivery import webhook_metrics
from fairdeal.oversight.jobs import lag_metric
from fairdeal.play.players.tokens import require_metrics_key
from fairdeal.runtime.node import current_node
from fairdeal.runtime.storage.database import UNAVAILABLE
from fairdeal.runtime.web.caching import Body
from fairdeal.runtime.web.limits import require_writable
from fairdeal.runtime.web.observing import metrics_reply
from fairdeal.runtime.web.replies import reply
from fairdeal.site.assets import Assets
from fairdeal.site.spec import spec_yaml

_PACKAGE = Path(__file__).parents[1]
_PACKAGED_CLIENT = _PACKAGE / "web_client"
WEB_CLIENT = _PACKAGED_CLIENT if _PACKAGED_CLIENT.is_dir() else _PACKAGE.parents[1] / "clients" / "web"
# The page imports the JavaScript library from js/fairdeal, which is where a wheel has it.
JS_LIBRARY = WEB_CLIENT / "js" / "fairdeal" if _PACKAGED_CLIENT.is_dir() else WEB_CLIENT.parent / "js" / "src"

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_NO_FRAMING = "frame-ancestors 'none'"
_FOR_GOOD = "public, max-age=31536000, immutable"
_VIEWPORT = b'<meta name="viewport" content="width=device-width, initial-scale=1">'

routes = Blueprint("site", __name__)


def add_site(app: Flask) -> None:
    assets()  # Read the files now, so that workers which start together serve the same ones.
    app.register_blueprint(routes)
    # Turn off Swagger UI's validator, which would send the spec's address to a third party.
    config = {"app_name": "Fairdeal API", "validatorUrl": None, "layout": "BaseLayout", "persistAuthorization": True}
    reference = get_swaggerui_blueprint("/docs", "../openapi.yaml", config)
    reference.after_request(_finish_reference_page)
    app.register_blueprint(reference)


@cache
def assets() -> Assets:
    return Assets({"": WEB_CLIENT, "js/fairdeal/": JS_LIBRARY})


def _finish_reference_page(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _NO_FRAMING
    if response.mimetype == "text/html" and not response.direct_passthrough:
        # Add a viewport tag for phones, and make Swagger UI's links relative so that they work under a proxy's prefix.
        response.set_data(response.get_data().replace(b"<title>", _VIEWPORT + b"<title>", 1).replace(b'"/docs/', b'"'))
    return response


@routes.get("/")
def web_client() -> Response:
    return _page("index.html", CONTENT_SECURITY_POLICY)


@routes.get("/embed")
def embed_page() -> Response:
    origins = current_node().settings.cors_origins
    # To allow any parent, omit the directive: `frame-ancestors *` still blocks local files and sandboxed pages.
    framing = "" if "*" in origins else f"frame-ancestors {' '.join(origins)}; "
    return _page("embed.html", CONTENT_SECURITY_POLICY.replace(f"{_NO_FRAMING}; ", framing))


@routes.get("/embed.js")
def embed_script() -> Response:
    return _send(assets().entry_points.get("embed.js"), "public, max-age=0, s-maxage=3")


@routes.get("/assets/<files_hash>/<path:name>")
def hashed_file(files_hash: str, name: str) -> Response:
    if files_hash != assets().hash:
        raise Problem("not_found", "This file belongs to another release. Reload the page.")
    return _send(assets().files.get(name), _FOR_GOOD)


@routes.get("/<any(js, css, img):folder>/<path:name>")
def current_file(folder: str, name: str) -> Response:
    return _send(assets().files.get(f"{folder}/{name}"))


def _page(name: str, policy: str) -> Response:
    response = _send(assets().entry_points.get(name))
    response.headers["Content-Security-Policy"] = policy
    return response


def _send(body: Body | None, cache_control: str = "no-cache") -> Response:
    if body is None:
        abort(404)
    # The files are public, so allow every origin. Caches can then keep one copy for all.
    return body.reply({"Cache-Control": cache_control, "Vary": "Accept-Encoding", "Access-Control-Allow-Origin": "*"})


@cache
def _spec() -> Body:
    return Body(spec_yaml().encode(), "application/yaml")


@routes.get("/docs")
def docs() -> BaseResponse:
    return redirect("docs/")  # Flask's own redirect is absolute, and so wrong behind a proxy.


@routes.get("/openapi.yaml")
def openapi() -> Response:
    return _spec().reply({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})


@routes.get("/problems/<code>")
def problem_type(code: str) -> Response:
    if code not in PROBLEMS:
        raise Problem("not_found", "There is no such problem type.")
    status, title = PROBLEMS[code]
    return Response(f"{code} ({status}): {title}. /docs lists the routes that give it.\n", mimetype="text/plain")


@routes.get("/healthz")
def health() -> Response:
    """The process is alive. It asks nothing of the database, so an outage there restarts no node."""
    return reply({"status": "ok"})


@routes.get("/readyz")
def readiness() -> Response:
    require_writable(current_node().db)
    return reply({"status": "ready"})


@routes.get("/metrics")
def metrics() -> Response:
    require_metrics_key()
    try:
        return metrics_reply([*webhook_metrics(current_node().db), lag_metric(current_node().db)])
    except UNAVAILABLE:  # If the database is down, still report request times, which matter most then.
        return metrics_reply()

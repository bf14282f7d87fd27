from pathlib import Path

from flask import Blueprint, Flask, Response, redirect, send_from_directory
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.wrappers import Response as BaseResponse

from fairdeal.common.problems import PROBLEMS, Problem
from fairdeal.runtime.node import current_node
from fairdeal.runtime.storage.database import read_clock
from fairdeal.runtime.web.observing import metrics_reply
from fairdeal.runtime.web.replies import cacheable, reply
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
_VIEWPORT = b'<meta name="viewport" content="width=device-width, initial-scale=1">'

routes = Blueprint("site", __name__)


def add_site(app: Flask) -> None:
    app.register_blueprint(routes)
    # With a validator set, the page would send the spec's address to a third party.
    config = {"app_name": "Fairdeal API", "validatorUrl": None, "layout": "BaseLayout"}
    reference = get_swaggerui_blueprint("/docs", "/openapi.yaml", config)
    reference.after_request(_fit_to_phones)
    app.register_blueprint(reference)


def _fit_to_phones(response: Response) -> Response:
    """Swagger UI's page names no viewport, so a phone would draw it at a desktop's width."""
    if response.mimetype == "text/html" and not response.direct_passthrough:
        response.set_data(response.get_data().replace(b"<title>", _VIEWPORT + b"<title>", 1))
    return response


@routes.get("/")
def web_client() -> Response:
    response = send_from_directory(WEB_CLIENT, "index.html")
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


@routes.get("/<any(js, css, img):folder>/<path:name>")
def web_client_file(folder: str, name: str) -> Response:
    return send_from_directory(WEB_CLIENT / folder, name)


@routes.get("/js/fairdeal/<name>")
def js_library_file(name: str) -> Response:
    return send_from_directory(JS_LIBRARY, name)


@routes.get("/docs")
def docs() -> BaseResponse:
    return redirect("/docs/")  # Flask's own redirect is absolute, and so wrong behind a proxy.


@routes.get("/openapi.yaml")
def openapi() -> Response:
    return cacheable(Response(spec_yaml(), content_type="application/yaml"))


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
    with current_node().db.read() as connection:
        read_clock(connection)
    return reply({"status": "ready"})


@routes.get("/metrics")
def metrics() -> Response:
    return metrics_reply()

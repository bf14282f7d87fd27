"""Flask, less the work that it does on every request for what Fairdeal never uses."""

from collections.abc import Callable
from typing import Any

import flask
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter


class Request(flask.Request):
    """A request, with what the hooks have learnt of it."""

    id: str | None = None
    began: float
    player_id: str | None = None
    is_admin = False
    sent_json: dict[str, Any]


class _NoSessions(SessionInterface):
    _NONE = NullSession()

    def open_session(self, app: flask.Flask, request: flask.Request) -> NullSession:
        return self._NONE


class App(flask.Flask):
    request_class = Request
    session_interface = _NoSessions()

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        return func  # No view or hook is a coroutine.

    def create_url_adapter(self, request: flask.Request | None) -> MapAdapter | None:
        # Flask would check the host, which Werkzeug then checks again.
        return self.url_map.bind_to_environ(request.environ, subdomain="") if request else None


# What `flask.request` and `flask.current_app` stand for. Through those, reading one attribute costs three calls.
this_request: Callable[[], Request] = flask.request._get_current_object  # type: ignore[attr-defined]
this_app: Callable[[], App] = flask.current_app._get_current_object  # type: ignore[attr-defined]

"""Letting pages of other origins call the API."""

import re
from collections.abc import Iterable

from flask import Flask, Response
from flask_cors import CORS

_ALLOW_HEADERS = "Access-Control-Allow-Headers"
_LONGEST_ECHO = 1000


def allow_origins(app: Flask, origins: Iterable[str]) -> None:
    app.after_request(_keep_headers_small)  # Flask runs these hooks last first, so this one follows flask-cors.
    CORS(
        app,
        # flask-cors would read an origin such as http://[::1] as a pattern.
        origins=[origin if origin == "*" else re.escape(origin) + r"\Z" for origin in origins],
        send_wildcard=True,
        expose_headers=["Date", "ETag", "Location", "Retry-After", "X-Request-Id"],
        max_age=7200,
    )


def _keep_headers_small(response: Response) -> Response:
    """A preflight's list is sent back, and a proxy takes a reply with too long a header for a broken node."""
    if len(response.headers.get(_ALLOW_HEADERS, "")) > _LONGEST_ECHO:
        del response.headers[_ALLOW_HEADERS]
    return response

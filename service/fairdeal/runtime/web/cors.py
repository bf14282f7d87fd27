"""Letting pages of other origins call the API."""

import re
from collections.abc import Collection

from flask import Flask, Response, request
from flask_cors import CORS

_ALLOW_HEADERS = "Access-Control-Allow-Headers"
_EXPOSED = "Date, ETag, Location, Retry-After, X-Request-Id"
_LONGEST_ECHO = 1000


def allow_origins(app: Flask, origins: Collection[str]) -> None:
    app.after_request(_keep_headers_small)  # Flask runs these hooks last first, so this one follows flask-cors.
    CORS(
        app,
        # flask-cors would read an origin such as http://[::1] as a pattern.
        origins=[origin if origin == "*" else re.escape(origin) + r"\Z" for origin in origins],
        send_wildcard=True,
        expose_headers=_EXPOSED,
        max_age=7200,
        vary_header=False,
        intercept_exceptions=False,  # Errors become replies, and so pass through these hooks like any other.
    )
    if "*" in origins:
        app.after_request(_allow_anyone)
    else:
        app.after_request(_vary_by_origin)


def _allow_anyone(response: Response) -> Response:
    """What flask-cors would work out again for each reply. It leaves alone one that has these."""
    if request.method != "OPTIONS":
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers.add("Access-Control-Expose-Headers", _EXPOSED)
    return response


def _vary_by_origin(response: Response) -> Response:
    """flask-cors would say so only to a listed origin, and a cache would then give that one another's reply."""
    if "Access-Control-Allow-Origin" not in response.headers:
        response.vary.add("Origin")
    return response


def _keep_headers_small(response: Response) -> Response:
    """A preflight's list is sent back, and a proxy takes a reply with too long a header for a broken node."""
    if len(response.headers.get(_ALLOW_HEADERS, "")) > _LONGEST_ECHO:
        del response.headers[_ALLOW_HEADERS]
    return response

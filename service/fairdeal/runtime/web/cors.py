"""Letting pages of other origins call the API."""

import re
from collections.abc import Collection

from flask import Flask, Response
from flask_cors.core import get_cors_options, set_cors_headers

from fairdeal.runtime.web.framework import this_request

_ALLOW_ORIGIN, _ALLOW_HEADERS = "Access-Control-Allow-Origin", "Access-Control-Allow-Headers"
_EXPOSED = "Date, ETag, Location, Retry-After, X-Request-Id"
_LONGEST_ECHO = 1000


def allow_origins(app: Flask, origins: Collection[str]) -> None:
    # flask-cors would read an origin such as http://[::1] as a pattern.
    patterns = [origin if origin == "*" else re.escape(origin) + r"\Z" for origin in origins]
    options = get_cors_options(
        app,
        {"origins": patterns, "send_wildcard": True, "expose_headers": _EXPOSED, "max_age": 7200, "vary_header": False},
    )

    @app.after_request
    def allow(response: Response) -> Response:
        headers = response.headers
        if "*" in origins and this_request().method != "OPTIONS":  # What flask-cors would work out for each reply
            headers[_ALLOW_ORIGIN] = "*"
            headers.add("Access-Control-Expose-Headers", _EXPOSED)
        elif _ALLOW_ORIGIN not in headers:
            set_cors_headers(response, options)
            if "*" not in origins:  # flask-cors tells only a listed origin, which a cache would give another's reply.
                response.vary.add("Origin")
            # A preflight's list is sent back, and a proxy takes a reply with too long a header for a broken node.
            if len(headers.get(_ALLOW_HEADERS, "")) > _LONGEST_ECHO:
                del headers[_ALLOW_HEADERS]
        return response

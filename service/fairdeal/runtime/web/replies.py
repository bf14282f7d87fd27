"""JSON replies. Views build plain dicts; schemas describe them, and the tests hold the two together."""

from typing import Any, NamedTuple, TypeAlias

import orjson
from flask import Response, request
from marshmallow import Schema

from fairdeal.common.problems import Problem

Json: TypeAlias = dict[str, Any]

PROBLEM_TYPE = "application/problem+json"


class Answer(NamedTuple):
    """Describes one successful reply of a route. With no schema and no texts, the reply is 204."""

    description: str
    schema: type[Schema] | None = None
    texts: tuple[str, ...] = ()
    """The media types, such as CSV, in which the reply may also come."""
    status: int | None = None


def created(description: str, schema: type[Schema]) -> Answer:
    return Answer(description, schema, status=201)


def reply(body: object, status: int = 200, *, location: str | None = None) -> Response:
    response = Response(orjson.dumps(body), status, content_type="application/json", direct_passthrough=True)
    if location:  # Relative, since a proxy may serve the API under a prefix that it never tells us.
        response.headers["Location"] = "../" * (request.path.count("/") - 1) + location.removeprefix("/")
    return response


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def problem_reply(problem: Problem) -> Response:
    response = Response(orjson.dumps(problem.as_json()), problem.status, content_type=PROBLEM_TYPE)
    if problem.retry_after is not None:
        response.headers["Retry-After"] = str(problem.retry_after)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = 'Bearer realm="fairdeal"'
    return response

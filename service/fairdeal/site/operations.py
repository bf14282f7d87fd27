"""What the OpenAPI spec says of one operation: its parameters, its body, its replies and its errors."""

import inspect
from itertools import groupby

from fairdeal.common.problems import PROBLEMS
from fairdeal.runtime.routing import Operation
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.idempotency import KEY_PARAMETER
from fairdeal.runtime.web.replies import PROBLEM_TYPE
from fairdeal.runtime.web.schemas import ProblemSchema

_SHARED = "Without a token, and unless the series is `invite_only`, a shared cache may keep JSON for a few seconds."


def describe(operation: Operation, tag: str, examples: Json) -> Json:
    """Return an OpenAPI operation. `make examples` captured the `examples`, by operation id, from a real server."""
    only_for, (first, *rest) = operation.by.only_for, operation.view.__name__.split("_")
    summary, _, description = inspect.cleandoc(operation.view.__doc__ or "").partition("\n\n")
    parameters = [{"in": "query", "schema": operation.query}] if operation.query else []
    described: Json = {
        "summary": summary,
        "description": description,
        "tags": ["hosting" if only_for == "host" else tag],
        "operationId": first + "".join(word.title() for word in rest),
        "x-only-for": only_for if only_for != "player" else None,
        "security": [{"bearer": []}] if only_for else [{}, {"bearer": []}],
        "parameters": [*parameters, KEY_PARAMETER] if operation.idempotent else parameters,
        **operation.spec,
    }
    if operation.body:
        required = any(field.required for field in operation.body().fields.values())
        described["requestBody"] = {"required": required, "content": {"application/json": {"schema": operation.body}}}
    described["responses"] = _answers(operation) | _errors(operation)
    for name, example in examples.get(described["operationId"], {}).items():
        content = (described["requestBody"] if name == "request" else described["responses"][name])["content"]
        content[PROBLEM_TYPE if PROBLEM_TYPE in content else "application/json"]["example"] = example
    return {name: value for name, value in described.items() if value}


def _header(description: str, kind: str = "string") -> Json:
    return {"description": description, "schema": {"type": kind}}


_LOCATION = _header("The address of what was made, relative to that of the request.")
_ETAG = _header("Of JSON. Send it back as `If-None-Match` to get 304 if unchanged.")


def _answers(operation: Operation) -> Json:
    responses: Json = {}
    for answer in operation.answers:
        content: Json = {"application/json": {"schema": answer.schema}} if answer.schema else {}
        content.update({media_type: {"schema": {"type": "string"}} for media_type in answer.texts})
        status = answer.status or (200 if content else 204)
        responses[str(status)] = {"description": answer.description, **({"content": content} if content else {})}
    if "201" in responses:
        responses["201"]["headers"] = {"Location": _LOCATION}
    if operation.has_etag:
        responses["200"]["headers"] = {"ETag": _ETAG}
        responses["304"] = {"description": "Nothing has changed since `If-None-Match`."}
    if operation.cache:
        responses["200"]["headers"]["Cache-Control"] = _header(_SHARED)
    return responses


def _errors(operation: Operation) -> Json:
    codes = {"malformed_request", "unauthorized", "internal_error", "busy", *operation.by.errors, *operation.errors}
    codes.update(["too_large", "unsupported_media_type", "invalid_request"] if operation.takes_body else [])
    codes.update(["invalid_request"] if operation.query else [], ["not_found"] if "<" in operation.path else [])
    codes.update(["forbidden"] if operation.by.only_for else [], ["rate_limited"] if operation.limit else [])
    codes.update(["idempotency_key_reused", "rate_limited"] if operation.idempotent else [])
    responses: Json = {}
    # PROBLEMS is in order of status.
    for status, group in groupby((code for code in PROBLEMS if code in codes), lambda code: PROBLEMS[code].status):
        meanings = " ".join(f"`{code}`: {PROBLEMS[code].title}." for code in group)
        responses[str(status)] = {"description": meanings, "content": {PROBLEM_TYPE: {"schema": ProblemSchema}}}
        if status in (429, 503):
            responses[str(status)]["headers"] = {"Retry-After": _header("Seconds to wait.", "integer")}
    return responses

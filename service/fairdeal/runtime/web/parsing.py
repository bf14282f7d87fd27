"""Reading a request's body and query, strictly."""

from collections.abc import Iterator
from typing import Any, NoReturn

import orjson
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from fairdeal.common.problems import Problem, invalid_fields
from fairdeal.runtime.web.caller import network
from fairdeal.runtime.web.limits import ConcurrencyQuota

MAX_BODY_BYTES = 2**20

# Most clients send their whole body before reading the reply, and would see a reset in place of the 413.
_MOST_BYTES_DRAINED = 16 * MAX_BODY_BYTES
_CHUNK = 2**16

# Bodies that are still arriving hold memory and connections. One address may have 32 of the largest, or 512 small.
_arriving = ConcurrencyQuota(32 * MAX_BODY_BYTES)


def read_body(request: Request) -> bytes:
    length = MAX_BODY_BYTES if "HTTP_TRANSFER_ENCODING" in request.environ else request.content_length or 0
    with _arriving.take(network(), min(max(length, _CHUNK), MAX_BODY_BYTES)) as has_room:
        if not has_room:
            detail = "Too many bodies from your address are still arriving. Repeat the request shortly."
            raise Problem("busy", detail, retry_after=2)
        return _read_to_end(request)


def _read_to_end(request: Request) -> bytes:
    chunks, size = [], 0
    try:
        while size <= _MOST_BYTES_DRAINED and (chunk := request.stream.read(_CHUNK)):
            size += len(chunk)
            if size <= MAX_BODY_BYTES:
                chunks.append(chunk)
    except TimeoutError:
        raise Problem("malformed_request", "The body took too long to arrive. Send the request again.") from None
    except (OSError, ParseException):
        raise Problem("malformed_request", "The body ended early, or its chunks are malformed.") from None
    if size > MAX_BODY_BYTES:
        raise Problem("too_large", "A body may be 1 MiB at most.")
    if size < (request.content_length or 0):
        raise Problem("malformed_request", "The body ended before its Content-Length.")
    return b"".join(chunks)


def decode_json(body: bytes) -> Any:
    try:
        return orjson.loads(body.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        detail = f"The body is not valid JSON in UTF-8: {error.msg} (line {error.lineno}, column {error.colno})."
        raise Problem("malformed_request", detail) from None


def read_json_object(request: Request) -> dict[str, Any]:
    """The body, which counts as `{}` if there is none."""
    body = read_body(request)
    if not body:
        return {}
    if request.mimetype != "application/json":
        raise Problem("unsupported_media_type", "Send the body with 'Content-Type: application/json'.")
    document = decode_json(body)
    if not isinstance(document, dict):
        raise invalid_fields([("body", "Must be a JSON object.")])
    return document


def refuse_any_fields(request: Request) -> None:
    if document := read_json_object(request):
        raise invalid_fields((name, "Unknown field.") for name in document)


class StrictParser(FlaskParser):
    """webargs on its own reads a body of the wrong type as empty, and answers in its own format."""

    def load_json(self, req: Request, schema: Schema) -> Any:
        return read_json_object(req)

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: Any) -> NoReturn:
        assert isinstance(error.messages, dict)
        raise invalid_fields(fault for messages in error.messages.values() for fault in _faults(messages))


def _faults(messages: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _faults(inner, path if name == "_schema" and path else (*path, str(name)))
    else:
        yield ".".join(path), " ".join(messages)

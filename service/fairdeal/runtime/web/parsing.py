"""Reading a request's body and query, strictly."""

from collections.abc import Iterator, Mapping
from typing import IO, Any

import orjson
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError
from webargs.multidictproxy import MultiDictProxy
from werkzeug.wsgi import get_content_length

from fairdeal.common.problems import Problem, invalid_fields
from fairdeal.runtime.web.caller import Request, network
from fairdeal.runtime.web.limits import ConcurrencyQuota

MAX_BODY_BYTES = 2**20

# Read and discard up to this much of an oversized body. Most clients send everything before reading the reply, and
# would otherwise see a connection reset in place of the 413.
_MOST_BYTES_DRAINED = 16 * MAX_BODY_BYTES
_CHUNK = 2**16

# Uploads in progress hold memory and connections. One address may have 32 of the largest at once, or 512 small ones.
_arriving = ConcurrencyQuota(32 * MAX_BODY_BYTES)


def read_body(request: Request) -> bytes:
    environ = request.environ
    length = get_content_length(environ) or 0
    held = MAX_BODY_BYTES if "HTTP_TRANSFER_ENCODING" in environ else min(max(length, _CHUNK), MAX_BODY_BYTES)
    with _arriving.take(network(), held) as has_room:
        if not has_room:
            detail = "Too many bodies from your address are still arriving. Repeat the request shortly."
            raise Problem("busy", detail, retry_after=2)
        # gunicorn's `wsgi.input` ends with the body. Another server's may block for ever, so use Werkzeug's bounded
        # stream there.
        return _read_to_end(environ["wsgi.input"] if "wsgi.input_terminated" in environ else request.stream, length)


def _read_to_end(stream: IO[bytes], length: int) -> bytes:
    chunks, size = [], 0
    try:
        while size <= _MOST_BYTES_DRAINED and (chunk := stream.read(_CHUNK)):
            size += len(chunk)
            if size <= MAX_BODY_BYTES:
                chunks.append(chunk)
    except TimeoutError:
        raise Problem("malformed_request", "The body took too long to arrive. Send the request again.") from None
    except (OSError, ParseException):
        raise Problem("malformed_request", "The body ended early, or its chunks are malformed.") from None
    if size > MAX_BODY_BYTES:
        raise Problem("too_large", "A body may be 1 MiB at most.")
    if size < length:
        raise Problem("malformed_request", "The body ended before its Content-Length.")
    return b"".join(chunks)


def decode_json(body: bytes) -> Any:
    try:
        return orjson.loads(body.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        detail = f"The body is not valid JSON in UTF-8: {error.msg} (line {error.lineno}, column {error.colno})."
        raise Problem("malformed_request", detail) from None


def read_json_object(request: Request) -> dict[str, Any]:
    """Return the body as a JSON object, or `{}` if it is empty. Raises a Problem for anything else."""
    body = read_body(request)
    if not body:
        return {}
    if request.mimetype != "application/json":
        raise Problem("unsupported_media_type", "Send the body with 'Content-Type: application/json'.")
    document = decode_json(body)
    if not isinstance(document, dict):
        raise invalid_fields([("body", "Must be a JSON object.")])
    return document


def load_body(schema: Schema, request: Request) -> Any:
    request.sent_json = read_json_object(request)
    return _load(schema, request.sent_json)


def load_query(schema: Schema, request: Request) -> Any:
    # MultiDictProxy gives a list field all the values of a repeated parameter.
    return _load(schema, MultiDictProxy(request.args, schema))


def _load(schema: Schema, sent: Mapping[str, Any]) -> Any:
    try:
        return schema.load(sent)
    except ValidationError as error:
        raise invalid_fields(_faults(error.messages)) from None


def _faults(messages: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _faults(inner, path if name == "_schema" and path else (*path, str(name)))
    else:
        yield ".".join(path), " ".join(messages)

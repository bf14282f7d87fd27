"""One decorator that both serves a route and describes it, so that the two cannot drift apart."""

from collections.abc import Callable, Iterable, Mapping
from functools import update_wrapper
from typing import Any, Literal, NamedTuple, TypeAlias

from flask import Response
from flask_smorest import Blueprint
from marshmallow import Schema
from werkzeug.routing import BaseConverter

from fairdeal.common.problems import PROBLEMS
from fairdeal.runtime.web.caching import cacheable
from fairdeal.runtime.web.caller import caller, is_admin, this_request
from fairdeal.runtime.web.parsing import load_body, load_query, refuse_any_fields
from fairdeal.runtime.web.replies import PROBLEM_TYPE, Json
from fairdeal.runtime.web.schemas import ID_PATTERN, ProblemSchema

View: TypeAlias = Callable[..., Response]

_ANY_ROUTE_ERRORS = ("malformed_request", "unauthorized", "internal_error", "busy")
_BODY_ERRORS = ("too_large", "unsupported_media_type", "invalid_request")


class IdConverter(BaseConverter):
    regex = ID_PATTERN


class Answer(NamedTuple):
    """One successful reply of a route."""

    description: str
    schema: type[Schema] | None = None
    texts: tuple[str, ...] = ()
    """The media types, such as CSV, in which the reply may also come."""


class Routes(Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str = "", *, tag: str | None = None) -> None:
        """`tag` lists these routes with another module's. Generated clients are laid out by tag, so never change it."""
        super().__init__(name, __name__, url_prefix="/v1", description=description)
        self._tag = tag or name

    def operation(
        self,
        method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"],
        path: str,
        answers: Mapping[int, Answer],
        *,
        needs_token: bool = False,
        only_for: Literal["host", "admin"] | None = None,
        query: type[Schema] | None = None,
        body: type[Schema] | None = None,
        errors: Iterable[str] = (),
        cache: Callable[[View], View] | None = None,
        **extra_doc: Any,
    ) -> Callable[[View], View]:
        """Register a view. Its name is the operation id, and its docstring the summary and description.

        The view gets the path's variables, and `query` and `body` as loaded by their schemas. `errors` lists
        the codes that it adds to those of every such route. `needs_token` is for a player's routes. `only_for`
        needs a token or the admin key, and tells the spec whom the route goes on to let through. `cache` wraps
        the parsing and the view, for a reply that strangers share.
        """
        has_body = method in ("POST", "PUT", "PATCH")
        takes_no_fields = has_body and body is None and "requestBody" not in extra_doc
        has_etag = method == "GET" and answers[200].schema is not None
        codes = {*_ANY_ROUTE_ERRORS, *errors, *(_BODY_ERRORS if has_body else ())}
        codes.update(["invalid_request"] if query else [], ["not_found"] if "<" in path else [])

        codes.update(["forbidden"] if needs_token or only_for else [])
        extra_doc.update({"x-only-for": only_for} if only_for else {})

        def register(view: View) -> View:
            query_schema, body_schema = query() if query else None, body() if body else None

            def serve(**arguments: Any) -> Response:
                if needs_token or (only_for and not is_admin()):
                    caller()
                request = this_request()
                if takes_no_fields:
                    refuse_any_fields(request)
                if query_schema:
                    arguments["query"] = load_query(query_schema, request)
                if body_schema:
                    arguments["body"] = load_body(body_schema, request)
                response = view(**arguments)
                return cacheable(response) if has_etag and not cache else response

            # flask-smorest's decorators are applied only for the notes that they leave for the spec. `serve` takes over
            # those notes, and calls the bare view.
            noted = view
            if body_schema:
                required = any(field.required for field in body_schema.fields.values())
                noted = self.arguments(body_schema, required=required)(noted)
            if query_schema:
                noted = self.arguments(query_schema, location="query")(noted)
            first, *rest = view.__name__.split("_")
            noted = self.doc(
                operationId=first + "".join(rest_word.title() for rest_word in rest),
                tags=["hosting" if only_for == "host" else self._tag],
                security=[{"bearer": []}] if needs_token or only_for else [{}, {"bearer": []}],
                responses={**_describe_answers(answers, has_etag, bool(cache)), **_describe_errors(codes)},
                **extra_doc,
            )(noted)
            self.route(path, methods=[method])(update_wrapper(cache(serve) if cache else serve, noted))
            return view

        return register

    def _prepare_arguments_doc(self, doc: Json, doc_info: Json, **kwargs: Any) -> Json:
        described: Json = super()._prepare_arguments_doc(doc, doc_info, **kwargs)
        described.pop("responses", None)  # flask-smorest's own 422, which is not a problem document
        return described


def _header(description: str, kind: str = "string") -> Json:
    return {"description": description, "schema": {"type": kind}}


def _describe_answers(answers: Mapping[int, Answer], has_etag: bool, is_shared: bool) -> Json:
    responses: Json = {}
    for status, answer in answers.items():
        content: Json = {"application/json": {"schema": answer.schema}} if answer.schema else {}
        content.update({media_type: {"schema": {"type": "string"}} for media_type in answer.texts})
        responses[str(status)] = {"description": answer.description, **({"content": content} if content else {})}
    if "201" in responses:
        responses["201"]["headers"] = {
            "Location": _header("The address of what was made, relative to that of the request.")
        }
    if has_etag:
        responses["200"]["headers"] = {
            "ETag": _header("Of JSON. Send it back as `If-None-Match` to get 304 if unchanged.")
        }
        responses["304"] = {"description": "Nothing has changed since `If-None-Match`."}
    if is_shared:
        responses["200"]["headers"]["Cache-Control"] = _header(
            "Without a token, and unless the series is `invite_only`, a shared cache may keep JSON for a few seconds."
        )
    return responses


def _describe_errors(codes: set[str]) -> Json:
    responses: Json = {}
    for status in sorted({PROBLEMS[code].status for code in codes}):
        kinds = {code: kind for code, kind in PROBLEMS.items() if code in codes and kind.status == status}
        responses[str(status)] = {
            "description": " ".join(f"`{code}`: {kind.title}." for code, kind in kinds.items()),
            "content": {PROBLEM_TYPE: {"schema": ProblemSchema}},
        }
        if status in (429, 503):
            responses[str(status)]["headers"] = {"Retry-After": _header("Seconds to wait.", "integer")}
    return responses

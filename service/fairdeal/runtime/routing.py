"""Route decorators that both serve a route and describe it in the OpenAPI spec, so that the two cannot drift apart."""

from collections.abc import Callable, Iterable
from functools import partial, update_wrapper
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from flask import Response
from flask_smorest import Blueprint
from marshmallow import Schema
from werkzeug.routing import BaseConverter

from fairdeal.common.problems import PROBLEMS
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caching import cacheable
from fairdeal.runtime.web.caller import caller, is_admin, network, this_request, viewer_or_admin
from fairdeal.runtime.web.idempotency import KEY_PARAMETER
from fairdeal.runtime.web.limits import CREATIONS, Limit
from fairdeal.runtime.web.parsing import load_body, load_query, refuse_any_fields
from fairdeal.runtime.web.replies import PROBLEM_TYPE, Answer, Json, no_content, reply
from fairdeal.runtime.web.schemas import ID_PATTERN, ProblemSchema

View = TypeVar("View", bound=Callable[..., Json | Response | None])
Served: TypeAlias = Callable[..., Response]

_ANY_ROUTE_ERRORS = ("malformed_request", "unauthorized", "internal_error", "busy")
_BODY_ERRORS = ("too_large", "unsupported_media_type", "invalid_request")


class IdConverter(BaseConverter):
    regex = ID_PATTERN


class Access(NamedTuple):
    """Who may call a route."""

    only_for: Literal["player", "host", "admin"] | None = None
    """None allows anyone. "player" needs a player's token; "host" and "admin" routes accept the admin key."""
    errors: tuple[str, ...] = ()
    find_series: Callable[[str], object] | None = None
    """Checks the caller against the series that the path names. The view gets `series` in place of `series_id`."""

    def require_token(self) -> None:
        if self.only_for == "player" or (self.only_for and not is_admin()):
            caller()


ANYONE, PLAYER, ADMIN_KEY = Access(), Access("player"), Access("admin")


class Routes(Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str = "", *, tag: str | None = None) -> None:
        """Create a group of routes. `tag` files them under another group's OpenAPI tag.

        Generated clients are organised by tag, so never change a route's tag.
        """
        super().__init__(name, __name__, url_prefix="/v1", description=description)
        self._tag = tag or name
        self.get, self.post, self.put = self._decorator("GET"), self._decorator("POST"), self._decorator("PUT")
        self.patch, self.delete = self._decorator("PATCH"), self._decorator("DELETE")

    def _decorator(self, method: str) -> Callable[..., Callable[[View], View]]:
        return partial(self._operation, method)

    def _operation(
        self,
        method: str,
        path: str,
        *answers: Answer,
        by: Access = ANYONE,
        query: type[Schema] | None = None,
        body: type[Schema] | None = None,
        limit: Limit | None = None,
        errors: Iterable[str] = (),
        idempotent: bool = False,
        cache: Callable[[Served], Served] | None = None,
        **extra_doc: Any,
    ) -> Callable[[View], View]:
        """Register a view. Its name is the operation id, and its docstring the summary and description.

        The view gets the node, the path's variables, and `query` and `body` as loaded by their schemas. It returns
        JSON, a Response, or None for 204. Each request counts against `limit`, which for a host's change is CREATIONS
        by default. `errors` lists the codes that the view adds to those of every such route. `idempotent` is for a
        view that calls `create_once`. `cache` wraps the parsing and the view, for a reply that strangers share.
        """
        has_body = method in ("POST", "PUT", "PATCH")
        takes_no_fields = has_body and body is None and "requestBody" not in extra_doc
        has_etag = method == "GET" and answers[0].schema is not None
        limit = limit or (CREATIONS if by.only_for == "host" and method != "GET" else None)
        codes = {*_ANY_ROUTE_ERRORS, *by.errors, *errors, *(_BODY_ERRORS if has_body else ())}
        codes.update(["invalid_request"] if query else [], ["not_found"] if "<" in path else [])
        codes.update(["forbidden"] if by.only_for else [], ["rate_limited"] if limit else [])
        codes.update(["idempotency_key_reused", "rate_limited"] if idempotent else [])
        extra_doc.update({"parameters": [KEY_PARAMETER]} if idempotent else {})
        extra_doc.update({"x-only-for": by.only_for} if by.only_for in ("host", "admin") else {})

        def register(view: View) -> View:
            query_schema, body_schema = query() if query else None, body() if body else None

            def serve(**arguments: Any) -> Response:
                node, request = current_node(), this_request()
                by.require_token()
                if takes_no_fields:
                    refuse_any_fields(request)
                if query_schema:
                    arguments["query"] = load_query(query_schema, request)
                if body_schema:
                    arguments["body"] = load_body(body_schema, request)
                if by.find_series:
                    arguments["series"] = by.find_series(arguments.pop("series_id"))
                # The operator is exempt from the CREATIONS limit.
                if limit and not (request.is_admin and limit is CREATIONS):
                    node.limiter.spend(limit, viewer_or_admin() or network())
                response = _as_response(view(node, **arguments))
                return cacheable(response) if has_etag and not cache else response

            # flask-smorest's decorators are applied only for the OpenAPI metadata that they attach. `update_wrapper`
            # copies that metadata to `serve`, which calls the undecorated view.
            noted = view
            if body_schema:
                required = any(field.required for field in body_schema.fields.values())
                noted = self.arguments(body_schema, required=required)(noted)
            if query_schema:
                noted = self.arguments(query_schema, location="query")(noted)
            first, *rest = view.__name__.split("_")
            noted = self.doc(
                operationId=first + "".join(rest_word.title() for rest_word in rest),
                tags=["hosting" if by.only_for == "host" else self._tag],
                security=[{"bearer": []}] if by.only_for else [{}, {"bearer": []}],
                responses={**_describe_answers(answers, has_etag, bool(cache)), **_describe_errors(codes)},
                **extra_doc,
            )(noted)
            self.route(path, methods=[method])(update_wrapper(cache(serve) if cache else serve, noted))
            return view

        return register

    def _prepare_arguments_doc(self, doc: Json, doc_info: Json, **kwargs: Any) -> Json:
        described: Json = super()._prepare_arguments_doc(doc, doc_info, **kwargs)
        described.pop("responses", None)  # Drop flask-smorest's own 422 response, which is not in our error format.
        return described


def _as_response(result: Json | Response | None) -> Response:
    if isinstance(result, Response):
        return result
    return no_content() if result is None else reply(result)


def _header(description: str, kind: str = "string") -> Json:
    return {"description": description, "schema": {"type": kind}}


def _describe_answers(answers: Iterable[Answer], has_etag: bool, is_shared: bool) -> Json:
    responses: Json = {}
    for answer in answers:
        content: Json = {"application/json": {"schema": answer.schema}} if answer.schema else {}
        content.update({media_type: {"schema": {"type": "string"}} for media_type in answer.texts})
        status = answer.status or (200 if content else 204)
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

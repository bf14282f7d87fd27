"""Route decorators. One declaration serves a route and describes it in the OpenAPI spec, so the two cannot differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from flask import Response
from marshmallow import Schema

from fairdeal.runtime.node import current_node
from fairdeal.runtime.web import Answer, Json, RequestBody, limits, parsing
from fairdeal.runtime.web.caching import cacheable
from fairdeal.runtime.web.caller import caller, network, this_request, viewer_or_admin
from fairdeal.runtime.web.replies import no_content, reply

View = TypeVar("View", bound=Callable[..., Json | Response | None])
Served: TypeAlias = Callable[..., Response]


class Access(NamedTuple):
    """Who may call a route."""

    only_for: Literal["player", "host", "admin"] | None = None
    """None allows anyone. "player" needs a player's token; "host" and "admin" routes accept the admin key."""
    errors: tuple[str, ...] = ()
    find_series: Callable[[str], object] | None = None
    """Checks the caller against the series that the path names. The view gets `series` in place of `series_id`."""


ANYONE, PLAYER, ADMIN_KEY = Access(), Access("player"), Access("admin")


@dataclass
class Operation:
    """One method at one path. The fields from `by` on are the options of a route's decorator."""

    view: Callable[..., Json | Response | None]
    """Its name is the operation id, and its docstring the summary and description.

    It gets the node, the path's variables, and `query` and `body` as loaded by their schemas. It returns JSON, a
    Response, or None for 204.
    """
    method: str
    path: str
    answers: Sequence[Answer]
    by: Access = ANYONE
    query: type[Schema] | None = None
    body: type[Schema] | None = None
    limit: limits.Limit | None = None
    """The rate limit that each request counts against. For a host's change, the default is CREATIONS."""
    errors: Sequence[str] = ()
    """The error codes that the view adds to those of every such route."""
    idempotent: bool = False
    """Whether the view calls `create_once`."""
    cache: Callable[[Served], Served] | None = None
    """Wraps the parsing and the view, for a reply that strangers share."""
    spec: Json = field(default_factory=dict)
    """Further members of the operation in the spec. A view that gives its own `requestBody` reads the body itself."""

    def __post_init__(self) -> None:
        self.takes_body = self.method in ("POST", "PUT", "PATCH")
        self.has_etag = self.method == "GET" and self.answers[0].schema is not None
        if self.by.only_for == "host" and self.method != "GET":
            self.limit = self.limit or limits.CREATIONS

    def served(self) -> Served:
        """Return the function that Flask calls."""
        by, limit, query = self.by, self.limit, self.query() if self.query else None
        body = (self.body or RequestBody)() if self.takes_body and "requestBody" not in self.spec else None

        def serve(**arguments: Any) -> Response:
            node, request = current_node(), this_request()
            if by.only_for == "player" or (by.only_for and not request.is_admin):
                caller()
            if query:
                arguments["query"] = parsing.load_query(query, request)
            loaded = body and parsing.load_body(body, request)
            if self.body:
                arguments["body"] = loaded
            if by.find_series:
                arguments["series"] = by.find_series(arguments.pop("series_id"))
            # The operator is exempt from the CREATIONS limit.
            if limit and not (request.is_admin and limit is limits.CREATIONS):
                node.limiter.spend(limit, viewer_or_admin() or network())
            result = self.view(node, **arguments)
            if not isinstance(result, Response):
                result = no_content() if result is None else reply(result)
            return cacheable(result) if self.has_etag and not self.cache else result

        return self.cache(serve) if self.cache else serve


class Routes:
    """A group of operations, with the start of their path and any options that they share.

    Generated clients are organised by OpenAPI tag, so never change a route's `tag`. One group describes each tag.
    """

    def __init__(self, tag: str, description: str = "", prefix: str = "", **shared: Any) -> None:
        self.tag, self.description, self._prefix, self._shared = tag, description, prefix, shared
        self.operations: list[Operation] = []
        self.get, self.post, self.put = self._decorator("GET"), self._decorator("POST"), self._decorator("PUT")
        self.patch, self.delete = self._decorator("PATCH"), self._decorator("DELETE")

    def under(self, prefix: str, **shared: Any) -> "Routes":
        """Return a part of this group, whose paths go on with `prefix` and whose operations share more options."""
        part = Routes(self.tag, prefix=self._prefix + prefix, **self._with_shared(shared))
        part.operations = self.operations
        return part

    def _with_shared(self, options: Json) -> Json:
        return {**self._shared, **options, "errors": [*self._shared.get("errors", ()), *options.get("errors", ())]}

    def _decorator(self, method: str) -> Callable[..., Callable[[View], View]]:
        def declare(path: str, *answers: Answer, **options: Any) -> Callable[[View], View]:
            def register(view: View) -> View:
                address = f"/v1{self._prefix}{path}"
                self.operations.append(Operation(view, method, address, answers, **self._with_shared(options)))
                return view

            return register

        return declare

"""Builds JSON replies, and turns each exception into an error reply (a Problem).

Views return plain dicts, which nothing checks at run time. The tests check that each agrees with its schema.
"""

import logging
import traceback

import orjson
from flask import Flask, Response, request
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from fairdeal.common.problems import Problem, invalid
from fairdeal.engine import InvalidSetup
from fairdeal.runtime.storage.database import UNAVAILABLE, describe
from fairdeal.runtime.web.limits import delay_refusal
from fairdeal.solver import SolverBusy

PROBLEM_TYPE = "application/problem+json"


def reply(body: object, status: int = 200, *, location: str | None = None) -> Response:
    response = Response(orjson.dumps(body), status, content_type="application/json", direct_passthrough=True)
    if location:  # Make Location relative, since a proxy may serve the API under an unknown prefix.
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


log = logging.getLogger(__name__)


def answer_with_problems(app: Flask) -> None:
    app.register_error_handler(Exception, _answer)
    # Flask logs the request's path when a hook raises. A path can hold a secret id, so that logging is silenced.
    app.log_exception = lambda exc_info: None  # type: ignore[method-assign]


def _answer(error: Exception) -> Response:
    delay_refusal(problem := _as_problem(error))
    response = problem_reply(problem)
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case InvalidSetup():
            return invalid(error.field, str(error))
        case NotFound():
            return Problem("not_found", "Nothing is served at this address. /docs lists what is.")
        case MethodNotAllowed():
            return Problem("method_not_allowed", "Use one of the methods in the Allow header.")
        case InternalServerError(original_exception=Exception() as cause):
            error = cause  # An after-request hook failed, so the view may have run.
        case HTTPException(code=int(status)) if status < 500:
            return Problem("malformed_request", error.description or "The request cannot be read.")
        case SolverBusy():
            return Problem("busy", "The solver has no room for this now. Try again shortly.", retry_after=2)
    if isinstance(error, UNAVAILABLE):
        log.warning("the database is unavailable: %s", describe(error))
        return Problem("busy", "The database is unavailable. Repeat the request shortly.", retry_after=1)
    log_failure(error, request.endpoint or "routing")
    return Problem("internal_error", "The server failed. A write may have happened: it is safe to repeat it.")


def log_failure(error: Exception, where: str) -> None:
    """Log an exception's type and traceback, but not its message, which could quote a secret deal."""
    cause = describe(error) if isinstance(error, SQLAlchemyError) else ""
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s in %s %s", type(error).__name__, where, cause, extra={"fields": {"stack": stack}})

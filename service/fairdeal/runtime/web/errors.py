"""Turns every exception into a problem."""

import logging
import traceback

from flask import Flask, Response, request
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from fairdeal.common.problems import Problem, invalid
from fairdeal.engine import InvalidSetup
from fairdeal.runtime.storage.database import UNAVAILABLE, describe
from fairdeal.runtime.web.replies import problem_reply
from fairdeal.solver import SolverBusy

log = logging.getLogger(__name__)


def answer_with_problems(app: Flask) -> None:
    app.register_error_handler(Exception, _answer)
    # Flask would log a failure in a hook itself, with the request's path.
    app.log_exception = lambda exc_info: None  # type: ignore[method-assign]


def _answer(error: Exception) -> Response:
    response = problem_reply(_as_problem(error))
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
    """Log where an exception came from, but not its message, which could quote a sealed deal."""
    cause = describe(error) if isinstance(error, SQLAlchemyError) else ""
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s in %s %s", type(error).__name__, where, cause, extra={"fields": {"stack": stack}})

"""The other address of the built-in series."""

from flask import Response

from fairdeal.common.problems import Problem
from fairdeal.competition.series import access
from fairdeal.competition.series import schemas as queries
from fairdeal.competition.series.challenges.routes import ATTEMPT, ATTEMPT_ERRORS, LEADERBOARD
from fairdeal.competition.series.hosting import schemas
from fairdeal.competition.series.public_reads import public_read
from fairdeal.competition.series.series import Series
from fairdeal.engine import VARIANTS
from fairdeal.runtime.web.paging import PageQuery
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes(
    "challenges",
    "The dailies, which are the built-in series `golf` and `yukon`: one winnable deal per date, the same for everyone. "
    "`{date}` is `YYYY-MM-DD` or `today`. A date is open while it is that date anywhere on Earth, and the first "
    "request for it deals it.",
)


@routes.operation(
    "GET", "/challenges/<id:variant>", {200: Answer("Newest first.", schemas.ChallengePageSchema)}, query=PageQuery
)
def list_challenges(variant: str, query: Json) -> Response:
    """List the challenges that have been dealt"""
    return access.archive_reply(_daily(variant), query, as_daily=True)


@routes.operation(
    "GET",
    "/challenges/<id:variant>/<id:date>",
    {200: Answer("The challenge.", schemas.ChallengeSchema)},
    query=queries.ZoneQuery,
    cache=public_read,
)
def get_challenge(variant: str, date: str, query: Json) -> Response:
    """Read a challenge"""
    return access.challenge_reply(access.named_challenge(_daily(variant), date, query), as_daily=True)


@routes.operation(
    "POST",
    "/challenges/<id:variant>/<id:date>/games",
    ATTEMPT,
    needs_token=True,
    query=queries.ZoneQuery,
    body=schemas.NewAttemptSchema,
    errors=ATTEMPT_ERRORS,
)
def attempt_challenge(variant: str, date: str, query: Json, body: Json) -> Response:
    """Start or resume your one attempt"""
    return access.attempt_reply(_daily(variant), date, query, body)


@routes.operation(
    "GET",
    "/challenges/<id:variant>/<id:date>/leaderboard",
    LEADERBOARD,
    query=queries.LeaderboardQuery,
    errors=["rate_limited"],
    cache=public_read,
)
def get_leaderboard(variant: str, date: str, query: Json) -> Response:
    """Read a leaderboard

    It holds the attempts that were won, lost or resigned in time, and not excluded.
    """
    return access.leaderboard_reply(_daily(variant), date, query)


def _daily(variant: str) -> Series:
    if variant not in VARIANTS:
        raise Problem("not_found", f"There is no such variant; choose {' or '.join(VARIANTS)}.")
    return access.any_series(variant)

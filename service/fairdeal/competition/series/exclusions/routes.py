from flask import Response

from fairdeal.competition.series import access
from fairdeal.competition.series.exclusions import schemas
from fairdeal.competition.series.exclusions.of_attempts import set_exclusion
from fairdeal.competition.series.exclusions.of_periods import period_exclusion_page, set_period_exclusion
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.paging import PageQuery
from fairdeal.runtime.web.replies import Json, no_content, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("exclusions", tag="series")

_PATH = "/series/<id:series_id>"
_EXCLUSION_PATH = f"{_PATH}/members/<id:player_id>/exclusion"
_OWN_EXCLUSIONS = {200: Answer("In order of period.", schemas.PeriodExclusionPageSchema)}
_RULING_ERRORS = ("challenge_closed", "rate_limited")
_ATTEMPT_ERRORS = (*_RULING_ERRORS, "too_many_rulings")


@routes.operation(
    "PUT",
    "/games/<id:game_id>/exclusion",
    {204: Answer("Excluded.")},
    only_for="host",
    body=schemas.NewExclusionSchema,
    errors=_ATTEMPT_ERRORS,
)
def exclude_attempt(game_id: str, body: Json) -> Response:
    """Take an attempt off its board and out of the standings

    A host may until 7 days after the close, and may rule on one attempt 20 times. The log is untouched. The player
    sees the reason at once, and after the close so does everyone who may read the challenge.
    """
    set_exclusion(current_node().db, game_id, access.rate_limited_caller(), body["reason"])
    return no_content()


@routes.operation(
    "DELETE", "/games/<id:game_id>/exclusion", {204: Answer("Put back.")}, only_for="host", errors=_ATTEMPT_ERRORS
)
def restore_attempt(game_id: str) -> Response:
    """Put an excluded attempt back

    A host undoes only a host's exclusion.
    """
    set_exclusion(current_node().db, game_id, access.rate_limited_caller(), None)
    return no_content()


@routes.operation(
    "GET",
    f"{_PATH}/exclusions",
    {200: Answer("In order of player id.", schemas.PeriodExclusionPageSchema)},
    only_for="host",
    query=PageQuery,
)
def list_member_exclusions(series_id: str, query: Json) -> Response:
    """List the players who are excluded for a week or a month"""
    return reply(period_exclusion_page(current_node().db, query, series_id=access.hosted_series(series_id).id))


@routes.operation("GET", "/me/exclusions", _OWN_EXCLUSIONS, needs_token=True, query=PageQuery)
def list_my_exclusions(query: Json) -> Response:
    """List the weeks and months for which you are excluded, in any series"""
    return reply(period_exclusion_page(current_node().db, query, player_id=caller()))


@routes.operation(
    "PUT",
    _EXCLUSION_PATH,
    {204: Answer("Excluded.")},
    only_for="host",
    body=schemas.NewPeriodExclusionSchema,
    errors=_RULING_ERRORS,
)
def exclude_member(series_id: str, player_id: str, body: Json) -> Response:
    """Exclude all of a player's attempts in a week or a month

    It covers those that they have yet to make. A host may until 7 days after the period's last close. Each attempt
    shows an ordinary exclusion.
    """
    return _rule(series_id, player_id, body["period"], body["reason"])


@routes.operation(
    "DELETE",
    _EXCLUSION_PATH,
    {204: Answer("Put back.")},
    only_for="host",
    query=schemas.WeekOrMonthQuery,
    errors=_RULING_ERRORS,
)
def restore_member(series_id: str, player_id: str, query: Json) -> Response:
    """Undo a player's exclusion for a week or a month

    An attempt that was also excluded by itself stays so.
    """
    return _rule(series_id, player_id, query["period"], None)


def _rule(series_id: str, player_id: str, period: str, reason: str | None) -> Response:
    series = access.hosted_series(series_id)
    set_period_exclusion(current_node().db, series.id, player_id, period, access.rate_limited_caller(), reason)
    return no_content()

from flask import Response

from fairdeal.competition.series import access
from fairdeal.competition.series.exclusions import schemas
from fairdeal.competition.series.exclusions.of_periods import period_exclusion_page, set_period_exclusion
from fairdeal.competition.series.hosting.activity import activity
from fairdeal.competition.series.proofs.table_proofs import table_proof
from fairdeal.competition.series.schemas import PeriodQuery
from fairdeal.runtime.node import begin_download, current_node
from fairdeal.runtime.web.caller import network, viewer_or_admin
from fairdeal.runtime.web.compression import compress_download
from fairdeal.runtime.web.downloads import NDJSON, download
from fairdeal.runtime.web.limits import PROOFS, WHOLE_LISTS
from fairdeal.runtime.web.paging import PageQuery
from fairdeal.runtime.web.replies import Json, no_content, reply
from fairdeal.runtime.web.routing import Answer, Routes
from fairdeal.runtime.web.spreadsheets import CSV, spreadsheet

routes = Routes("seasons", tag="series")

_PATH = "/series/<id:series_id>"
_EXCLUSION_PATH = f"{_PATH}/members/<id:player_id>/exclusion"
_RULING_ERRORS = ("challenge_closed", "rate_limited")


@routes.operation(
    "GET",
    f"{_PATH}/standings/bundle",
    {200: Answer("The certificate before the period, each bundle, each row, then the signed table.", texts=(NDJSON,))},
    query=PeriodQuery,
    errors=["not_a_member", "sealed", "rate_limited"],
)
def get_table_proof(series_id: str, query: Json) -> Response:
    """Download all that it takes to check a closed table

    `fairdeal verify` reads it. It is `sealed` until the period's last challenge has closed, and `busy` until each has
    its certificate. If an exclusion changes the table meanwhile, the download is cut short: repeat it.
    """
    node = current_node()
    lines = table_proof(node, access.entered_series(series_id), query["period"])
    begin_download(PROOFS, viewer_or_admin() or network())
    return compress_download(download(lines, f"{series_id}-{query['period']}.ndjson"))


@routes.operation(
    "GET",
    f"{_PATH}/activity",
    {200: Answer("The counts.", schemas.ActivitySchema, texts=(CSV,))},
    only_for="host",
    query=schemas.ActivityQuery,
    errors=["rate_limited"],
)
def get_activity(series_id: str, query: Json) -> Response:
    """Count the players of each challenge, new and returning"""
    node, series = current_node(), access.hosted_series(series_id)
    node.limiter.spend(WHOLE_LISTS, viewer_or_admin() or network())
    counts = activity(node.db, series.id, query["period"])
    if query["format"] == "json":
        return reply(counts)
    columns = list(schemas.ChallengeActivitySchema().fields)
    return spreadsheet(columns, counts["items"], f"{series.id}-{query['period']}-activity.csv")


@routes.operation(
    "GET",
    f"{_PATH}/exclusions",
    {200: Answer("In order of player id.", schemas.PeriodExclusionPageSchema)},
    only_for="host",
    query=PageQuery,
)
def list_member_exclusions(series_id: str, query: Json) -> Response:
    """List the players who are excluded for a week or a month"""
    return reply(period_exclusion_page(current_node().db, access.hosted_series(series_id).id, query))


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

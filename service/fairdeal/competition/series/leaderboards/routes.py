from functools import partial

from flask import Response

from fairdeal.competition.series import access
from fairdeal.competition.series.leaderboards import schemas
from fairdeal.competition.series.leaderboards.leaderboard import leaderboard_page
from fairdeal.competition.series.leaderboards.results import results_of
from fairdeal.competition.series.leaderboards.standings_pages import excluded_page, standings_page
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.public_reads import public_read
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import caller, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV
from fairdeal.runtime.web.replies import Json, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("leaderboards", tag="series")

_PATH = "/series/<id:series_id>"
LEADERBOARD: Json = {
    "answers": {200: Answer("Best first.", schemas.PlacingPageSchema, texts=(CSV,))},
    "query": schemas.LeaderboardQuery,
    "errors": ["not_a_member", "rate_limited"],
    "cache": public_read,
}


@routes.operation("GET", f"{_PATH}/challenges/<id:date>/leaderboard", **LEADERBOARD)
def get_series_leaderboard(series_id: str, date: str, query: Json) -> Response:
    """Read a leaderboard

    It holds the attempts that were won, lost or resigned in time, or under `place_expired` ran out of it, and that are
    not excluded.
    """
    series = access.entered_series(series_id)
    challenge = access.named_challenge(series, date, query)
    read_page = partial(leaderboard_page, current_node().db, challenge)
    return list_reply(series, read_page, query, schemas.PlacingSchema, challenge.date)


@routes.operation(
    "GET",
    f"{_PATH}/standings",
    {200: Answer("Best first.", schemas.SeriesStandingPageSchema, texts=(CSV,))},
    query=schemas.StandingsQuery,
    errors=["not_a_member", "rate_limited"],
    cache=public_read,
)
def get_standings(series_id: str, query: Json) -> Response:
    """Read the table of a week, a month or all time

    It holds those who were placed at least once in the period. A challenge belongs to the period that holds its `date`.
    """
    db, series = current_node().db, access.entered_series(series_id)

    def read_page(query: Json) -> Json:
        with db.snapshot() as connection:
            return standings_page(connection, series, query)

    return list_reply(series, read_page, query, schemas.SeriesStandingSchema, query["period"])


@routes.operation(
    "GET",
    f"{_PATH}/standings/exclusions",
    {200: Answer("In order of player id, and then of date.", schemas.ExcludedAttemptPageSchema)},
    query=schemas.PeriodPageQuery,
    errors=["not_a_member"],
    cache=public_read,
)
def list_excluded_attempts(series_id: str, query: Json) -> Response:
    """List the attempts that a table leaves out, and why

    An attempt is listed once its challenge has closed.
    """
    series = access.entered_series(series_id)
    with current_node().db.read() as connection:
        return reply(excluded_page(connection, series.id, query))


@routes.operation(
    "GET",
    f"{_PATH}/results/<id:player_id>",
    {200: Answer("The attempts are newest first.", schemas.SeriesResultsSchema)},
    query=schemas.ResultsQuery,
    errors=["not_a_member"],
)
def get_results(series_id: str, player_id: str, query: Json) -> Response:
    """Read one player's results in a series

    `me` stands for the caller. While a challenge is open, only the player and the host see an attempt that is not on
    its leaderboard.
    """
    series, player_id = access.entered_series(series_id), caller() if player_id == "me" else player_id
    return reply(results_of(current_node(), series, player_id, viewer_or_admin(), query))

from functools import partial

from flask import Response

from fairdeal.competition.series import access
from fairdeal.competition.series.leaderboards import schemas
from fairdeal.competition.series.leaderboards.leaderboard import leaderboard_page
from fairdeal.competition.series.leaderboards.standings_pages import standings_page
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.public_reads import public_read
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.routing import Answer, Routes
from fairdeal.runtime.web.spreadsheets import CSV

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
    challenge = access.named_challenge(access.entered_series(series_id), date, query)
    read_page = partial(leaderboard_page, current_node().db, challenge.id)
    return list_reply(read_page, query, schemas.PlacingSchema, f"{series_id}-{challenge.date}")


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
    read_page = partial(standings_page, current_node(), access.entered_series(series_id))
    return list_reply(read_page, query, schemas.SeriesStandingSchema, f"{series_id}-{query['period']}")

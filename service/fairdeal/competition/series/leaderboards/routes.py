from functools import partial

from flask import Response

from fairdeal.competition.series.access import READERS, named_challenge
from fairdeal.competition.series.leaderboards import schemas
from fairdeal.competition.series.leaderboards.leaderboard import leaderboard_page
from fairdeal.competition.series.leaderboards.results import results_of
from fairdeal.competition.series.leaderboards.standings_pages import excluded_page, standings_page
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.public_reads import public_read
from fairdeal.competition.series.series import Series
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web.caller import caller, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV
from fairdeal.runtime.web.replies import Answer, Json

routes = Routes("leaderboards", tag="series")

_PATH = "/series/<id:series_id>"
LEADERBOARD = Answer("Best first.", schemas.PlacingPageSchema, texts=(CSV,))
LEADERBOARD_OPTIONS: Json = {"query": schemas.LeaderboardQuery, "errors": ["rate_limited"], "cache": public_read}


@routes.get(f"{_PATH}/challenges/<id:date>/leaderboard", LEADERBOARD, by=READERS, **LEADERBOARD_OPTIONS)
def get_series_leaderboard(node: Node, series: Series, date: str, query: Json) -> Response:
    """Read a leaderboard

    It holds the attempts that were won, lost or resigned in time, or under `place_expired` ran out of it, and that are
    not excluded.
    """
    challenge = named_challenge(series, date, query)
    read_page = partial(leaderboard_page, node.db, challenge)
    return list_reply(series, read_page, query, schemas.PlacingSchema, challenge.date)


@routes.get(
    f"{_PATH}/standings",
    Answer("Best first.", schemas.SeriesStandingPageSchema, texts=(CSV,)),
    by=READERS,
    query=schemas.StandingsQuery,
    errors=["rate_limited"],
    cache=public_read,
)
def get_standings(node: Node, series: Series, query: Json) -> Response:
    """Read the table of a week, a month or all time

    It holds those who were placed at least once in the period. A challenge belongs to the period that holds its `date`.
    """

    def read_page(query: Json) -> Json:
        with node.db.snapshot() as connection:
            return standings_page(connection, series, query)

    return list_reply(series, read_page, query, schemas.SeriesStandingSchema, query["period"])


@routes.get(
    f"{_PATH}/standings/exclusions",
    Answer("In order of player id, and then of date.", schemas.ExcludedAttemptPageSchema),
    by=READERS,
    query=schemas.PeriodPageQuery,
    cache=public_read,
)
def list_excluded_attempts(node: Node, series: Series, query: Json) -> Json:
    """List the attempts that a table leaves out, and why

    An attempt is listed once its challenge has closed.
    """
    with node.db.read() as connection:
        return excluded_page(connection, series.id, query)


@routes.get(
    f"{_PATH}/results/<id:player_id>",
    Answer("The attempts are newest first.", schemas.SeriesResultsSchema),
    by=READERS,
    query=schemas.ResultsQuery,
)
def get_results(node: Node, series: Series, player_id: str, query: Json) -> Json:
    """Read one player's results in a series

    `me` stands for the caller. While a challenge is open, only the player and the host see an attempt that is not on
    its leaderboard.
    """
    player_id = caller() if player_id == "me" else player_id
    return results_of(node, series, player_id, viewer_or_admin(), query)

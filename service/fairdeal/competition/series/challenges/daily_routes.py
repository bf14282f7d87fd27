"""The `/challenges` routes: short aliases for the two built-in daily series. Each calls its `/series` counterpart."""

from flask import Response

from fairdeal.competition.series.access import any_series, public_read
from fairdeal.competition.series.challenges import routes as challenges
from fairdeal.competition.series.leaderboards import routes as leaderboards
from fairdeal.competition.series.schemas import ZoneQuery
from fairdeal.play.games.schemas import known_variant
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.paging import PageQuery

routes = Routes(
    "challenges",
    "The dailies, which are the built-in series `golf` and `yukon`: one winnable deal per date, the same for everyone. "
    "`{date}` is `YYYY-MM-DD` or `today`. A date is open while it is that date anywhere on Earth, and the first "
    "request for it deals it.",
    "/challenges/<id:variant>",
)


@routes.get("", challenges.ARCHIVE, query=PageQuery)
def list_challenges(node: Node, variant: str, query: Json) -> Json:
    """List the challenges that have been dealt"""
    return challenges.list_series_challenges(node, any_series(known_variant(variant)), query)


@routes.get("/<id:date>", challenges.CHALLENGE, query=ZoneQuery, cache=public_read)
def get_challenge(node: Node, variant: str, date: str, query: Json) -> Json:
    """Read a challenge"""
    return challenges.get_series_challenge(node, any_series(known_variant(variant)), date, query)


@routes.post("/<id:date>/games", *challenges.ATTEMPT, **challenges.ATTEMPT_OPTIONS)
def attempt_challenge(node: Node, variant: str, date: str, query: Json, body: Json) -> Response:
    """Start or resume your one attempt"""
    return challenges.attempt_series_challenge(node, known_variant(variant), date, query, body)


@routes.get("/<id:date>/leaderboard", leaderboards.LEADERBOARD, **leaderboards.LEADERBOARD_OPTIONS)
def get_leaderboard(node: Node, variant: str, date: str, query: Json) -> Response:
    """Read a leaderboard"""
    return leaderboards.get_series_leaderboard(node, any_series(known_variant(variant)), date, query)

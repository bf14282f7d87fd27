from flask import Response
from marshmallow import Schema

from fairdeal.common.problems import Problem
from fairdeal.competition.matches.routes import get_match
from fairdeal.competition.matches.schemas import MatchSchema
from fairdeal.competition.matchmaking.ending import settle_quick_matches
from fairdeal.competition.matchmaking.queue import find_quick_match
from fairdeal.competition.ratings.schemas import RatedPlayerPageSchema
from fairdeal.competition.ratings.views import leaderboard_page
from fairdeal.competition.series.leaderboards.schemas import AroundQuery
from fairdeal.engine import VARIANTS
from fairdeal.play.games import schemas as game
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.limits import QUICK_REQUESTS
from fairdeal.runtime.web.replies import Json, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("matchmaking", tag="matches")
rating_routes = Routes("ratings", "How strong quick matches show each player to be.")


class QuickMatchRequestSchema(Schema):
    variant = game.variant(required=True)


@routes.operation(
    "POST",
    "/matches/quick",
    {200: Answer("The match to play, or to wait in.", MatchSchema)},
    needs_token=True,
    body=QuickMatchRequestSchema,
    errors=["rate_limited"],
)
def quick_match(body: Json) -> Response:
    """Find an opponent

    Gives the quick match in which the caller has rounds left to play, whatever its variant; else one with the waiting
    player who is nearest in rating; else one in which the caller waits. It starts by itself, on the server's terms.

    Until it is `playing`, repeat this every 2 seconds, and go by the newest reply: it may be another match. A seat that
    has not been asked for in 6 seconds is not matched, and `leave` gives it up. The ratings that may meet widen with
    waiting, to anyone after 15 seconds.

    A caller whose hosted match started within the last minute is given that match. One who has missed three quick
    matches in a row, by not coming or making no move, is `rate_limited` for five minutes.
    """
    node = current_node()
    node.limiter.spend(QUICK_REQUESTS, caller())
    return get_match(find_quick_match(node, caller(), body["variant"]))


@rating_routes.operation(
    "GET", "/ratings/<id:variant>", {200: Answer("Best first.", RatedPlayerPageSchema)}, query=AroundQuery
)
def list_ratings(variant: str, query: Json) -> Response:
    """Read the table of ratings

    It lists the players who have met five opponents in rated matches of this variant, unless banned or erased.
    """
    if variant not in VARIANTS:
        raise Problem("not_found", f"There is no such variant; choose {' or '.join(VARIANTS)}.")
    node = current_node()
    settle_quick_matches(node)
    return reply(leaderboard_page(node.db, variant, query))

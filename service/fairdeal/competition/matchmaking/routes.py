from marshmallow import Schema

from fairdeal.common.problems import Problem
from fairdeal.competition.matches.routes import MatchSchema, get_match
from fairdeal.competition.matchmaking.ending import settle_quick_matches
from fairdeal.competition.matchmaking.queue import find_quick_match
from fairdeal.competition.ratings.views import RatedPlayerPageSchema, leaderboard_page
from fairdeal.engine import VARIANTS
from fairdeal.play.games import schemas as game
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.limits import QUICK_REQUESTS
from fairdeal.runtime.web.paging import AroundQuery
from fairdeal.runtime.web.replies import Answer, Json

routes = Routes("matchmaking", tag="matches")
rating_routes = Routes("ratings", "How strong quick matches show each player to be.")


class QuickMatchRequestSchema(Schema):
    variant = game.variant(required=True)


@routes.post(
    "/matches/quick",
    Answer("The match to play, or to wait in.", MatchSchema),
    by=PLAYER,
    body=QuickMatchRequestSchema,
    limit=QUICK_REQUESTS,
)
def quick_match(node: Node, body: Json) -> Json:
    """Find an opponent

    Gives the quick match in which the caller has rounds left to play, whatever its variant; else one with the waiting
    player who is nearest in rating; else one in which the caller waits. It starts by itself, on the server's terms.

    Until it is `playing`, repeat this every 2 seconds, and go by the newest reply: it may be another match. A seat that
    has not been asked for in 6 seconds is not matched, and `leave` gives it up. The ratings that may meet widen with
    waiting, to anyone after 15 seconds.

    A caller whose hosted match started within the last minute is given that match. One who has missed three quick
    matches in a row, by not coming or making no move, is `rate_limited` for five minutes.
    """
    return get_match(node, find_quick_match(node, caller(), body["variant"]))


@rating_routes.get("/ratings/<id:variant>", Answer("Best first.", RatedPlayerPageSchema), query=AroundQuery)
def list_ratings(node: Node, variant: str, query: Json) -> Json:
    """Read the table of ratings

    It lists the players who have met five opponents in rated matches of this variant, unless banned or erased.
    """
    if variant not in VARIANTS:
        raise Problem("not_found", f"There is no such variant; choose {' or '.join(VARIANTS)}.")
    settle_quick_matches(node)
    return leaderboard_page(node.db, variant, query)

from fairdeal.competition.matches.routes import get_match
from fairdeal.competition.matches.views import MatchSchema
from fairdeal.competition.matchmaking.ending import settle_quick_matches
from fairdeal.competition.matchmaking.queue import find_quick_match
from fairdeal.competition.ratings.views import RatedPlayerSchema, leaderboard_page
from fairdeal.play.games import schemas as game
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web import Answer, Json, RequestBody
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.limits import QUICK_REQUESTS
from fairdeal.runtime.web.paging import AroundQuery, listing

routes = Routes("matches", prefix="/matches", by=PLAYER, limit=QUICK_REQUESTS)
rating_routes = Routes("ratings", "How strong quick matches show each player to be.")


class QuickMatchRequestSchema(RequestBody):
    variant = game.variant(required=True)


@routes.post("/quick", Answer("The match to play, or to wait in.", MatchSchema), body=QuickMatchRequestSchema)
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


@rating_routes.get("/ratings/<id:variant>", listing("Best first.", RatedPlayerSchema), query=AroundQuery)
def list_ratings(node: Node, variant: str, query: Json) -> Json:
    """Read the table of ratings

    It lists the players who have met five opponents in rated matches of this variant, unless banned or erased.
    """
    game.known_variant(variant)
    settle_quick_matches(node)
    return leaderboard_page(node.db, variant, query)

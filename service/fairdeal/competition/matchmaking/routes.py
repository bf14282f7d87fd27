from flask import Response

from fairdeal.competition.matches.routes import get_match
from fairdeal.competition.matches.schemas import MatchSchema
from fairdeal.competition.matchmaking.queue import find_quick_match
from fairdeal.competition.matchmaking.schemas import QuickMatchRequestSchema
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import caller
from fairdeal.runtime.web.limits import QUICK_REQUESTS
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("matchmaking", tag="matches")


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
    matches in a row, by not being dealt a round, is `rate_limited` for five minutes.
    """
    node = current_node()
    node.limiter.spend(QUICK_REQUESTS, caller())
    return get_match(find_quick_match(node, caller(), body["variant"]))

from flask import Response

from fairdeal.common.problems import Problem
from fairdeal.competition.matchmaking.overdue import settle_quick_matches
from fairdeal.competition.ratings.schemas import RatedPlayerPageSchema
from fairdeal.competition.ratings.views import table_page
from fairdeal.competition.series.queries import AroundQuery
from fairdeal.engine import VARIANTS
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.replies import Json, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("ratings", "How strong quick matches show each player to be.")


@routes.operation(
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
    return reply(table_page(node.db, variant, query))

from flask import Response

from fairdeal.advice import hints, schemas
from fairdeal.games.lookup import find_game, find_own_game
from fairdeal.games.views import require_unsealed
from fairdeal.node import current_node
from fairdeal.web.caller import caller, network, viewer
from fairdeal.web.replies import reply
from fairdeal.web.routing import Answer, Routes

routes = Routes("advice", tag="games")


@routes.operation(
    "GET",
    "/games/<id:game_id>/hint",
    {200: Answer("The best move found.", schemas.HintSchema)},
    needs_token=True,
    errors=["forbidden", "rate_limited", "corrupt_game", "ranked_game", "game_over"],
)
def get_hint(game_id: str) -> Response:
    """Ask for a hint

    The solver sees face-down cards. Following its hints always ends, in a win if the first said `winnable`.
    """
    node = current_node()
    return reply(hints.hint(node, find_own_game(node, game_id, caller()).game))


@routes.operation(
    "GET",
    "/games/<id:game_id>/analysis",
    {200: Answer("The verdict on the deal, and the mistakes.", schemas.AnalysisSchema)},
    errors=["sealed", "game_in_progress", "rate_limited", "corrupt_game"],
)
def get_analysis(game_id: str) -> Response:
    """Analyse a game that is over"""
    node = current_node()
    found = find_game(node, game_id)
    require_unsealed(found)
    return reply(hints.analyse(node, found.game, viewer() or network()))

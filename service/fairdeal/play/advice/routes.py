from flask import Response

from fairdeal.play.advice import hints, reviews, schemas
from fairdeal.play.games.lookup import find_game, find_own_game
from fairdeal.play.games.views import require_unsealed
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import caller, network, viewer
from fairdeal.runtime.web.replies import reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("advice", tag="games")

_HELP_ERRORS = ("forbidden", "rate_limited", "corrupt_game", "ranked_game", "game_over", "no_solver")


@routes.operation(
    "GET",
    "/games/<id:game_id>/hint",
    {200: Answer("The best move found.", schemas.HintSchema)},
    needs_token=True,
    errors=_HELP_ERRORS,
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
    errors=["sealed", "game_in_progress", "no_solver", "rate_limited", "corrupt_game"],
)
def get_analysis(game_id: str) -> Response:
    """Analyse a game that is over

    This is hindsight: the solver sees every card. A review judges a player by what they could see.
    """
    node = current_node()
    found = find_game(node, game_id)
    require_unsealed(found)
    return reply(hints.analyse(node, found.game, viewer() or network()))


@routes.operation(
    "GET",
    "/games/<id:game_id>/advice",
    {200: Answer("The advice.", schemas.AdviceSchema)},
    needs_token=True,
    errors=_HELP_ERRORS,
)
def get_advice(game_id: str) -> Response:
    """Ask for advice

    The adviser sees only what the player does, so the same board always gets the same advice. Following it always ends.
    """
    node = current_node()
    return reply(hints.advise(node, find_own_game(node, game_id, caller()).game))


@routes.operation(
    "GET",
    "/games/<id:game_id>/review",
    {200: Answer("The score, split into skill and luck.", schemas.ReviewSchema)},
    errors=["sealed", "game_in_progress", "no_review", "rate_limited", "corrupt_game"],
)
def get_review(game_id: str) -> Response:
    """Review a game that is over

    Each move is judged by what its player could see, and `score = expected_score + cost - luck`. Only a variant with
    `has_review` has one.
    """
    node = current_node()
    found = find_game(node, game_id)
    require_unsealed(found)
    return reply(reviews.review(node, found.game, viewer() or network()))

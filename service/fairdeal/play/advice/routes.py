from fairdeal.play.advice import hints, reviews, schemas
from fairdeal.play.games.lookup import find_game, find_own_game
from fairdeal.play.games.views import require_unsealed
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web.caller import caller, network, viewer
from fairdeal.runtime.web.replies import Answer, Json

routes = Routes("advice", tag="games")

_HELP_ERRORS = ("rate_limited", "corrupt_game", "ranked_game", "game_over", "no_solver")


@routes.get(
    "/games/<id:game_id>/hint", Answer("The best move found.", schemas.HintSchema), by=PLAYER, errors=_HELP_ERRORS
)
def get_hint(node: Node, game_id: str) -> Json:
    """Ask for a hint

    The solver sees face-down cards. Following its hints always ends, in a win if the first said `winnable`.
    """
    return hints.hint(node, find_own_game(node, game_id, caller()).game)


@routes.get(
    "/games/<id:game_id>/analysis",
    Answer("The verdict on the deal, and the mistakes.", schemas.AnalysisSchema),
    errors=["sealed", "game_in_progress", "no_solver", "rate_limited", "corrupt_game"],
)
def get_analysis(node: Node, game_id: str) -> Json:
    """Analyse a game that is over

    This is hindsight: the solver sees every card. A review judges a player by what they could see.
    """
    found = find_game(node, game_id)
    require_unsealed(found)
    return hints.analyse(node, found.game, viewer() or network())


@routes.get("/games/<id:game_id>/advice", Answer("The advice.", schemas.AdviceSchema), by=PLAYER, errors=_HELP_ERRORS)
def get_advice(node: Node, game_id: str) -> Json:
    """Ask for advice

    The adviser sees only what the player does, so the same board always gets the same advice. Following it always ends.
    """
    return hints.advise(node, find_own_game(node, game_id, caller()).game)


@routes.get(
    "/games/<id:game_id>/review",
    Answer("The score, split into skill and luck.", schemas.ReviewSchema),
    errors=["sealed", "game_in_progress", "no_review", "rate_limited", "corrupt_game"],
)
def get_review(node: Node, game_id: str) -> Json:
    """Review a game that is over

    Each move is judged by what its player could see, and `score = expected_score + cost - luck`. Only a variant with
    `has_review` has one.
    """
    found = find_game(node, game_id)
    require_unsealed(found)
    return reviews.review(node, found.game, viewer() or network())

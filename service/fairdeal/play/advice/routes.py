from marshmallow import fields

from fairdeal.play.advice import answers
from fairdeal.play.games.lookup import find_game, find_own_game
from fairdeal.play.games.views import require_unsealed
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web.caller import caller, network, viewer
from fairdeal.runtime.web.replies import Answer, Json
from fairdeal.runtime.web.schemas import Reply, doc, one_of

_VERDICTS = ("winnable", "unwinnable", "unknown")


class SolutionSchema(Reply):
    verdict = one_of(_VERDICTS, "The first two are proofs. Golf is never `unknown`.")
    best_score = fields.Integer(allow_none=True, metadata=doc("The lowest score within reach; null if unproved."))
    line = fields.List(fields.String(), metadata=doc("Moves that reach it, or the best found."))


class HintSchema(SolutionSchema):
    version = fields.Integer(metadata=doc("The version that the hint is for."))
    move = fields.String(allow_none=True, metadata=doc("The first move of `line`."))
    stalled = fields.Boolean(metadata=doc("Moves are left, but provably none turns or builds a card."))


class MistakeSchema(Reply):
    seq = fields.Integer()
    move = fields.String()
    better = fields.String()
    best_before = fields.Integer()
    best_after = fields.Integer(allow_none=True, metadata=doc("Null if all that is proved is that the win was gone."))


class AnalysisSchema(SolutionSchema):
    mistakes = fields.List(fields.Nested(MistakeSchema), metadata=doc("Moves that stand and made the best worse."))
    complete = fields.Boolean(metadata=doc("False if the solver could not tell whether, or where, a win was lost."))


class RatedMoveSchema(Reply):
    move = fields.String()
    expected_score = fields.Float(allow_none=True, metadata=doc("The final score to expect after it; null in Yukon."))


class AdviceSchema(Reply):
    version = fields.Integer(metadata=doc("The version that the advice is for."))
    move = fields.String(allow_none=True, metadata=doc("The first move of `line`; null if nothing helps."))
    line = fields.List(fields.String(), metadata=doc("Up to the next move that turns a card, or to the end."))
    moves = fields.List(fields.Nested(RatedMoveSchema), metadata=doc("Each legal move, best first."))


class CostlyMoveSchema(Reply):
    seq = fields.Integer()
    move = fields.String(metadata=doc("A move, or `resign` or `expire` for giving up."))
    better = fields.String(metadata=doc("What the adviser would have played."))
    cost = fields.Float(metadata=doc("In expected cards."))


class ExpectationSchema(Reply):
    seq = fields.Integer()
    expected_score = fields.Float(metadata=doc("Once that move was made, and any card that it turned was seen."))
    luck = fields.Float(metadata=doc("What the card that it drew saved. 0 for any move but a draw."))


class ReviewSchema(Reply):
    expected_score = fields.Float(metadata=doc("What the adviser expects from the deal as it is first seen."))
    cost = fields.Float(metadata=doc("The sum of the costs in `moves`."))
    luck = fields.Float(metadata=doc("What the order of the hidden cards saved. Good luck is positive."))
    score = fields.Integer()
    moves = fields.List(fields.Nested(CostlyMoveSchema), metadata=doc("Each move that stands and cost something."))
    course = fields.List(fields.Nested(ExpectationSchema), metadata=doc("After each move that stands, and giving up."))


routes = Routes("advice", tag="games")

_HELP_ERRORS = ("rate_limited", "corrupt_game", "ranked_game", "game_over", "no_solver")


@routes.get("/games/<id:game_id>/hint", Answer("The best move found.", HintSchema), by=PLAYER, errors=_HELP_ERRORS)
def get_hint(node: Node, game_id: str) -> Json:
    """Ask for a hint

    The solver sees face-down cards. Following its hints always ends, in a win if the first said `winnable`.
    """
    return answers.hint(node, find_own_game(node, game_id, caller()).game)


@routes.get(
    "/games/<id:game_id>/analysis",
    Answer("The verdict on the deal, and the mistakes.", AnalysisSchema),
    errors=["sealed", "game_in_progress", "no_solver", "rate_limited", "corrupt_game"],
)
def get_analysis(node: Node, game_id: str) -> Json:
    """Analyse a game that is over

    This is hindsight: the solver sees every card. A review judges a player by what they could see.
    """
    found = find_game(node, game_id)
    require_unsealed(found)
    return answers.analyse(node, found.game, viewer() or network())


@routes.get("/games/<id:game_id>/advice", Answer("The advice.", AdviceSchema), by=PLAYER, errors=_HELP_ERRORS)
def get_advice(node: Node, game_id: str) -> Json:
    """Ask for advice

    The adviser sees only what the player does, so the same board always gets the same advice. Following it always ends.
    """
    return answers.advise(node, find_own_game(node, game_id, caller()).game)


@routes.get(
    "/games/<id:game_id>/review",
    Answer("The score, split into skill and luck.", ReviewSchema),
    errors=["sealed", "game_in_progress", "no_review", "rate_limited", "corrupt_game"],
)
def get_review(node: Node, game_id: str) -> Json:
    """Review a game that is over

    Each move is judged by what its player could see, and `score = expected_score + cost - luck`. Only a variant with
    `has_review` has one.
    """
    found = find_game(node, game_id)
    require_unsealed(found)
    return answers.review(node, found.game, viewer() or network())

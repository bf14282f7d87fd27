from fairdeal.play.advice import answers
from fairdeal.play.games.lookup import find_own_game, find_unsealed_game
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web import Answer, Json, Reply, fields
from fairdeal.runtime.web.caller import caller, network, viewer

_VERDICTS = ("winnable", "unwinnable", "unknown")


class SolutionSchema(Reply):
    verdict = fields.one_of(_VERDICTS, "The first two are proofs. Golf is never `unknown`.")
    best_score = fields.Integer("The lowest score within reach; null if unproved.", allow_none=True)
    line = fields.list_of(fields.String(), "Moves that reach it, or the best found.")


class HintSchema(SolutionSchema):
    version = fields.Integer("The version that the hint is for.")
    move = fields.String("The first move of `line`.", allow_none=True)
    stalled = fields.Boolean("Moves are left, but provably none turns or builds a card.")


class MistakeSchema(Reply):
    seq = fields.Integer()
    move = fields.String()
    better = fields.String()
    best_before = fields.Integer()
    best_after = fields.Integer("Null if all that is proved is that the win was gone.", allow_none=True)


class AnalysisSchema(SolutionSchema):
    mistakes = fields.list_of(MistakeSchema, "Moves that stand and made the best worse.")
    complete = fields.Boolean("False if the solver could not tell whether, or where, a win was lost.")


class RatedMoveSchema(Reply):
    move = fields.String()
    expected_score = fields.Float("The final score to expect after it; null in Yukon.", allow_none=True)


class AdviceSchema(Reply):
    version = fields.Integer("The version that the advice is for.")
    move = fields.String("The first move of `line`; null if nothing helps.", allow_none=True)
    line = fields.list_of(fields.String(), "Up to the next move that turns a card, or to the end.")
    moves = fields.list_of(RatedMoveSchema, "Each legal move, best first.")


class CostlyMoveSchema(Reply):
    seq = fields.Integer()
    move = fields.String("A move, or `resign` or `expire` for giving up.")
    better = fields.String("What the adviser would have played.")
    cost = fields.Float("In expected cards.")


class ExpectationSchema(Reply):
    seq = fields.Integer()
    expected_score = fields.Float("Once that move was made, and any card that it turned was seen.")
    luck = fields.Float("What the card that it drew saved. 0 for any move but a draw.")


class ReviewSchema(Reply):
    expected_score = fields.Float("What the adviser expects from the deal as it is first seen.")
    cost = fields.Float("The sum of the costs in `moves`.")
    luck = fields.Float("What the order of the hidden cards saved. Good luck is positive.")
    score = fields.Integer()
    moves = fields.list_of(CostlyMoveSchema, "Each move that stands and cost something.")
    course = fields.list_of(ExpectationSchema, "After each move that stands, and giving up.")


routes = Routes("games", prefix="/games/<id:game_id>", errors=["rate_limited", "corrupt_game"])
in_play = routes.under("", by=PLAYER, errors=["ranked_game", "game_over", "no_solver"])
finished = routes.under("", errors=["sealed", "game_in_progress"])


@in_play.get("/hint", Answer("The best move found.", HintSchema))
def get_hint(node: Node, game_id: str) -> Json:
    """Ask for a hint

    The solver sees face-down cards. Following its hints always ends, in a win if the first said `winnable`.
    """
    return answers.hint(node, find_own_game(node, game_id, caller()).game)


@finished.get("/analysis", Answer("The verdict on the deal, and the mistakes.", AnalysisSchema), errors=["no_solver"])
def get_analysis(node: Node, game_id: str) -> Json:
    """Analyse a game that is over

    This is hindsight: the solver sees every card. A review judges a player by what they could see.
    """
    return answers.analyse(node, find_unsealed_game(node, game_id), viewer() or network())


@in_play.get("/advice", Answer("The advice.", AdviceSchema))
def get_advice(node: Node, game_id: str) -> Json:
    """Ask for advice

    The adviser sees only what the player does, so the same board always gets the same advice. Following it always ends.
    """
    return answers.advise(node, find_own_game(node, game_id, caller()).game)


@finished.get("/review", Answer("The score, split into skill and luck.", ReviewSchema), errors=["no_review"])
def get_review(node: Node, game_id: str) -> Json:
    """Review a game that is over

    Each move is judged by what its player could see, and `score = expected_score + cost - luck`. Only a variant with
    `has_review` has one.
    """
    return answers.review(node, find_unsealed_game(node, game_id), viewer() or network())

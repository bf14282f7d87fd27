from marshmallow import fields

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

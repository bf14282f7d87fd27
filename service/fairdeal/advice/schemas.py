from marshmallow import fields

from fairdeal.web.schemas import Reply, doc, one_of

_VERDICTS = ("winnable", "unwinnable", "unknown")


class SolutionSchema(Reply):
    verdict = one_of(_VERDICTS, "The first two are proofs. Golf is never `unknown`.")
    best_score = fields.Integer(allow_none=True, metadata=doc("The lowest score within reach; null if unproved."))
    line = fields.List(fields.String(), metadata=doc("Moves that reach it, or the best found."))


class HintSchema(SolutionSchema):
    version = fields.Integer(metadata=doc("The version that the hint is for."))
    move = fields.String(allow_none=True, metadata=doc("The first move of `line`."))


class MistakeSchema(Reply):
    seq = fields.Integer()
    move = fields.String()
    better = fields.String()
    best_before = fields.Integer()
    best_after = fields.Integer(allow_none=True, metadata=doc("Null if all that is proved is that the win was gone."))


class AnalysisSchema(SolutionSchema):
    mistakes = fields.List(fields.Nested(MistakeSchema), metadata=doc("Moves that stand and made the best worse."))

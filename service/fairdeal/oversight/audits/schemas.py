from marshmallow import Schema, fields

from fairdeal.play.games import schemas as game
from fairdeal.records.findings import FAILURE_CODES, WARNING_CODES
from fairdeal.runtime.web.schemas import Reply, doc, one_of


class HistorySchema(Schema):
    """A game with no signature. Only described here: the verifier reads it."""

    variant = game.variant(required=True)
    options = game.rule_options()
    deal = fields.Nested(game.DealSchema, required=True)
    moves = fields.List(fields.String(), required=True, metadata=doc("Moves as typed, `undo`, `resign` or `expire`."))


class PlayableHistorySchema(Reply):
    """The game that an audit read. It can be dealt with `POST /v1/games` and played again, or audited as it is."""

    variant = game.variant()
    options = game.rule_options()
    deal = fields.Nested(game.DealSchema)
    moves = fields.List(
        fields.String(), metadata=doc("The actions that hold, as a log writes them: they lead to `result`.")
    )


class FindingSchema(Reply):
    seq = fields.Integer(allow_none=True, metadata=doc("The action, counted as written from 1."))
    line = fields.Integer(allow_none=True, metadata=doc("Its line in a transcript."))
    code = one_of((*FAILURE_CODES, *WARNING_CODES), "What a program should branch on.")
    detail = fields.String()


class AuditSchema(Reply):
    valid = fields.Boolean()
    signed = fields.Boolean(metadata=doc("Whether this is a valid Record that one of this server's keys signed."))
    checked = fields.Integer(metadata=doc("How many actions hold."))
    warnings = fields.List(fields.Nested(FindingSchema))
    result = fields.Nested(game.ResultSchema, metadata=doc("After the part that holds."))
    failure = fields.Nested(FindingSchema, allow_none=True, metadata=doc("The first thing that does not."))
    history = fields.Nested(PlayableHistorySchema)
    header = fields.Nested(game.RecordHeaderSchema, allow_none=True, metadata=doc("If `signed`: whose game it is."))


class PublicKeySchema(Reply):
    kty = fields.String()
    crv = fields.String()
    x = fields.String()
    kid = fields.String()
    alg = fields.String()
    use = fields.String()


class KeySetSchema(Reply):
    keys = fields.List(fields.Nested(PublicKeySchema))
    revoked = fields.List(fields.String(), metadata=doc("The ids of the keys that must no longer be trusted."))

from flask import request
from marshmallow import Schema, fields

from fairdeal.common.problems import Problem, invalid
from fairdeal.play.games import schemas as game
from fairdeal.play.games.schemas import RecordSchema
from fairdeal.records.findings import FAILURE_CODES, WARNING_CODES
from fairdeal.records.histories import History, TooManyActions, UnreadableHistory
from fairdeal.records.keys import read_key_set
from fairdeal.records.verifier import Audit, verify
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web.caller import network, this_request
from fairdeal.runtime.web.limits import AUDITS
from fairdeal.runtime.web.parsing import decode_json, read_body
from fairdeal.runtime.web.replies import Answer, Json
from fairdeal.runtime.web.schemas import Reply, doc, one_of
from fairdeal.transcripts.reading import read_history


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


routes = Routes("audits", "Checking a game without trusting its player, or this server.")

_MEDIA_TYPES = ("application/json", "text/plain", "text/csv", "application/xml", "text/xml", "application/octet-stream")
_BODY = {
    "required": True,
    # The text types are named only in words, because openapi-python-client cannot generate a text body.
    "description": "A Record or a bare history in JSON, or a saved file in any form. A transcript may be sent as "
    "`text/plain`, `text/csv` or `application/xml` just as well as `application/octet-stream`.",
    "content": {
        "application/json": {"schema": {"anyOf": [RecordSchema, HistorySchema]}},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}


@routes.get("/keys", Answer("A JWK Set.", KeySetSchema))
def get_keys(node: Node) -> Json:
    """List every public key that has signed a receipt, and is not revoked"""
    return node.keyring.jwk_set()


@routes.post(
    "/audits",
    Answer("The verdict, whether the history holds or not.", AuditSchema),
    errors=["rate_limited"],
    requestBody=_BODY,
)
def audit_history(node: Node) -> Json:
    """Audit a history

    Replays a Record, a bare history, a transcript or another program's file, and stores nothing. It is 422 only if
    there is no telling which variant and deal are meant.
    """
    body = read_body(this_request())
    node.limiter.spend(AUDITS, network())
    history = _read(body)
    # Charge extra for a long history, which costs as much as many short ones.
    if thousands := len(history.actions) // 1000:
        node.limiter.spend(AUDITS, network(), thousands)
    return _audit_view(history, verify(history, read_key_set(node.keyring.jwk_set())))


def _audit_view(history: History, audit: Audit) -> Json:
    rules = history.rules
    return {
        **audit.as_json(),
        "history": {
            "variant": rules.variant,
            "options": dict(rules.options),
            "deal": history.deal,
            "moves": audit.played,
        },
        "header": history.record["header"] if history.record and audit.signed else None,
    }


def _read(body: bytes) -> History:
    if body and request.mimetype not in _MEDIA_TYPES:
        raise Problem("unsupported_media_type", f"Send a history as one of {', '.join(_MEDIA_TYPES)}.")
    try:
        return read_history(body, request.mimetype_params.get("charset"))
    except TooManyActions as error:
        raise Problem("too_large", str(error)) from None
    except UnreadableHistory as error:
        if body and request.mimetype == "application/json":
            decode_json(body)  # Broken JSON is a 400, as on every other route.
        raise invalid(error.field or "body", str(error)) from None

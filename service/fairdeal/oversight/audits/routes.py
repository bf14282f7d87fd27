from flask import request

from fairdeal.common.problems import Problem, invalid
from fairdeal.play.games import schemas as game
from fairdeal.play.games.schemas import RecordSchema
from fairdeal.records.findings import FAILURE_CODES, WARNING_CODES
from fairdeal.records.histories import History, TooManyActions, UnreadableHistory
from fairdeal.records.keys import read_key_set
from fairdeal.records.verifier import verify
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web import Answer, Json, Reply, RequestBody, fields
from fairdeal.runtime.web.caller import network, this_request
from fairdeal.runtime.web.limits import AUDITS
from fairdeal.runtime.web.parsing import decode_json, read_body
from fairdeal.transcripts.reading import read_history


class HistorySchema(RequestBody):
    """A game with no signature. Only described here: the verifier reads it."""

    variant = game.variant(required=True)
    options = game.rule_options()
    deal = fields.nested(game.DealSchema, required=True)
    moves = fields.list_of(fields.String(), "Moves as typed, `undo`, `resign` or `expire`.", required=True)


class PlayableHistorySchema(Reply):
    """The game that an audit read. It can be dealt with `POST /v1/games` and played again, or audited as it is."""

    variant = game.variant()
    options = game.rule_options()
    deal = fields.nested(game.DealSchema)
    moves = fields.list_of(fields.String(), "The actions that hold, as a log writes them: they lead to `result`.")


class FindingSchema(Reply):
    seq = fields.Integer("The action, counted as written from 1.", allow_none=True)
    line = fields.Integer("Its line in a transcript.", allow_none=True)
    code = fields.one_of((*FAILURE_CODES, *WARNING_CODES), "What a program should branch on.")
    detail = fields.String()


class AuditSchema(Reply):
    valid = fields.Boolean()
    signed = fields.Boolean("Whether this is a valid Record that one of this server's keys signed.")
    checked = fields.Integer("How many actions hold.")
    warnings = fields.list_of(FindingSchema)
    result = fields.nested(game.ResultSchema, "After the part that holds.")
    failure = fields.nested(FindingSchema, "The first thing that does not.", allow_none=True)
    history = fields.nested(PlayableHistorySchema)
    header = fields.nested(game.RecordHeaderSchema, "If `signed`: whose game it is.", allow_none=True)


class PublicKeySchema(Reply):
    kty = fields.String()
    crv = fields.String()
    x = fields.String()
    kid = fields.String()
    alg = fields.String()
    use = fields.String()


class KeySetSchema(Reply):
    keys = fields.list_of(PublicKeySchema)
    revoked = fields.list_of(fields.String(), "The ids of the keys that must no longer be trusted.")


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
    spec={"requestBody": _BODY},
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
    audit, rules = verify(history, read_key_set(node.keyring.jwk_set())), history.rules
    playable = {"variant": rules.variant, "options": dict(rules.options), "deal": history.deal, "moves": audit.played}
    header = history.record["header"] if history.record and audit.signed else None
    return {**audit.as_json(), "history": playable, "header": header}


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

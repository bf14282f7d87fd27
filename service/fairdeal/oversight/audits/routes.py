from flask import request

from fairdeal.common.problems import Problem, invalid
from fairdeal.oversight.audits import schemas
from fairdeal.play.games.schemas import RecordSchema
from fairdeal.records.histories import History, TooManyActions, UnreadableHistory
from fairdeal.records.keys import read_key_set
from fairdeal.records.verifier import Audit, verify
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web.caller import network, this_request
from fairdeal.runtime.web.limits import AUDITS
from fairdeal.runtime.web.parsing import decode_json, read_body
from fairdeal.runtime.web.replies import Answer, Json
from fairdeal.transcripts.reading import read_history

routes = Routes("audits", "Checking a game without trusting its player, or this server.")

_MEDIA_TYPES = ("application/json", "text/plain", "text/csv", "application/xml", "text/xml", "application/octet-stream")
_BODY = {
    "required": True,
    # The text types are named only in words, because openapi-python-client cannot generate a text body.
    "description": "A Record or a bare history in JSON, or a saved file in any form. A transcript may be sent as "
    "`text/plain`, `text/csv` or `application/xml` just as well as `application/octet-stream`.",
    "content": {
        "application/json": {"schema": {"anyOf": [RecordSchema, schemas.HistorySchema]}},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}


@routes.get("/keys", Answer("A JWK Set.", schemas.KeySetSchema))
def get_keys(node: Node) -> Json:
    """List every public key that has signed a receipt, and is not revoked"""
    return node.keyring.jwk_set()


@routes.post(
    "/audits",
    Answer("The verdict, whether the history holds or not.", schemas.AuditSchema),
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
    if thousands := len(history.actions) // 1000:  # A long history takes as long as many short ones.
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

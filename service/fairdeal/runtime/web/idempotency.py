"""Handles the `Idempotency-Key` header, so that a request sent twice creates only one resource."""

import hashlib
import re
from collections.abc import Callable
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, select

from fairdeal.common.problems import Problem, invalid
from fairdeal.common.times import DAY
from fairdeal.runtime.storage.database import NOW, Database, insert_if_new
from fairdeal.runtime.web.caller import caller_or_admin, this_request
from fairdeal.runtime.web.tables import idempotency_keys

KEPT_FOR = 2 * DAY
_KEY_PATTERN = "[ -~]{1,255}"

KEY_PARAMETER = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text of your own, such as a UUID. Sending the same request with it again, within 24 hours, "
    "gives the same resource and makes no second one.",
    "schema": {"type": "string", "pattern": f"^{_KEY_PATTERN}$"},
}


class _Key(NamedTuple):
    player_id: str
    key: str
    fingerprint: str


class _KeyTaken(Exception):
    pass


def create_once(db: Database, prepare: Callable[[], Callable[[Connection], str]]) -> str:
    """Make a resource, or find the one that this request made before, and return its id.

    `prepare` does the slow part, outside any transaction. It returns a function that inserts the resource, which
    runs in the transaction that also stores the key.
    """
    key = _read_key()
    while True:
        if key and (resource_id := _made_before(db, key)):
            return resource_id
        insert = prepare()
        try:
            with db.write() as connection:
                resource_id = insert(connection)
                if key and not insert_if_new(
                    connection, idempotency_keys, **key._asdict(), resource_id=resource_id, expires_at=NOW + KEPT_FOR
                ):
                    raise _KeyTaken
        except _KeyTaken:
            continue
        return resource_id


def _read_key() -> _Key | None:
    request = this_request()
    key = request.headers.get("Idempotency-Key")
    if key is None:
        return None
    if not re.fullmatch(_KEY_PATTERN, key):
        raise invalid("Idempotency-Key", "Must be 1 to 255 printable ASCII characters.")
    try:  # Hash the JSON as sent, not as loaded, so that a default added by a later release changes no fingerprint.
        asked = orjson.dumps([request.path, request.sent_json], option=orjson.OPT_SORT_KEYS)
    except orjson.JSONEncodeError:  # orjson can parse deeper nesting than it can serialise.
        raise invalid("body", "Is nested too deeply.") from None
    return _Key(caller_or_admin(), key, hashlib.sha256(asked).hexdigest())


def _made_before(db: Database, key: _Key) -> str | None:
    row = db.execute(select(idempotency_keys).filter_by(player_id=key.player_id, key=key.key)).first()
    if row and row.fingerprint not in (key.fingerprint, None):
        raise Problem("idempotency_key_reused", "This Idempotency-Key came with another request. Use a new key.")
    return row.resource_id if row else None


def forget_requests_of(connection: Connection, player_id: str) -> None:
    connection.execute(delete(idempotency_keys).filter_by(player_id=player_id))

"""The Record (a game's verifiable export) and its hash chain. Stored records depend on both, so neither may change.

The chain starts with the header's hash, and each log entry adds a link. The newest hash is called the *head*.
"""

import hashlib
from typing import Any, TypedDict

import orjson

from fairdeal.engine import Deal

RECORD_FORMAT = "fairdeal-record/1"
RESHUFFLED_RECORD_FORMAT = "fairdeal-record/2"


class Header(TypedDict):
    game_id: str
    player_id: str
    variant: str
    options: dict[str, bool]
    mode: str
    winnable: bool
    challenge_id: str | None
    challenge_date: str | None
    match_id: str | None
    round: int | None
    created_at: str
    deadline: str | None
    commitment: str


class Entry(TypedDict):
    seq: int
    at: str
    action: str
    hash: str


class Result(TypedDict):
    status: str
    score: int
    move_count: int


class Record(TypedDict):
    format: str
    header: Header
    deal: Deal
    log: list[Entry]
    result: Result
    receipt: str


def record_format(deal: Deal) -> str:
    """Return format 2 for a reshuffled deal, and otherwise format 1, which every verifier reads."""
    return RESHUFFLED_RECORD_FORMAT if "reshuffled" in deal else RECORD_FORMAT


def canonical(value: Any) -> bytes:
    """Encode a value as RFC 8785 canonical JSON. Raises TypeError if it cannot be encoded.

    orjson's output matches the RFC here, because no hashed value has a fraction or a key outside ASCII.
    """
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER)


def digest(value: Any) -> str:
    """Return the hex SHA-256 of a value's canonical JSON. This gives a deal's commitment, and a header's first head."""
    return hashlib.sha256(canonical(value)).hexdigest()


def next_head(head: str, seq: int, at: str, action: str) -> str:
    # These keys are in canonical order already.
    return hashlib.sha256(orjson.dumps({"action": action, "at": at, "prev": head, "seq": seq})).hexdigest()

"""The Record, and the hash chain that ties its parts together. Stored records depend on it, so it is fixed."""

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
    """Only a reshuffled deal needs format 2. Every other record stays in format 1, which every verifier reads."""
    return RESHUFFLED_RECORD_FORMAT if "reshuffled" in deal else RECORD_FORMAT


def canonical(value: Any) -> bytes:
    """RFC 8785 canonical JSON. Raises TypeError for a value that has none.

    orjson writes that form for all that the formats hash, since no value there has a fraction or a key outside ASCII.
    """
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER)


def digest(value: Any) -> str:
    """The hex SHA-256 of a value's canonical JSON. A deal's is its commitment, and a header's is the first head."""
    return hashlib.sha256(canonical(value)).hexdigest()


def next_head(head: str, seq: int, at: str, action: str) -> str:
    # These keys are in canonical order already.
    return hashlib.sha256(orjson.dumps({"action": action, "at": at, "prev": head, "seq": seq})).hexdigest()

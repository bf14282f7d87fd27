"""The Record, and the hash chain that ties its parts together. Released records fix all of this."""

import hashlib
from typing import Any, TypedDict

import orjson
import rfc8785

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
    """Only a reshuffled deal needs the second, so every other record stays readable by the first verifiers."""
    return RESHUFFLED_RECORD_FORMAT if "reshuffled" in deal else RECORD_FORMAT


def digest(value: Any) -> str:
    """The lower-case hex SHA-256 of a value as RFC 8785 canonical JSON.

    The digest of a deal is its commitment, and that of a header is the head at version 0.
    """
    return hashlib.sha256(rfc8785.dumps(value)).hexdigest()


def next_head(head: str, seq: int, at: str, action: str) -> str:
    # For these keys, in this order, orjson writes the canonical form too, and ten times as fast.
    return hashlib.sha256(orjson.dumps({"action": action, "at": at, "prev": head, "seq": seq})).hexdigest()

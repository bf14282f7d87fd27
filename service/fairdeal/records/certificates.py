"""Certificates and boards: the server's signatures on the result of a challenge. Released bundles fix all of this."""

import hashlib
from collections.abc import Iterable
from typing import TypedDict

CERTIFICATE_FORMAT = "fairdeal-certificate/1"
BUNDLE_FORMAT = "fairdeal-bundle/1"

# The `typ` of each JWS, so that neither can pass for the other, or for a receipt, which has none.
CERTIFICATE_TYPE = "fairdeal-certificate"
BOARD_TYPE = "fairdeal-board"

_FINISHED_IN_TIME = ("won", "lost", "resigned")


class Certificate(TypedDict):
    format: str
    series_id: str
    challenge_id: str
    date: str
    variant: str
    options: dict[str, bool]
    commitment: str
    dealt_by: str
    opens_at: str
    closes_at: str
    issued_at: str
    games: int
    games_hash: str
    damaged: list[str]
    previous: str | None


class Exclusion(TypedDict):
    game_id: str
    by: str
    reason: str
    at: str


class Board(TypedDict):
    certificate_hash: str
    exclusions: list[Exclusion]
    issued_at: str


class GamesHash:
    """Counts and hashes a challenge's attempts, which must come in byte order of id."""

    def __init__(self) -> None:
        self.games = 0
        self._hash = hashlib.sha256()

    def update(self, heads: Iterable[tuple[str, str]]) -> None:
        for game_id, head in heads:
            self.games += 1
            self._hash.update(f"{game_id} {head}\n".encode())

    def hexdigest(self) -> str:
        return self._hash.hexdigest()


def certificate_hash(certificate: str) -> str:
    return hashlib.sha256(certificate.encode()).hexdigest()


def merit_of(status: str, score: int, move_count: int) -> tuple[int, int] | None:
    """What ranks an attempt, lowest first, or None if it has no place on a board.

    Moves count only among wins: otherwise quitting early would rank above playing on.
    """
    return (score, move_count if status == "won" else 0) if status in _FINISHED_IN_TIME else None

"""Certificates and boards: the server's signatures on the result of a challenge. Released bundles fix all of this."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypedDict, cast

from fairdeal.engine import Refusal
from fairdeal.records.receipts import PublicKeys
from fairdeal.records.shapes import read_time, signed_claims

CERTIFICATE_FORMAT = "fairdeal-certificate/1"
BUNDLE_FORMAT = "fairdeal-bundle/1"

# The `typ` of each JWS, so that neither can pass for the other, or for a receipt, which has none.
CERTIFICATE_TYPE = "fairdeal-certificate"
BOARD_TYPE = "fairdeal-board"

_FINISHED_IN_TIME = ("won", "lost", "resigned")

Merit: TypeAlias = tuple[int, int]


class ChallengeTerms(TypedDict):
    series_id: str
    challenge_id: str
    date: str
    variant: str
    options: dict[str, bool]
    commitment: str
    dealt_by: str
    opens_at: str
    closes_at: str


class Certificate(ChallengeTerms):
    format: str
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


def open_certificate(signed: object, keys: PublicKeys | None) -> Certificate:
    """Raises a Refusal unless it is one, signed by one of the keys if any are given."""
    certificate = cast(Certificate, signed_claims(signed, keys, Certificate, "certificate", CERTIFICATE_TYPE))
    if certificate["format"] != CERTIFICATE_FORMAT:
        raise Refusal("bad_signature", f'This release reads certificates whose format is "{CERTIFICATE_FORMAT}".')
    closes_at = read_time(certificate["closes_at"], "The certificate's closes_at")
    if read_time(certificate["issued_at"], "The certificate's issued_at") < closes_at:
        raise Refusal("bad_time", "The certificate was signed before its challenge closed.")
    return certificate


def merit_of(status: str, score: int, move_count: int) -> Merit | None:
    """What ranks an attempt, lowest first, or None if it has no place on a board.

    Moves count only among wins: otherwise quitting early would rank above playing on.
    """
    return (score, move_count if status == "won" else 0) if status in _FINISHED_IN_TIME else None


def ranks_of(finishers: Mapping[Merit, int]) -> dict[Merit, int]:
    """Equals share a rank, and the next is skipped for each.

    >>> ranks_of({(3, 0): 1, (0, 50): 2})
    {(0, 50): 1, (3, 0): 3}
    """
    ranks, better = {}, 0
    for merit in sorted(finishers):
        ranks[merit] = better + 1
        better += finishers[merit]
    return ranks

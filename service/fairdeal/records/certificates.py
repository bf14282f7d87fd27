"""The two documents that the server signs about a closed challenge. Their formats must not change.

A certificate signs the challenge's terms and a hash of all its games. A board signs which games are excluded from the
leaderboard. Each certificate holds the hash of the one before in its series, so the newest vouches for them all.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NotRequired, TypeAlias, TypedDict, TypeVar

from fairdeal.engine import Refusal
from fairdeal.records.findings import Finding, flaw
from fairdeal.records.receipts import PublicKeys, unless_revoked
from fairdeal.records.shapes import read_time, signed_claims

CERTIFICATE_FORMAT = "fairdeal-certificate/1"
BUNDLE_FORMAT = "fairdeal-bundle/1"
BUNDLE_FORMATS = (BUNDLE_FORMAT, "fairdeal-bundle/2")

# The `typ` of each JWS, so that a certificate, a board and a receipt cannot pass for one another.
CERTIFICATE_TYPE = "fairdeal-certificate"
BOARD_TYPE = "fairdeal-board"

FINISHED_IN_TIME = ("won", "lost", "resigned")

Merit: TypeAlias = tuple[int, int]
_Key = TypeVar("_Key", Merit, int)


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
    own_shuffle: NotRequired[bool]
    place_expired: NotRequired[bool]
    """`own_shuffle` and `place_expired` are present only when true."""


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
    series_name: NotRequired[str]
    """Missing from boards that were signed before release 2.0.0."""


class GamesHash:
    """Counts and hashes a challenge's games, given in byte order of id as (id, head).

    A head is a game log's last hash.
    """

    def __init__(self) -> None:
        self.games = 0
        self._hash = hashlib.sha256()

    def update(self, heads: Iterable[tuple[str, str]]) -> None:
        for game_id, head in heads:
            self.games += 1
            self._hash.update(f"{game_id} {head}\n".encode())

    def hexdigest(self) -> str:
        return self._hash.hexdigest()


def games_hash(heads: Iterable[tuple[str, str]]) -> str:
    """Return the GamesHash digest of (game id, head) pairs, which may be in any order."""
    hashed = GamesHash()
    hashed.update(sorted(heads))
    return hashed.hexdigest()


def bundle_format(terms: ChallengeTerms) -> str:
    """Return the bundle format for a challenge: 2 if it has terms that a format 1 verifier would ignore, or else 1."""
    return BUNDLE_FORMATS[bool(terms.get("own_shuffle") or terms.get("place_expired"))]


def certificate_hash(certificate: str) -> str:
    return hashlib.sha256(certificate.encode()).hexdigest()


def open_certificate(signed: object, keys: PublicKeys | None) -> Certificate:
    """Return the claims of a certificate. Raises a Refusal if it is invalid, or none of the keys signed it."""
    certificate = signed_claims(signed, keys, Certificate, "certificate", CERTIFICATE_TYPE)
    if certificate["format"] != CERTIFICATE_FORMAT:
        raise Refusal("bad_signature", f'This release reads certificates whose format is "{CERTIFICATE_FORMAT}".')
    closes_at = read_time(certificate["closes_at"], "The certificate's closes_at")
    if read_time(certificate["issued_at"], "The certificate's issued_at") < closes_at:
        raise Refusal("bad_time", "The certificate was signed before its challenge closed.")
    return certificate


def merit_of(status: str, score: int, move_count: int, *, place_expired: bool = False) -> Merit | None:
    """Return an attempt's merit (its leaderboard sort key, lowest first), or None if the attempt gets no rank.

    Moves count only among wins: otherwise quitting early would rank above playing on.
    """
    is_placed = status in FINISHED_IN_TIME or (place_expired and status == "expired")
    return (score, move_count if status == "won" else 0) if is_placed else None


def ranks_of(finishers: Mapping[_Key, int]) -> dict[_Key, int]:
    """Turn the number of players with each merit into the rank of each merit. Ties share a rank, as in 1, 1, 3.

    >>> ranks_of({(3, 0): 1, (0, 50): 2})
    {(0, 50): 1, (3, 0): 3}
    """
    ranks, better = {}, 0
    for merit in sorted(finishers):
        ranks[merit] = better + 1
        better += finishers[merit]
    return ranks


def check_chain(series_id: str, by_date: Mapping[str, str], keys: PublicKeys) -> None:
    """Raise a Refusal unless the certificates in `by_date` form one unbroken hash chain from the series' first.

    A certificate under a revoked key passes, and proves nothing until a later one, or its bundle, has been verified.
    """
    previous = None
    for date, signed in sorted(by_date.items()):
        try:
            certificate = open_certificate(signed, unless_revoked(keys, signed))
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{date}: {refusal}") from None
        if (certificate["series_id"], certificate["date"]) != (series_id, date):
            raise Refusal("broken_chain", f"The certificate shown for {date} is that of another challenge.")
        if certificate["previous"] != previous:
            detail = "A challenge before it has been changed, added or removed."
            raise Refusal("broken_chain", f"The certificate of {date} does not follow the one before. {detail}")
        previous = certificate_hash(signed)


def find_gaps(signed_certificates: Iterable[str]) -> Iterator[tuple[str, Finding]]:
    """Yield (certificate, warning) wherever a certificate is missing between two of the same series.

    Signatures are not checked here: the caller has verified them.
    """
    chain = [(open_certificate(signed, None), signed) for signed in set(signed_certificates)]
    chain.sort(key=lambda link: (link[0]["series_id"], link[0]["date"]))
    for (earlier, signed), (later, signed_later) in pairwise(chain):
        if earlier["series_id"] == later["series_id"] and later["previous"] != certificate_hash(signed):
            between = f"between {earlier['date']} and {later['date']}"
            detail = f"Series {later['series_id']} had a challenge {between}, whose bundle is not here."
            yield signed_later, flaw("gap", detail)

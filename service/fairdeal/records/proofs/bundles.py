"""Verifies a bundle, and so a whole leaderboard. Of each attempt it keeps only what the later checks need."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict, cast

import rfc8785

from fairdeal.engine import Deal, Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records.attempts import check_terms
from fairdeal.records.certificates import (
    BOARD_TYPE,
    BUNDLE_FORMATS,
    Board,
    Certificate,
    Exclusion,
    GamesHash,
    bundle_format,
    certificate_hash,
    open_certificate,
)
from fairdeal.records.chain import Record, digest
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.histories import UnreadableHistory, history_from_json
from fairdeal.records.proofs.leaderboards import ClaimedBoard, Winner
from fairdeal.records.receipts import Claims, PublicKeys
from fairdeal.records.shapes import require_shape, signed_claims
from fairdeal.records.verifier import UNCHECKED, verify


class _FirstLine(TypedDict):
    format: str
    certificate: str
    deal: dict[str, Any]


class _AttemptLine(TypedDict):
    record: dict[str, Any]
    rank: int | None
    excluded: dict[str, str] | None


class _LastLine(TypedDict):
    board: str


class Line(NamedTuple):
    number: int
    document: object
    refusal: Refusal | None = None
    """Why there is no document."""


@dataclass
class BundleAudit(Verdict):
    certificate: Certificate | None = None
    signed_certificate: str | None = None
    is_whole: bool = False
    """Whether all that is there holds. If so, only games that the certificate calls damaged can be a failure."""
    winners: list[Winner] = field(default_factory=list)
    exclusions: list[Exclusion] = field(default_factory=list)
    as_of: str | None = None
    """When the exclusions were signed. They may have changed since."""

    def as_json(self) -> dict[str, Any]:
        return {
            **super().as_json(),
            "certificate": self.certificate,
            "winners": [winner._asdict() for winner in self.winners],
            "exclusions": self.exclusions,
            "as_of": self.as_of,
        }


def verify_bundle(
    lines: Iterable[Line],
    keys: PublicKeys | None,
    kept_receipt: str | None = None,
    after_line: Callable[[BundleAudit], None] = lambda audit: None,
    *,
    nonce: str | None = None,
) -> BundleAudit:
    """Names the first thing that fails. Raises UnreadableHistory if the first line is not that of a bundle."""
    check, rest = BundleCheck(keys, kept_receipt, nonce), iter(lines)
    line = next(rest, Line(1, None))
    first = opening_of(line, "bundles", BUNDLE_FORMATS)
    try:
        check.open(first)
        for line in rest:
            check.take(line)
            after_line(check.audit)
    except Refusal as refusal:
        check.audit.failure = Finding(None, line.number, refusal.code, str(refusal))
    check.audit.failure = check.audit.failure or check.conclude()
    return check.audit


def opening_of(line: Line, kind: str, formats: Sequence[str]) -> dict[str, Any]:
    """Raises UnreadableHistory unless a file's first line names one of some formats."""
    if line.refusal or not isinstance(line.document, dict) or line.document.get("format") not in formats:
        known = " or ".join(f'"{one}"' for one in formats)
        raise UnreadableHistory(
            str(line.refusal or f"This release reads {kind} whose format is {known}."), "format", line.number
        )
    return line.document


class BundleCheck:
    """Takes one bundle's lines in turn. `open` and `take` may raise a Refusal."""

    def __init__(self, keys: PublicKeys | None, kept_receipt: str | None, nonce: str | None) -> None:
        self.audit = BundleAudit()
        self._keys, self._kept_receipt, self._nonce = keys, kept_receipt, nonce
        self._kept_game_id: str | None = None
        self.has_kept_game = False
        self._heads, self._last_id, self._players = GamesHash(), "", set[str]()
        self._board: Board | None = None

    @property
    def has_ended(self) -> bool:
        return self._board is not None

    @property
    def scores(self) -> Mapping[str, int]:
        return self._claimed.scores

    def open(self, first: Mapping[str, Any]) -> Certificate:
        require_shape(first, _FirstLine, "The first line", "broken_chain")
        self._certificate = open_certificate(first["certificate"], self._keys)
        self.audit.certificate, self.audit.signed_certificate = self._certificate, first["certificate"]
        if not _commits_to(self._certificate["commitment"], first["deal"]):
            raise Refusal("deal_mismatch", "The deal is not the one that the certificate commits to.")
        if first["format"] != (due := bundle_format(self._certificate)):
            raise Refusal("broken_chain", f'A bundle of a challenge on these terms has the format "{due}".')
        self._deal = cast(Deal, first["deal"])
        self._claimed = ClaimedBoard(place_expired=self._certificate.get("place_expired", False))
        if self._kept_receipt is not None:
            self._kept_game_id = signed_claims(self._kept_receipt, self._keys, Claims, "kept receipt")["game_id"]
        return self._certificate

    def take(self, line: Line) -> None:
        if self._board is not None:
            raise Refusal("broken_chain", "The board ends a bundle, but more follows. Give each bundle its own file.")
        if line.refusal:
            raise line.refusal
        document = cast(dict[str, Any], line.document)
        if isinstance(document, dict) and "board" in document:
            require_shape(document, _LastLine, "The board's line", "broken_chain")
            self._board = cast(Board, signed_claims(document["board"], self._keys, Board, "board", BOARD_TYPE))
            return
        require_shape(document, _AttemptLine, "This line", "broken_chain")
        record = self._verified(document["record"])
        self._count(record)
        self._claimed.add(record, document["rank"], document["excluded"], line.number)
        self.audit.checked += 1

    def conclude(self, *, needs_kept_game: bool = True) -> Finding | None:
        if self._board is None:
            of = f"{self.audit.checked:,} of its {self._certificate['games']:,} attempts"
            return _failure("missing_game", f"The bundle is cut short: it ends after {of}, with no board.")
        if self._board["certificate_hash"] != certificate_hash(str(self.audit.signed_certificate)):
            return _failure("standings_mismatch", "The board was signed for another certificate.")
        claimed, damaged = self._claimed, self._certificate["damaged"]
        failure = self._check_games(needs_kept_game) or claimed.check_exclusions(self._board, damaged)
        if failure := failure or claimed.check_ranks():
            return failure
        self.audit.is_whole, self.audit.as_of = True, self._board["issued_at"]
        self.audit.winners, self.audit.exclusions = sorted(claimed.podium), list(claimed.excluded.values())
        if damaged:
            some = ", ".join(map(quoted, damaged[:3])) + (", …" if damaged[3:] else "")
            return _failure("missing_game", f"All else holds, but the server left out games as damaged: {some}.")
        self.audit.signed = self._keys is not None
        self.audit.warnings = [] if self.audit.signed else [UNCHECKED]
        return None

    def _verified(self, document: Mapping[str, Any]) -> Record:
        try:
            history = history_from_json(document)
        except UnreadableHistory as error:
            raise Refusal("broken_chain", f"This attempt's record cannot be read. {error}") from None
        game_id = document["header"].get("game_id")
        kept_receipt = self._kept_receipt if game_id == self._kept_game_id else None
        if failure := verify(history, self._keys, kept_receipt, nonce=self._nonce if kept_receipt else None).failure:
            place = f", action {failure.seq}" if failure.seq else ""
            raise Refusal(failure.code, f"Game {quoted(game_id)}{place}: {failure.detail}")
        record = cast(Record, document)
        check_terms(record["header"], record["deal"], self._certificate, self._deal)
        if record["result"]["status"] == "playing":
            raise Refusal("missing_game", f"Game {quoted(game_id)} has not ended, so this is an earlier state of it.")
        if kept_receipt:
            self.has_kept_game = True
        return record

    def _count(self, record: Record) -> None:
        header, log = record["header"], record["log"]
        if header["game_id"] <= self._last_id:
            raise Refusal("broken_chain", f"Game {quoted(header['game_id'])} is repeated, or out of order.")
        if header["player_id"] in self._players:
            raise Refusal("standings_mismatch", f"Player {quoted(header['player_id'])} has a second attempt.")
        self._last_id = header["game_id"]
        self._players.add(header["player_id"])
        self._heads.update([(header["game_id"], log[-1]["hash"] if log else digest(header))])

    def _check_games(self, needs_kept_game: bool) -> Finding | None:
        certificate = self._certificate
        if self._heads.games != certificate["games"]:
            counts = f"covers {certificate['games']:,} attempts, but the bundle holds {self._heads.games:,}"
            return _failure("missing_game", f"The certificate {counts}.")
        if self._heads.hexdigest() != certificate["games_hash"]:
            return _failure("missing_game", "An attempt is not one that was certified, or not as it was then.")
        if needs_kept_game and self._kept_receipt is not None and not self.has_kept_game:
            detail = "If it was an attempt at this challenge, the server has left it out."
            return _failure(
                "missing_game", f"The kept receipt's game, {quoted(self._kept_game_id)}, is not here. {detail}"
            )
        return None


def _commits_to(commitment: str, deal: object) -> bool:
    try:
        return digest(deal) == commitment
    except (rfc8785.CanonicalizationError, RecursionError):
        return False


def _failure(code: str, detail: str) -> Finding:
    return Finding(None, None, code, detail)

"""Verifies a bundle: the file of a challenge's certificate, every attempt's record, and its signed exclusions.

That proves the whole leaderboard. To save memory, only what later checks need is kept of each attempt.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict, cast

from fairdeal.engine import Deal, Refusal, quoted
from fairdeal.records import certificates
from fairdeal.records.attempts import check_terms
from fairdeal.records.certificates import Board, Certificate, Exclusion, GamesHash, Merit
from fairdeal.records.chain import Result, digest
from fairdeal.records.findings import MISMATCH, Verdict
from fairdeal.records.proofs.checking import Check, FaultAt, Line, SoundRecord, Trusted
from fairdeal.records.receipts import unless_revoked
from fairdeal.records.shapes import require_shape, signed_claims

PODIUM = 3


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


class Winner(Result):
    rank: int
    game_id: str
    player_id: str


class Attempt(NamedTuple):
    record: SoundRecord
    exclusion: Exclusion | None
    merit: Merit | None
    """The attempt's leaderboard sort key, or None if it gets no rank."""


class CertifiedChallenge:
    """A challenge's `certificate` and `deal`, from one line of a file. Raises a Refusal if they do not match.

    A certificate signed with a revoked key is accepted, because the caller checks that a later signature covers its
    `hash`.
    """

    def __init__(self, document: Mapping[str, Any], trusted: Trusted) -> None:
        signed = document["certificate"]
        self.certificate = certificates.open_certificate(signed, unless_revoked(trusted.keys, signed))
        self.hash, self._deal = certificates.certificate_hash(signed), cast(Deal, document["deal"])
        try:
            commitment = digest(self._deal)
        except TypeError:
            commitment = None
        if commitment != self.certificate["commitment"]:
            raise Refusal("deal_mismatch", "The deal is not the one that the certificate commits to.")

    def attempt_in(self, line: Line) -> Attempt:
        """Return the Attempt on a line: its verified record, its exclusion if any, and its merit (sort key) if ranked.

        Raises a Refusal unless the record is a valid, finished game that was played on this challenge's terms.
        """
        if not isinstance(record := line.record, SoundRecord):
            raise cast(Refusal, record)
        game_id, excluded = record.header["game_id"], line.document["excluded"]
        check_terms(record.header, record.deal, self.certificate, self._deal)
        if record.result["status"] == "playing":
            raise Refusal("missing_game", f"Game {quoted(game_id)} has not ended, so this is an earlier state of it.")
        if excluded is None:
            place_expired = self.certificate.get("place_expired", False)
            return Attempt(record, None, certificates.merit_of(**record.result, place_expired=place_expired))
        if "game_id" in excluded:
            raise Refusal(MISMATCH, "The exclusion has a field 'game_id' that does not belong there.")
        exclusion = cast(Exclusion, {"game_id": game_id, **excluded})
        require_shape(exclusion, Exclusion, "The exclusion", MISMATCH)
        return Attempt(record, exclusion, None)


@dataclass
class BundleAudit(Verdict):
    certificate: Certificate | None = None
    signed_certificate: str | None = field(default=None, repr=False)
    series_name: str | None = None
    winners: list[Winner] = field(default_factory=list)
    exclusions: list[Exclusion] = field(default_factory=list)
    as_of: str | None = None
    """When the list of exclusions was signed. Set only once everything in the bundle has passed its checks."""


class BundleCheck(Check):
    noun, formats = "bundle", certificates.BUNDLE_FORMATS
    audit_type = BundleAudit
    audit: BundleAudit

    def __init__(self, trusted: Trusted) -> None:
        super().__init__(trusted)
        self._heads, self._last_id, self._players = GamesHash(), "", set[str]()
        self._excluded: dict[str, Exclusion] = {}
        self._podium: list[Winner] = []
        self._finishers: Counter[Merit] = Counter()
        # Maps each (merit, claimed rank) to the first line and game that claimed it. Tied attempts must all claim the
        # same rank, so checking one of each is enough.
        self._claims: dict[tuple[Merit, int | None], tuple[int, str]] = {}

    def read(self, first: Mapping[str, Any], lines: Iterator[Line]) -> None:
        self.open(first)
        while "board" not in (line := next(lines)).document:
            self.take_attempt(line)
        self.take_board(line)

    def open(self, first: Mapping[str, Any]) -> None:
        require_shape(first, _FirstLine, "The first line", "broken_chain")
        self.challenge = CertifiedChallenge(first, self.trusted)
        certificate = self.audit.certificate = self.challenge.certificate
        self.audit.signed_certificate, self.expected_records = first["certificate"], certificate["games"]
        if first["format"] != (due := certificates.bundle_format(certificate)):
            raise Refusal("broken_chain", f'A bundle of a challenge on these terms has the format "{due}".')

    def take_attempt(self, line: Line) -> Attempt:
        require_shape(line.document, _AttemptLine, "This line", "broken_chain")
        record, exclusion, merit = attempt = self.challenge.attempt_in(line)
        game_id, player_id, rank = record.header["game_id"], record.header["player_id"], line.document["rank"]
        if game_id <= self._last_id:
            raise Refusal("broken_chain", f"Game {quoted(game_id)} is repeated, or out of order.")
        if player_id in self._players:
            raise Refusal(MISMATCH, f"Player {quoted(player_id)} has a second attempt.")
        self._last_id = game_id
        self._players.add(player_id)
        self._heads.update([(game_id, record.head)])
        if exclusion:
            self._excluded[game_id] = exclusion
        if merit:
            self._finishers[merit] += 1
            self._claims.setdefault((merit, rank), (line.number, game_id))
            if rank is not None and rank <= PODIUM:
                self._podium.append(Winner(rank=rank, game_id=game_id, player_id=player_id, **record.result))
        elif rank is not None:
            why = "is excluded" if exclusion else "expired"
            raise Refusal(MISMATCH, f"Game {quoted(game_id)} {why}, and yet has a rank.")
        self.audit.checked += 1
        return attempt

    def take_board(self, line: Line) -> None:
        require_shape(line.document, _LastLine, "The board's line", "broken_chain")
        board = signed_claims(line.document["board"], self.trusted.keys, Board, "board", certificates.BOARD_TYPE)
        if board["certificate_hash"] != self.challenge.hash:
            raise Refusal(MISMATCH, "The board was signed for another certificate.")
        self._check_games(self.challenge.certificate)
        self._check_exclusions(board)
        self._check_ranks()
        audit = self.audit
        audit.as_of, audit.series_name = board["issued_at"], board.get("series_name")
        audit.winners = sorted(self._podium, key=lambda winner: winner["rank"])
        audit.exclusions = list(self._excluded.values())
        if damaged := self.challenge.certificate["damaged"]:
            some = ", ".join(map(quoted, damaged[:3])) + (", …" if damaged[3:] else "")
            raise Refusal("missing_game", f"All else holds, but the server left out games as damaged: {some}.")

    def _check_games(self, certificate: Certificate) -> None:
        if self._heads.games != certificate["games"]:
            counts = f"covers {certificate['games']:,} attempts, but the bundle holds {self._heads.games:,}"
            raise Refusal("missing_game", f"The certificate {counts}.")
        if self._heads.hexdigest() != certificate["games_hash"]:
            raise Refusal("missing_game", "An attempt is not one that was certified, or not as it was then.")

    def _check_exclusions(self, board: Board) -> None:
        signed = {str(one.get("game_id")): one for one in board["exclusions"] if isinstance(one, dict)}
        damaged = set(map(str, self.challenge.certificate["damaged"]))
        for game_id in sorted(signed.keys() - damaged | self._excluded.keys()):
            if signed.get(game_id) != self._excluded.get(game_id):
                raise Refusal(MISMATCH, f"The exclusion of game {quoted(game_id)} is not as the signed board has it.")

    def _check_ranks(self) -> None:
        ranks = certificates.ranks_of(self._finishers)
        for (merit, rank), (line, game_id) in self._claims.items():
            if rank != ranks[merit]:
                given = "no rank" if rank is None else f"the rank {quoted(rank)}"
                raise FaultAt(line, MISMATCH, f"Game {quoted(game_id)} has {given}, but earned {ranks[merit]}.")

"""Verifies one player's place in the standings: their attempts must add up to their row, and the row must be a leaf of
the table's signed Merkle tree.
"""

import re
from dataclasses import dataclass, field
from typing import Any, TypedDict, cast

from fairdeal.engine import Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records.certificates import games_hash
from fairdeal.records.chain import canonical
from fairdeal.records.merkle import root_from_path
from fairdeal.records.proofs.bundles import MISMATCH, Attempt, CertifiedChallenge
from fairdeal.records.proofs.checking import FaultAt, Line, Trusted
from fairdeal.records.proofs.periods import PeriodAudit, PeriodCheck
from fairdeal.records.proofs.tables import first_difference
from fairdeal.records.shapes import require_shape, signed_claims
from fairdeal.records.standings import PLACE_FORMAT, PLACE_TYPE, Leaf, Scoring, SignedPlace, standing_of


class _DayLine(TypedDict):
    certificate: str
    deal: dict[str, Any]
    record: dict[str, Any] | None
    excluded: dict[str, str] | None


class _LeafLine(TypedDict):
    leaf: dict[str, Any]
    index: int
    path: list[str]


class _LastLine(TypedDict):
    place: str


@dataclass
class PlaceAudit(PeriodAudit):
    place: SignedPlace | None = None
    row: Leaf | None = None
    attempts: list[dict[str, Any]] = field(default_factory=list)
    """Oldest first: `date`, `game_id`, `status`, `score`, and whether the attempt is `counted` in the total."""


class PlaceCheck(PeriodCheck):
    formats = (PLACE_FORMAT,)
    audit: PlaceAudit

    def __init__(self, trusted: Trusted) -> None:
        super().__init__(trusted)
        self.audit = PlaceAudit()
        self._attempts: list[tuple[int, str, Attempt]] = []
        self._leaf_line: Line | None = None

    def take(self, line: Line) -> None:
        document = line.document
        if self._leaf_line:
            require_shape(document, _LastLine, "The line after the leaf", "broken_chain")
            claims = signed_claims(document["place"], self.trusted.keys, SignedPlace, "place", PLACE_TYPE)
            self._end_with(cast(SignedPlace, claims), self._leaf_line)
        elif "leaf" in document:
            require_shape(document, _LeafLine, "The leaf's line", "broken_chain")
            require_shape(document["leaf"], Leaf, "The leaf", MISMATCH)
            self._leaf_line = line
        else:
            require_shape(document, _DayLine, "This line", "broken_chain")
            self.add_day(challenge := CertifiedChallenge(document, self.trusted))
            with self.naming_the_day():
                if line.record:
                    self.count(attempt := challenge.attempt_in(line))
                    self._attempts.append((line.number, challenge.certificate["date"], attempt))
                elif document["excluded"] is not None:
                    raise Refusal(MISMATCH, "There is an exclusion, but no attempt.")

    def _end_with(self, place: SignedPlace, leaf_line: Line) -> None:
        self.check_days(place)
        self._check_attempts(place)
        placed = [attempt.record for _, _, attempt in self._attempts if attempt.merit]
        leaf, whose = leaf_line.document["leaf"], f"The row of player {quoted(place['player_id'])}"
        if not placed or not 1 <= leaf["rank"] <= min(leaf_line.document["index"] + 1, place["rows"]):
            raise FaultAt(leaf_line.number, MISMATCH, f"{whose} has a rank that it cannot have.")
        standing = standing_of((record.result["score"] for record in placed), self.unplayed_score, place["best"])
        heads = ((record.header["game_id"], record.head) for record in placed)
        due = Scoring(self.unplayed_score, len(self.days), place["best"]).leaf(
            leaf["rank"], place["player_id"], standing, heads
        )
        if fault := first_difference(leaf, due):
            raise FaultAt(leaf_line.number, MISMATCH, f"{whose} {fault}.")
        root = _root_above(due, leaf_line.document["index"], place["rows"], leaf_line.document["path"])
        if root is None or root != place.get("root"):
            detail = "its rank, index or path is not of this table"
            raise FaultAt(leaf_line.number, MISMATCH, f"{whose} does not lead to the signed root: {detail}.")
        self.check_root(root)
        self.has_ended, self.audit.place, self.audit.row = True, place, due
        self.audit.attempts = self._described(place["best"])

    def _check_attempts(self, place: SignedPlace) -> None:
        for line, date, (record, _, _) in self._attempts:
            if record.header["player_id"] != place["player_id"]:
                raise FaultAt(line, MISMATCH, f"{date}: Game {quoted(record.header['game_id'])} is another player's.")
        attempts, whose = [attempt for _, _, attempt in self._attempts], f"player {quoted(place['player_id'])}"
        if games_hash((one.record.header["game_id"], one.record.head) for one in attempts) != place["attempts_hash"]:
            raise Refusal("missing_game", f"An attempt of {whose} is left out, or is not as it was signed.")
        if [attempt.exclusion for attempt in attempts if attempt.exclusion] != place["exclusions"]:
            raise Refusal(MISMATCH, f"The exclusions of {whose} are not those that were signed.")

    def _described(self, best: int | None) -> list[dict[str, Any]]:
        """Describe each attempt, and whether it is among the `best` that count. Of equal scores, the earlier counts."""
        placed = sorted((one.record.result["score"], date) for _, date, one in self._attempts if one.merit)
        counted = {date for _, date in placed[:best]}
        return [
            {"date": date, "game_id": one.record.header["game_id"], **one.record.result, "counted": date in counted}
            for _, date, one in self._attempts
        ]


def _root_above(leaf: Leaf, index: int, size: int, path: list[Any]) -> str | None:
    try:
        is_hex = all(re.fullmatch("[0-9a-f]{64}", sibling) for sibling in path)
        return root_from_path(canonical(leaf), index, size, path) if is_hex else None
    except (TypeError, ValueError):
        return None

"""Verifies one player's place in the standings.

The player's attempts must add up to their row, and the row must be a leaf of the table's signed Merkle tree.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict

from fairdeal.engine import Refusal, quoted
from fairdeal.records.certificates import games_hash
from fairdeal.records.chain import canonical
from fairdeal.records.findings import MISMATCH
from fairdeal.records.merkle import root_from_path
from fairdeal.records.proofs.bundles import Attempt, CertifiedChallenge
from fairdeal.records.proofs.checking import FaultAt, Line
from fairdeal.records.proofs.periods import PeriodAudit, PeriodCheck, first_difference
from fairdeal.records.shapes import require_shape, signed_claims
from fairdeal.records.standings import PLACE_FORMAT, PLACE_TYPE, Leaf, SignedPlace

_DatedAttempt = tuple[int, str, Attempt]
"""An attempt, after the number of its line and the date of its challenge."""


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
    audit_type = PlaceAudit
    audit: PlaceAudit

    def read(self, first: Mapping[str, Any], lines: Iterator[Line]) -> None:
        self.open(first)
        attempts: list[_DatedAttempt] = []
        while "leaf" not in (line := next(lines)).document:
            require_shape(line.document, _DayLine, "This line", "broken_chain")
            self.add_day(challenge := CertifiedChallenge(line.document, self.trusted))
            with self.naming_the_day():
                if line.record:
                    self.count(attempt := challenge.attempt_in(line))
                    attempts.append((line.number, challenge.certificate["date"], attempt))
                elif line.document["excluded"] is not None:
                    raise Refusal(MISMATCH, "There is an exclusion, but no attempt.")
        require_shape(line.document, _LeafLine, "The leaf's line", "broken_chain")
        require_shape(line.document["leaf"], Leaf, "The leaf", MISMATCH)
        require_shape(last := next(lines).document, _LastLine, "The line after the leaf", "broken_chain")
        place = signed_claims(last["place"], self.trusted.keys, SignedPlace, "place", PLACE_TYPE)
        self.check_days(place)
        _check_attempts(attempts, place)
        self.audit.row = self._check_leaf(line, place)
        self.audit.place, self.audit.attempts = place, _described(attempts, place["best"])

    def _check_leaf(self, line: Line, place: SignedPlace) -> Leaf:
        leaf, index, path = line.document["leaf"], line.document["index"], line.document["path"]
        earned, whose = self.earned_leaves(place["best"]), f"The row of player {quoted(place['player_id'])}"
        if not earned or not 1 <= leaf["rank"] <= min(index + 1, place["rows"]):
            raise FaultAt(line.number, MISMATCH, f"{whose} has a rank that it cannot have.")
        # The rank depends on other players' attempts, so only the root vouches for it.
        due: Leaf = {**earned[0], "rank": leaf["rank"]}
        if fault := first_difference(leaf, due):
            raise FaultAt(line.number, MISMATCH, f"{whose} {fault}.")
        root = _root_above(due, index, place["rows"], path)
        if root is None or root != place.get("root"):
            detail = "its rank, index or path is not of this table"
            raise FaultAt(line.number, MISMATCH, f"{whose} does not lead to the signed root: {detail}.")
        self.check_root(root)
        return due


def _check_attempts(dated: list[_DatedAttempt], place: SignedPlace) -> None:
    for line, date, (record, _, _) in dated:
        if record.header["player_id"] != place["player_id"]:
            raise FaultAt(line, MISMATCH, f"{date}: Game {quoted(record.header['game_id'])} is another player's.")
    attempts, whose = [attempt for _, _, attempt in dated], f"player {quoted(place['player_id'])}"
    if games_hash((one.record.header["game_id"], one.record.head) for one in attempts) != place["attempts_hash"]:
        raise Refusal("missing_game", f"An attempt of {whose} is left out, or is not as it was signed.")
    if [attempt.exclusion for attempt in attempts if attempt.exclusion] != place["exclusions"]:
        raise Refusal(MISMATCH, f"The exclusions of {whose} are not those that were signed.")


def _described(dated: list[_DatedAttempt], best: int | None) -> list[dict[str, Any]]:
    """Describe each attempt, and whether it is among the `best` that count. Of equal scores, the earlier counts."""
    placed = sorted((one.record.result["score"], date) for _, date, one in dated if one.merit)
    counted = {date for _, date in placed[:best]}
    return [
        {"date": date, "game_id": one.record.header["game_id"], **one.record.result, "counted": date in counted}
        for _, date, one in dated
    ]


def _root_above(leaf: Leaf, index: int, size: int, path: list[Any]) -> str | None:
    try:
        is_hex = all(re.fullmatch("[0-9a-f]{64}", sibling) for sibling in path)
        return root_from_path(canonical(leaf), index, size, path) if is_hex else None
    except (TypeError, ValueError):
        return None

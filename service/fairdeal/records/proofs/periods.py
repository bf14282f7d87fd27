"""Checks shared by the proofs of a standings table and of one player's place in it.

Both files hold a period's chain of challenge certificates, and end with the server's signed claims about the table.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypedDict

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.engine import VARIANTS, Refusal, quoted
from fairdeal.records.certificates import Certificate, certificate_hash, open_certificate, ranks_of
from fairdeal.records.findings import MISMATCH, Verdict
from fairdeal.records.proofs.bundles import Attempt, CertifiedChallenge
from fairdeal.records.proofs.checking import Check, FaultAt
from fairdeal.records.receipts import unless_revoked
from fairdeal.records.shapes import require_shape
from fairdeal.records.standings import Leaf, Scoring, TableClaims, TableRow, standing_of


class _FirstLine(TypedDict):
    format: str
    before: str | None


@dataclass
class PeriodAudit(Verdict):
    root: str | None = None
    period_days: int | None = None
    """How many days the period has, whether or not each had a challenge. None for all time."""
    exclusions: list[dict[str, Any]] = field(default_factory=list)
    """The excluded attempts. Each exclusion also has its attempt's `date` and `player_id`."""


class PeriodCheck(Check):
    noun = "proof"
    audit: PeriodAudit

    def open(self, first: Mapping[str, Any]) -> None:
        require_shape(first, _FirstLine, "The first line", "broken_chain")
        self.days: list[Certificate] = []
        self._scores: defaultdict[str, list[int]] = defaultdict(list)
        self._heads: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        before = first["before"]
        self._before = None if before is None else open_certificate(before, unless_revoked(self.trusted.keys, before))
        self._newest_hash = before and certificate_hash(before)

    def add_day(self, challenge: CertifiedChallenge) -> None:
        day, last = challenge.certificate, self.days[-1] if self.days else self._before
        if day["previous"] != self._newest_hash or (last and last["date"] >= day["date"]):
            after = f"that of {last['date']}" if last else "the start of its series"
            detail = f"The challenge of {day['date']} does not follow {after}: a day is missing, or out of order."
            raise Refusal("broken_chain", detail)
        if day["variant"] not in VARIANTS:
            raise Refusal("deal_mismatch", f"This release does not know the game {quoted(day['variant'])}.")
        self.days.append(day)
        self._newest_hash = challenge.hash

    @contextmanager
    def naming_the_day(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            refusal.args = (f"{self.days[-1]['date']}: {refusal}",)
            raise

    def count(self, attempt: Attempt) -> None:
        record, player_id = attempt.record, attempt.record.header["player_id"]
        self.audit.checked += 1
        if attempt.exclusion:
            self.audit.exclusions.append({**attempt.exclusion, "date": self.days[-1]["date"], "player_id": player_id})
        if attempt.merit:
            self._scores[player_id].append(record.result["score"])
            self._heads[player_id].append((record.header["game_id"], record.head))

    def earned_leaves(self, best: int | None) -> list[Leaf]:
        """Return the Merkle leaves that the counted attempts lead to, in the tree's order."""
        unplayed_score = VARIANTS[self.days[0]["variant"]].unplayed_score if self.days else 0
        earned = {player: standing_of(scores, unplayed_score, best) for player, scores in self._scores.items()}
        ranks = ranks_of(Counter(-standing.key for standing in earned.values()))
        scoring = Scoring(unplayed_score, len(self.days), best)
        leaves = (scoring.leaf(ranks[-one.key], player, one, self._heads[player]) for player, one in earned.items())
        return sorted(leaves, key=lambda leaf: (leaf["rank"], leaf["player_id"]))

    def check_days(self, table: TableClaims) -> None:
        dates, period = read_period(table["period"]), quoted(table["period"])
        if dates is None or (table["best"] is not None and table["best"] < 1):
            raise Refusal(MISMATCH, "The signed table's period or best is not one that a table can have.")
        first, last = map(str, dates)
        if any(day["series_id"] != table["series_id"] for day in [*filter(None, [self._before]), *self.days]):
            raise Refusal("broken_chain", "The table was signed for another series than its challenges are of.")
        if self._before and self._before["date"] >= first:
            raise FaultAt(1, "broken_chain", f"The challenge of {self._before['date']} is in {period}, but left out.")
        if stray := next((day["date"] for day in self.days if not first <= day["date"] <= last), None):
            raise Refusal("broken_chain", f"The challenge of {stray} is not in {period}.")
        newest = self._newest_hash if self.days else None
        if (table["challenges"], table["last_certificate_hash"]) != (len(self.days), newest):
            ends = f"ends at {self.days[-1]['date']}, after {len(self.days)}" if self.days else "has none"
            signed = f"The table was signed for {table['challenges']} challenges"
            raise Refusal("broken_chain", f"{signed}, but the proof {ends}: a day is missing.")
        self.audit.period_days = None if table["period"] == ALL_TIME else (dates[1] - dates[0]).days + 1

    def check_root(self, root: str) -> None:
        if not root.startswith(self.trusted.root or ""):
            detail = "It is another table, or an exclusion came between the two."
            raise Refusal(MISMATCH, f"This table's root is {root}, which is not the one that was given. {detail}")
        self.audit.root = root


def first_difference(row: TableRow | Leaf, due: Leaf) -> str | None:
    for name, value in due.items():
        if row.get(name, value) != value:
            return f"gives {name} as {quoted(row.get(name), 64)}, but the attempts lead to {value}"
    return None

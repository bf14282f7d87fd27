"""Verifies a table's proof: each bundle in it, the chain of their certificates, and every row."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict, cast

import rfc8785

from fairdeal.common.periods import read_period
from fairdeal.engine import VARIANTS, Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records.certificates import Certificate, certificate_hash, open_certificate, ranks_of
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.proofs.bundles import BundleAudit, BundleCheck, Line, opening_of
from fairdeal.records.receipts import PublicKeys
from fairdeal.records.shapes import require_shape, signed_claims
from fairdeal.records.standings import TABLE_FORMAT, TABLE_TYPE, RowsHash, SignedTable, TableRow, standing_of
from fairdeal.records.verifier import UNCHECKED

_PODIUM = 3
_MISMATCH = "standings_mismatch"


class _FirstLine(TypedDict):
    format: str
    before: str | None


class _RowLine(TypedDict):
    row: dict[str, Any]


class _LastLine(TypedDict):
    table: str


@dataclass
class TableAudit(Verdict):
    table: SignedTable | None = None
    winners: list[TableRow] = field(default_factory=list)
    """The rows of the first three ranks."""

    def as_json(self) -> dict[str, Any]:
        return {**super().as_json(), "table": self.table, "winners": self.winners}


class _Failed(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


def verify_table(
    lines: Iterable[Line],
    keys: PublicKeys | None,
    kept_receipt: str | None = None,
    after_line: Callable[[BundleAudit], None] = lambda audit: None,
    *,
    nonce: str | None = None,
) -> TableAudit:
    """Names the first thing that fails. Raises UnreadableHistory if the first line is not that of a proof."""
    check, rest = _TableCheck(keys, kept_receipt, nonce, after_line), iter(lines)
    line = next(rest, Line(1, None))
    first = opening_of(line, "tables", [TABLE_FORMAT])
    try:
        check.open(first)
        for line in rest:
            check.take(line)
        check.conclude()
    except Refusal as refusal:
        check.audit.failure = Finding(None, line.number, refusal.code, str(refusal))
    except _Failed as failed:
        check.audit.failure = failed.finding
    return check.audit


class _TableCheck:
    def __init__(
        self,
        keys: PublicKeys | None,
        kept_receipt: str | None,
        nonce: str | None,
        after_line: Callable[[BundleAudit], None],
    ) -> None:
        self.audit = TableAudit()
        self._keys, self._kept_receipt, self._nonce, self._after_line = keys, kept_receipt, nonce, after_line
        self._has_kept_game = False
        self._bundle: BundleCheck | None = None
        self._before: Certificate | None = None
        self._days: list[Certificate] = []
        self._newest_hash: str | None = None
        self._scores: defaultdict[str, list[int]] = defaultdict(list)
        self._rows: list[tuple[int, TableRow]] = []
        self._table: SignedTable | None = None

    def open(self, first: Mapping[str, Any]) -> None:
        require_shape(first, _FirstLine, "The first line", "broken_chain")
        if first["before"] is not None:
            self._before = open_certificate(first["before"], self._keys)
            self._newest_hash = certificate_hash(first["before"])

    def take(self, line: Line) -> None:
        document = line.document if isinstance(line.document, dict) else {}
        if self._table is not None:
            raise Refusal("broken_chain", "The signed table ends a proof, but more follows.")
        if self._bundle:
            self._go_on_with(self._bundle, line)
        elif line.refusal:
            raise line.refusal
        elif "table" in document:
            require_shape(document, _LastLine, "The table's line", "broken_chain")
            self._table = cast(
                SignedTable, signed_claims(document["table"], self._keys, SignedTable, "table", TABLE_TYPE)
            )
        elif "row" in document or self._rows:
            require_shape(line.document, _RowLine, "This line", "broken_chain")
            require_shape(document["row"], TableRow, "This row", _MISMATCH)
            self._rows.append((line.number, document["row"]))
        else:
            self._begin_day(document)

    def conclude(self) -> None:
        if self._table is None:
            raise Refusal("missing_game", "The proof is cut short: it has no signed table. Download it again.")
        self._check_days(self._table)
        self._check_rows(self._table)
        if self._kept_receipt is not None and not self._has_kept_game:
            raise _failure(None, "missing_game", "The kept receipt's game is in none of this table's challenges.")
        self.audit.table, self.audit.signed = self._table, self._keys is not None
        self.audit.winners = [row for _, row in self._rows if row["rank"] <= _PODIUM]
        self.audit.warnings = [] if self.audit.signed else [UNCHECKED]

    def _begin_day(self, first: Mapping[str, Any]) -> None:
        self._bundle = BundleCheck(self._keys, self._kept_receipt, self._nonce)
        day, last = self._bundle.open(first), self._days[-1] if self._days else self._before
        if day["previous"] != self._newest_hash or (last and last["date"] >= day["date"]):
            after = f"that of {last['date']}" if last else "the start of its series"
            detail = f"The challenge of {day['date']} does not follow {after}: a day is missing, or out of order."
            raise Refusal("broken_chain", detail)
        self._days.append(day)
        self._newest_hash = certificate_hash(first["certificate"])

    def _go_on_with(self, bundle: BundleCheck, line: Line) -> None:
        day = self._days[-1]["date"]
        try:
            bundle.take(line)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{day}: {refusal}") from None
        self._after_line(bundle.audit)
        if not bundle.has_ended:
            return
        if failure := bundle.conclude(needs_kept_game=False):
            raise _failure(failure.line or line.number, failure.code, f"{day}: {failure.detail}")
        for player_id, score in bundle.scores.items():
            self._scores[player_id].append(score)
        self.audit.checked += bundle.audit.checked
        self._has_kept_game |= bundle.has_kept_game
        self._bundle = None

    def _check_days(self, table: SignedTable) -> None:
        dates, period = read_period(table["period"]), quoted(table["period"])
        if dates is None or (table["best"] is not None and table["best"] < 1):
            raise Refusal(_MISMATCH, "The signed table's period or best is not one that a table can have.")
        first, last = map(str, dates)
        if any(day["series_id"] != table["series_id"] for day in [*filter(None, [self._before]), *self._days]):
            raise Refusal("broken_chain", "The table was signed for another series than its challenges are of.")
        if self._before and self._before["date"] >= first:
            raise _failure(
                1, "broken_chain", f"The challenge of {self._before['date']} is in {period}, but has no bundle."
            )
        if stray := next((day["date"] for day in self._days if not first <= day["date"] <= last), None):
            raise Refusal("broken_chain", f"The challenge of {stray} is not in {period}.")
        newest = self._newest_hash if self._days else None
        if (table["challenges"], table["last_certificate_hash"]) != (len(self._days), newest):
            ends = f"ends at {self._days[-1]['date']}, after {len(self._days)}" if self._days else "has none"
            detail = (
                f"The table was signed for {table['challenges']} challenges, but the proof {ends}: a day is missing."
            )
            raise Refusal("broken_chain", detail)

    def _check_rows(self, table: SignedTable) -> None:
        unplayed = VARIANTS[self._days[0]["variant"]].unplayed_score if self._scores else 0
        earned = {player_id: standing_of(scores, unplayed, table["best"]) for player_id, scores in self._scores.items()}
        ranks, hashed, last_rank = ranks_of(Counter(-one.key for one in earned.values())), RowsHash(), 1
        for line, row in self._rows:
            whose = f"The row of player {quoted(row['player_id'])}"
            if (standing := earned.pop(row["player_id"], None)) is None:
                raise _failure(line, _MISMATCH, f"{whose} is a repeat, or follows from no attempt.")
            total = standing.total(unplayed, len(self._days), table["best"])
            due = {"total": total, "played": standing.played, "won": standing.won, "rank": ranks[-standing.key]}
            if name := next((name for name, value in due.items() if row.get(name) != value), None):
                detail = f"{whose} gives {name} as {quoted(row.get(name))}, but the attempts lead to {due[name]}."
                raise _failure(line, _MISMATCH, detail)
            if row["rank"] < last_rank:
                raise _failure(line, _MISMATCH, f"{whose} is out of order.")
            last_rank = row["rank"]
            try:
                hashed.update(row)
            except rfc8785.CanonicalizationError:
                raise _failure(line, _MISMATCH, f"{whose} has a name that is not text.") from None
        if earned:
            raise Refusal(_MISMATCH, f"Player {quoted(min(earned))} was placed, but has no row.")
        if (hashed.rows, hashed.hexdigest()) != (table["rows"], table["rows_hash"]):
            place = f"The rows on lines {self._rows[0][0]} to {self._rows[-1][0]}" if self._rows else "The rows"
            raise Refusal(
                _MISMATCH, f"{place} are not as they were signed: a name, or the order of equals, was changed."
            )


def _failure(line: int | None, code: str, detail: str) -> _Failed:
    return _Failed(Finding(None, line, code, detail))

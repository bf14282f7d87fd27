"""Verifies the proof of a standings table: each challenge's bundle, every row, and the Merkle root of the rows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, TypedDict

from fairdeal.engine import Refusal, quoted
from fairdeal.records.chain import canonical
from fairdeal.records.findings import MISMATCH
from fairdeal.records.merkle import root_of
from fairdeal.records.proofs.bundles import PODIUM, BundleCheck
from fairdeal.records.proofs.checking import FaultAt, Line
from fairdeal.records.proofs.periods import PeriodAudit, PeriodCheck, first_difference
from fairdeal.records.shapes import require_shape, signed_claims
from fairdeal.records.standings import TABLE_FORMAT, TABLE_TYPE, Leaf, SignedTable, TableRow, row_line


class _RowLine(TypedDict):
    row: dict[str, Any]


class _LastLine(TypedDict):
    table: str


@dataclass
class TableAudit(PeriodAudit):
    table: SignedTable | None = None
    winners: list[TableRow] = field(default_factory=list)
    """The rows of the first three ranks."""


class TableCheck(PeriodCheck):
    formats = (TABLE_FORMAT,)
    audit_type = TableAudit
    audit: TableAudit

    def read(self, first: Mapping[str, Any], lines: Iterator[Line]) -> None:
        self.open(first)
        rows: list[tuple[int, TableRow]] = []
        while "table" not in (line := next(lines)).document:
            if "row" in line.document or rows:
                require_shape(line.document, _RowLine, "This line", "broken_chain")
                require_shape(line.document["row"], TableRow, "This row", MISMATCH)
                rows.append((line.number, line.document["row"]))
            else:
                self._read_bundle(line.document, lines)
        require_shape(line.document, _LastLine, "The table's line", "broken_chain")
        table = signed_claims(line.document["table"], self.trusted.keys, SignedTable, "table", TABLE_TYPE)
        self.check_days(table)
        leaves = self.earned_leaves(table["best"])
        root = root_of(map(canonical, leaves))
        _check_rows(rows, table, {leaf["player_id"]: leaf for leaf in leaves})
        if table.get("root", root) != root:
            raise Refusal(MISMATCH, "The table was signed with another root than its rows and attempts lead to.")
        self.check_root(root)
        self.audit.table, self.audit.winners = table, [row for _, row in rows if row["rank"] <= PODIUM]

    def _read_bundle(self, first: Mapping[str, Any], lines: Iterator[Line]) -> None:
        bundle = BundleCheck(self.trusted)
        bundle.open(first)
        self.add_day(bundle.challenge)
        while "board" not in (line := next(lines)).document:
            with self.naming_the_day():
                self.count(bundle.take_attempt(line))
        with self.naming_the_day():
            bundle.take_board(line)


def _check_rows(rows: list[tuple[int, TableRow]], table: SignedTable, earned: dict[str, Leaf]) -> None:
    hashed, last_rank = sha256(), 1
    for line, row in rows:
        whose = f"The row of player {quoted(row['player_id'])}"
        if (due := earned.pop(row["player_id"], None)) is None:
            raise FaultAt(line, MISMATCH, f"{whose} is a repeat, or follows from no attempt.")
        if fault := first_difference(row, due):
            raise FaultAt(line, MISMATCH, f"{whose} {fault}.")
        if row["rank"] < last_rank:
            raise FaultAt(line, MISMATCH, f"{whose} is out of order.")
        last_rank = row["rank"]
        try:
            hashed.update(row_line(row))
        except TypeError:
            raise FaultAt(line, MISMATCH, f"{whose} has a name that is not text.") from None
    if earned:
        raise Refusal(MISMATCH, f"Player {quoted(min(earned))} was placed, but has no row.")
    if (len(rows), hashed.hexdigest()) != (table["rows"], table["rows_hash"]):
        which = f"The rows on lines {rows[0][0]} to {rows[-1][0]}" if rows else "The rows"
        raise Refusal(MISMATCH, f"{which} are not as they were signed: a name, or the order of equals, was changed.")

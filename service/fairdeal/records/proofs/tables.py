"""Verifies the proof of a standings table: each challenge's bundle, every row, and the Merkle root of the rows."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, TypedDict, cast

from fairdeal.engine import Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records import standings
from fairdeal.records.certificates import ranks_of
from fairdeal.records.chain import canonical
from fairdeal.records.merkle import root_of
from fairdeal.records.proofs.bundles import MISMATCH, PODIUM, BundleCheck
from fairdeal.records.proofs.checking import FaultAt, Line, Trusted
from fairdeal.records.proofs.periods import PeriodAudit, PeriodCheck
from fairdeal.records.shapes import require_shape, signed_claims
from fairdeal.records.standings import Leaf, RowsHash, Scoring, SignedTable, TableRow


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
    formats = (standings.TABLE_FORMAT,)
    audit: TableAudit

    def __init__(self, trusted: Trusted) -> None:
        super().__init__(trusted)
        self.audit = TableAudit()
        self._bundle: BundleCheck | None = None
        self._scores: defaultdict[str, list[int]] = defaultdict(list)
        self._heads: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        self._rows: list[tuple[int, TableRow]] = []

    def take(self, line: Line) -> None:
        document = line.document
        if self._bundle and not self._bundle.has_ended:
            with self.naming_the_day():
                self._go_on_with(self._bundle, line)
        elif "table" in document:
            require_shape(document, _LastLine, "The table's line", "broken_chain")
            claims = signed_claims(document["table"], self.trusted.keys, SignedTable, "table", standings.TABLE_TYPE)
            self._end_with(cast(SignedTable, claims))
        elif "row" in document or self._rows:
            require_shape(document, _RowLine, "This line", "broken_chain")
            require_shape(document["row"], TableRow, "This row", MISMATCH)
            self._rows.append((line.number, document["row"]))
        else:
            self._bundle = BundleCheck(self.trusted)
            self._bundle.open(document)
            self.add_day(self._bundle.challenge)

    def _go_on_with(self, bundle: BundleCheck, line: Line) -> None:
        if "board" in line.document:
            bundle.take_board(line)
            return
        record, _, merit = attempt = bundle.take_attempt(line)
        self.count(attempt)
        if merit:
            self._scores[record.header["player_id"]].append(record.result["score"])
            self._heads[record.header["player_id"]].append((record.header["game_id"], record.head))

    def _end_with(self, table: SignedTable) -> None:
        self.check_days(table)
        leaves = self._earned_leaves(table["best"])
        root = root_of(map(canonical, leaves))
        self._check_rows(table, {leaf["player_id"]: leaf for leaf in leaves})
        if table.get("root", root) != root:
            raise Refusal(MISMATCH, "The table was signed with another root than its rows and attempts lead to.")
        self.check_root(root)
        self.has_ended, self.audit.table = True, table
        self.audit.winners = [row for _, row in self._rows if row["rank"] <= PODIUM]

    def _earned_leaves(self, best: int | None) -> list[Leaf]:
        earned = {
            player: standings.standing_of(scores, self.unplayed_score, best) for player, scores in self._scores.items()
        }
        ranks = ranks_of(Counter(-standing.key for standing in earned.values()))
        scoring = Scoring(self.unplayed_score, len(self.days), best)
        leaves = (scoring.leaf(ranks[-one.key], player, one, self._heads[player]) for player, one in earned.items())
        return sorted(leaves, key=lambda leaf: (leaf["rank"], leaf["player_id"]))

    def _check_rows(self, table: SignedTable, earned: dict[str, Leaf]) -> None:
        hashed, last_rank = RowsHash(), 1
        for line, row in self._rows:
            whose = f"The row of player {quoted(row['player_id'])}"
            if (due := earned.pop(row["player_id"], None)) is None:
                raise FaultAt(line, MISMATCH, f"{whose} is a repeat, or follows from no attempt.")
            if fault := first_difference(row, due):
                raise FaultAt(line, MISMATCH, f"{whose} {fault}.")
            if row["rank"] < last_rank:
                raise FaultAt(line, MISMATCH, f"{whose} is out of order.")
            last_rank = row["rank"]
            try:
                hashed.update(row)
            except TypeError:
                raise FaultAt(line, MISMATCH, f"{whose} has a name that is not text.") from None
        if earned:
            raise Refusal(MISMATCH, f"Player {quoted(min(earned))} was placed, but has no row.")
        if (hashed.rows, hashed.hexdigest()) != (table["rows"], table["rows_hash"]):
            rows = f"The rows on lines {self._rows[0][0]} to {self._rows[-1][0]}" if self._rows else "The rows"
            raise Refusal(MISMATCH, f"{rows} are not as they were signed: a name, or the order of equals, was changed.")


def first_difference(row: TableRow | Leaf, due: Leaf) -> str | None:
    for name, value in due.items():
        if row.get(name, value) != value:
            return f"gives {name} as {quoted(row.get(name), 64)}, but the attempts lead to {value}"
    return None

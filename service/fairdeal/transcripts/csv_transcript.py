"""Reads a CSV transcript: a header, then a row for each action."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from fairdeal.engine import Deal, Refusal, Rules
from fairdeal.engine.errors import quoted
from fairdeal.engine.position import STOCK, TABLEAU
from fairdeal.records.findings import Finding
from fairdeal.records.histories import (
    MAX_ACTIONS,
    Action,
    History,
    TooManyActions,
    UnreadableHistory,
    read_setup,
    within_limit,
)
from fairdeal.transcripts.decoding import BLANK, Line
from fairdeal.transcripts.spelling import read_cards, read_options, read_seed

COLUMNS = ("variant", "options", "deal", "seq", "at", "action")
REQUIRED_COLUMNS = ("variant", "deal", "action")

_SETUP_COLUMNS = ("variant", "options", "deal")
_DELIMITERS = ",;\t|"
# A spreadsheet may save 1234 as 1,234 or 1 234 or 1234.00.
_SEQ = re.compile(r"(?P<whole>\d{1,9}|[1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,2})(?:[.,]0{1,2}|\.)?")


class CsvHeader(NamedTuple):
    line: int
    delimiter: str
    names: list[str]

    @property
    def missing(self) -> list[str]:
        return [name for name in REQUIRED_COLUMNS if name not in self.names]


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]


def find_header(lines: Iterable[Line], text: str) -> CsvHeader | None:
    """The first line that names every required column or, failing that, all but one."""
    incomplete = None
    # An empty first column is a leading tab, which the trimmed lines have lost.
    untrimmed = text.split("\n")
    for number, line in lines:
        lowered = line.lower()
        if sum(name in lowered for name in REQUIRED_COLUMNS) < len(REQUIRED_COLUMNS) - 1:
            continue
        for header in _readings(number, untrimmed[number - 1].lower()):
            if not header.missing:
                return header
            if len(header.missing) == 1:
                incomplete = incomplete or header
    return incomplete


def read_csv(header: CsvHeader, text: str) -> History:
    """Read the rows under a header. `at` is never read: nothing vouches for it, and spreadsheets respell it."""
    _check_columns(header)
    rows = list(islice(_rows(header, text), MAX_ACTIONS + 2))
    if not rows:
        raise UnreadableHistory("There is no row under the header to name a variant and a deal.", line=header.line)
    if len(rows) > MAX_ACTIONS + 1:
        raise TooManyActions
    rules, deal = _one_setup(rows)
    played = [row for row in rows if row.cells["action"] or row.cells["seq"]]
    refusals, warnings = _check_order(played)
    actions = (Action.typed(row.cells["action"], row.line)._replace(refusal=refusals.get(row.line)) for row in played)
    return History(rules, deal, within_limit(actions), tuple(warnings), options_assumed=not rows[0].cells["options"])


def _readings(number: int, line: str) -> Iterator[CsvHeader]:
    for delimiter in _DELIMITERS:
        if delimiter in line:
            yield CsvHeader(number, delimiter, [name.strip().strip('"').strip() for name in _split(line, delimiter)])


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []


def _check_columns(header: CsvHeader) -> None:
    for name in header.missing:
        raise UnreadableHistory(f"The header has no column named {name}.", name, header.line)
    for name in COLUMNS:
        if name != "at" and header.names.count(name) > 1:
            raise UnreadableHistory(f"The header has two columns named {name}. Remove one.", name, header.line)


def _rows(header: CsvHeader, text: str) -> Iterator[_Row]:
    """The rows that give an action or a deal. The others are notes and totals, or the header again."""
    places = {name: header.names.index(name) for name in COLUMNS if name in header.names and name != "at"}
    for line, cells in _records(header, text):
        if "".join(cells[len(header.names) :]).strip():
            message = f"This row has more cells than the header. Quote any cell that holds {header.delimiter!r}."
            raise UnreadableHistory(message, line=line)
        ours = {name: cells[place].strip() for name, place in places.items() if place < len(cells)}
        repeats_header = all(name == cell.lower() for name, cell in ours.items())
        if (ours.get("action") or ours.get("deal")) and not repeats_header:
            yield _Row(line, dict.fromkeys(COLUMNS, "") | ours)


def _records(header: CsvHeader, text: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each row that has any, with the line that it starts on."""
    lines = (line + "\n" for line in text.split("\n")[header.line :])
    # Unless it is strict, an unclosed quote swallows every row after it.
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    start = header.line + 1
    try:
        for cells in reader:
            if "".join(cells).strip(BLANK):
                yield start, cells
            start = header.line + reader.line_num + 1
    except csv.Error:
        message = "A cell in this row is far too long, or its quotes do not close where it ends."
        raise UnreadableHistory(message, line=start) from None


def _one_setup(rows: Sequence[_Row]) -> tuple[Rules, Deal]:
    """The game that the first row names. Later rows may repeat its cells, or leave them empty."""
    first = tuple(rows[0].cells[name] for name in _SETUP_COLUMNS)
    rules, deal = _setup(rows[0].line, *first)
    agreeing = {first}
    for line, cells in rows:
        given = tuple(cells[name] or above for name, above in zip(_SETUP_COLUMNS, first, strict=True))
        if given not in agreeing:
            other_rules, other_deal = _setup(line, *given)
            if (other_rules.variant, other_rules.options, other_deal) != (rules.variant, rules.options, deal):
                message = f"This row's variant, options or deal differ from line {rows[0].line}. A file holds one game."
                raise UnreadableHistory(message, line=line)
            agreeing.add(given)
    return rules, deal


def _setup(line: int, variant: str, options: str, deal: str) -> tuple[Rules, Deal]:
    return read_setup(variant, read_options(options, line), _deal(deal, line), dict.fromkeys(_SETUP_COLUMNS, line))


def _deal(cell: str, line: int) -> dict[str, object]:
    kind, _, value = cell.partition(":")
    match kind.strip().lower():
        case "seed":
            return {"seed": read_seed(value, line)}
        case "pysol":
            return {"pysol": value.strip()}
        case "layout":
            return {"layout": _layout(value, line)}
    message = f"{quoted(cell)} is not a deal. Write seed:hello, pysol:24, or layout: and the piles, split by /."
    raise UnreadableHistory(message, "deal", line)


def _layout(text: str, line: int) -> dict[str, list[str]]:
    names, piles = (*TABLEAU, STOCK), text.strip(" /").split("/")
    if len(piles) > len(names):
        raise UnreadableHistory(f"A layout has at most {len(names)} piles, not {len(piles)}.", "deal.layout", line)
    layout = {}
    for name, pile in zip(names, piles, strict=False):
        label, _, cards = pile.rpartition(":")
        layout[label.strip().lower() or name] = read_cards(cards)
    return layout


def _check_order(rows: Sequence[_Row]) -> tuple[dict[int, Refusal], list[Finding]]:
    """The faults in the `seq` column, by line, and a warning at its first gap."""
    refusals = {}
    numbered = []
    for line, cells in rows:
        if number := _SEQ.fullmatch(cells["seq"]):
            numbered.append((int(re.sub(r"\D", "", number["whole"])), line))
        elif cells["seq"]:
            refusals[line] = Refusal(
                "broken_chain", f"The seq {quoted(cells['seq'])} is not written as a whole number."
            )
    ordered = sorted(numbered)
    # The row to blame is the first that is out of place: the rules would refuse it for some other reason.
    for (seq, line), (due, due_line) in zip(numbered, ordered, strict=True):
        if line != due_line:
            detail = f"The rows are out of order: seq {seq} stands above seq {due}, on line {due_line}. Sort by seq."
            refusals[line] = Refusal("broken_chain", detail)
            break
    warnings: list[Finding] = []
    for (before, before_line), (seq, line) in pairwise([(0, 0), *ordered]):
        if seq == before and before_line:
            refusals.setdefault(line, Refusal("broken_chain", f"This row repeats seq {seq}, from line {before_line}."))
        elif seq > before + 1 and not warnings and len(numbered) == len(rows):
            warnings.append(Finding(None, line, "missing_rows", f"No row has seq {before + 1}; this one has {seq}."))
    return refusals, warnings

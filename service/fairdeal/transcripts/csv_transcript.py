"""Reads a CSV transcript: a header, then a row for each action."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from fairdeal.common.pacing import paced
from fairdeal.engine import Deal, Refusal, Rules, quoted
from fairdeal.records import histories
from fairdeal.records.findings import Finding
from fairdeal.records.histories import History, TooManyActions, UnreadableHistory
from fairdeal.transcripts.moves import looks_like_moves, typed_action, unread, unread_in_title
from fairdeal.transcripts.source import BLANK, PILE_TAGS, SETUP_TAGS, Line, Source
from fairdeal.transcripts.spelling import read_cards, read_options, read_seed
from fairdeal.transcripts.transcript import Transcript

COLUMNS = ("variant", "options", "deal", "seq", "at", "action")
REQUIRED_COLUMNS = ("variant", "deal", "action")

_SETUP_COLUMNS = ("variant", "options", "deal")
_DELIMITERS = ",;\t|"
# A spreadsheet may save 1234 as 1,234 or 1 234 or 1234.00.
_SEQ = re.compile(r"(?P<whole>\d{1,9}|[1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,2})(?:[.,]0{1,2}|\.)?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e[+-]?\d+", re.IGNORECASE)
_DEAL = re.compile("(?:seed|reshuffled|pysol|kpat|layout):", re.IGNORECASE)


class _Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]

    @property
    def missing(self) -> list[str]:
        return [name for name in REQUIRED_COLUMNS if name not in self.names]


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]


def read(source: Source) -> History | None:
    """Read a CSV transcript, or return None if the text has no complete header.

    The `at` column is ignored: it is unsigned, and spreadsheets reformat times.
    """
    header = _find_header(source)
    if header is None or header.missing:
        return None
    for name in COLUMNS:
        if name != "at" and header.names.count(name) > 1:
            raise UnreadableHistory(f"The header has two columns named {name}. Remove one.", name, header.line)
    title = list(takewhile(lambda line: line.number < header.line, source.lines))
    _require_header_on_top(header, title)
    warnings = list(unread_in_title(title))
    rows = list(islice(_rows(header, source.text, warnings), histories.MAX_ACTIONS + 2))
    if not rows:
        raise UnreadableHistory("There is no row under the header to name a variant and a deal.", line=header.line)
    if len(rows) > histories.MAX_ACTIONS + 1:
        raise TooManyActions
    # Sorting may have moved the row that names the deal.
    first = next((row for row in rows if row.cells["deal"]), rows[0])
    rules, deal = _one_setup(first, rows)
    played = [row for row in rows if row.cells["action"] or row.cells["seq"]]
    refusals, gaps = _check_order(played)
    actions = histories.within_limit(
        typed_action(cells["action"], line)._replace(refusal=refusals.get(line)) for line, cells in played
    )
    return Transcript(rules, deal, actions, (*warnings, *gaps), options_assumed=not first.cells["options"])


def refuse_incomplete(source: Source) -> None:
    """Raise UnreadableHistory if the text has a CSV header that lacks one column.

    Runs after all other readers decline.
    """
    if header := _find_header(source):
        raise UnreadableHistory(f"The header has no column named {header.missing[0]}.", header.missing[0], header.line)


def _find_header(source: Source) -> _Header | None:
    """Return the first line that names every required column, or else the first that lacks only one, or None."""
    incomplete = None
    # Use untrimmed lines, because trimming removes the leading tab that marks an empty first column.
    untrimmed = source.text.split("\n")
    for tag, (number, line) in paced(source.opening):
        # A seed or a comment may hold any words, even those of a header.
        if tag in SETUP_TAGS or line.startswith("# "):
            continue
        lowered = line.lower()
        if sum(name in lowered for name in REQUIRED_COLUMNS) < len(REQUIRED_COLUMNS) - 1:
            continue
        for header in _readings(number, untrimmed[number - 1].lower()):
            if not header.missing:
                return header
            if len(header.missing) == 1:
                incomplete = incomplete or header
    return incomplete


def _readings(number: int, line: str) -> Iterator[_Header]:
    for delimiter in _DELIMITERS:
        if delimiter in line:
            yield _Header(number, delimiter, [name.strip().strip('"').strip() for name in _split(line, delimiter)])


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []


def _require_header_on_top(header: _Header, title: Sequence[Line]) -> None:
    for number, text in title:
        cells = dict(zip(header.names, _split(text, header.delimiter), strict=False))
        if cells.get("action") and _DEAL.match(cells.get("deal", "")):
            message = "The rows are out of order: this one is above the header. Put the header first, and sort by seq."
            raise UnreadableHistory(message, line=number)


def _rows(header: _Header, text: str, warnings: list[Finding]) -> Iterator[_Row]:
    """Yield the rows that have an action or a deal, skipping notes, totals and repeated headers.

    Adds to `warnings` when an ignored cell looks like a move.
    """
    places = {name: header.names.index(name) for name in COLUMNS if name in header.names and name != "at"}
    warned_of: set[int] = set()
    for line, cells in _records(header, text):
        if "".join(cells[len(header.names) :]).strip():
            message = f"This row has more cells than the header. Quote any cell that holds {header.delimiter!r}."
            raise UnreadableHistory(message, line=line)
        ours = {name: cells[place].strip() for name, place in places.items() if place < len(cells)}
        repeats_header = all(name == cell.lower() for name, cell in ours.items())
        counts = bool(ours.get("action") or ours.get("deal")) and not repeats_header
        for place, cell in enumerate(paced(cells)):
            was_read = repeats_header or (counts and place in places.values())
            # An extra column may repeat each action's card, or hold initials such as JS. So do not warn about text that
            # is part of the action, or twice about one column.
            is_known = cell in ours.get("action", "") or (counts and place in warned_of)
            if not was_read and not is_known and looks_like_moves(cell):
                warnings.append(unread(line, cell, "outside the column action"))
                warned_of.add(place)
        if counts:
            yield _Row(line, dict.fromkeys(COLUMNS, "") | ours)


def _records(header: _Header, text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield (first line number, cells) for each non-blank row below the header."""
    lines = (line + "\n" for line in text.split("\n")[header.line :])
    # Without `strict`, an unclosed quote would swallow every row after it.
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    start = header.line + 1
    try:
        for cells in paced(reader):
            if "".join(cells).strip(BLANK):
                yield start, cells
            start = header.line + reader.line_num + 1
    except csv.Error:
        message = "A cell in this row is far too long, or its quotes do not close where it ends."
        raise UnreadableHistory(message, line=start) from None


def _one_setup(naming: _Row, rows: Sequence[_Row]) -> tuple[Rules, Deal]:
    """Return the rules and deal in the row `naming`. Raises UnreadableHistory if another row gives different ones."""
    first = tuple(naming.cells[name] for name in _SETUP_COLUMNS)
    rules, deal = _setup(naming.line, *first)
    agreeing = {first}
    for line, cells in paced(rows):
        given = tuple(cells[name] or above for name, above in zip(_SETUP_COLUMNS, first, strict=True))
        if given not in agreeing:
            other_rules, other_deal = _setup(line, *given)
            if (other_rules.variant, other_rules.options, other_deal) != (rules.variant, rules.options, deal):
                message = f"This row's variant, options or deal differ from line {naming.line}. A file holds one game."
                raise UnreadableHistory(message, line=line)
            agreeing.add(given)
    return rules, deal


def _setup(line: int, variant: str, options: str, deal: str) -> tuple[Rules, Deal]:
    places = dict.fromkeys(_SETUP_COLUMNS, line)
    return histories.read_setup(variant, read_options(options, line), _deal(deal, line), places)


def _deal(cell: str, line: int) -> dict[str, object]:
    kind, _, value = cell.partition(":")
    match kind.strip().lower():
        case "seed":
            return {"seed": read_seed(value, line)}
        case "reshuffled":
            salt, _, seed = value.partition("/")
            return {"reshuffled": {"seed": read_seed(seed, line), "salt": salt.strip()}}
        case "pysol" | "kpat" as program:
            return {program: value.strip()}
        case "layout":
            return {"layout": _layout(value, line)}
    remedy = "Write seed:hello, pysol:24, kpat:24, or layout: and the piles, split by /."
    raise UnreadableHistory(f"{quoted(cell)} is not a deal. {remedy}", "deal", line)


def _layout(text: str, line: int) -> dict[str, list[str]]:
    names, piles = PILE_TAGS, text.strip(" /").split("/")
    if len(piles) > len(names):
        raise UnreadableHistory(f"A layout has at most {len(names)} piles, not {len(piles)}.", "deal.layout", line)
    layout = {}
    for name, pile in zip(names, piles, strict=False):
        label, _, cards = pile.rpartition(":")
        layout[label.strip().lower() or name] = read_cards(cards)
    return layout


def _check_order(rows: Sequence[_Row]) -> tuple[dict[int, Refusal], list[Finding]]:
    """Check the `seq` column. Returns its faults by line number, and a warning for the first gap in the numbering."""
    refusals = {}
    numbered = []
    for line, cells in paced(rows):
        if number := _SEQ.fullmatch(cells["seq"]):
            numbered.append((int(re.sub(r"\D", "", number["whole"])), line))
        elif _SCIENTIFIC.fullmatch(cells["seq"]):
            cause = f"The seq {quoted(cells['seq'])} is in scientific notation, which may have rounded it."
            raise UnreadableHistory(f"{cause} Format that column as plain numbers, and save again.", "seq", line)
        elif cells["seq"]:
            detail = f"The seq {quoted(cells['seq'])} is not written as a whole number."
            refusals[line] = Refusal("broken_chain", detail)
    ordered = sorted(numbered)
    # Blame the first row that is out of order. Otherwise the replay would refuse its move for a misleading reason.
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

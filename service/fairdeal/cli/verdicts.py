"""Audits as people read them, with the board at a failure."""

from collections import Counter
from enum import IntEnum
from itertools import zip_longest

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fairdeal.engine import Card, Pile, Position
from fairdeal.engine.cards import is_red
from fairdeal.engine.errors import quoted
from fairdeal.engine.position import TABLEAU
from fairdeal.records.findings import Finding
from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.records.verifier import Audit

_WARNINGS_SHOWN_PER_CODE = 4
_FACE_DOWN = "##"


class Exit(IntEnum):
    VALID = 0
    INVALID = 1
    UNREADABLE = 2


def print_audit(console: Console, name: str, history: History, audit: Audit) -> None:
    state = audit.state
    outcome = f"{state.rules.name}, {state.status}, score {state.score} after {counted(state.move_count, 'move')}"
    if audit.failure is None:
        vouched = "signed" if audit.signed else "signature unchecked" if history.record else "unsigned"
        say(console, (f"{name}: ", "bold"), ("valid", "bold green"), (f", {vouched}. {outcome}.", ""))
    else:
        say(console, (f"{name}: ", "bold"), ("invalid", "bold red"), (_place(audit.failure, history), ""))
        say(console, (f"  {audit.failure.code}: ", "red"), (audit.failure.detail, ""))
        say(console, (f"  Up to there: {outcome}.", ""))
    _print_warnings(console, history, audit.warnings)
    if audit.failure and audit.failure.seq and console.is_terminal:
        console.print("", *_board(state.position), "", sep="\n")


def print_unreadable(console: Console, name: str, error: UnreadableHistory) -> None:
    say(console, (f"{name}: ", "bold"), ("unreadable", "bold red"), (f". {error}", ""))


def _print_warnings(console: Console, history: History, warnings: list[Finding]) -> None:
    seen: Counter[str] = Counter()
    for warning in warnings:
        seen[warning.code] += 1
        if seen[warning.code] <= _WARNINGS_SHOWN_PER_CODE:
            remedy = " Check it with --keys." if warning.code == "signature_unchecked" else ""
            say(console, (f"  warning{_place(warning, history)}: ", "yellow"), (warning.detail + remedy, ""))
    if left_out := sum(max(0, count - _WARNINGS_SHOWN_PER_CODE) for count in seen.values()):
        say(console, (f"  {counted(left_out, 'more warning')} like these; --json lists them.", "yellow"))


def _place(finding: Finding, history: History) -> str:
    places = []
    if finding.seq:
        written = history.actions[finding.seq - 1].text
        places.append(f"action {finding.seq}" + (f" ({quoted(written)})" if written else ""))
    if finding.line:
        places.append(f"line {finding.line}")
    return f" at {', '.join(places)}" if places else ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def say(console: Console, *parts: tuple[str, str]) -> None:
    """Print styled pieces as one line. None is read as markup, and none can steer the terminal."""
    console.print(Text.assemble(*((printable(text, console.encoding), style) for text, style in parts)), soft_wrap=True)


def printable(text: str, encoding: str) -> str:
    escaped = "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)
    return escaped.encode(encoding, "backslashreplace").decode(encoding)


def _board(position: Position) -> tuple[Text, Table]:
    """The top of each other pile, above the columns."""
    others = [
        Text.assemble((f"  {name} ", "dim"), _top(pile)) for name, pile in position.items() if name not in TABLEAU
    ]
    columns = Table(*TABLEAU, box=None, header_style="dim", padding=(0, 0, 0, 2))
    for row in zip_longest(*(_column(position[name]) for name in TABLEAU)):
        columns.add_row(*row)
    return Text().join(others), columns


def _top(pile: Pile) -> Text:
    if pile.top:
        return _card(pile.top)
    return Text(f"{_FACE_DOWN} x{len(pile.down)}" if pile.down else "--", "dim")


def _column(pile: Pile) -> list[Text]:
    return [Text(_FACE_DOWN, "dim")] * len(pile.down) + [_card(card) for card in pile.up]


def _card(card: Card) -> Text:
    return Text(card, "red" if is_red(card) else "")

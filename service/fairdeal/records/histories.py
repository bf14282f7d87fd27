"""A history is a game as someone tells it. Every reader makes one, and the verifier takes nothing else."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, Self

from fairdeal.engine import EXPIRE, RESIGN, UNDO, VARIANTS, Deal, InvalidSetup, Refusal, Rules, read_deal, rules_for
from fairdeal.engine.errors import quoted
from fairdeal.pacing import paced
from fairdeal.records.chain import RECORD_FORMAT
from fairdeal.records.findings import Finding

MAX_ACTIONS = 10_000

_BARE_FIELDS = ("variant", "options", "deal", "moves")
_MAX_FIELD_LENGTH = 80


class UnreadableHistory(Exception):
    """There is no telling which game is meant. `field` is a dotted path, such as `deal.seed`, or None."""

    def __init__(self, message: str, field: str | None = None, line: int | None = None) -> None:
        super().__init__(message if line is None else f"Line {line}: {message}")
        # A path may end in a name that came from outside, so it is shortened and escaped like any input.
        self.field = None if field is None else repr(field[:_MAX_FIELD_LENGTH])[1:-1]


class TooManyActions(UnreadableHistory):
    def __init__(self) -> None:
        super().__init__(f"This history is too long: an audit takes at most {MAX_ACTIONS:,} actions.")


class Action(NamedTuple):
    text: str
    line: int | None = None
    refusal: Refusal | None = None
    """What its reader found wrong with it. That counts only if every action before it holds."""

    @classmethod
    def typed(cls, text: str, line: int | None = None) -> Self:
        """An action as a person wrote it. The engine reads loose moves, but its other actions only as logged."""
        word = text.strip().lower()
        return cls(word if word in (UNDO, RESIGN, EXPIRE) else text, line)


@dataclass(frozen=True, slots=True)
class History:
    rules: Rules
    deal: Deal
    actions: tuple[Action, ...]
    warnings: tuple[Finding, ...] = ()
    options_assumed: bool = False
    """Whether this is a transcript that names no options, and so may have been played under others."""
    record: Mapping[str, Any] | None = None
    """The Record that it came from, with nothing checked but its format, variant, options and deal."""


def history_from_json(document: object) -> History:
    """Read a Record or a bare `{variant, options?, deal, moves}`. Any JSON value is safe to pass.

    >>> history_from_json({"variant": "golf", "deal": {"pysol": 24}, "moves": ["draw"]}).deal
    {'pysol': '24'}
    """
    if not isinstance(document, dict):
        raise UnreadableHistory("A history in JSON is one object: a record, or {variant, options, deal, moves}.")
    if document.keys() & {"format", "header", "log"}:
        return _from_record(document)
    return _from_bare(document)


def read_setup(
    variant: object, options: object, deal: object, lines: Mapping[str, int] | None = None
) -> tuple[Rules, Deal]:
    """Check the rules and deal that a history names. `lines` says where a transcript gives each field."""
    lines = lines or {}
    if not isinstance(variant, str) or not variant.strip():
        raise UnreadableHistory(f"The history names no variant; choose {' or '.join(VARIANTS)}.", "variant")
    try:
        rules = rules_for(variant.strip().lower(), options)
        return rules, read_deal(rules, deal)
    except InvalidSetup as error:
        line = lines.get(error.field) or lines.get(error.field.partition(".")[0])
        raise UnreadableHistory(str(error), error.field, line) from None


def within_limit(actions: Iterable[Action]) -> tuple[Action, ...]:
    """Take the actions, without reading on once there are too many."""
    taken = tuple(islice(paced(actions), MAX_ACTIONS + 1))
    if len(taken) > MAX_ACTIONS:
        raise TooManyActions
    return taken


def _from_record(record: dict[str, Any]) -> History:
    if record.get("format") != RECORD_FORMAT:
        raise UnreadableHistory(f'This release reads records whose format is "{RECORD_FORMAT}".', "format")
    header, log = record.get("header"), record.get("log")
    if not isinstance(header, dict):
        raise UnreadableHistory("The record has no header to name its variant.", "header")
    rules, deal = read_setup(header.get("variant"), header.get("options"), record.get("deal"))
    # A log of the wrong shape is for the verifier to report, in its place among the other faults.
    entries = log if isinstance(log, list) else []
    written = (entry.get("action") if isinstance(entry, dict) else None for entry in entries)
    actions = (Action(text if isinstance(text, str) else "") for text in written)
    return History(rules, deal, within_limit(actions), record=record)


def _from_bare(history: dict[str, Any]) -> History:
    for name in history:
        if name not in _BARE_FIELDS:
            message = f"A history has no field {quoted(name)}. Give a game's record, or {', '.join(_BARE_FIELDS)}."
            raise UnreadableHistory(message, name)
    rules, deal = read_setup(history.get("variant"), history.get("options"), history.get("deal"))
    moves = history.get("moves")
    if not isinstance(moves, list):
        raise UnreadableHistory('Give moves as a list, such as ["draw", "2H-waste"].', "moves")
    return History(rules, deal, within_limit(map(_bare_action, moves)))


def _bare_action(move: object) -> Action:
    if isinstance(move, str):
        return Action.typed(move)
    return Action("", refusal=Refusal("unreadable_move", 'A move is a string, such as "8H-t3" or "draw".'))

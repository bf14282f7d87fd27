"""A History is a game's rules, deal and actions, not yet verified. Every file reader makes one for the verifier."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from fairdeal.common.pacing import paced
from fairdeal.engine import VARIANTS, Deal, InvalidSetup, Refusal, Rules, State, read_deal, rules_for
from fairdeal.records.chain import RECORD_FORMAT, RESHUFFLED_RECORD_FORMAT, record_format
from fairdeal.records.findings import Finding

MAX_ACTIONS = 10_000
# Room for the longest history, indented and saved as UTF-16.
MAX_FILE_BYTES = 16 * 2**20

_MAX_FIELD_LENGTH = 80


class UnreadableHistory(Exception):
    """The input cannot be read as a game. `field` is the dotted path of the bad field, such as `deal.seed`, or None."""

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
    """A fault that the file's reader found in this action. It is reported only if all earlier actions are valid."""


@dataclass(frozen=True)
class History:
    rules: Rules
    deal: Deal
    actions: tuple[Action, ...]
    warnings: tuple[Finding, ...] = ()
    record: Mapping[str, Any] | None = None
    """The Record that the history came from, with nothing checked but its format, variant, options and deal."""

    def excuse(self, state: State, action: Action) -> Finding | None:
        """Return a warning if the verifier should skip this action of an unsigned history, or else None."""
        return None

    def advice(self, state: State, action: Action) -> str:
        """Return a hint to append to the error message for a refused action, or ""."""
        return ""


def read_setup(
    variant: object, options: object, deal: object, lines: Mapping[str, int] | None = None
) -> tuple[Rules, Deal]:
    """Return the rules and deal that a history names, or raise UnreadableHistory.

    `lines` maps fields to line numbers.
    """
    lines = lines or {}
    if not isinstance(variant, str) or not variant.strip():
        raise UnreadableHistory(f"The history names no variant; choose {' or '.join(VARIANTS)}.", "variant")
    try:
        rules = rules_for(variant.strip().lower(), options)
        return rules, read_deal(rules, deal)
    except InvalidSetup as error:
        line = lines.get(error.field) or lines.get(error.field.partition(".")[0])
        raise UnreadableHistory(str(error), error.field, line) from None


def require_within_size(length: int, line: int | None = None) -> None:
    if length > MAX_FILE_BYTES:
        raise UnreadableHistory(f"At over {MAX_FILE_BYTES // 2**20} MiB, this is larger than any history.", line=line)


def within_limit(actions: Iterable[Action]) -> tuple[Action, ...]:
    """Collect the actions into a tuple. Raises TooManyActions, without reading further, once there are too many."""
    taken = tuple(islice(paced(actions), MAX_ACTIONS + 1))
    if len(taken) > MAX_ACTIONS:
        raise TooManyActions
    return taken


def history_from_json(record: object) -> History:
    """Read a Record into a History. Any JSON value may be passed; one that is no Record raises UnreadableHistory."""
    if not isinstance(record, dict) or record.get("format") not in (RECORD_FORMAT, RESHUFFLED_RECORD_FORMAT):
        known = f'"{RECORD_FORMAT}" or "{RESHUFFLED_RECORD_FORMAT}"'
        raise UnreadableHistory(f"This release reads records whose format is {known}.", "format")
    header, log = record.get("header"), record.get("log")
    if not isinstance(header, dict):
        raise UnreadableHistory("The record has no header to name its variant.", "header")
    rules, deal = read_setup(header.get("variant"), header.get("options"), record.get("deal"))
    if record["format"] != record_format(deal):
        raise UnreadableHistory(f'A record of this kind of deal has the format "{record_format(deal)}".', "format")
    # Tolerate a malformed log here, so that the verifier reports it in order with any other faults.
    entries = log if isinstance(log, list) else []
    written = (entry.get("action") if isinstance(entry, dict) else None for entry in entries)
    actions = (Action(text if isinstance(text, str) else "") for text in written)
    return History(rules, deal, within_limit(actions), record=record)

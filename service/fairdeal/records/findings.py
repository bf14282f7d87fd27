"""The results of verifying a file: an overall Verdict, and a Finding for each failure or warning."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

FAILURE_CODES = (
    "unreadable_move",
    "ambiguous_move",
    "illegal_move",
    "game_over",
    "nothing_to_undo",
    "ranked_game",
    "commitment_mismatch",
    "broken_chain",
    "bad_time",
    "result_mismatch",
    "missing_receipt",
    "bad_signature",
    "unknown_key",
    "revoked_key",
    "missing_game",
    "standings_mismatch",
    "deal_mismatch",
)
WARNING_CODES = (
    "ace_already_played",
    "signature_unchecked",
    "unknown_tag",
    "missing_rows",
    "unfinished_solution",
    "unread_move",
    "gap",
)


MISMATCH = "standings_mismatch"


class Finding(NamedTuple):
    """A failure or a warning. `seq` is set if it concerns one action, and `line` if the file has numbered lines."""

    seq: int | None
    line: int | None
    code: str
    detail: str


def flaw(code: str, detail: str) -> Finding:
    """Return a Finding with no action or line number."""
    return Finding(None, None, code, detail)


UNCHECKED = flaw(
    "signature_unchecked", "No keys were given, so the signature went unchecked: anyone could have made it."
)


@dataclass(kw_only=True)
class Verdict:
    checked: int = 0
    """How many actions passed verification or, in a file of many games, how many records did."""
    signed: bool = False
    failure: Finding | None = None
    warnings: list[Finding] = field(default_factory=list)

    @property
    def valid(self) -> bool:
        return self.failure is None

    def fail(self, line: int | None, code: str, detail: str) -> None:
        self.failure = Finding(None, line, code, detail)

    def note_signatures(self, *, checked: bool) -> None:
        """Conclude a signed file that has passed every check."""
        self.signed = checked
        if not checked:
            self.warnings.append(UNCHECKED)

    def as_json(self) -> dict[str, Any]:
        """Return `valid` and the fields as JSON values, leaving out fields declared with `repr=False`."""
        return {"valid": self.valid, **{one.name: _plain(getattr(self, one.name)) for one in fields(self) if one.repr}}


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value._asdict() if isinstance(value, Finding) else value

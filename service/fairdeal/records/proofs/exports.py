"""Verifies each record in a player's export. Nothing signs the export as a whole, so only its count shows a gap."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from fairdeal.engine import Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.histories import UnreadableHistory, history_from_json
from fairdeal.records.proofs.bundles import Line
from fairdeal.records.receipts import PublicKeys, open_receipt
from fairdeal.records.verifier import UNCHECKED, verify

T = TypeVar("T")


@dataclass
class ExportAudit(Verdict):
    player_id: str
    failures: list[Finding] = field(default_factory=list)
    """All of them, since one game's fault says nothing of the next. `failure` is the first."""
    sealed: list[str] = field(default_factory=list)
    """The ids of the games whose deals were still secret, and which so have no record."""

    def fail(self, line: int | None, code: str, detail: str) -> None:
        self.failures.append(Finding(None, line, code, detail))
        self.failure = self.failures[0]

    def as_json(self) -> dict[str, Any]:
        failures = [failure._asdict() for failure in self.failures]
        return {**super().as_json(), "player_id": self.player_id, "failures": failures, "sealed": self.sealed}


def verify_export(
    lines: Iterable[Line], keys: PublicKeys | None, kept_receipt: str | None = None, *, nonce: str | None = None
) -> ExportAudit:
    """Raises UnreadableHistory if the first line names no player. `kept_receipt` must be well formed."""
    rest = iter(lines)
    line = next(rest, Line(1, None))
    try:
        check = _Check(_field(_field(_document(line), "player", dict), "id", str), keys, kept_receipt, nonce)
    except Refusal as refusal:
        raise UnreadableHistory(str(refusal), "player", line.number) from None
    try:
        for line in rest:
            check.take(line)
    except Refusal as refusal:
        check.audit.fail(line.number, refusal.code, str(refusal))
    else:
        check.conclude()
    return check.audit


class _Check:
    """A game's fault is noted, and the check goes on. A fault of the file itself raises a Refusal, and ends it."""

    def __init__(self, player_id: str, keys: PublicKeys | None, kept_receipt: str | None, nonce: str | None) -> None:
        self.audit = ExportAudit(player_id)
        self._keys, self._kept_receipt, self._nonce = keys, kept_receipt, nonce
        self._kept_game_id = kept_receipt and str(open_receipt(kept_receipt, keys=None).get("game_id"))
        self._game_ids: set[str] = set()
        self._has_ended = False

    def take(self, line: Line) -> None:
        if self._has_ended:
            raise Refusal("broken_chain", "More follows the export's end. Give each export its own file.")
        match _document(line):
            case {"record": record}:
                game_id = self._count(_field(record, "header", dict), "game_id")
                if failure := self._check_record(record, game_id):
                    place = f", action {failure.seq}" if failure.seq else ""
                    self.audit.fail(line.number, failure.code, f"Game {quoted(game_id)}{place}: {failure.detail}")
                else:
                    self.audit.checked += 1
            case {"game": game}:
                self.audit.sealed.append(self._count(game, "id"))
            case {"damaged": damaged}:
                detail = f"The server left out game {quoted(self._count(damaged, 'game_id'))} as damaged."
                self.audit.fail(line.number, "missing_game", detail)
            case {"end": end}:
                self._has_ended = True
                if (games := _field(end, "games", int)) != len(self._game_ids):
                    counts = f"counts {quoted(games)} games, but the export holds {len(self._game_ids):,}"
                    raise Refusal("missing_game", f"The last line {counts}.")

    def conclude(self) -> None:
        audit, kept = self.audit, self._kept_game_id
        if not self._has_ended:
            audit.fail(None, "missing_game", "The export is cut short: it has no `end` line. Download it again.")
        elif kept in audit.sealed:
            detail = f"The kept receipt's game, {quoted(kept)}, was still sealed, so it has no record to compare."
            audit.fail(None, "missing_game", detail)
        elif kept and kept not in self._game_ids:
            audit.fail(None, "missing_game", f"The kept receipt's game, {quoted(kept)}, is not here.")
        if audit.valid and audit.checked:
            audit.signed = self._keys is not None
            audit.warnings = [] if audit.signed else [UNCHECKED]

    def _count(self, holder: object, name: str) -> str:
        if (game_id := _field(holder, name, str)) in self._game_ids:
            raise Refusal("broken_chain", f"Game {quoted(game_id)} is repeated.")
        self._game_ids.add(game_id)
        return game_id

    def _check_record(self, record: dict[str, Any], game_id: str) -> Finding | None:
        try:
            history = history_from_json(record)
        except UnreadableHistory as error:
            return Finding(None, None, "broken_chain", f"Its record cannot be read. {error}")
        if record["header"].get("player_id") != self.audit.player_id:
            return Finding(None, None, "broken_chain", "It is another player's.")
        if game_id == self._kept_game_id:
            return verify(history, self._keys, self._kept_receipt, nonce=self._nonce).failure
        return verify(history, self._keys).failure


def _document(line: Line) -> object:
    if line.refusal:
        raise line.refusal
    return line.document


def _field(holder: object, name: str, kind: type[T]) -> T:
    value = holder.get(name) if isinstance(holder, dict) else None
    if not isinstance(value, kind):
        raise Refusal("broken_chain", f"This line lacks its {name}, or has one of the wrong type.")
    return value

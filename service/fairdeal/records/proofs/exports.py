"""Verifies each record in a player's export.

The file is unsigned, so only its final count can reveal a missing game.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from fairdeal.engine import Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.proofs.checking import Check, Line, SoundRecord, Trusted

T = TypeVar("T")


@dataclass
class ExportAudit(Verdict):
    player_id: str | None = None
    failures: list[Finding] = field(default_factory=list)
    """Every failure, since checking continues after a bad game. `failure` is the first of them."""
    sealed: list[str] = field(default_factory=list)
    """The ids of the games that have no record in the export, because their deals were still secret."""

    def fail(self, line: int | None, code: str, detail: str) -> None:
        self.failures.append(Finding(None, line, code, detail))
        self.failure = self.failures[0]


class ExportCheck(Check):
    """Checks an export.

    A bad game is recorded and checking continues; a fault in the file's structure stops the check.
    """

    noun, formats = "export", (None,)
    audit: ExportAudit

    def __init__(self, trusted: Trusted) -> None:
        super().__init__(trusted)
        self.audit = ExportAudit()
        self._games, self._game_ids = 0, set[str]()

    def open(self, first: Mapping[str, Any]) -> None:
        self.audit.player_id = _field(first.get("player"), "id", str)

    def take(self, line: Line) -> None:
        match line.document, line.record:
            case _, Refusal() as refusal:
                self._games += 1
                self.audit.fail(line.number, refusal.code, str(refusal))
            case _, SoundRecord(header) if header["player_id"] != self.audit.player_id:
                detail = f"Game {quoted(self._count(header, 'game_id'))} is another player's."
                self.audit.fail(line.number, "broken_chain", detail)
            case _, SoundRecord(header):
                self._count(header, "game_id")
                self.audit.checked += 1
            case {"game": game}, _:
                self.audit.sealed.append(self._count(game, "id"))
            case {"damaged": damaged}, _:
                detail = f"The server left out game {quoted(self._count(damaged, 'game_id'))} as damaged."
                self.audit.fail(line.number, "missing_game", detail)
            case {"end": end}, _:
                self.has_ended = True
                if (games := _field(end, "games", int)) != self._games:
                    counts = f"counts {quoted(games)} games, but the export holds {self._games:,}"
                    raise Refusal("missing_game", f"The last line {counts}.")

    def _count(self, holder: object, name: str) -> str:
        if (game_id := _field(holder, name, str)) in self._game_ids:
            raise Refusal("broken_chain", f"Game {quoted(game_id)} is repeated.")
        self._games += 1
        self._game_ids.add(game_id)
        return game_id


def _field(holder: object, name: str, kind: type[T]) -> T:
    value = holder.get(name) if isinstance(holder, dict) else None
    if not isinstance(value, kind):
        raise Refusal("broken_chain", f"This line lacks its {name}, or has one of the wrong type.")
    return value

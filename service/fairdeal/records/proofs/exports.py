"""Verifies each record in a player's export.

The file is unsigned, so only its final count can reveal a missing game.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from fairdeal.engine import Refusal, quoted
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.proofs.checking import Check, Line, SoundRecord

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
    audit_type = ExportAudit
    audit: ExportAudit

    def read(self, first: Mapping[str, Any], lines: Iterator[Line]) -> None:
        audit, game_ids = self.audit, set[str]()
        audit.player_id = _field(first.get("player"), "id", str)
        for line in lines:
            match line.document, line.record:
                case _, Refusal() as refusal:
                    audit.fail(line.number, refusal.code, str(refusal))
                case _, SoundRecord(header):
                    game_id = _new_id(header, "game_id", game_ids)
                    if header["player_id"] == audit.player_id:
                        audit.checked += 1
                    else:
                        audit.fail(line.number, "broken_chain", f"Game {quoted(game_id)} is another player's.")
                case {"game": game}, _:
                    audit.sealed.append(_new_id(game, "id", game_ids))
                case {"damaged": damaged}, _:
                    detail = f"The server left out game {quoted(_new_id(damaged, 'game_id', game_ids))} as damaged."
                    audit.fail(line.number, "missing_game", detail)
                case {"end": end}, _:
                    break
        held = audit.checked + len(audit.sealed) + len(audit.failures)
        if (games := _field(end, "games", int)) != held:
            raise Refusal("missing_game", f"The last line counts {quoted(games)} games, but the export holds {held:,}.")


def _new_id(holder: object, name: str, seen: set[str]) -> str:
    if (game_id := _field(holder, name, str)) in seen:
        raise Refusal("broken_chain", f"Game {quoted(game_id)} is repeated.")
    seen.add(game_id)
    return game_id


def _field(holder: object, name: str, kind: type[T]) -> T:
    value = holder.get(name) if isinstance(holder, dict) else None
    if not isinstance(value, kind):
        raise Refusal("broken_chain", f"This line lacks its {name}, or has one of the wrong type.")
    return value

"""The one verifier: it replays a history under the rules, and names the first thing that fails."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from fairdeal.engine import Refusal, State, rules_for
from fairdeal.engine.cards import ACE, CARD_PATTERN, RANK, read_card
from fairdeal.engine.notation import LINK_PATTERN
from fairdeal.engine.position import FOUNDATION_OF
from fairdeal.pacing import paced
from fairdeal.records.evidence import Evidence, result_of
from fairdeal.records.findings import Finding
from fairdeal.records.histories import Action, History
from fairdeal.records.receipts import PublicKeys

_TO_FOUNDATION = re.compile(
    f"(?P<card>{CARD_PATTERN})(?: ?(?:{LINK_PATTERN})? ?(?:foundations?|f|(?P<pile>f[cdhs])))?",
    re.IGNORECASE | re.ASCII,
)
_UNCHECKED = Finding(
    None, None, "signature_unchecked", "No keys were given, so the signature went unchecked: anyone could have made it."
)


@dataclass(slots=True)
class Audit:
    state: State
    """The game after the part that holds."""
    checked: int = 0
    """How many actions hold."""
    signed: bool = False
    failure: Finding | None = None
    warnings: list[Finding] = field(default_factory=list)
    played: list[str] = field(default_factory=list)
    """The actions that hold, as a log writes them."""

    @property
    def valid(self) -> bool:
        return self.failure is None

    def as_json(self) -> dict[str, Any]:
        return {
            "valid": self.valid,
            "signed": self.signed,
            "checked": self.checked,
            "warnings": [warning._asdict() for warning in self.warnings],
            "result": result_of(self.state),
            "failure": self.failure._asdict() if self.failure else None,
        }


def verify(history: History, keys: PublicKeys | None, kept_receipt: str | None = None) -> Audit:
    """Audit a history. A Record must be signed by one of `keys` unless that is None, and extend `kept_receipt`.

    >>> from fairdeal.transcripts.reading import read_history
    >>> verify(read_history(b"Variant: golf\\nSeed: hello\\ndraw, 2H, 2H"), keys=None).failure
    Finding(seq=3, line=3, code='illegal_move', detail='2H is already on the waste, and stays there.')
    """
    audit = Audit(State.deal(history.rules, history.deal), warnings=list(history.warnings))
    try:
        evidence = None if history.record is None else Evidence(history.record, audit.state, history.deal)
        _replay(history, evidence, audit)
        if audit.valid:
            _conclude(evidence, keys, kept_receipt, audit)
    except Refusal as refusal:
        audit.failure = Finding(None, None, refusal.code, str(refusal))
    return audit


def _replay(history: History, evidence: Evidence | None, audit: Audit) -> None:
    for seq, action in enumerate(paced(history.actions), start=1):
        before = audit.state
        try:
            if evidence:
                audit.state = evidence.advance(audit.state)
            else:
                _take_unsigned(seq, action, audit)
        except Refusal as error:
            advice = _option_wanted(audit.state, action) if history.options_assumed and not action.refusal else ""
            audit.failure = Finding(seq, action.line, error.code, f"{error}{advice}")
            return
        audit.checked = seq
        if audit.state is not before:
            audit.played.append(str(audit.state.action))


def _conclude(evidence: Evidence | None, keys: PublicKeys | None, kept_receipt: str | None, audit: Audit) -> None:
    if evidence is None:
        if kept_receipt is not None:
            raise Refusal("broken_chain", "Only a record in JSON has a chain to hold against the kept receipt.")
        return
    evidence.check_ending(audit.state, keys)
    if kept_receipt is not None:
        evidence.check_extends(kept_receipt, keys)
    if keys is None:
        audit.warnings.append(_UNCHECKED)
    else:
        audit.signed = True


def _take_unsigned(seq: int, action: Action, audit: Audit) -> None:
    if action.refusal:
        raise action.refusal
    if ace := _ace_already_played(audit.state, action.text):
        detail = f"{ace} had already gone to its foundation by itself, so this move was skipped."
        audit.warnings.append(Finding(seq, action.line, "ace_already_played", detail))
    else:
        audit.state = audit.state.act(action.text)


def _ace_already_played(state: State, text: str) -> str | None:
    """The ace that a move sends to its foundation, if the engine has put it there. Other programs write these."""
    if not state.rules.options.get("auto_aces") or not _is_open(state):
        return None
    move = _TO_FOUNDATION.fullmatch(" ".join(text.split()))
    if move is None or (card := read_card(move["card"])) is None or RANK[card] != ACE:
        return None
    foundation = FOUNDATION_OF[card[1]]
    return card if state.position.locate(card) == foundation == (move["pile"] or foundation).lower() else None


def _option_wanted(state: State, action: Action) -> str:
    """A sentence that names the option under which a refused move would be legal, or nothing."""
    for option in state.rules.known_options if _is_open(state) else ():
        other_rules = rules_for(state.rules.variant, {option.name: not option.default})
        with suppress(Refusal):
            replace(state, rules=other_rules, status="playing").move(action.text)
            setting = f"{option.name}={str(not option.default).lower()}"
            return f" The move is legal with {setting}: if the game was played that way, name it under Options."
    return ""


def _is_open(state: State) -> bool:
    """Whether the player may have gone on. A loss is the engine's own finding, which another program may not share."""
    return state.status in ("playing", "lost")

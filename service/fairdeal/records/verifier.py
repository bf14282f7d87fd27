"""The one verifier: it replays a history under the rules, and names the first thing that fails."""

from dataclasses import dataclass, field
from typing import Any

from fairdeal.common.pacing import paced
from fairdeal.engine import Refusal, State
from fairdeal.records.attempts import check_nonce
from fairdeal.records.evidence import Evidence, result_of
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.histories import Action, History
from fairdeal.records.receipts import PublicKeys

UNCHECKED = Finding(
    None, None, "signature_unchecked", "No keys were given, so the signature went unchecked: anyone could have made it."
)


@dataclass
class Audit(Verdict):
    state: State = field(repr=False)
    """The game after its last valid action."""
    played: list[str] = field(default_factory=list, repr=False)
    """The valid actions, as a log writes them."""

    def as_json(self) -> dict[str, Any]:
        return {**super().as_json(), "result": result_of(self.state)}


def verify(
    history: History, keys: PublicKeys | None, kept_receipt: str | None = None, *, nonce: str | None = None
) -> Audit:
    """Audit a history. A Record must be signed by one of `keys` unless that is None, and extend `kept_receipt`.

    With a `nonce`, the game must have had a shuffle of its own that used it.
    """
    audit = Audit(State.deal(history.rules, history.deal), warnings=list(history.warnings))
    try:
        evidence = None if history.record is None else Evidence(history.record, audit.state, history.deal)
        _replay(history, evidence, audit)
        if audit.valid:
            if nonce is not None:
                check_nonce(history.deal, nonce)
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
                _take_unsigned(history, seq, action, audit)
        except Refusal as error:
            audit.failure = Finding(seq, action.line, error.code, f"{error}{history.advice(audit.state, action)}")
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
        audit.warnings.append(UNCHECKED)
    else:
        audit.signed = True


def _take_unsigned(history: History, seq: int, action: Action, audit: Audit) -> None:
    if action.refusal:
        raise action.refusal
    if warning := history.excuse(audit.state, action):
        audit.warnings.append(warning._replace(seq=seq))
    else:
        audit.state = audit.state.act(action.text)

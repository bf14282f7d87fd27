"""Verifies one game: replays its history under the rules, and reports the first failure."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fairdeal.common.pacing import paced
from fairdeal.engine import EXPIRE, UNDO, Deal, Refusal, State, quoted
from fairdeal.records.attempts import check_nonce
from fairdeal.records.chain import Entry, Header, Record, Result, digest, next_head
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.histories import History
from fairdeal.records.receipts import Claims, PublicKeys, unless_revoked
from fairdeal.records.shapes import field_types, read_time, require_shape, signed_claims

_MODES = ("casual", "ranked")
_USUAL_ENTRY = ("seq", "at", "action", "hash", int, str, str, str)


def result_of(state: State) -> Result:
    return {"status": state.status, "score": state.score, "move_count": state.move_count}


class Evidence:
    """Checks a Record's hash chain, times and receipt while its game is replayed.

    The constructor checks the header and deal. Every check raises a Refusal on failure.
    """

    def __init__(self, record: Mapping[str, Any], dealt: State, deal: Deal) -> None:
        self._record = record
        self._header: Header = record["header"]
        _check_opening(record, dealt, deal)
        self._clock = read_time(self._header["created_at"], "The header's created_at")
        deadline = self._header["deadline"]
        self._deadline = None if deadline is None else read_time(deadline, "The header's deadline")
        try:
            self._heads = [digest(self._header)]
        except TypeError:
            raise Refusal("broken_chain", "The header holds text or a number that has no canonical JSON.") from None

    def advance(self, state: State) -> State:
        """Check the next log entry, and return the state after its action."""
        seq = len(self._heads)
        entry: Entry = self._record["log"][seq - 1]
        self._check_link(seq, entry)
        self._check_time(entry)
        action = entry["action"]
        if action == UNDO and self._header["mode"] == "ranked":
            raise Refusal("ranked_game", "A ranked game allows no undo.")
        after = state.act(action)
        if after.action != action:
            raise Refusal("unreadable_move", f"A record writes {quoted(action)} as {after.action}.")
        self._heads.append(entry["hash"])
        return after

    def check_ending(self, state: State, keys: PublicKeys | None) -> None:
        """Check the receipt and the result against the whole log."""
        receipt = self._record.get("receipt")
        if receipt is None or receipt == "":
            raise Refusal("missing_receipt", "The record has no receipt, so nothing shows that the server made it.")
        claims = signed_claims(receipt, keys, Claims, "receipt")
        self._check_place(claims, "receipt")
        if claims["version"] != (length := len(self._heads) - 1):
            raise Refusal("broken_chain", f"The receipt covers {claims['version']} of the log's {length} entries.")
        result = result_of(state)
        require_shape(self._record.get("result"), Result, "The result", "result_mismatch")
        for source, claimed in (("receipt", dict(claims)), ("record", self._record["result"])):
            for name, value in result.items():
                if claimed.get(name, value) != value:
                    detail = f"The {source} gives the {name} as {quoted(claimed[name])}, but the moves lead to {value}."
                    raise Refusal("result_mismatch", detail)

    def check_extends(self, kept_receipt: str, keys: PublicKeys | None) -> None:
        """Check that the log holds the same history as a receipt that the player kept, up to that receipt's version."""
        try:
            claims = signed_claims(kept_receipt, unless_revoked(keys, kept_receipt), Claims, "receipt")
        except Refusal as refusal:
            raise Refusal(refusal.code, f"The kept receipt cannot be used. {refusal}") from None
        self._check_place(claims, "kept receipt")

    def _check_link(self, seq: int, entry: Entry) -> None:
        # Most of a bundle is entries, and nearly all pass this quick test of their shape.
        if type(entry) is not dict or (*entry, *map(type, entry.values())) != _USUAL_ENTRY:
            require_shape(entry, Entry, "This entry", "broken_chain")
        if entry["seq"] != seq:
            raise Refusal("broken_chain", f"Entry {seq} has another seq: entries were dropped, added or reordered.")
        # The server logs only ASCII, and half a surrogate pair could not be hashed.
        hashable = entry["at"].isascii() and entry["action"].isascii()
        if not hashable or entry["hash"] != next_head(self._heads[-1], seq, entry["at"], entry["action"]):
            before = "the header" if seq == 1 else f"entry {seq - 1}"
            changed = f"that action, its time, its hash or {before} has been changed"
            raise Refusal("broken_chain", f"The entry {quoted(entry['action'])} does not match its hash: {changed}.")

    def _check_time(self, entry: Entry) -> None:
        at, deadline = read_time(entry["at"], "This entry's at"), self._deadline
        if at < self._clock:
            raise Refusal("bad_time", f"Time runs backwards, from {self._clock} to {entry['at']}.")
        if entry["action"] == EXPIRE:
            if at != deadline:
                when = "has none" if deadline is None else f"has it at {deadline}"
                raise Refusal("bad_time", f"A game expires exactly at its deadline, and this one {when}.")
        elif deadline is not None and at >= deadline:
            raise Refusal("bad_time", f"{entry['at']} is not before the deadline, {deadline}.")
        self._clock = at

    def _check_place(self, claims: Claims, name: str) -> None:
        version, length = claims["version"], len(self._heads) - 1
        if claims["game_id"] != self._header["game_id"]:
            raise Refusal("broken_chain", f"The {name} is for another game, {quoted(claims['game_id'])}.")
        if not 0 <= version <= length:
            raise Refusal("broken_chain", f"The {name} is for version {quoted(version)}, but the log ends at {length}.")
        if claims["head"] != self._heads[version]:
            detail = f"The {name} is for another history: the header or an entry up to version {version} differs."
            raise Refusal("broken_chain", detail)


def _check_opening(record: Mapping[str, Any], dealt: State, deal: Deal) -> None:
    header = record["header"]
    for name in record:
        if name not in field_types(Record):
            raise Refusal("broken_chain", f"The record has a field {quoted(name)}, which no signature covers.")
    if not isinstance(record.get("log"), list):
        raise Refusal("broken_chain", "The record has no list as its log.")
    require_shape(header, Header, "The header", "broken_chain")
    if (header["variant"], header["options"]) != (dealt.rules.variant, dealt.rules.options):
        raise Refusal("broken_chain", "The header does not give its variant and every option as the server does.")
    if header["mode"] not in _MODES:
        raise Refusal("broken_chain", f"The header's mode is neither {' nor '.join(_MODES)}.")
    if record["deal"] != deal or digest(deal) != header["commitment"]:
        raise Refusal("commitment_mismatch", "The deal is not the one that the header commits to.")


@dataclass
class Audit(Verdict):
    history: History = field(repr=False, compare=False)
    state: State = field(repr=False)
    """The game after its last valid action."""
    played: list[str] = field(default_factory=list, repr=False)
    """The valid actions, as a log writes them."""

    def as_json(self) -> dict[str, Any]:
        return {**super().as_json(), "result": result_of(self.state)}


def verify(
    history: History, keys: PublicKeys | None, kept_receipt: str | None = None, *, nonce: str | None = None
) -> Audit:
    """Verify a history, and return the Audit.

    A Record must be signed by one of `keys`, unless `keys` is None. Its log must continue from `kept_receipt`, a
    receipt that the player saved during play.

    With a `nonce`, the game must have had a shuffle of its own that used it.
    """
    audit = Audit(history, State.deal(history.rules, history.deal), warnings=list(history.warnings))
    try:
        evidence = None if history.record is None else Evidence(history.record, audit.state, history.deal)
        _replay(history, evidence, audit)
        if audit.failure:
            return audit
        if nonce is not None:
            check_nonce(history.deal, nonce)
        if evidence:
            evidence.check_ending(audit.state, keys)
            if kept_receipt is not None:
                evidence.check_extends(kept_receipt, keys)
            audit.note_signatures(checked=keys is not None)
        elif kept_receipt is not None:
            raise Refusal("broken_chain", "Only a record in JSON has a chain to hold against the kept receipt.")
    except Refusal as refusal:
        audit.fail(None, refusal.code, str(refusal))
    return audit


def _replay(history: History, evidence: Evidence | None, audit: Audit) -> None:
    for seq, action in enumerate(paced(history.actions), start=1):
        before = audit.state
        try:
            if evidence:
                audit.state = evidence.advance(before)
            elif action.refusal:
                raise action.refusal
            elif warning := history.excuse(before, action):
                audit.warnings.append(warning._replace(seq=seq))
            else:
                audit.state = before.act(action.text)
        except Refusal as error:
            audit.failure = Finding(seq, action.line, error.code, f"{error}{history.advice(audit.state, action)}")
            return
        audit.checked = seq
        if audit.state is not before:
            audit.played.append(str(audit.state.action))

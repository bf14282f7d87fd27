"""What the verifiers of JSON Lines files share. They read a bundle, a proof or an export line by line."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from fairdeal.engine import Deal, Refusal, quoted
from fairdeal.records.chain import Header, Result, digest
from fairdeal.records.findings import Verdict
from fairdeal.records.histories import UnreadableHistory, history_from_json
from fairdeal.records.receipts import Claims, PublicKeys, open_receipt, unless_revoked
from fairdeal.records.shapes import signed_claims
from fairdeal.records.verifier import verify


class Trusted(NamedTuple):
    """Values that the user got from a source they trust, against which the file is checked."""

    keys: PublicKeys | None
    receipt: str | None = None
    """A receipt that a player saved during play. The file must hold that game, and its log must extend the receipt."""
    nonce: str | None = None
    root: str | None = None
    """The leading hex digits that the standings' Merkle root must have."""

    @property
    def kept_game_id(self) -> object:
        return self.receipt and open_receipt(self.receipt, keys=None).get("game_id")


class SoundRecord(NamedTuple):
    """What the later checks need of a record that has been verified."""

    header: Header
    deal: Deal
    result: Result
    head: str


class Line(NamedTuple):
    number: int
    document: dict[str, Any]
    refusal: Refusal | None = None
    """Why the line could not be read as a JSON object."""
    record: SoundRecord | Refusal | None = None
    """The outcome of verifying the line's `record`, if it has one."""


class FaultAt(Refusal):
    """A Refusal that blames another line than the one being read. If `line` is None, it blames the whole file."""

    def __init__(self, line: int | None, code: str, message: str) -> None:
        super().__init__(code, message)
        self.line = line


def with_record_verified(line: Line, trusted: Trusted) -> Line:
    """Return the line with its game record verified, and the outcome in `record`.

    This is the slow part of every check. It needs no other line, so it can run in another process.
    """
    record = line.document.get("record")
    if not isinstance(record, dict):
        return line
    return line._replace(document={**line.document, "record": {}}, record=_verify_record(record, trusted))


def _verify_record(record: Mapping[str, Any], trusted: Trusted) -> SoundRecord | Refusal:
    try:
        history = history_from_json(record)
    except UnreadableHistory as error:
        return Refusal("broken_chain", f"This game's record cannot be read. {error}")
    header = record["header"]
    kept = trusted if header.get("game_id") == trusted.kept_game_id else Trusted(trusted.keys)
    if failure := verify(history, kept.keys, kept.receipt, nonce=kept.nonce).failure:
        action = f", action {failure.seq}" if failure.seq else ""
        return Refusal(failure.code, f"Game {quoted(header.get('game_id'))}{action}: {failure.detail}")
    head = record["log"][-1]["hash"] if record["log"] else digest(header)
    return SoundRecord(header, record["deal"], record["result"], head)


class Check(ABC):
    noun: ClassVar[str]
    """The name for this kind of file in error messages, such as "bundle"."""
    formats: ClassVar[tuple[str | None, ...]]
    audit_type: ClassVar[type[Verdict]]
    expected_records: int | None = None

    def __init__(self, trusted: Trusted) -> None:
        self.trusted, self.audit = trusted, self.audit_type()
        self._line_number, self._awaited_game_id = 1, trusted.kept_game_id

    @abstractmethod
    def read(self, first: Mapping[str, Any], lines: Iterator[Line]) -> None:
        """Check the first line, and take from `lines` up to the one that should end the file. Raises a Refusal.

        `lines` never runs out: it raises a Refusal if the file is cut short.
        """

    def run(self, lines: Iterable[Line]) -> Verdict:
        """Check all the lines, and return a Verdict that names the first failure.

        Raises UnreadableHistory if the first line does not have one of this check's `formats`.
        """
        rest, audit = iter(lines), self.audit
        first = next(rest, Line(1, {}))
        if first.refusal or first.document.get("format") not in self.formats:
            known = " or ".join(f'"{one}"' for one in self.formats)
            cause = first.refusal or f"This release reads a {self.noun} whose format is {known}."
            raise UnreadableHistory(str(cause), "format", first.number)
        self._line_number = first.number
        try:
            self.read(first.document, self._follow(rest))
            if more := next(rest, None):
                detail = f"More follows the end of the {self.noun}. Give each its own file."
                raise FaultAt(more.number, "broken_chain", detail)
        except Refusal as refusal:
            audit.fail(refusal.line if isinstance(refusal, FaultAt) else self._line_number, refusal.code, str(refusal))
        if audit.valid and self._awaited_game_id:
            absent = f"The kept receipt's game, {quoted(self._awaited_game_id)}, is not here."
            blame = "If it belongs in this file, and was not still sealed, the server has left it out."
            audit.fail(None, "missing_game", f"{absent} {blame}")
        if audit.valid:
            audit.note_signatures(checked=self.trusted.keys is not None)
        return audit

    def _follow(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Yield the lines after the first, noting each one's number and whether it holds the kept receipt's game."""
        if kept := self.trusted.receipt:
            signed_claims(kept, unless_revoked(self.trusted.keys, kept), Claims, "kept receipt")
        for line in lines:
            self._line_number = line.number
            if line.refusal:
                raise line.refusal
            if isinstance(line.record, SoundRecord) and line.record.header["game_id"] == self._awaited_game_id:
                self._awaited_game_id = None
            yield line
        raise FaultAt(None, "missing_game", f"The {self.noun} is cut short. Download it again.")

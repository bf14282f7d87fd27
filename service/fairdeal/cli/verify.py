"""`fairdeal verify`: audit saved games and leaderboards, with no server and no database."""

import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain

import click
from rich.console import Console

from fairdeal.cli.bundle_verdicts import print_bundle_audit, print_export_audit, print_table_audit, progress_bar
from fairdeal.cli.game_files import joined, read_chunks
from fairdeal.cli.key_source import load_keys
from fairdeal.cli.verdicts import Exit, print_audit, print_unreadable, say
from fairdeal.records.findings import Verdict
from fairdeal.records.histories import UnreadableHistory
from fairdeal.records.proofs.bundles import BundleAudit, verify_bundle
from fairdeal.records.proofs.exports import verify_export
from fairdeal.records.proofs.succession import find_gaps
from fairdeal.records.proofs.tables import verify_table
from fairdeal.records.receipts import PublicKeys, ReceiptError, open_receipt
from fairdeal.records.verifier import verify as verify_history
from fairdeal.transcripts.bundle_file import opens_bundle, opens_table, read_bundle
from fairdeal.transcripts.json_lines import read_lines
from fairdeal.transcripts.player_export_file import opens_export, read_export
from fairdeal.transcripts.reading import read_game, split_games


def _check_receipt(_context: click.Context, _option: click.Parameter, receipt: str | None) -> str | None:
    """A receipt that was pasted badly must not be taken for a fault in the record."""
    if receipt is None:
        return None
    receipt = "".join(receipt.split()).strip('"')
    try:
        open_receipt(receipt, keys=None)
    except ReceiptError as error:
        raise click.BadParameter(f"{error} Give the text of a game's receipt field, which starts with eyJ.") from None
    return receipt


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--keys", metavar="FILE_OR_URL", callback=load_keys, help="Keys to trust: a server's /v1/keys, or a copy."
)
@click.option("--receipt", metavar="JWS", callback=_check_receipt, help="A receipt that its game must extend.")
@click.option("--nonce", help="The nonce that was sent for the receipt's game, which its own shuffle must have used.")
@click.option("--json", "as_json", is_flag=True, help="Print one audit per line, in the order of the files.")
def verify(
    files: tuple[str, ...], keys: PublicKeys | None, receipt: str | None, nonce: str | None, as_json: bool
) -> None:
    """Audit records, transcripts, bundles and tables offline.

    A FILE is a record in JSON, a transcript in text or CSV, a KPat save, a solver's board, what `fairdeal solve`
    printed, a challenge's bundle, a table's proof, or a player's export; - is standard input.

    Exits with 0 if all are valid, 1 if some are not, and 2 if some cannot be read.
    """
    if nonce is not None and receipt is None:
        raise click.UsageError("--nonce needs --receipt, which says whose game the nonce was sent for.")
    run = _Run(keys, receipt, nonce and nonce.strip().strip('"'), as_json)
    worst = max(run.verify_file(name) for name in files)
    run.finish()
    sys.exit(worst.value)


@dataclass
class _Run:
    keys: PublicKeys | None
    receipt: str | None
    nonce: str | None
    as_json: bool
    _bundles: dict[str, BundleAudit] = field(default_factory=dict)
    """By certificate. Only when all are read can a gap between them be told."""
    _answers: list[Callable[[], object]] = field(default_factory=list)

    def verify_file(self, name: str) -> Exit:
        try:
            rest = read_chunks(name)
            first = next(rest, b"")
            chunks = chain([first], rest)
            if opens_bundle(first):
                return self._verify_bundle(name, chunks)
            if opens_table(first):
                with progress_bar(name) as show:
                    table = verify_table(read_lines(chunks, "proof"), self.keys, self.receipt, show, nonce=self.nonce)
                return self._report(table, lambda console: print_table_audit(console, name, table))
            if opens_export(first):
                export = verify_export(read_export(chunks), self.keys, self.receipt, nonce=self.nonce)
                return self._report(export, lambda console: print_export_audit(console, name, export))
            games = split_games(joined(chunks))
        except UnreadableHistory as error:
            return self._unreadable(name, error)
        return max(
            self._verify_game(name if len(games) == 1 else f"{name}, game {number}", text)
            for number, text in enumerate(games, start=1)
        )

    def finish(self) -> None:
        for certificate, gap in find_gaps(self._bundles):
            self._bundles[certificate].warnings.append(gap)
            if not self.as_json:
                say(Console(), ("warning: ", "yellow"), (gap.detail, ""))
        for answer in self._answers:
            click.echo(json.dumps(answer()))

    def _verify_game(self, name: str, text: str) -> Exit:
        try:
            history = read_game(text)
        except UnreadableHistory as error:
            return self._unreadable(name, error)
        audit = verify_history(history, self.keys, self.receipt, nonce=self.nonce)
        return self._report(audit, lambda console: print_audit(console, name, history, audit))

    def _verify_bundle(self, name: str, chunks: Iterable[bytes]) -> Exit:
        with progress_bar(name) as show:
            audit = verify_bundle(read_bundle(chunks), self.keys, self.receipt, show, nonce=self.nonce)
        if audit.signed_certificate:
            self._bundles[audit.signed_certificate] = audit
        return self._report(audit, lambda console: print_bundle_audit(console, name, audit))

    def _report(self, audit: Verdict, print_to: Callable[[Console], None]) -> Exit:
        if self.as_json:
            self._answers.append(audit.as_json)
        else:
            print_to(Console())
        return Exit.VALID if audit.valid else Exit.INVALID

    def _unreadable(self, name: str, error: UnreadableHistory) -> Exit:
        print_unreadable(Console(stderr=True), name, error)
        if self.as_json:
            self._answers.append(lambda: {"valid": False, "unreadable": {"field": error.field, "detail": str(error)}})
        return Exit.UNREADABLE

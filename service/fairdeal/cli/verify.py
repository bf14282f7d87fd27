"""`fairdeal verify`: audit saved games and leaderboards, with no server and no database."""

import json
import sys
from collections.abc import Callable, Iterable
from itertools import chain

import click
from rich.console import Console

from fairdeal.cli.bundle_verdicts import print_bundle_audit, print_export_audit, progress_bar
from fairdeal.cli.game_files import joined, read_chunks
from fairdeal.cli.key_source import load_keys
from fairdeal.cli.verdicts import Exit, print_audit, print_unreadable
from fairdeal.records.bundles import verify_bundle
from fairdeal.records.findings import Verdict
from fairdeal.records.histories import UnreadableHistory
from fairdeal.records.player_exports import verify_export
from fairdeal.records.receipts import PublicKeys, ReceiptError, open_receipt
from fairdeal.records.verifier import verify as verify_history
from fairdeal.transcripts.bundle_file import opens_bundle, read_bundle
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
@click.option("--json", "as_json", is_flag=True, help="Print one audit per line, in the order of the files.")
def verify(files: tuple[str, ...], keys: PublicKeys | None, receipt: str | None, as_json: bool) -> None:
    """Audit records, transcripts and bundles offline.

    A FILE is a record in JSON, a transcript in text or CSV, a KPat save, a solver's board, what `fairdeal solve`
    printed, a challenge's bundle, or a player's export; - is standard input.

    Exits with 0 if all are valid, 1 if some are not, and 2 if some cannot be read.
    """
    sys.exit(max(_verify_file(name, keys, receipt, as_json) for name in files).value)


def _verify_file(name: str, keys: PublicKeys | None, receipt: str | None, as_json: bool) -> Exit:
    try:
        rest = read_chunks(name)
        first = next(rest, b"")
        if opens_bundle(first):
            return _verify_bundle(name, chain([first], rest), keys, receipt, as_json)
        if opens_export(first):
            audit = verify_export(read_export(chain([first], rest)), keys, receipt)
            return _report(audit, as_json, lambda console: print_export_audit(console, name, audit))
        games = split_games(joined(chain([first], rest)))
    except UnreadableHistory as error:
        return _unreadable(name, error, as_json)
    return max(
        _verify_game(name if len(games) == 1 else f"{name}, game {number}", text, keys, receipt, as_json)
        for number, text in enumerate(games, start=1)
    )


def _verify_game(name: str, text: str, keys: PublicKeys | None, receipt: str | None, as_json: bool) -> Exit:
    try:
        history = read_game(text)
    except UnreadableHistory as error:
        return _unreadable(name, error, as_json)
    audit = verify_history(history, keys, receipt)
    return _report(audit, as_json, lambda console: print_audit(console, name, history, audit))


def _verify_bundle(
    name: str, chunks: Iterable[bytes], keys: PublicKeys | None, receipt: str | None, as_json: bool
) -> Exit:
    with progress_bar(name) as show:
        audit = verify_bundle(read_bundle(chunks), keys, receipt, show)
    return _report(audit, as_json, lambda console: print_bundle_audit(console, name, audit))


def _report(audit: Verdict, as_json: bool, print_to: Callable[[Console], None]) -> Exit:
    if as_json:
        click.echo(json.dumps(audit.as_json()))
    else:
        print_to(Console())
    return Exit.VALID if audit.valid else Exit.INVALID


def _unreadable(name: str, error: UnreadableHistory, as_json: bool) -> Exit:
    print_unreadable(Console(stderr=True), name, error)
    if as_json:
        click.echo(json.dumps({"valid": False, "unreadable": {"field": error.field, "detail": str(error)}}))
    return Exit.UNREADABLE

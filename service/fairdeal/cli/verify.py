"""`fairdeal verify`: audit saved games, with no server and no database."""

import json
import sys
from enum import IntEnum

import click
from rich.console import Console

from fairdeal.cli.game_files import read_file
from fairdeal.cli.key_source import load_keys
from fairdeal.cli.verdicts import print_audit, print_unreadable
from fairdeal.records.histories import UnreadableHistory
from fairdeal.records.receipts import PublicKeys, ReceiptError, open_receipt
from fairdeal.records.verifier import verify as verify_history
from fairdeal.transcripts.reading import read_game, split_games


class _Exit(IntEnum):
    VALID = 0
    INVALID = 1
    UNREADABLE = 2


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
@click.option("--receipt", metavar="JWS", callback=_check_receipt, help="A receipt that the record must extend.")
@click.option("--json", "as_json", is_flag=True, help="Print one audit per line, in the order of the files.")
def verify(files: tuple[str, ...], keys: PublicKeys | None, receipt: str | None, as_json: bool) -> None:
    """Audit records and transcripts offline.

    A FILE is a record in JSON, a transcript in text or CSV, a KPat save, a solver's board, or what `fairdeal solve`
    printed; - is standard input.

    Exits with 0 if all are valid, 1 if some are not, and 2 if some cannot be read.
    """
    sys.exit(max(_verify_file(name, keys, receipt, as_json) for name in files).value)


def _verify_file(name: str, keys: PublicKeys | None, receipt: str | None, as_json: bool) -> _Exit:
    try:
        games = split_games(read_file(name))
    except UnreadableHistory as error:
        return _unreadable(name, error, as_json)
    return max(
        _verify_game(name if len(games) == 1 else f"{name}, game {number}", text, keys, receipt, as_json)
        for number, text in enumerate(games, start=1)
    )


def _verify_game(name: str, text: str, keys: PublicKeys | None, receipt: str | None, as_json: bool) -> _Exit:
    try:
        history = read_game(text)
    except UnreadableHistory as error:
        return _unreadable(name, error, as_json)
    audit = verify_history(history, keys, receipt)
    if as_json:
        click.echo(json.dumps(audit.as_json()))
    else:
        print_audit(Console(), name, history, audit)
    return _Exit.VALID if audit.valid else _Exit.INVALID


def _unreadable(name: str, error: UnreadableHistory, as_json: bool) -> _Exit:
    print_unreadable(Console(stderr=True), name, error)
    if as_json:
        click.echo(json.dumps({"valid": False, "unreadable": {"field": error.field, "detail": str(error)}}))
    return _Exit.UNREADABLE

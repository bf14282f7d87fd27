"""`fairdeal verify`: audit saved games, with no server and no database."""

import json
import sys
from enum import IntEnum

import click
from rich.console import Console

from fairdeal.cli.key_source import load_keys
from fairdeal.cli.verdicts import print_audit, print_unreadable
from fairdeal.records.histories import History, UnreadableHistory
from fairdeal.records.receipts import PublicKeys, ReceiptError, open_receipt
from fairdeal.records.verifier import verify as verify_history
from fairdeal.transcripts.reading import read_history

# Room for the longest history, indented and saved as UTF-16.
_MAX_FILE_MIB = 16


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

    A FILE is a record in JSON, a transcript in text or CSV, or a black-hole-solver board followed by its solution;
    - is standard input. Exits with 0 if all are valid, 1 if some are not, and 2 if some cannot be read.
    """
    sys.exit(max(_verify_file(name, keys, receipt, as_json) for name in files).value)


def _verify_file(name: str, keys: PublicKeys | None, receipt: str | None, as_json: bool) -> _Exit:
    try:
        history = _read_file(name)
    except UnreadableHistory as error:
        print_unreadable(Console(stderr=True), name, error)
        if as_json:
            click.echo(json.dumps({"valid": False, "unreadable": {"field": error.field, "detail": str(error)}}))
        return _Exit.UNREADABLE
    audit = verify_history(history, keys, receipt)
    if as_json:
        click.echo(json.dumps(audit.as_json()))
    else:
        print_audit(Console(), name, history, audit)
    return _Exit.VALID if audit.valid else _Exit.INVALID


def _read_file(name: str) -> History:
    limit = _MAX_FILE_MIB * 2**20
    try:
        with click.open_file(name, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreadableHistory(f"{error.strerror}.") from None
    if len(data) > limit:
        raise UnreadableHistory(f"At over {_MAX_FILE_MIB} MiB, this is larger than any history.")
    return read_history(data)

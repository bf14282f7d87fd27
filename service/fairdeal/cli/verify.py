"""`fairdeal verify`: audit saved games and leaderboards, with no database."""

import json
import re
import sys
from collections.abc import Iterator
from itertools import chain
from typing import Any
from urllib.parse import urljoin, urlsplit

import click

from fairdeal.cli.console import Exit, say
from fairdeal.cli.parallel import run_check
from fairdeal.cli.sources import check_token, is_url, open_source, read_whole
from fairdeal.cli.verdicts import print_audit, print_unreadable
from fairdeal.engine import Refusal
from fairdeal.records.certificates import find_gaps
from fairdeal.records.findings import UNCHECKED, Verdict
from fairdeal.records.histories import UnreadableHistory
from fairdeal.records.keys import KeyFileError, read_key_set
from fairdeal.records.proofs.bundles import BundleAudit
from fairdeal.records.proofs.checking import Trusted
from fairdeal.records.proofs.periods import PeriodAudit
from fairdeal.records.receipts import PublicKeys, open_receipt
from fairdeal.records.verifier import verify as verify_history
from fairdeal.transcripts.json_lines import check_for, opening_of
from fairdeal.transcripts.reading import read_game, split_games


def _load_keys(source: str) -> PublicKeys:
    try:
        is_bare = is_url(source) and urlsplit(source).path in ("", "/")
        return read_key_set(json.loads(read_whole(open_source(urljoin(source, "/v1/keys") if is_bare else source))))
    except (KeyFileError, UnreadableHistory) as error:
        cause = str(error).rstrip(".")
    except (ValueError, RecursionError):
        cause = "it is not JSON"
    raise click.BadParameter(f"Cannot take keys from {source!r}: {cause}. Give a server's /v1/keys, or a copy of it.")


def _check_receipt(receipt: str) -> str:
    """Clean up and validate `--receipt`, so that a bad paste is a usage error and not blamed on the record."""
    receipt = "".join(receipt.split()).strip('"')
    try:
        open_receipt(receipt, keys=None)
    except Refusal as error:
        raise click.BadParameter(f"{error} Give the text of a game's receipt field, which starts with eyJ.") from None
    return receipt


def _check_root(root: str) -> str:
    if not re.fullmatch("[0-9a-f]{32,64}", root := "".join(root.lower().split())):
        raise click.BadParameter("Give a table's fingerprint or root: 32 to 64 of the digits 0 to 9 and a to f.")
    return root


@click.command()
@click.argument("files", metavar="FILE_OR_URL...", nargs=-1, required=True)
@click.option("--keys", metavar="FILE_OR_URL", type=_load_keys, help="A server's /v1/keys, or a copy, to trust.")
@click.option("--no-signatures", is_flag=True, help="Check all else of a signed file, with no keys.")
@click.option("--root", metavar="HEX", type=_check_root, help="The fingerprint that a proof's table must have.")
@click.option("--receipt", metavar="JWS", type=_check_receipt, help="A receipt that its game must extend.")
@click.option("--nonce", help="The nonce that was sent for the receipt's game, which its own shuffle must have used.")
@click.option("--token", callback=check_token, help="A token to send with each URL, for a series by invitation.")
@click.option("--json", "as_json", is_flag=True, help="Print one audit per line, in the order of the files.")
def verify(files: tuple[str, ...], no_signatures: bool, token: str | None, as_json: bool, **given: Any) -> None:
    """Audit records, transcripts, bundles and proofs.

    A file is a record in JSON, a transcript in text or CSV, a KPat save, a solver's board, what `fairdeal solve`
    printed, a challenge's bundle, the proof of a table or a place, or a player's export; - is standard input.

    Exits with 0 if all are valid, 1 if some are not, and 2 if some cannot be read.
    """
    trusted = Trusted(**given)
    if trusted.nonce is not None and trusted.receipt is None:
        raise click.UsageError("--nonce needs --receipt, which says whose game the nonce was sent for.")
    if no_signatures and trusted.keys:
        raise click.UsageError("Give --keys or --no-signatures, not both.")
    trusted = trusted._replace(nonce=trusted.nonce and trusted.nonce.strip().strip('"'))
    answers: list[dict[str, Any]] = []
    # The bundles' warnings, by signed certificate. A gap between bundles shows only when all have been read.
    warnings_of: dict[str, list[object]] = {}
    for name, audit in chain.from_iterable(_audits_of(file, token, trusted) for file in files):
        if isinstance(audit, UnreadableHistory):
            print_unreadable(name, audit)
            answers.append({"valid": False, "unreadable": {"field": audit.field, "detail": str(audit)}})
            continue
        _require_proof(name, audit, trusted, no_signatures)
        answers.append(audit.as_json())
        if isinstance(audit, BundleAudit) and audit.signed_certificate:
            warnings_of[audit.signed_certificate] = answers[-1]["warnings"]
        if not as_json:
            print_audit(name, audit)
    for certificate, gap in find_gaps(warnings_of):
        warnings_of[certificate].append(gap._asdict())
        if not as_json:
            say(("warning: ", "yellow"), gap.detail)
    if as_json:
        click.echo("\n".join(map(json.dumps, answers)))
    sys.exit(max(map(_exit_for, answers)).value)


def _audits_of(name: str, token: str | None, trusted: Trusted) -> Iterator[tuple[str, Verdict | UnreadableHistory]]:
    """Yield a name and a result for the file, or for each game if it is a text of several."""
    try:
        with open_source(name, token) as file:
            if check := check_for(opening_of(file)):
                yield name, run_check(check(trusted), file)
                return
            games = split_games(read_whole(file))
    except UnreadableHistory as error:
        yield name, error
        return
    for number, text in enumerate(games, start=1):
        label = name if len(games) == 1 else f"{name}, game {number}"
        try:
            yield label, verify_history(read_game(text), trusted.keys, trusted.receipt, nonce=trusted.nonce)
        except UnreadableHistory as error:
            yield label, error


def _require_proof(name: str, audit: Verdict, trusted: Trusted, no_signatures: bool) -> None:
    """Fail an audit whose signatures were neither checked nor waived, or that has no root for `--root`."""
    if UNCHECKED in audit.warnings and not no_signatures:
        audit.warnings.remove(UNCHECKED)
        server = name.partition("/v1/")[0] if is_url(name) else "https://SERVER"
        remedy = f"Give the server's keys with --keys {server}/v1/keys, or check the rest alone with --no-signatures."
        audit.fail(None, UNCHECKED.code, f"{UNCHECKED.detail} {remedy}")
    if trusted.root and audit.valid and not isinstance(audit, PeriodAudit):
        audit.fail(None, "standings_mismatch", "Only the proof of a table or a place has a root to match --root.")


def _exit_for(answer: dict[str, Any]) -> Exit:
    if "unreadable" in answer:
        return Exit.UNREADABLE
    return Exit.VALID if answer["valid"] else Exit.INVALID

"""The audit of a bundle or a player's export as people read it, and a bar while they wait."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress

from fairdeal.cli.verdicts import counted, printable, say
from fairdeal.records.bundles import BundleAudit
from fairdeal.records.certificates import Exclusion
from fairdeal.records.findings import Finding
from fairdeal.records.player_exports import ExportAudit

_WINNERS_SHOWN = 10
_EXCLUDERS = {"host": "the host", "admin": "the operator", "ban": "a ban", "dealer": "the rule for dealers"}


@contextmanager
def progress_bar(name: str) -> Iterator[Callable[[BundleAudit], None]]:
    """It shows only at a terminal, and leaves nothing behind."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(escape(printable(name, console.encoding)), total=None)

        def show(audit: BundleAudit) -> None:
            progress.update(task, completed=audit.checked, total=audit.certificate["games"] if audit.certificate else 0)

        yield show


def print_bundle_audit(console: Console, name: str, audit: BundleAudit) -> None:
    if audit.failure:
        print_failure(console, name, audit.failure)
    elif certificate := audit.certificate:
        challenge = f"The challenge of {certificate['date']} in series {certificate['series_id']}"
        summary = f"{challenge}, dealt by the {certificate['dealt_by']}: {counted(audit.checked, 'attempt')}"
        vouched = "signed" if audit.signed else "signatures unchecked"
        say(console, (f"{name}: ", "bold"), ("valid", "bold green"), (f", {vouched}. {summary}.", ""))
    for warning in audit.warnings:
        say(console, ("  warning: ", "yellow"), (f"{warning.detail} Check it with --keys.", ""))
    if audit.as_of:
        say(console, (f"  The board as of {audit.as_of}:", ""))
    for winner in audit.winners[:_WINNERS_SHOWN]:
        result = f"{winner.status}, score {winner.score} after {counted(winner.move_count, 'move')}"
        say(
            console,
            (f"  {winner.rank}. ", "bold"),
            (f"Player {winner.player_id}, game {winner.game_id}: {result}.", ""),
        )
    if more := len(audit.winners[_WINNERS_SHOWN:]):
        say(console, (f"  {more:,} more share rank {audit.winners[-1].rank} or better; --json lists them.", ""))
    for exclusion in audit.exclusions:
        say(console, ("  excluded: ", "yellow"), (describe_exclusion(exclusion), ""))


def print_export_audit(console: Console, name: str, audit: ExportAudit) -> None:
    summary = f"The export of player {audit.player_id}: {counted(audit.checked, 'record')} verified."
    if audit.valid:
        vouched = ", signed" if audit.signed else ", signatures unchecked" if audit.checked else ""
        say(console, (f"{name}: ", "bold"), ("valid", "bold green"), (f"{vouched}. {summary}", ""))
    else:
        say(console, (f"{name}: ", "bold"), ("invalid", "bold red"), (f". {summary}", ""))
    for failure in audit.failures:
        place = f" at line {failure.line}" if failure.line else ""
        say(console, (f"  {failure.code}{place}: ", "red"), (failure.detail, ""))
    for warning in audit.warnings:
        say(console, ("  warning: ", "yellow"), (f"{warning.detail} Check it with --keys.", ""))
    for game_id in audit.sealed:
        say(console, ("  sealed: ", "yellow"), (f"Game {game_id} was still sealed, so it has no record to check.", ""))


def print_failure(console: Console, name: str, failure: Finding) -> None:
    say(
        console,
        (f"{name}: ", "bold"),
        ("invalid", "bold red"),
        (f" at line {failure.line}" if failure.line else "", ""),
    )
    say(console, (f"  {failure.code}: ", "red"), (failure.detail, ""))


def describe_exclusion(exclusion: Exclusion) -> str:
    by = _EXCLUDERS.get(exclusion["by"], exclusion["by"])
    return f"Game {exclusion['game_id']}, by {by} at {exclusion['at']}: {exclusion['reason']}"

"""The audit of a bundle, a table or a player's export as people read it, and a bar while they wait."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress

from fairdeal.cli.verdicts import counted, printable, say
from fairdeal.records.certificates import Exclusion
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.proofs.bundles import BundleAudit
from fairdeal.records.proofs.exports import ExportAudit
from fairdeal.records.proofs.leaderboards import Winner
from fairdeal.records.proofs.tables import TableAudit
from fairdeal.records.standings import TableRow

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
        dealt = "with own shuffles" if certificate.get("own_shuffle") else f"dealt by the {certificate['dealt_by']}"
        _print_valid(console, name, audit, f"{challenge}, {dealt}: {counted(audit.checked, 'attempt')}")
    if audit.as_of:
        say(console, (f"  The board as of {audit.as_of}:", ""))
    print_winners(console, audit)
    for exclusion in audit.exclusions:
        say(console, ("  excluded: ", "yellow"), (describe_exclusion(exclusion), ""))


def print_winners(console: Console, audit: BundleAudit) -> None:
    def described(one: Winner) -> str:
        result = f"{one.status}, score {one.score} after {counted(one.move_count, 'move')}"
        return f"Player {one.player_id}, game {one.game_id}: {result}"

    _print_ranked(console, [(winner.rank, described(winner)) for winner in audit.winners])


def print_table_audit(console: Console, name: str, audit: TableAudit) -> None:
    if audit.failure:
        print_failure(console, name, audit.failure)
    elif table := audit.table:
        counts = f"{counted(table['challenges'], 'challenge')}, {counted(audit.checked, 'attempt')}"
        rule = f", and each player's best {table['best']} count" if table["best"] else ""
        _print_valid(
            console, name, audit, f"The table of {table['period']} in series {table['series_id']}: {counts}{rule}"
        )
        stage = "It is final." if table["final"] else "It is not final: the host may still exclude attempts."
        say(console, (f"  As of {table['issued_at']}. {stage}", ""))
    _print_ranked(console, [(row["rank"], _describe_row(row)) for row in audit.winners])


def _describe_row(row: TableRow) -> str:
    result = f"total {row['total']}, won {row['won']} of {row['played']}"
    return f"{row['name'] or 'No name'} (player {row['player_id']}): {result}"


def _print_valid(console: Console, name: str, audit: Verdict, summary: str) -> None:
    vouched = "signed" if audit.signed else "signatures unchecked"
    say(console, (f"{name}: ", "bold"), ("valid", "bold green"), (f", {vouched}. {summary}.", ""))
    for warning in audit.warnings:
        say(console, ("  warning: ", "yellow"), (f"{warning.detail} Check it with --keys.", ""))


def _print_ranked(console: Console, results: Sequence[tuple[int, str]]) -> None:
    for rank, result in results[:_WINNERS_SHOWN]:
        say(console, (f"  {rank}. ", "bold"), (f"{result}.", ""))
    if more := len(results[_WINNERS_SHOWN:]):
        say(console, (f"  {more:,} more share rank {results[-1][0]} or better; --json lists them.", ""))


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

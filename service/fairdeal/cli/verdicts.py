"""Prints the results of `fairdeal verify` for people to read."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fairdeal.cli.console import counted, say
from fairdeal.engine import Card, Pile, Position, quoted
from fairdeal.engine.cards import is_red
from fairdeal.engine.position import TABLEAU
from fairdeal.records.findings import Finding, Verdict
from fairdeal.records.histories import History
from fairdeal.records.proofs.bundles import BundleAudit
from fairdeal.records.proofs.exports import ExportAudit
from fairdeal.records.proofs.periods import PeriodAudit
from fairdeal.records.proofs.places import PlaceAudit
from fairdeal.records.proofs.whole_tables import TableAudit
from fairdeal.records.standings import Leaf, TableClaims, TableRow
from fairdeal.records.verifier import Audit

_WARNINGS_SHOWN_PER_CODE = 4
_WINNERS_SHOWN = 10
_FACE_DOWN = "##"
_EXCLUDERS = {"host": "the host", "admin": "the operator", "ban": "a ban", "dealer": "the rule for dealers"}


def print_audit(name: str, audit: Verdict) -> None:
    """Print the result of verifying a game, an export, a bundle, or the proof of a table or place."""
    match audit:
        case Audit():
            _print_game(name, audit)
        case ExportAudit():
            _print_export(name, audit)
        case BundleAudit(as_of=str(), certificate=certificate) if certificate:
            series = _series(certificate["series_id"], audit.series_name)
            challenge = f"The challenge of {certificate['date']} in {series}"
            dealt = "with own shuffles" if certificate.get("own_shuffle") else f"dealt by the {certificate['dealt_by']}"
            _print_verdict(name, audit, f"{challenge}, {dealt}: {counted(audit.checked, 'attempt')}")
            say(f"  The board as of {audit.as_of}:")
            print_winners(audit)
            _print_exclusions(audit.exclusions)
        case TableAudit(failure=None, table=table) if table:
            _print_table(name, audit, table, f"{counted(audit.checked, 'attempt')} in the", len(audit.exclusions))
            _print_ranked([(row["rank"], _describe_row(row, row["name"])) for row in audit.winners])
            _print_exclusions(audit.exclusions)
        case PlaceAudit(failure=None, place=place, row=row) if place and row:
            opening = f"Rank {row['rank']:,} of {place['rows']:,} in the"
            _print_table(name, audit, place, opening, place["excluded_attempts"])
            _print_ranked([(row["rank"], _describe_row(row, place["name"]))])
            for one in audit.attempts:
                counts = "counted" if one["counted"] else "not counted"
                say(f"  {one['date']}: game {one['game_id']}, {one['status']}, score {one['score']}, {counts}.")
            _print_exclusions(audit.exclusions)
        case _:
            _print_verdict(name, audit, "")


def print_unreadable(name: str, error: Exception) -> None:
    say((f"{name}: ", "bold"), ("unreadable", "bold red"), f". {error}", stderr=True)


def print_failure(name: str, failure: Finding, history: History | None = None) -> None:
    verdict = "unproved" if failure.code == "signature_unchecked" else "invalid"
    say((f"{name}: ", "bold"), (verdict, "bold red"), _place(failure, history))
    say((f"  {failure.code}: ", "red"), failure.detail)


def print_winners(audit: BundleAudit) -> None:
    described = "Player {player_id}, game {game_id}: {status}, score {score} after {0}"
    _print_ranked([(one["rank"], described.format(counted(one["move_count"], "move"), **one)) for one in audit.winners])


def describe_exclusion(exclusion: Mapping[str, Any]) -> str:
    whose = f" of player {exclusion['player_id']} on {exclusion['date']}" if "date" in exclusion else ""
    by = _EXCLUDERS.get(exclusion["by"], exclusion["by"])
    return f"Game {exclusion['game_id']}{whose}, by {by} at {exclusion['at']}: {exclusion['reason']}"


def _print_verdict(name: str, audit: Verdict, summary: str, history: History | None = None) -> None:
    if audit.failure:
        print_failure(name, audit.failure, history)
    else:
        vouched = "signed" if audit.signed else "unsigned" if history and not history.record else "signatures unchecked"
        say((f"{name}: ", "bold"), ("valid", "bold green"), f", {vouched}. {summary}.")
    seen: Counter[str] = Counter()
    for warning in audit.warnings:
        seen[warning.code] += 1
        if seen[warning.code] <= _WARNINGS_SHOWN_PER_CODE:
            say((f"  warning{_place(warning, history)}: ", "yellow"), warning.detail)
    if left_out := sum(max(0, count - _WARNINGS_SHOWN_PER_CODE) for count in seen.values()):
        say((f"  {counted(left_out, 'more warning')} like these; --json lists them.", "yellow"))


def _print_game(name: str, audit: Audit) -> None:
    state = audit.state
    outcome = f"{state.rules.name}, {state.status}, score {state.score} after {counted(state.move_count, 'move')}"
    _print_verdict(name, audit, outcome, audit.history)
    if audit.failure:
        say(f"  Up to there: {outcome}.")
    if audit.failure and audit.failure.seq and (console := Console()).is_terminal:
        console.print("", *_board(state.position), "", sep="\n")


def _print_export(name: str, audit: ExportAudit) -> None:
    _print_verdict(name, audit, f"The export of player {audit.player_id}: {counted(audit.checked, 'record')} verified")
    for failure in audit.failures[1:]:
        say((f"  {failure.code}{_place(failure, None)}: ", "red"), failure.detail)
    for game_id in audit.sealed:
        say(("  sealed: ", "yellow"), f"Game {game_id} was still sealed, so it has no record to check.")


def _print_table(name: str, audit: PeriodAudit, table: TableClaims, opening: str, excluded: int) -> None:
    series = _series(table["series_id"], table.get("series_name"))
    _print_verdict(name, audit, f"{opening} table of {table['period']} in {series}")
    challenges = counted(table["challenges"], "challenge")
    rule = f", and each player's best {table['best']} count" if table["best"] else ""
    say(f"  It has {challenges}{f' in its {audit.period_days} days' if audit.period_days else ''}{rule}.")
    stage = "It is final." if table["final"] else "It is not final: the host may still exclude attempts."
    say(f"  As of {table['issued_at']}, with {counted(excluded, 'attempt')} excluded. {stage}")
    say(f"  Fingerprint: {' '.join(str(audit.root)[start : start + 4] for start in range(0, 32, 4))}")


def _series(series_id: str, name: str | None) -> str:
    return f"{name} (series {series_id})" if name else f"series {series_id}"


def _describe_row(row: TableRow | Leaf, name: str | None) -> str:
    return f"{name or 'No name'} (player {row['player_id']}): total {row['total']}, won {row['won']} of {row['played']}"


def _print_ranked(results: Sequence[tuple[int, str]]) -> None:
    for rank, result in results[:_WINNERS_SHOWN]:
        say((f"  {rank}. ", "bold"), f"{result}.")
    if more := len(results[_WINNERS_SHOWN:]):
        say(f"  {more:,} more share rank {results[-1][0]} or better; --json lists them.")


def _print_exclusions(exclusions: Sequence[Mapping[str, Any]]) -> None:
    for exclusion in exclusions:
        say(("  excluded: ", "yellow"), describe_exclusion(exclusion))


def _place(finding: Finding, history: History | None) -> str:
    places = []
    if finding.seq and history:
        written = history.actions[finding.seq - 1].text
        places.append(f"action {finding.seq}" + (f" ({quoted(written)})" if written else ""))
    if finding.line:
        places.append(f"line {finding.line}")
    return f" at {', '.join(places)}" if places else ""


def _board(position: Position) -> tuple[Text, Table]:
    """Render a position as a line with the top card of each pile that is not a column, and a table of the columns."""
    others = [
        Text.assemble((f"  {name} ", "dim"), _top(pile)) for name, pile in position.items() if name not in TABLEAU
    ]
    columns = Table(*TABLEAU, box=None, header_style="dim", padding=(0, 0, 0, 2))
    for row in zip_longest(*(_column(position[name]) for name in TABLEAU)):
        columns.add_row(*row)
    return Text().join(others), columns


def _top(pile: Pile) -> Text:
    if pile.top:
        return _card(pile.top)
    return Text(f"{_FACE_DOWN} x{len(pile.down)}" if pile.down else "--", "dim")


def _column(pile: Pile) -> list[Text]:
    return [Text(_FACE_DOWN, "dim")] * len(pile.down) + [_card(card) for card in pile.up]


def _card(card: Card) -> Text:
    return Text(card, "red" if is_red(card) else "")

"""`fairdeal solve`: solve a deal, a range of them or a saved position, with no server."""

import json
import re
import sys
import textwrap
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from typing import NamedTuple

import click

from fairdeal.cli.console import printable, progress_bar
from fairdeal.cli.sources import open_source, read_whole
from fairdeal.cli.verdicts import print_audit, print_unreadable
from fairdeal.engine import VARIANTS, Deal, InvalidSetup, Rules, State, moves_that_stand, quoted, read_deal, rules_for
from fairdeal.records.histories import UnreadableHistory
from fairdeal.records.verifier import verify
from fairdeal.solver.budget import SOLVE_SECONDS
from fairdeal.solver.listed import solver_for
from fairdeal.solver.results import Solution
from fairdeal.solver.search import solve as solve_position
from fairdeal.transcripts.reading import read_history
from fairdeal.transcripts.spelling import write_options

_MAX_SECONDS = 3600
_MAX_DEALS = 10**9
_DEAL_NAMES = {"seed": "Seed", "pysol": "PySolFC deal", "kpat": "KPat deal"}
# A range such as 1-100. Text with more hyphens, or a leading #, is a single PySolFC number written in groups.
_RANGE = re.compile(r"([0-9]+)\s*[-–]\s*([0-9]+)")


class _Task(NamedTuple):
    name: str
    deal: Deal
    state: State
    moves: list[str] | None = None
    """The moves of a file that lead to the state."""


@click.command()
@click.argument("variant", type=click.Choice(list(VARIANTS), case_sensitive=False), required=False)
@click.option("--seed", metavar="TEXT", help="Solve the deal of this seed.")
@click.option("--pysol", metavar="N[-M]", help="Solve the PySolFC deal of this number, or a range of them.")
@click.option("--kpat", metavar="N[-M]", help="The same for KPat's deals.")
@click.option("--file", metavar="FILE", help="Solve the position reached in any file that `verify` reads.")
@click.option("--option", "options", metavar="NAME[=false]", multiple=True, help="Set a rule; may be repeated.")
@click.option("--seconds", type=float, default=SOLVE_SECONDS, show_default=True, help="CPU time to search each deal.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each deal.")
def solve(variant: str | None, options: Sequence[str], seconds: float, as_json: bool, **sources: str | None) -> None:
    """Say whether deals can be won, and how. A file names its own variant."""
    if not 0 < seconds <= _MAX_SECONDS:
        raise click.BadParameter(f"Give more than 0 and at most {_MAX_SECONDS}.", param_hint="--seconds")
    given = [(kind, text) for kind, text in sources.items() if text is not None]
    if len(given) != 1:
        raise click.UsageError("Give exactly one of --seed, --pysol, --kpat and --file.")
    try:
        rules, tasks, count = _read_tasks(variant, dict(map(_read_option, options)), *given[0])
        solver_for(rules)  # Load the solver now, so that the first deal's CPU time leaves that out.
    except InvalidSetup as error:
        raise click.UsageError(str(error)) from None

    verdicts: Counter[str] = Counter()
    try:
        with progress_bar(shown=count > 1) as progress:
            for task in progress.track(tasks, total=count, description="Solving"):
                started = time.process_time()
                solution = solve_position(rules, task.state.position, seconds)
                cpu_ms = round(1000 * (time.process_time() - started), 1)
                verdicts[solution.verdict] += 1
                text = _as_json(task, solution, cpu_ms) if as_json else _describe(task, solution, with_line=count == 1)
                print(text, flush=True)
    finally:
        # The win rate is printed after Ctrl-C too, so that a long run is not wasted.
        if count > 1 and verdicts:
            click.echo(_win_rate(verdicts), err=as_json)


def _read_option(text: str) -> tuple[str, bool]:
    name, _, value = (text if "=" in text else f"{text}=true").partition("=")
    if value.lower() not in ("true", "false"):
        raise click.BadParameter(f"Write NAME=true or NAME=false, not {quoted(text)}.", param_hint="--option")
    return name, value.lower() == "true"


def _read_tasks(
    variant: str | None, options: dict[str, bool], kind: str, text: str
) -> tuple[Rules, Iterable[_Task], int]:
    if kind == "file":
        task = _task_in_file(text, variant, options)
        return task.state.rules, [task], 1
    if variant is None:
        raise click.UsageError(f"Name the variant first: {' or '.join(VARIANTS)}.")
    rules = rules_for(variant, options)

    def task_of(typed: str) -> _Task:
        deal = read_deal(rules, {kind: typed})
        name = f"{_DEAL_NAMES[kind]} {deal.get(kind) or ''.join(filter(str.isalnum, typed))}"
        return _Task(name, deal, State.deal(rules, deal))

    if kind == "seed":
        return rules, [task_of(text)], 1
    if not (ends := _RANGE.fullmatch(text.strip())):
        return rules, [task_of(text.strip())], 1
    for end in ends.groups():
        read_deal(rules, {kind: end})
    first, last = map(int, ends.groups())
    if not 1 <= (count := last - first + 1) <= _MAX_DEALS:
        raise click.BadParameter(f"A range runs upwards, over at most {_MAX_DEALS:,} deals.", param_hint=f"--{kind}")
    return rules, (task_of(str(number)) for number in range(first, last + 1)), count


def _task_in_file(name: str, variant: str | None, options: dict[str, bool]) -> _Task:
    try:
        history = read_history(read_whole(open_source(name)))
    except UnreadableHistory as error:
        print_unreadable(name, error)
        sys.exit(2)
    rules = history.rules
    if variant not in (None, rules.variant):
        raise click.UsageError(f"The file holds a game of {rules.name}. Leave out the variant.")
    if options:
        # Drop the signed record and keep only its moves, since the signature does not cover the changed options.
        history = replace(history, rules=rules_for(rules.variant, {**rules.options, **options}), record=None)
    audit = verify(history, keys=None)
    audit.warnings = [warning for warning in audit.warnings if warning.code != "signature_unchecked"]
    if audit.failure or audit.warnings:
        with redirect_stdout(sys.stderr):
            print_audit(name, audit)
    if audit.failure:
        sys.exit(1)
    moves = [move for _, move in moves_that_stand(audit.played)]
    after = f", after move {len(moves)}" if moves else ""
    return _Task(f"File {printable(name, sys.stdout.encoding)}{after}", history.deal, audit.state, moves)


def _as_json(task: _Task, solution: Solution, cpu_ms: float) -> str:
    rules, moves = task.state.rules, {} if task.moves is None else {"moves": task.moves}
    game = {"variant": rules.variant, "options": dict(rules.options), "deal": task.deal, **moves}
    return json.dumps({**game, **solution._asdict(), "cpu_ms": cpu_ms})


def _describe(task: _Task, solution: Solution, *, with_line: bool) -> str:
    text = f"{task.name}: {solution.verdict}"
    if solution.verdict == "winnable":
        text += f" in {len(solution.line)} moves"
    elif solution.best_score is not None:
        text += f", best score {solution.best_score}"
    if with_line and solution.line:
        rules = task.state.rules
        defaults = rules_for(rules.variant).options
        if chosen := {name: value for name, value in rules.options.items() if value != defaults[name]}:
            text += f" ({write_options(chosen)})"
        if solution.best_score is None:
            text += "; the best line found is"
        text += "\n" + textwrap.fill(" ".join(solution.line), width=80, break_on_hyphens=False)
    return text


def _win_rate(verdicts: Counter[str]) -> str:
    total, won, unknown = verdicts.total(), verdicts["winnable"], verdicts["unknown"]
    rate = f"{won / total:.1%}" + (f" to {(won + unknown) / total:.1%}" if unknown else "")
    return f"Win rate {rate}: of {total} deals, {won} winnable, {verdicts['unwinnable']} unwinnable, {unknown} unknown."

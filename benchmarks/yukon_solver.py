"""Measure how many Yukon deals are decided within a second of CPU each, and in how much memory."""

import resource
import statistics
import sys
import time
from collections import Counter

import click

from fairdeal.engine import State, rules_for
from fairdeal.solver.search import solve

TARGET_SHARE = 0.97
TARGET_MEGABYTES = 300
SECONDS = 1.0


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(20), default=1000, show_default=True, help="PySolFC deals 1 to this.")
@click.option("--auto-aces/--no-auto-aces", default=True, show_default=True)
def main(deals: int, auto_aces: bool) -> None:
    rules = rules_for("yukon", {"auto_aces": auto_aces})
    verdicts: Counter[str] = Counter()
    times, win_lengths = [], []
    for number in range(1, deals + 1):
        position = State.deal(rules, {"pysol": str(number)}).position
        started = time.process_time()
        solution = solve(rules, position, SECONDS)
        times.append(time.process_time() - started)
        # The budget stops only the search. Shortening and checking the line must fit in the second too.
        verdicts[solution.verdict if times[-1] <= SECONDS else "unknown"] += 1
        if solution.verdict == "winnable":
            win_lengths.append(len(solution.line))
    share = 1 - verdicts["unknown"] / deals
    click.echo(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    click.echo(f"Decided {share:.1%} of {deals} deals; the target is at least {TARGET_SHARE:.0%}.")
    click.echo(f"Peak memory {peak_megabytes():.0f} MB; the target is under {TARGET_MEGABYTES}.")
    click.echo(
        f"Median CPU {1000 * statistics.median(times):.0f} ms; median win {statistics.median(win_lengths):.0f} moves."
    )
    if share < TARGET_SHARE or peak_megabytes() >= TARGET_MEGABYTES:
        raise SystemExit(1)


if __name__ == "__main__":
    main()

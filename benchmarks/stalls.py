"""Holds Yukon's `stalled` against an exhaustive search, over random play. Fails if it is ever wrongly true."""

import statistics
import sys
import time
from collections import Counter

import click

from fairdeal.engine import rules_for
from tests.engine.stalls import random_play


@click.command(help=__doc__)
@click.option("--deals", default=3000, show_default=True, help="How many PySolFC deals to play, from 1.")
def main(deals: int) -> None:
    verdicts: Counter[tuple[bool, bool]] = Counter()
    costs = []
    for number in range(1, deals + 1):
        rules = rules_for("yukon", {"auto_aces": number % 2 == 0})
        for position, stalled in random_play(rules, number):
            started = time.process_time()
            flagged = rules.is_stalled(position)
            costs.append(1e6 * (time.process_time() - started))
            verdicts[stalled, flagged] += 1
    missed, wrong = verdicts[True, False], verdicts[False, True]
    print(
        f"{len(costs):,} positions, {verdicts[True, True] + missed:,} stalled: {missed} missed, {wrong} wrongly flagged"
    )
    print(f"CPU a position: mean {statistics.mean(costs):.0f} µs, p99 {statistics.quantiles(costs, n=100)[-1]:.0f} µs")
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()

"""Long runs of games: keeping their results so that a run can be taken up again, and summing them up."""

import json
import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import click

from benchmarks.winnable_share import Z, wilson_interval
from fairdeal.engine import Deal

Row = dict[str, Any]

keep_option = click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for each deal's result. A later run plays only the deals that are not there.",
)


class Timed(NamedTuple):
    value: Any
    seconds: float


def seeded_deals(prefix: str) -> Iterator[Deal]:
    return ({"seed": f"{prefix}-{number}"} for number in count())


def timed(function: Callable[..., Any], *arguments: Any) -> Timed:
    started = time.process_time()
    return Timed(function(*arguments), time.process_time() - started)


def gather(name: str, deals: int, play: Callable[[int], Row], keep: Path | None) -> list[Row]:
    if keep is None:
        return [play(number) for number in range(deals)]
    keep.mkdir(parents=True, exist_ok=True)
    with (keep / f"{name}.jsonl").open("a+", encoding="utf-8") as file:
        file.seek(0)
        rows = [json.loads(line) for line in file]
        for number in range(len(rows), deals):
            rows.append(play(number))
            print(json.dumps(rows[-1]), file=file, flush=True)
    return rows[:deals]


def mean_of(values: Sequence[float]) -> str:
    """With its 95% interval."""
    return f"{statistics.fmean(values):.2f} ± {Z * statistics.stdev(values) / math.sqrt(len(values)):.2f}"


def share_of(outcomes: Sequence[bool]) -> str:
    low, high = wilson_interval(sum(outcomes), len(outcomes))
    return f"{statistics.fmean(outcomes):.1%} ({low:.1%} to {high:.1%})"


def spread_of(seconds: Sequence[float]) -> str:
    p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {statistics.median(seconds):.3f} s, p95 {p95:.3f} s, most {max(seconds):.3f} s"


def check(goals: dict[str, bool]) -> None:
    if missed := [goal for goal, is_met in goals.items() if not is_met]:
        raise click.ClickException(f"Missed: {'; '.join(missed)}.")

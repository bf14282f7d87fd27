"""How often simple players win deals of each difficulty, and the CPU that it takes to pick one."""

import statistics
from functools import partial
from pathlib import Path

import click

from benchmarks.simple_players import SIMPLE_PLAYERS
from benchmarks.trials import Row, check, gather, keep_option, seeded_deals, share_of, spread_of, timed
from fairdeal.engine import State, rules_for
from fairdeal.solver import Difficulty
from fairdeal.solver.search import winnable_deal

DIFFICULTIES = ("easy", "medium", "hard")


def pick_and_play(variant: str, difficulty: Difficulty, number: int) -> Row:
    rules = rules_for(variant)
    (deal, _), seconds = timed(winnable_deal, rules, difficulty, seeded_deals(f"{difficulty}-{number}"))
    won = {name: play(State.deal(rules, deal)).status == "won" for name, play in SIMPLE_PLAYERS[variant].items()}
    return {"deal": deal, "seconds": seconds, "won": won}


def picked(variant: str, difficulty: Difficulty, deals: int, keep: Path | None) -> list[Row]:
    return gather(f"{variant}-{difficulty}", deals, partial(pick_and_play, variant, difficulty), keep)


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(5), default=150, show_default=True, help="Of each game and difficulty.")
@keep_option
def main(deals: int, keep: Path | None) -> None:
    goals = {}
    for variant, players in SIMPLE_PLAYERS.items():
        rows = {difficulty: picked(variant, difficulty, deals, keep) for difficulty in DIFFICULTIES}
        for difficulty, some in rows.items():
            seconds = [row["seconds"] for row in some]
            click.echo(f"{variant}, {difficulty}: {spread_of(seconds)}")
            for name in players:
                click.echo(f"  {name} wins {share_of([row['won'][name] for row in some])}")
            goals[f"{difficulty} {variant} in 1 s at p95"] = statistics.quantiles(seconds, n=20)[-1] < 1
        for name in players:
            easy, medium, hard = (statistics.fmean(row["won"][name] for row in some) for some in rows.values())
            goals[f"{name} wins 40% of easy deals, fewer medium, and 5% of hard at most"] = (
                easy >= 0.4 and easy > medium and hard <= 0.05
            )
    check(goals)


if __name__ == "__main__":
    main()

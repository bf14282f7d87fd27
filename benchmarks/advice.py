"""How well advice plays, what it costs, and whether a review's luck is fair. Nothing was tuned on these deals."""

import statistics
from pathlib import Path

import click

from benchmarks.golf_players import GOLF, HONEST, play_deal, steps_to
from benchmarks.trials import Row, check, gather, keep_option, mean_of, share_of, spread_of, timed
from benchmarks.yukon_solver import peak_megabytes
from fairdeal.engine import Rules, State, rules_for
from fairdeal.solver.golf import adviser
from fairdeal.solver.listed import solver_for
from fairdeal.solver.view import view_of
from fairdeal.solver.worker import MEMORY_LIMIT

DEALS = 1000

deals_option = click.option("--deals", type=click.IntRange(5), default=DEALS, show_default=True)


def follow_advice(rules: Rules, number: int) -> tuple[State, list[float]]:
    """The end of a game, and the CPU seconds of each line of advice."""
    state, seconds = State.deal(rules, {"seed": f"advice-{number}"}), []
    while state.status == "playing":
        advice, taken = timed(solver_for(rules).advise, rules, view_of(state.position))
        seconds.append(round(taken, 4))
        if not advice.line:
            break
        for move in advice.line:
            state = state.move(move)
    return state, seconds


def play_golf(number: int) -> Row:
    return play_deal({"seed": f"advice-{number}"}, HONEST)


def play_yukon(number: int) -> Row:
    end, seconds = follow_advice(rules_for("yukon"), number)
    return {"score": end.score, "seconds": seconds}


def time_review(end: State) -> float:
    states, moves = zip(*steps_to(end), strict=True)
    adviser._shared_plan.cache_clear()
    return timed(adviser.judge, GOLF, [view_of(state.position) for state in (*states, end)], [*moves, None]).seconds


def report_times(games: list[list[float]]) -> dict[str, bool]:
    first, later = [game[0] for game in games], [seconds for game in games for seconds in game[1:]]
    click.echo(f"CPU for a game's first advice: {spread_of(first)}")
    click.echo(f"CPU for later advice: {spread_of(later)}")
    return {"first advice in 0.5 s": max(first) <= 0.5, "later advice in 0.1 s": statistics.median(later) <= 0.1}


def report_memory() -> dict[str, bool]:
    click.echo(f"Peak memory {peak_megabytes():.0f} MB")
    return {"memory within the pool's limit": peak_megabytes() * 1e6 < MEMORY_LIMIT}


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command(help="Golf's scores and luck, for the adviser and for a weak player.")
@deals_option
@keep_option
def golf(deals: int, keep: Path | None) -> None:
    rows = gather("golf", deals, play_golf, keep)
    best = [row["best"] for row in rows]
    click.echo(f"In hindsight: score {mean_of(best)}, wins {share_of([score == 0 for score in best])}")
    goals = {}
    for name in HONEST:
        scores, luck = [row["scores"][name] for row in rows], [row["luck"][name] for row in rows]
        gaps = [score - least for score, least in zip(scores, best, strict=True)]
        click.echo(
            f"{name}: score {mean_of(scores)}, above the best by {mean_of(gaps)}, "
            f"wins {share_of([score == 0 for score in scores])}, luck {mean_of(luck)}"
        )
        goals[f"{name}'s luck within 0.3 of zero"] = abs(statistics.fmean(luck)) <= 0.3
        if name == "adviser":
            goals["advice within 2.4 cards of the best"] = statistics.fmean(gaps) <= 2.4
    check(goals)


@main.command(help="The CPU that Golf's advice and reviews take, with nothing planned beforehand.")
@click.option("--deals", type=click.IntRange(2), default=20, show_default=True)
def golf_times(deals: int) -> None:
    games, reviews = [], []
    for number in range(deals):
        end, seconds = follow_advice(GOLF, number)
        games.append(seconds)
        reviews.append(time_review(end))
    goals = report_times(games)
    click.echo(f"CPU for a review: {spread_of(reviews)}")
    only_draws = State.deal(GOLF, {"seed": "advice-0"})
    for _ in range(16):
        only_draws = only_draws.move("draw")
    click.echo(f"CPU for the dearest review, of 16 draws and no card played: {time_review(only_draws):.3f} s")
    check({**goals, "a review in 1.5 s": max(reviews) <= 1.5, **report_memory()})


@main.command(help="Yukon's wins, and the CPU that its advice takes.")
@deals_option
@keep_option
def yukon(deals: int, keep: Path | None) -> None:
    rows = gather("yukon", deals, play_yukon, keep)
    wins = [row["score"] == 0 for row in rows]
    click.echo(f"Following advice wins {share_of(wins)} of {deals} deals")
    goals = report_times([row["seconds"] for row in rows])
    check({"60% won": statistics.fmean(wins) >= 0.6, **goals, **report_memory()})


if __name__ == "__main__":
    main()

"""How often Golf players stand out for playing as the adviser does, over seven days of own shuffles."""

from pathlib import Path
from random import Random
from statistics import fmean
from typing import get_args

import click

from benchmarks.golf_players import GOLF, steps_to
from benchmarks.simple_players import SIMPLE_PLAYERS
from benchmarks.trials import Row, check, gather, keep_option, mean_of, seeded_deals, share_of
from fairdeal.competition.series.hosting.luck import ADVISERS_COST, HONEST_SHARE, MOST_GAMES, copies_adviser
from fairdeal.engine import State
from fairdeal.play.advice.answers import steady
from fairdeal.solver import Difficulty
from fairdeal.solver.golf.adviser import advise, judge
from fairdeal.solver.search import deal_to_reshuffle, trial_shuffles
from fairdeal.solver.view import view_of

HONEST = SIMPLE_PLAYERS["golf"]
SHUFFLES_PER_DEAL, WEEKS = 5, 100_000


def copier(state: State) -> State:
    """Plays each line that the advice route would give for the same cards."""
    while state.status == "playing":
        for move in advise(GOLF, view_of(state.position)).line:
            state = state.move(move)
    return state


def cost_of(end: State) -> float:
    """As a review gives it."""
    states, moves = zip(*steps_to(end), strict=True)
    judged = judge(GOLF, [view_of(state.position) for state in (*states, end)], [*moves, None])
    return round(sum(one.cost for one in steady(judged, list(moves))), 2)


@click.command(help=__doc__)
@click.option("--difficulty", type=click.Choice(get_args(Difficulty)), help="Without it, a series' default.")
@click.option("--deals", type=click.IntRange(2), default=20, show_default=True, help="Each is shuffled five times.")
@keep_option
def main(difficulty: Difficulty | None, deals: int, keep: Path | None) -> None:
    name, players = f"copiers-{difficulty or 'default'}", {"copier": copier, **HONEST}

    def play(number: int) -> Row:
        deal = deal_to_reshuffle(GOLF, difficulty, seeded_deals(f"{name}-{number}"))
        starts = [State.deal(GOLF, shuffle) for shuffle in trial_shuffles(deal, SHUFFLES_PER_DEAL)]
        return {who: [cost_of(player(start)) for start in starts] for who, player in players.items()}

    rows, random = gather(name, deals, play, keep), Random(0)
    costs = {who: [cost for row in rows for cost in row[who]] for who in players}
    weeks = {who: [who] * MOST_GAMES for who in players}
    weeks["copier on odd days"] = (["copier", "longest run"] * MOST_GAMES)[:MOST_GAMES]
    weeks["copier on even days"] = (["longest run", "copier"] * MOST_GAMES)[:MOST_GAMES]
    for who, played in costs.items():
        click.echo(f"{who}: cost {mean_of(played)}, next to none in {share_of([c <= ADVISERS_COST for c in played])}")
    shares = {}
    for who, days in weeks.items():
        shares[who] = fmean(copies_adviser(random.choice(costs[day]) for day in days) for _ in range(WEEKS))
        click.echo(f"{who}: stands out in {shares[who]:.2%} of weeks")
    check({"copiers": shares["copier"] >= 0.95, **{who: shares[who] <= HONEST_SHARE for who in HONEST}})


if __name__ == "__main__":
    main()

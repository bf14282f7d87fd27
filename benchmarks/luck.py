"""Set the thresholds for a Golf player's mean luck on some deals, and see who passes them on others."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click
import numpy as np
from numpy.typing import NDArray

from benchmarks.advice import DEALS, play_golf
from benchmarks.golf_players import GOLF, HONEST, SCOUTS, play_deal
from benchmarks.trials import Row, check, gather, keep_option, mean_of, seeded_deals
from fairdeal.competition.series.hosting.luck import HONEST_SHARE, MOST_GAMES, THRESHOLDS
from fairdeal.solver import Difficulty
from fairdeal.solver.search import winnable_deal

Lucks = dict[str, list[float]]

GAMES_TESTED = (1, 3, 7)
_RUNS, _RESAMPLINGS = 200_000, 200


def gather_luck(
    purpose: str, difficulty: Difficulty | None, players: Sequence[str], deals: int, keep: Path | None
) -> Lucks:
    name = f"luck-{purpose}-{difficulty or 'winnable'}"

    def play(number: int) -> Row:
        deal, _ = winnable_deal(GOLF, difficulty, seeded_deals(f"{name}-{number}"))
        return play_deal(deal, players)

    return lucks_in(gather(name, deals, play, keep), players)


def lucks_in(rows: list[Row], players: Sequence[str]) -> Lucks:
    return {player: [row["luck"][player] for row in rows] for player in players}


def mean_lucks(luck: Sequence[float] | NDArray[np.float64], games: int, runs: int = _RUNS) -> NDArray[np.float64]:
    """The means of many runs of games, drawn from those that were played."""
    return np.asarray(np.random.default_rng(0).choice(luck, (runs, games)).mean(axis=1))


def threshold_for(honest: Lucks, games: int) -> float:
    """What the luckier kind of honest player passes only as often as is promised."""
    return round(max(float(np.quantile(mean_lucks(luck, games), 1 - HONEST_SHARE)) for luck in honest.values()), 1)


def share_above(threshold: float, luck: Sequence[float], games: int) -> str:
    """With a 95% interval, from resampling the deals."""
    samples = np.random.default_rng(1).choice(luck, (_RESAMPLINGS, len(luck)))
    shares = [(mean_lucks(sample, games, _RUNS // 20) > threshold).mean() for sample in samples]
    low, high = np.quantile(shares, (0.025, 0.975))
    return f"{(mean_lucks(luck, games) > threshold).mean():.1%} ({low:.1%} to {high:.1%})"


@click.command(help=__doc__)
@click.option("--difficulty", type=click.Choice(get_args(Difficulty)), help="Without it, any winnable deal.")
@click.option("--setting", type=click.IntRange(2), default=150, show_default=True, help="Deals, with a difficulty.")
@click.option("--testing", type=click.IntRange(2), default=120, show_default=True, help="Deals.")
@keep_option
def main(difficulty: Difficulty | None, setting: int, testing: int, keep: Path | None) -> None:
    if difficulty:
        honest = gather_luck("setting", difficulty, HONEST, setting, keep)
    else:  # The games that measure advice serve here too, if they could be won.
        honest = lucks_in([row for row in gather("golf", DEALS, play_golf, keep) if not row["best"]], HONEST)
    thresholds = tuple(threshold_for(honest, games) for games in range(1, MOST_GAMES + 1))
    click.echo(f"Thresholds from {len(honest[HONEST[0]])} deals: {thresholds}")
    for player, luck in gather_luck("testing", difficulty, HONEST + SCOUTS, testing, keep).items():
        shares = [f"over {games}, {share_above(thresholds[games - 1], luck, games)}" for games in GAMES_TESTED]
        click.echo(f"{player}: luck {mean_of(luck)}; stands out {'; '.join(shares)}")
    check({"the service has these thresholds": THRESHOLDS.get(difficulty) == thresholds})


if __name__ == "__main__":
    main()

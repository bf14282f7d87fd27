"""Fit the weights of Yukon's adviser, and compare them with the service's on other deals.

The adviser plays with its choices made partly at random. How a choice differs from the average one is then down to
chance alone, so regressing wins on those differences gives the effect that each feature has on winning.
"""

from operator import itemgetter
from pathlib import Path
from random import Random
from unittest.mock import patch

import click
import numpy as np

from benchmarks.advice import play_yukon
from benchmarks.trials import Row, gather, keep_option, mean_of, share_of
from fairdeal.engine import State, rules_for
from fairdeal.solver.view import view_of
from fairdeal.solver.yukon import adviser, promise
from fairdeal.solver.yukon.outlook import outlook
from fairdeal.solver.yukon.promise import WEIGHTS, features_of
from fairdeal.solver.yukon.tableau import Tableau, tableau_of

YUKON = rules_for("yukon")
CHOICES, GUESSES = 12, 16
# A choice that promises this much less than another is made 1/e times as often.
TEMPERATURE = 150


def play_partly_at_random(number: int) -> Row:
    state, chance, choices = State.deal(YUKON, {"seed": f"weights-{number}"}), Random(number), []

    def choose(tableaus: list[Tableau], hidden: bytes) -> Tableau:
        tableaus = sorted(tableaus, key=promise.promise, reverse=True)[:CHOICES]
        guesses = [bytes(chance.sample(hidden, len(hidden))) for _ in range(GUESSES)]
        features = np.array([itemgetter(*WEIGHTS)(features_of(tableau, guesses)) for tableau in tableaus])
        promises = features @ list(WEIGHTS.values())
        odds = np.exp((promises - promises.max()) / TEMPERATURE)
        [chosen] = chance.choices(range(len(tableaus)), list(odds))
        average = np.average(features, axis=0, weights=odds)
        # What follows the differences says how well the game stood already, which takes noise out of the fit.
        choices.append([*(features[chosen] - average), *average, truth.rounds, 1])
        return tableaus[chosen]

    with patch.object(adviser, "_most_promising", choose):
        # Once a game is sure to be lost, its choices teach nothing.
        while state.status == "playing" and not (truth := outlook(tableau_of(state.position))).lowest_score:
            if not (line := adviser.advise(YUKON, view_of(state.position)).line):
                break
            for move in line:
                state = state.move(move)
    return {"won": state.status == "won", "choices": choices}


def fit(games: list[Row]) -> dict[str, int]:
    choices = np.array([choice for game in games for choice in game["choices"]])
    wins = np.array([game["won"] for game in games for _ in game["choices"]], dtype=float)
    effects = dict(zip(WEIGHTS, np.linalg.lstsq(choices, wins, rcond=None)[0], strict=False))
    # Only the ratios matter to the adviser. This scale makes the two sets easy to compare.
    scale = WEIGHTS["share_of_guesses_won"] / abs(effects["share_of_guesses_won"])
    return {name: round(scale * effect) for name, effect in effects.items()}


def wins_with(weights: dict[str, int], deals: int, keep: Path | None) -> list[bool]:
    with patch.object(promise, "WEIGHTS", weights):
        rows = gather(f"yukon{'_'.join(map(str, weights.values()))}", deals, play_yukon, keep)
    return [row["score"] == 0 for row in rows]


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(5), default=800, show_default=True, help="How many to fit on.")
@click.option("--deals", type=click.IntRange(2), default=1000, show_default=True, help="How many to compare on.")
@keep_option
def main(games: int, deals: int, keep: Path | None) -> None:
    fitted = fit(gather("weights", games, play_partly_at_random, keep))
    for name, ours in WEIGHTS.items():
        click.echo(f"{name}: {ours} in the service, {fitted[name]} fitted")
    before, after = wins_with(WEIGHTS, deals, keep), wins_with(fitted, deals, keep)
    click.echo(f"The service's weights win {share_of(before)} of {deals} deals, and the fitted ones {share_of(after)}.")
    gains = [100 * (new - old) for old, new in zip(before, after, strict=True)]
    click.echo(f"Deal for deal, the fitted ones gain {mean_of(gains)} percentage points.")


if __name__ == "__main__":
    main()

"""Grades a Yukon deal by how often the "ordinary player" wins: one who looks one move ahead, with some randomness."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from random import Random

from fairdeal.engine import Deal, Rules, State
from fairdeal.solver.results import Difficulty
from fairdeal.solver.search import trial_shuffles
from fairdeal.solver.yukon.outlook import outlook
from fairdeal.solver.yukon.tableau import FACE_DOWN, FOUNDATION, TAKES, Step, Tableau, tableau_of

_GAMES = 24
# The most random noise that is added to a step's appeal. Games alternate between a careful player (1) and a careless
# one (8), because an easy deal should forgive both.
_WHIMS = (1, 8)
_WINS = {"easy": range(19, 25), "medium": range(6, 12), "hard": range(1)}
# The wins required when each game reshuffles the hidden cards, which makes deals differ less from one another.
_WINS_OVER_SHUFFLES = {None: range(1, 25), "easy": range(13, 25), "medium": range(5, 9), "hard": range(1, 3)}


def deals_of(rules: Rules, difficulty: Difficulty, candidates: Iterator[Deal]) -> Iterator[Deal]:
    for deal in candidates:
        tableau = tableau_of(State.deal(rules, deal).position)
        if not outlook(tableau).lowest_score and _wins_within(repeat(tableau, _GAMES), _WINS[difficulty]):
            yield deal


def face_up_deals_of(rules: Rules, difficulty: Difficulty | None, candidates: Iterator[Deal]) -> Iterator[Deal]:
    for deal in candidates:
        tableaus = (tableau_of(State.deal(rules, shuffle).position) for shuffle in trial_shuffles(deal, _GAMES))
        if _wins_within(tableaus, _WINS_OVER_SHUFFLES[difficulty]):
            yield deal


def _wins_within(tableaus: Iterable[Tableau], wanted: range) -> bool:
    chance, wins = Random(0), 0
    for played, tableau in enumerate(tableaus, start=1):
        wins += _is_won(tableau, chance, _WHIMS[played % len(_WHIMS)])
        # Stop early once there are too many wins, or far too few for the games played. Most deals stop after a few
        # games.
        if wins > wanted[-1] or wins < wanted[0] * played / _GAMES - 1.5:
            return False
    return wins in wanted


def _is_won(tableau: Tableau, chance: Random, whim: int) -> bool:
    """Play one game as the ordinary player, never repeating a tableau, and return whether it was won."""
    seen = {tableau}
    while tableau.unbuilt:
        steps = tableau.steps()
        for step in sorted(steps, key=lambda step: -_appeal(tableau, step, steps[step][0]) - whim * chance.random()):
            after = tableau.after(step[0], *steps[step])
            if after not in seen:
                break
        else:
            return False
        seen.add(tableau := after)
    return True


def _appeal(tableau: Tableau, step: Step, source: int) -> int:
    """Rate a step: 3 turns up a card, 2 moves an out-of-sequence card, 1 goes to a foundation, 0 is the rest."""
    column = tableau.columns[source]
    height = column.index(step[0])
    if height and column[height - 1] >= FACE_DOWN:
        return 3
    if step[1] == FOUNDATION:
        return 1
    return 0 if height and step[0] in TAKES[column[height - 1]] else 2

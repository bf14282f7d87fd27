"""Picks deals and runs a variant's solver. Each solution is checked by playing its moves in the rules engine.

Secret seeds are made here because the engine has no randomness of its own.
"""

import secrets
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import accumulate
from typing import cast

from fairdeal.engine import Deal, Position, Rules, State
from fairdeal.solver.budget import CANDIDATE_SECONDS, SOLVE_SECONDS, Budget
from fairdeal.solver.listed import REVIEWERS, Reviewer, solver_for
from fairdeal.solver.results import Advice, Difficulty, Judgement, Solution
from fairdeal.solver.view import View

# A deal is "mostly winnable" if at most 7 of 24 shuffles of its hidden cards are lost. A deal that can be won under
# only half of all shuffles passes about one time in 30.
_SHUFFLES_TRIED, _MOST_SHUFFLES_LOST = 24, 7


class UnsoundSolution(Exception):
    """Playing a solver's moves did not give the verdict or score that the solver claimed."""


def solve(rules: Rules, position: Position, seconds: float = SOLVE_SECONDS) -> Solution:
    """Solve a position in this process.

    >>> from fairdeal.engine import rules_for
    >>> state = State.deal(rules_for("golf"), {"pysol": "1"})
    >>> solve(state.rules, state.position)[:2]
    ('unwinnable', 6)
    """
    state = State(rules, position, rules.status(position))
    if state.status != "playing":
        return Solution("winnable" if state.status == "won" else "unwinnable", state.score, [])
    solution = solver_for(rules).search(rules, position, Budget(seconds))
    for move in solution.line:
        state = state.move(move)
    if (solution.verdict == "winnable") != (state.status == "won") or solution.best_score not in (None, state.score):
        raise UnsoundSolution
    return solution


def advise(rules: Rules, view: View) -> Advice:
    return solver_for(rules).advise(rules, view)


def judge(rules: Rules, views: Sequence[View], actions: Sequence[str | None]) -> list[Judgement]:
    """Judge each view and action of a game, as `listed.Reviewer` describes. The variant must be in REVIEWERS."""
    return cast(Reviewer, import_module(REVIEWERS[rules.variant])).judge(rules, views, actions)


def winnable_deal(
    rules: Rules, difficulty: Difficulty | None = None, candidates: Iterator[Deal] | None = None
) -> tuple[Deal, list[str]]:
    """Return the first candidate of this difficulty that the solver wins, and the winning moves.

    By default the candidates are deals with new secret seeds.
    """
    candidates = candidates or iter(secret_deal, None)
    deals = solver_for(rules).deals_of(rules, difficulty, candidates) if difficulty else candidates
    solved = ((deal, solve(rules, State.deal(rules, deal).position, CANDIDATE_SECONDS)) for deal in deals)
    return next((deal, solution.line) for deal, solution in solved if solution.verdict == "winnable")


def deal_to_reshuffle(
    rules: Rules, difficulty: Difficulty | None = None, candidates: Iterator[Deal] | None = None
) -> Deal:
    """Return the first candidate of this difficulty that can be won under most shuffles of its face-down cards."""
    deals = solver_for(rules).face_up_deals_of(rules, difficulty, candidates or iter(secret_deal, None))
    return next(deal for deal in deals if _is_mostly_winnable(rules, deal))


def _is_mostly_winnable(rules: Rules, deal: Deal) -> bool:
    positions = (State.deal(rules, shuffle).position for shuffle in trial_shuffles(deal, _SHUFFLES_TRIED))
    losses = accumulate(solve(rules, position, CANDIDATE_SECONDS).verdict != "winnable" for position in positions)
    return all(lost <= _MOST_SHUFFLES_LOST for lost in losses)


def secret_deal() -> Deal:
    """Return a deal with a random 128-bit seed. A shorter seed could be found by brute force from the face-up cards."""
    return {"seed": secrets.token_hex(16)}


def trial_shuffles(deal: Deal, count: int) -> Iterator[Deal]:
    """Return `count` deals with the same face-up cards as `deal`, each with its face-down cards reshuffled.

    No player is ever dealt one of these, because a player's salt contains a colon and these salts do not.
    """
    return ({"reshuffled": {"seed": deal["seed"], "salt": str(number)}} for number in range(count))

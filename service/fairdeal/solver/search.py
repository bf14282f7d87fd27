"""Picks deals and runs a game's solver, trusting none of its lines until the rules engine has played them.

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

# Face-up cards of which only half the shuffles can be won pass this test about one time in 30.
_SHUFFLES_TRIED, _MOST_SHUFFLES_LOST = 24, 7


class UnsoundSolution(Exception):
    """A line does not do what its solver claims."""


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
    """Only for a variant that has a review. `listed.Reviewer` says what the arguments are."""
    return cast(Reviewer, import_module(REVIEWERS[rules.variant])).judge(rules, views, actions)


def winnable_deal(
    rules: Rules, difficulty: Difficulty | None = None, candidates: Iterator[Deal] | None = None
) -> tuple[Deal, list[str]]:
    """The first suitable deal, and a line that wins it. Unless candidates are given, its seed is a secret one."""
    candidates = candidates or iter(secret_deal, None)
    deals = solver_for(rules).deals_of(rules, difficulty, candidates) if difficulty else candidates
    solved = ((deal, solve(rules, State.deal(rules, deal).position, CANDIDATE_SECONDS)) for deal in deals)
    return next((deal, solution.line) for deal, solution in solved if solution.verdict == "winnable")


def deal_to_reshuffle(
    rules: Rules, difficulty: Difficulty | None = None, candidates: Iterator[Deal] | None = None
) -> Deal:
    """The first suitable deal whose face-up cards can be won under most orders of its hidden ones."""
    deals = solver_for(rules).face_up_deals_of(rules, difficulty, candidates or iter(secret_deal, None))
    return next(deal for deal in deals if _is_mostly_winnable(rules, deal))


def _is_mostly_winnable(rules: Rules, deal: Deal) -> bool:
    positions = (State.deal(rules, shuffle).position for shuffle in trial_shuffles(deal, _SHUFFLES_TRIED))
    losses = accumulate(solve(rules, position, CANDIDATE_SECONDS).verdict != "winnable" for position in positions)
    return all(lost <= _MOST_SHUFFLES_LOST for lost in losses)


def secret_deal() -> Deal:
    """128 random bits: a shorter seed could be searched out from the face-up cards."""
    return {"seed": secrets.token_hex(16)}


def trial_shuffles(deal: Deal, count: int) -> Iterator[Deal]:
    """A seed's face-up cards over some orders of the rest. No player gets these, since a player's salt has a colon."""
    return ({"reshuffled": {"seed": deal["seed"], "salt": str(number)}} for number in range(count))

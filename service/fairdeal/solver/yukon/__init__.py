"""Yukon: a win, a proof that there is none, or `unknown`; and advice that does not see the face-down cards."""

from fairdeal.engine import Position, Rules
from fairdeal.solver.budget import Budget
from fairdeal.solver.results import Solution, Verdict
from fairdeal.solver.yukon.adviser import advise
from fairdeal.solver.yukon.explore import best_loss, find_win
from fairdeal.solver.yukon.grading import deals_of, face_up_deals_of
from fairdeal.solver.yukon.lines import shorten, spell_out
from fairdeal.solver.yukon.tableau import tableau_of

__all__ = ["ALWAYS_EXACT", "advise", "deals_of", "face_up_deals_of", "search"]

ALWAYS_EXACT = False


def search(rules: Rules, position: Position, budget: Budget) -> Solution:
    """Search for a win, or for the best score once a loss is proved.

    Moves that do not win stop as soon as they reach their score, so there are none if the score cannot be improved.
    """
    tableau = tableau_of(position)
    found = find_win(tableau, budget)
    proved_lost = found.is_final and found.score > 0
    if proved_lost:
        found = best_loss(tableau, budget)
    line = [move for move, _ in spell_out(rules, position, shorten(tableau, found.steps, found.score))]
    verdict: Verdict = "unwinnable" if proved_lost else "unknown" if found.score else "winnable"
    return Solution(verdict, found.score if found.is_final else None, line)

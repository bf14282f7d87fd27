"""Cyclic best-first search: sweep after sweep, expand the most promising tableau at each depth.

Plain best-first search drowns in the endless small variations of one early mistake. Here every sweep tries another
opening too, and since no tableau is dropped unless its outlook rules it out, running out of tableaus is a proof.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from fairdeal.solver.budget import Budget
from fairdeal.solver.yukon.disorder import ROUND, disorder
from fairdeal.solver.yukon.outlook import outlook
from fairdeal.solver.yukon.rivals import is_lost
from fairdeal.solver.yukon.tableau import Step, Tableau

# Bounds memory, however long the budget.
MAX_TABLEAUS = 400_000
# Most tableaus are won by now, and so never pay for the attempt to prove them lost.
TABLEAUS_BEFORE_PROOF = 2500
# How badly a lost game is lost is worth only a moment.
MAX_TABLEAUS_ONCE_LOST = 10_000


class Found(NamedTuple):
    steps: list[Step]
    score: int
    is_final: bool
    """Whether the search got to its end, so that more time would change nothing."""


def find_win(start: Tableau, budget: Budget, max_tableaus: int | None = None) -> Found:
    """A win, or else the best tableau that was seen and not known to be lost."""
    search, max_tableaus = _Search(start, wins_only=True), max_tableaus or MAX_TABLEAUS
    found = search.run(budget, min(TABLEAUS_BEFORE_PROOF, max_tableaus))
    if found.is_final or is_lost(start, budget):
        return found._replace(is_final=True)
    return search.run(budget, max_tableaus)


def best_loss(start: Tableau, budget: Budget, max_tableaus: int | None = None) -> Found:
    """The lowest score that can be found for a tableau that cannot be won."""
    return _Search(start, wins_only=False).run(budget, max_tableaus or MAX_TABLEAUS_ONCE_LOST)


class _Search:
    def __init__(self, start: Tableau, *, wins_only: bool) -> None:
        self._wins_only = wins_only
        self._best = start
        self._came_from: dict[Tableau, tuple[Tableau, Step] | None] = {start: None}
        # A heap for each depth. Of two tableaus that look alike, the newer comes first.
        self._waiting: list[list[tuple[int, int, Tableau]]] = [[(0, 0, start)]]

    def run(self, budget: Budget, max_tableaus: int) -> Found:
        while True:
            self._sweep()
            is_final = self._best.score == 0 or not any(self._waiting)
            if is_final or budget.is_spent or len(self._came_from) > max_tableaus:
                return Found(self._steps_to(self._best), self._best.score, is_final)

    def _sweep(self) -> None:
        for depth, heap in enumerate(self._waiting):  # Grows as the sweep goes deeper.
            while heap:
                tableau = heappop(heap)[-1]
                lowest_score, rounds = outlook(tableau)
                if lowest_score < (1 if self._wins_only else self._best.score):
                    self._expand(tableau, depth + 1, rounds)
                    break
            if not self._best.unbuilt:
                return

    def _expand(self, tableau: Tableau, next_depth: int, rounds: int) -> None:
        """Queue what follows a tableau. An outlook is costly, so each is ranked by its parent's until its turn."""
        if tableau.score < self._best.score:
            self._best = tableau
        if next_depth == len(self._waiting):
            self._waiting.append([])
        came_from, heap = self._came_from, self._waiting[next_depth]
        for step, (source, target) in tableau.steps().items():
            after = tableau.after(step[0], source, target)
            if after not in came_from:
                came_from[after] = tableau, step
                heappush(heap, (sum(map(disorder, after.columns)) + ROUND * rounds, -len(came_from), after))

    def _steps_to(self, tableau: Tableau) -> list[Step]:
        steps = []
        while link := self._came_from[tableau]:
            tableau, step = link
            steps.append(step)
        return steps[::-1]

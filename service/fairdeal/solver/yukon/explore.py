"""Cyclic best-first search: each sweep expands the most promising tableau at every depth.

Plain best-first search gets lost in small variations of one early mistake, whereas every sweep here also tries another
opening. A tableau is dropped only when `outlook`, a lower bound on its score, rules it out. So running out of tableaus
proves that nothing better exists.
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
# Search this many tableaus before trying to prove a loss. Most wins are found sooner, and so skip that costly proof.
TABLEAUS_BEFORE_PROOF = 2500
# Once a game is proved lost, finding its best score is worth only a short search.
MAX_TABLEAUS_ONCE_LOST = 10_000


class Found(NamedTuple):
    steps: list[Step]
    score: int
    is_final: bool
    """Whether the search finished, so that more time would change nothing."""


def find_win(start: Tableau, budget: Budget, max_tableaus: int | None = None) -> Found:
    """Search for a win. If none is found, return the steps to the best tableau seen that was not known to be lost."""
    search, max_tableaus = _Search(start, wins_only=True), max_tableaus or MAX_TABLEAUS
    found = search.run(budget, min(TABLEAUS_BEFORE_PROOF, max_tableaus))
    if found.is_final or is_lost(start, budget):
        return found._replace(is_final=True)
    return search.run(budget, max_tableaus)


def best_loss(start: Tableau, budget: Budget, max_tableaus: int | None = None) -> Found:
    """Search for the lowest score of a tableau that cannot be won."""
    return _Search(start, wins_only=False).run(budget, max_tableaus or MAX_TABLEAUS_ONCE_LOST)


class _Search:
    def __init__(self, start: Tableau, *, wins_only: bool) -> None:
        self._wins_only = wins_only
        self._best = start
        self._came_from: dict[Tableau, tuple[Tableau, Step] | None] = {start: None}
        # One heap per depth. Of two tableaus with the same priority, the newer comes first.
        self._waiting: list[list[tuple[int, int, Tableau]]] = [[(0, 0, start)]]

    def run(self, budget: Budget, max_tableaus: int) -> Found:
        while True:
            self._sweep()
            is_final = self._best.score == 0 or not any(self._waiting)
            if is_final or budget.is_spent or len(self._came_from) > max_tableaus:
                return Found(self._steps_to(self._best), self._best.score, is_final)

    def _sweep(self) -> None:
        for depth, heap in enumerate(self._waiting):  # `_expand` appends to this list during the loop.
            while heap:
                tableau = heappop(heap)[-1]
                lowest_score, rounds = outlook(tableau)
                if lowest_score < (1 if self._wins_only else self._best.score):
                    self._expand(tableau, depth + 1, rounds)
                    break
            if not self._best.unbuilt:
                return

    def _expand(self, tableau: Tableau, next_depth: int, rounds: int) -> None:
        """Queue the successors of a tableau. `outlook` is costly, so their priority uses the parent's `rounds`."""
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

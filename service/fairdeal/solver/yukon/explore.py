"""Cyclic best-first search: sweep after sweep, expand the most promising table at each depth.

Plain best-first search drowns in the endless small variations of one early mistake. Here every sweep tries another
opening too, and since no table is dropped unless its outlook rules it out, running out of tables is a proof.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from fairdeal.solver.budget import Budget
from fairdeal.solver.yukon.disorder import ROUND, disorder
from fairdeal.solver.yukon.outlook import outlook
from fairdeal.solver.yukon.rivals import is_lost
from fairdeal.solver.yukon.tableau import Step, Table

# Bounds memory, however long the budget.
MAX_TABLES = 400_000
# Most tables are won by now, and so never pay for the attempt to prove them lost.
TABLES_BEFORE_PROOF = 2500
# How badly a lost game is lost is worth only a moment.
MAX_TABLES_ONCE_LOST = 10_000


class Found(NamedTuple):
    steps: list[Step]
    score: int
    is_final: bool
    """Whether the search got to its end, so that more time would change nothing."""


def find_win(start: Table, budget: Budget, max_tables: int | None = None) -> Found:
    """A win, or else the best table that was seen and not known to be lost."""
    search, max_tables = _Search(start, wins_only=True), max_tables or MAX_TABLES
    found = search.run(budget, min(TABLES_BEFORE_PROOF, max_tables))
    if found.is_final or is_lost(start, budget):
        return found._replace(is_final=True)
    return search.run(budget, max_tables)


def best_loss(start: Table, budget: Budget, max_tables: int | None = None) -> Found:
    """The lowest score that can be found for a table that cannot be won."""
    return _Search(start, wins_only=False).run(budget, max_tables or MAX_TABLES_ONCE_LOST)


class _Search:
    def __init__(self, start: Table, *, wins_only: bool) -> None:
        self._wins_only = wins_only
        self._best = start
        self._came_from: dict[Table, tuple[Table, Step] | None] = {start: None}
        # A heap for each depth. Of two tables that look alike, the newer comes first.
        self._waiting: list[list[tuple[int, int, Table]]] = [[(0, 0, start)]]

    def run(self, budget: Budget, max_tables: int) -> Found:
        while True:
            self._sweep()
            is_final = self._best.score == 0 or not any(self._waiting)
            if is_final or budget.is_spent or len(self._came_from) > max_tables:
                return Found(self._steps_to(self._best), self._best.score, is_final)

    def _sweep(self) -> None:
        for depth, heap in enumerate(self._waiting):  # Grows as the sweep goes deeper.
            while heap:
                table = heappop(heap)[-1]
                lowest_score, rounds = outlook(table)
                if lowest_score < (1 if self._wins_only else self._best.score):
                    self._expand(table, depth + 1, rounds)
                    break
            if not self._best.unbuilt:
                return

    def _expand(self, table: Table, next_depth: int, rounds: int) -> None:
        """Queue what follows a table. An outlook is dear, so until their turn comes they go by this one's rounds."""
        if table.score < self._best.score:
            self._best = table
        if next_depth == len(self._waiting):
            self._waiting.append([])
        came_from, heap = self._came_from, self._waiting[next_depth]
        for step, (source, target) in table.steps().items():
            after = table.after(step[0], source, target)
            if after not in came_from:
                came_from[after] = table, step
                heappush(heap, (sum(map(disorder, after.columns)) + ROUND * rounds, -len(came_from), after))

    def _steps_to(self, table: Table) -> list[Step]:
        steps = []
        while link := self._came_from[table]:
            table, step = link
            steps.append(step)
        return steps[::-1]

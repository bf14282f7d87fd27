"""Finds the moves of a game that made its best score worse.

No move makes the best score better, so those moves can be found by bisection: a game of 5,000 moves takes about a
dozen searches for each.
"""

from collections.abc import Iterator, Sequence

from fairdeal.engine import Deal, Position, Rules, replay
from fairdeal.solver.budget import ANALYSIS_SECONDS, SOLVE_SECONDS, Budget
from fairdeal.solver.listed import solver_for
from fairdeal.solver.results import Analysis, Mistake, Solution
from fairdeal.solver.search import solve

# Most positions are decided at once, so each gets a short search. Only the one after a mistake gets a long one.
_GLANCE_SECONDS = 0.25


def analyse(rules: Rules, deal: Deal, moves: Sequence[str], seconds: float = ANALYSIS_SECONDS) -> Analysis:
    """Solve a deal, and find the mistakes among `moves`, which were played from it and are in canonical notation."""
    review = _Review(rules, deal, moves, Budget(seconds))
    solution = review.solution_at(0, SOLVE_SECONDS)
    if rules.status(review.positions[-1]) == "won":
        return Analysis(solution if solution.verdict == "winnable" else review.own_win(), [], complete=True)
    mistakes = list(review.mistakes())
    # The analysis is complete if it found the losing move, or the deal was never winnable, or is winnable still.
    complete = (
        bool(mistakes) or solution.verdict == "unwinnable" or review.solution_at(len(moves)).verdict == "winnable"
    )
    return Analysis(solution, mistakes, complete)


class _Review:
    def __init__(self, rules: Rules, deal: Deal, moves: Sequence[str], budget: Budget) -> None:
        self.positions = [state.position for state in replay(rules, deal, moves)]
        self._rules = rules
        self._moves = moves
        self._budget = budget
        self._solutions: dict[Position, tuple[Solution, float]] = {}

    def solution_at(self, number: int, seconds: float = _GLANCE_SECONDS) -> Solution:
        """Solve the position after `number` moves.

        A cached result is reused, unless its verdict is unknown and this call allows more time.
        """
        position, seconds = self.positions[number], min(seconds, self._budget.seconds_left)
        known, seconds_given = self._solutions.get(position, (None, 0.0))
        if known is None or (known.verdict == "unknown" and seconds > seconds_given):
            known = solve(self._rules, position, seconds)
            self._solutions[position] = known, seconds
        return known

    def own_win(self) -> Solution:
        """Return the player's own moves as a solution, without any loop that came back to an earlier position."""
        last_visit = {position: number for number, position in enumerate(self.positions)}
        line, number = [], 0
        while (number := last_visit[self.positions[number]]) < len(self._moves):
            line.append(self._moves[number])
            number += 1
        return Solution("winnable", 0, line)

    def mistakes(self) -> Iterator[Mistake]:
        grades_losses = solver_for(self._rules).ALWAYS_EXACT
        number = 0
        while (best := self.solution_at(number).best_score) is not None and (best == 0 or grades_losses):
            number = self._last_to_keep(best, number)
            if number == len(self._moves):
                return
            after = self.solution_at(number + 1, SOLVE_SECONDS)
            if after.verdict != "unknown" and after.best_score != best:
                better = self.solution_at(number).line[0]
                yield Mistake(number, self._moves[number], better, best, after.best_score)
            number += 1

    def _last_to_keep(self, best: int, kept: int) -> int:
        """Bisect, from index `kept` on, for the last position where a short search can still score `best`."""
        lost = len(self.positions)
        while lost - kept > 1:
            middle = (kept + lost) // 2
            if self.solution_at(middle).best_score == best:
                kept = middle
            else:
                lost = middle
        return kept

"""Golf without seeing the stock: each move is worth the final score that can be expected after it."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import TypeAlias, cast

from fairdeal.engine import DRAW, Move, Rules
from fairdeal.engine.cards import RANK
from fairdeal.engine.golf import Golf
from fairdeal.engine.position import TABLEAU
from fairdeal.solver.golf.plan import CARD, ExactStock, RoughStock, Scores, plan
from fairdeal.solver.results import Advice, Judgement
from fairdeal.solver.view import View, unseen_cards

# A step values one arrangement with one stock. A plan is worked out exactly if it needs at most this many steps.
EXACT_STEPS = 1_500_000
_STEPS_TO_LIST_A_STOCK = 300

Ranks: TypeAlias = tuple[int, ...]


def advise(rules: Rules, view: View) -> Advice:
    planner = Planner(rules)
    moves = planner.rate(view)
    line: list[Move] = []
    while DRAW not in line and rules.legal_moves(view) and rules.score(view):
        line.append(planner.best_move(view))
        view = View(rules.carry_out(view, line[-1])[0])
    return Advice([str(move) for move in line], [(str(move), round(score, 2)) for move, score in moves.items()])


def judge(rules: Rules, views: Sequence[View], actions: Sequence[str | None]) -> list[Judgement]:
    planner = Planner(rules)
    return [planner.judge(view, action) for view, action in zip(views, actions, strict=True)]


class Planner:
    """Computes expected scores for the positions of one game, which must be given in the order played.

    A plan is a table of the score to expect from drawing, for each arrangement of column heights. One plan serves until
    the next draw.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = cast(Golf, rules)
        self._plans: dict[tuple[Ranks, bool], Scores] = {}

    def best_move(self, view: View) -> Move:
        moves = self._rules.legal_moves(view)
        return next(iter(self.rate(view))) if len(moves) > 1 else moves[0]

    def judge(self, view: View, action: str | None) -> Judgement:
        score = self._rules.score(view)
        if action is None:
            return Judgement(score, None, 0)
        rated = {str(move): expected for move, expected in self.rate(view).items()}
        best_move, expected = next(iter(rated.items()))
        # An action that is not a move (resigning or expiring) ends the game at its current score.
        return Judgement(round(expected, 2), best_move, round(rated.get(action, score) - expected, 2))

    def rate(self, view: View) -> dict[Move, float]:
        """Return the expected final score after each legal move, best first. In a tie, the draw comes last."""
        columns = tuple(tuple(RANK[card] for card in view[column].up) for column in TABLEAU)
        drawing = self._plan(columns, tuple(RANK[card] for card in unseen_cards(view)))
        playable_on = self._rules.playable_on
        known: dict[tuple[Ranks, int], int] = {}

        def after_playing(heights: Ranks, column: int) -> int:
            waste = columns[column][heights[column] - 1]
            heights = (*heights[:column], heights[column] - 1, *heights[column + 1 :])
            if (heights, waste) not in known:
                fitting = [at for at, n in enumerate(heights) if n and columns[at][n - 1] in playable_on[waste]]
                known[heights, waste] = min([int(drawing[heights]), *(after_playing(heights, at) for at in fitting)])
            return known[heights, waste]

        now = tuple(map(len, columns))
        scores = {
            move: after_playing(now, TABLEAU.index(move.source)) if move.card else int(drawing[now])
            for move in self._rules.legal_moves(view)
        }
        return {move: scores[move] / CARD for move in sorted(scores, key=scores.__getitem__)}

    def _plan(self, columns: tuple[Ranks, ...], stock: Ranks) -> Scores:
        arrangements = prod(len(column) + 1 for column in columns)
        is_exact = ExactStock.count(stock) * (arrangements + _STEPS_TO_LIST_A_STOCK) <= EXACT_STEPS
        if (stock, is_exact) not in self._plans:
            self._plans[stock, is_exact] = _shared_plan(self._rules, columns, stock, is_exact)
        return self._plans[stock, is_exact]


# The plans (see `Planner`) for the start of a game take the longest to make, and all players of a deal need the same
# ones. Each takes at most 560 KB to keep.
@lru_cache(maxsize=64)
def _shared_plan(rules: Golf, columns: tuple[Ranks, ...], stock: Ranks, is_exact: bool) -> Scores:
    return plan(columns, rules.playable_on, ExactStock(stock) if is_exact else RoughStock(stock))

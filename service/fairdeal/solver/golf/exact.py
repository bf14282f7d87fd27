"""Golf, solved exactly.

The tableau is described by its column heights alone, and there are only 6^7 such arrangements, so a set of them
fits in a small bitset. One pass through the stock grows the set that can be reached. Since a draw is always
allowed, what can be reached stays reachable, and only the first time that a rank is tried on an arrangement counts.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from math import prod
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from fairdeal.engine import DRAW, Card, Move, Position, Rules
from fairdeal.engine.cards import RANK
from fairdeal.engine.golf import Golf
from fairdeal.engine.position import STOCK, TABLEAU, WASTE
from fairdeal.solver.budget import Budget
from fairdeal.solver.results import Solution

Heights: TypeAlias = tuple[int, ...]
# A set of arrangements, as a bitset. The heights of the first five columns select a 64-bit word, and the heights of the
# last two select a bit in that word.
Bitset: TypeAlias = NDArray[np.uint64]

_WORD_COLUMNS = 5
_BIT_STRIDES = (6, 1)
_BIT_HEIGHTS = [divmod(bit, 6) for bit in range(36)]


def search(rules: Rules, position: Position, budget: Budget) -> Solution:
    """Return the best possible score, and moves that reach it and finish the game.

    The search is so quick that it ignores `budget`.
    """
    tableau = _Tableau([position[column].up for column in TABLEAU], cast(Golf, rules).playable_on)
    starters = [position[WASTE].up[-1], *reversed(position[STOCK].down)]

    # A starter is a card that is on the waste now or will be drawn. A run is the cards played between two draws.
    # reached[n] is the set of arrangements that runs on the first n starters can reach.
    reached = [tableau.as_dealt()]
    for starter in starters:
        reached.append(tableau.after_runs(reached[-1], RANK[starter]))
        if _holds(reached[-1], (0,) * len(TABLEAU)):
            break

    heights = _fewest_cards(reached[-1])
    best_score = sum(heights)
    line: list[Move] = []
    for starter, before in reversed(list(zip(starters, reached[:-1], strict=False))):
        run, heights = tableau.run_to(heights, RANK[starter], before)
        line = [DRAW, *run, *line]
    # Drop the first draw, because the first starter is already on the waste.
    return Solution("unwinnable" if best_score else "winnable", best_score, [str(move) for move in line[1:]])


class _Tableau:
    """Plays cards on whole sets of arrangements at once."""

    def __init__(self, columns: Sequence[Sequence[Card]], playable_on: Mapping[int, Sequence[int]]) -> None:
        self._columns = columns
        self._playable_on = playable_on
        self._shape = tuple(len(cards) + 1 for cards in columns[:_WORD_COLUMNS])
        # By rank: the arrangements in which the waste can take that rank, and those where playing it has been tried.
        self._playable = {rank: self._empty() for rank in playable_on}
        self._tried = {rank: self._empty() for rank in playable_on}
        self._before, self._after, self._scratch = self._empty(), self._empty(), self._empty()
        # Playing a card maps each arrangement that has the card on top to the one with that column a card shorter. For
        # the first five columns this is a copy between two array slices; for the last two, a bit mask and shift.
        self._slices: dict[int, list[tuple[Bitset, Bitset]]] = {rank: [] for rank in playable_on}
        self._shifts: dict[int, list[tuple[np.uint64, np.uint64]]] = {rank: [] for rank in playable_on}
        for column, cards in enumerate(columns):
            for height, card in enumerate(cards, start=1):
                self._prepare(RANK[card], column, height)

    def _prepare(self, rank: int, column: int, height: int) -> None:
        if column < _WORD_COLUMNS:
            shape = (prod(self._shape[:column]), self._shape[column], -1)
            before, after = self._before.reshape(shape), self._after.reshape(shape)
            self._slices[rank].append((before[:, height], after[:, height - 1]))
        else:
            axis = column - _WORD_COLUMNS
            mask = sum(1 << bit for bit, heights in enumerate(_BIT_HEIGHTS) if heights[axis] == height)
            self._shifts[rank].append((np.uint64(mask), np.uint64(_BIT_STRIDES[axis])))

    def _empty(self) -> Bitset:
        return np.zeros(self._shape, np.uint64)

    def as_dealt(self) -> Bitset:
        heights = tuple(map(len, self._columns))
        arrangements = self._empty()
        arrangements[heights[:_WORD_COLUMNS]] = 1 << _bit(heights)
        return arrangements

    def after_runs(self, starts: Bitset, starter: int) -> Bitset:
        """Return `starts` plus every arrangement that a run reaches from them, with rank `starter` on the waste."""
        reached, waiting = starts.copy(), deque[int]()
        self._offer(starts, starter, waiting)
        while waiting:
            rank = waiting.popleft()
            played = self._play(rank)
            if played.max():  # Quicker than any().
                reached |= played
                self._offer(played, rank, waiting)
        return reached

    def _offer(self, arrangements: Bitset, top: int, waiting: deque[int]) -> None:
        """Record that `arrangements` are reachable with rank `top` on the waste, and queue the ranks that fit on it."""
        for rank in self._playable_on[top]:
            self._playable[rank] |= arrangements
            if rank not in waiting:
                waiting.append(rank)

    def _play(self, rank: int) -> Bitset:
        """Play `rank` in each arrangement where it is playable and untried, and return the resulting arrangements.

        The result is a shared buffer, which the next call overwrites.
        """
        np.bitwise_xor(self._playable[rank], self._tried[rank], out=self._before)
        np.copyto(self._tried[rank], self._playable[rank])
        self._after.fill(0)
        for before, after in self._slices[rank]:
            after |= before
        for mask, shift in self._shifts[rank]:
            np.bitwise_and(self._before, mask, out=self._scratch)
            self._scratch >>= shift
            self._after |= self._scratch
        return self._after

    def run_to(self, end: Heights, starter: int, starts: Bitset) -> tuple[list[Move], Heights]:
        """Return the shortest run on rank `starter` from one of `starts` to `end`, and the heights it begins at."""
        if _holds(starts, end):
            return [], end
        # Search backwards from `end`, putting cards back one at a time. Each queue entry is a run, the column heights
        # before that run, and the rank of its first card.
        queue: list[tuple[list[Move], Heights, int | None]] = [([], end, None)]
        seen = set()
        for run, heights, following in queue:
            for column, (cards, height) in enumerate(zip(self._columns, heights, strict=True)):
                if height == len(cards):
                    continue
                rank, earlier = RANK[cards[height]], (*heights[:column], height + 1, *heights[column + 1 :])
                if (earlier, rank) in seen or (following and following not in self._playable_on[rank]):
                    continue
                longer = [Move(cards[height], TABLEAU[column], WASTE), *run]
                if rank in self._playable_on[starter] and _holds(starts, earlier):
                    return longer, earlier
                seen.add((earlier, rank))
                queue.append((longer, earlier, rank))
        raise AssertionError("Every arrangement that was reached has a run that leads to it.")


def _bit(heights: Heights) -> int:
    return heights[-2] * _BIT_STRIDES[0] + heights[-1]


def _holds(arrangements: Bitset, heights: Heights) -> bool:
    return bool(int(arrangements[heights[:_WORD_COLUMNS]]) >> _bit(heights) & 1)


def _fewest_cards(arrangements: Bitset) -> Heights:
    cards_in_word = np.indices(arrangements.shape, np.uint8).sum(axis=0, dtype=np.uint8)
    candidates = []
    for bit, last_heights in enumerate(_BIT_HEIGHTS):
        cards = np.where(arrangements & np.uint64(1 << bit), cards_in_word, 255)
        word = np.unravel_index(cards.argmin(), cards.shape)
        candidates.append((int(cards[word]) + sum(last_heights), (*map(int, word), *last_heights)))
    return min(candidates)[1]

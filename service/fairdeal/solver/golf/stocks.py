"""Two models, exact and approximate, of a stock whose cards are known but whose order is not.

Each model numbers the stocks that draws could leave, from the empty stock to the current one. Its `expect` takes the
scores of playing a card, indexed by [waste rank, arrangement, stock], and returns the expected scores of drawing,
indexed by [stock, arrangement]. Sums stay whole numbers below 2^24, which floats hold exactly, so every machine gives
the same advice.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, product
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Scores: TypeAlias = NDArray[np.uint16]

# RoughStock adds this to each rank's count. The value was fitted so that, on average, the expected score is the same
# before and after a draw.
_EXTRA_COPY = 0.5


class ExactStock:
    """The exact model, which tracks every combination of ranks that could be left in the stock."""

    def __init__(self, ranks: Sequence[int]) -> None:
        counts = Counter(ranks)
        stocks = sorted(product(*(range(copies + 1) for copies in counts.values())), key=sum)
        number = {stock: at for at, stock in enumerate(stocks)}
        self.stocks = len(stocks)
        self._ranks = list(counts)
        # One entry per stock size: the indexes of the stocks of that size, the index of the stock left by drawing each
        # rank, and how many copies of each rank those stocks hold.
        self._draws = []
        for _, group in groupby(stocks[1:], key=sum):
            some = list(group)
            leaves = [[number.get((*one[:at], n - 1, *one[at + 1 :]), 0) for at, n in enumerate(one)] for one in some]
            numbers = slice(number[some[0]], number[some[-1]] + 1)
            self._draws.append((numbers, np.array(leaves), np.array(some, np.float32)[:, None]))

    @staticmethod
    def count(ranks: Sequence[int]) -> int:
        return prod(copies + 1 for copies in Counter(ranks).values())

    def expect(self, playing: Scores, score: int) -> Scores:
        drawing = np.full((self.stocks, playing.shape[1]), score, np.uint16)
        by_stock = playing.transpose(0, 2, 1)
        for size, (numbers, leaves, copies) in enumerate(self._draws, start=1):
            outcomes = np.minimum(by_stock[self._ranks, leaves], drawing[leaves])
            drawing[numbers] = np.rint((copies @ outcomes.astype(np.float32))[:, 0] / size)
        return drawing


class RoughStock:
    """The approximate model, which tracks only how many cards are left and gives every draw the odds of the next one.

    That alone is too pessimistic, since a wanted card might never come. So each rank's count is raised a little.
    """

    def __init__(self, ranks: Sequence[int]) -> None:
        counts = Counter(ranks)
        self.stocks = len(ranks) + 1
        self._ranks = list(counts)
        self._copies = np.array(list(counts.values()), np.float32) + _EXTRA_COPY

    def expect(self, playing: Scores, score: int) -> Scores:
        size = self.stocks - 1
        drawing = np.full((self.stocks, playing.shape[1]), score, np.float32)
        by_stock = np.empty((size, len(self._ranks), playing.shape[1]), np.uint16)
        for at, rank in enumerate(self._ranks):
            by_stock[:, at] = playing[rank].T
        for left, outcomes in enumerate(by_stock):
            passing = drawing[left].astype(np.uint16)
            gains = passing - np.minimum(outcomes, passing, out=outcomes)
            np.maximum(passing - np.rint(self._copies @ gains.astype(np.float32) / size), 0, out=drawing[left + 1])
        return drawing.astype(np.uint16)

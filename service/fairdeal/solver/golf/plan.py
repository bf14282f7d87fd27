"""The score to expect from drawing, for every arrangement of column heights that is still to come.

Playing a card leads to an arrangement with one card fewer, so arrangements are valued in groups, by their number of
cards. A group is valued at once, for every rank on the waste and every stock that may be left.

The stock's cards are known but their order is not, and there are two models of that, one exact and one approximate.
Each numbers the stocks that draws could leave, from the empty stock to the current one. Its `expect` takes the scores
of playing a card, indexed by [waste rank, arrangement, stock], and returns the expected scores of drawing, indexed by
[stock, arrangement]. Sums stay whole numbers below 2^24, which floats hold exactly, so every machine gives the same
advice.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, product
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

CARD = 1024
"""Scores are fixed-point integers, in which one card counts as this much."""

_NO_PLAY = 2**16 - 1
_RANKS = 14  # Rank 0 is the top of an empty column, and fits nowhere.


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


def plan(
    columns: Sequence[Sequence[int]], playable_on: Mapping[int, Sequence[int]], stock: ExactStock | RoughStock
) -> Scores:
    """Return the expected score after drawing, as an array indexed by the height of each column.

    `columns` holds the ranks of each column's cards. Scores are in units of 1/CARD of a card.
    """
    shape = tuple(len(column) + 1 for column in columns)
    heights = np.indices(shape, np.uint8).reshape(len(shape), -1)
    cards = heights.sum(axis=0, dtype=np.uint8)
    expected: Scores = cards * np.uint16(CARD)
    # Scores are needed only for the stocks that a draw can leave. If the stock is empty there are none, and each
    # arrangement scores its own number of cards.
    if not (stocks := stock.stocks - 1):
        return expected.reshape(shape)
    tops = np.array([np.array([0, *column], np.uint8).take(heights[at]) for at, column in enumerate(columns)])
    strides = np.array(cards.reshape(shape).strides)[:, None]
    groups = np.split(np.argsort(cards, kind="stable"), np.bincount(cards).cumsum()[:-1])

    place_in_group = np.zeros(len(cards), np.intp)
    # `scores` is indexed by [rank on the waste, arrangement's index in its group, remaining stock].
    scores = np.zeros((_RANKS, 1, stocks), np.uint16)
    for count, group in enumerate(groups[1:], start=1):
        place_in_group[group] = np.arange(len(group))
        leads_to = place_in_group.take(group - strides, mode="clip")
        by_card = _after_playing(scores, tops.take(group, axis=1).astype(np.intp), leads_to)
        scores = np.empty_like(by_card)
        for waste in range(_RANKS):
            fitting = playable_on.get(waste) or (0,)
            np.minimum(by_card[fitting[0]], by_card[fitting[-1]], out=scores[waste])
        drawing = stock.expect(scores, count * CARD)
        expected[group] = drawing[-1]
        np.minimum(scores, drawing[:-1].T.copy(), out=scores)
    return expected.reshape(shape)


def _after_playing(smaller: Scores, tops: NDArray[np.intp], leads_to: NDArray[np.intp]) -> Scores:
    """Return the best score after playing each rank, indexed by [rank, arrangement in this group, stock].

    `smaller` holds the scores of the group with one card fewer. For each column and arrangement, `tops` gives the top
    card's rank, and `leads_to` the index in `smaller` of the arrangement left by playing that card.
    """
    size, stocks = tops.shape[1], smaller.shape[2]
    by_card = np.full((_RANKS * size, stocks), _NO_PLAY, np.uint16)
    # Treat each row as one opaque item: `put` writes whole rows several times faster than element by element.
    whole_row = np.dtype((np.void, by_card.strides[0]))
    for source, target in zip(tops * smaller.shape[1] + leads_to, tops * size + np.arange(size), strict=True):
        played = smaller.reshape(-1, stocks).take(source, axis=0)
        np.minimum(played, by_card.take(target, axis=0), out=played)
        by_card.view(whole_row).put(target, played.view(whole_row))
    by_card[:size] = _NO_PLAY
    return by_card.reshape(_RANKS, size, stocks)

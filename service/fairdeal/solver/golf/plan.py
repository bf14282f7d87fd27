"""The score to expect from drawing, for every arrangement of column heights that is still to come.

Playing a card leads to an arrangement with one card fewer, so arrangements are valued in groups, by their number of
cards. A group is valued at once, for every rank on the waste and every stock that may be left.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from fairdeal.solver.golf.stocks import ExactStock, RoughStock, Scores

CARD = 1024
"""Scores are fixed-point integers, in which one card counts as this much."""

_NO_PLAY = 2**16 - 1
_RANKS = 14  # Rank 0 is the top of an empty column, and fits nowhere.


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

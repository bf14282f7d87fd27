"""Grades a Golf deal by how often the "ordinary player" wins: one who plays a random card that fits, or else draws.

Only one deal in thousands is easy, so NumPy plays many deals at once. A column is an integer with four bits for each
card's rank, the top card lowest, so playing a card is a right shift.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import compress, islice
from typing import cast

import numpy as np
from numpy.typing import NDArray

from fairdeal.engine import DECK, Deal, Rules
from fairdeal.engine.cards import RANK
from fairdeal.engine.golf import Golf
from fairdeal.engine.position import TABLEAU
from fairdeal.solver.results import Difficulty

# Each deal is played a few times as a cheap filter, and then many times if it passes. _WINS gives the (min, max) wins
# that a difficulty allows in each of those two stages.
_FEW_GAMES, _MANY_GAMES = 4, 200
_WINS = {"easy": ((1, 4), (80, 200)), "medium": ((1, 3), (20, 50)), "hard": ((0, 0), (0, 0))}
_DEALS_AT_ONCE = {"easy": 512, "medium": 128, "hard": 8}

# When the stock is reshuffled the ordinary player hardly ever wins, so face-up cards are graded by mean score instead.
# 512 deals are sorted easiest first, and each difficulty takes a slice of that list. Past index 240, few deals can be
# won under most shuffles.
_DEALS_COMPARED, _STOCKS = 512, 32
_PLACES = {None: slice(36, 60), "easy": slice(0, 8), "medium": slice(36, 60), "hard": slice(160, 240)}

_ROW_SHIFTS = np.array([[16], [12], [8], [4], [0]], np.uint32)
_NAMES = [card.encode() for card in DECK]
_RANKS = np.array([RANK[card] for card in DECK], np.uint32)


def deals_of(rules: Rules, difficulty: Difficulty, candidates: Iterator[Deal]) -> Iterator[Deal]:
    while deals := list(islice(candidates, _DEALS_AT_ONCE[difficulty])):
        for games, (fewest, most) in zip((_FEW_GAMES, _MANY_GAMES), _WINS[difficulty], strict=True):
            wins = count_wins(rules, deals, games)
            deals = list(compress(deals, (fewest <= wins) & (wins <= most)))
        yield from deals


def face_up_deals_of(rules: Rules, difficulty: Difficulty | None, candidates: Iterator[Deal]) -> Iterator[Deal]:
    while deals := list(islice(candidates, _DEALS_COMPARED)):
        yield from (deals[index] for index in mean_scores(rules, deals, _STOCKS).argsort()[_PLACES[difficulty]])


def shuffled_ranks(seeds: Sequence[str]) -> NDArray[np.uint32]:
    """Return the ranks of each seed's deck in dealing order. This copies the engine's shuffle, at half the cost."""
    prefixes = [f"fairdeal-1:{seed}:".encode() for seed in seeds]
    hashes = b"".join([sha256(prefix + name).digest() for prefix in prefixes for name in _NAMES])
    return _RANKS.take(np.frombuffer(hashes, ">u8")[::4].reshape(-1, len(DECK)).argsort())


def count_wins(rules: Rules, deals: Sequence[Deal], games: int) -> NDArray[np.int_]:
    """Return, for each deal, how many of `games` games the ordinary player wins."""
    scores = _play(rules, shuffled_ranks([deal["seed"] for deal in deals]), games)
    return np.asarray((scores == 0).sum(axis=1))


def mean_scores(rules: Rules, deals: Sequence[Deal], shuffles: int) -> NDArray[np.float64]:
    """Return the ordinary player's mean score for each deal, over `shuffles` random orders of its stock."""
    ranks = shuffled_ranks([deal["seed"] for deal in deals]).repeat(shuffles, axis=0)
    ranks[:, rules.face_down] = np.random.default_rng(0).permuted(ranks[:, rules.face_down], axis=1)
    return np.asarray(_play(rules, ranks, 1).reshape(-1, shuffles).mean(axis=1))


def _play(rules: Rules, ranks: NDArray[np.uint32], games: int) -> NDArray[np.int_]:
    """Play each deck in `ranks` `games` times as the ordinary player. Returns the scores, with one row per deck."""
    rows = ranks[:, : rules.unplayed_score].reshape(-1, 5, len(TABLEAU))
    columns = (rows << _ROW_SHIFTS).sum(axis=1, dtype=np.uint32).T.repeat(games, axis=1)
    # Pad each stock with rank 0, on which no card fits. A game whose stock has run out keeps drawing that padding.
    stocks = np.pad(ranks[:, rules.unplayed_score :], ((0, 0), (0, 1)))
    drawn = np.arange(len(ranks)).repeat(games) * stocks.shape[1]
    stock_end = drawn + stocks.shape[1] - 1
    waste = stocks.take(drawn)

    playable_on = cast(Golf, rules).playable_on
    takes = np.array([sum(1 << rank for rank in playable_on.get(top, ())) for top in range(14)], np.uint32)
    column_numbers = np.arange(len(TABLEAU), dtype=np.uint32)[:, None]
    chance = np.random.default_rng(0)
    for _ in range(len(DECK) - 1):
        tops = columns & 15
        # Choose a playable column at random: each gets a unique, non-zero random number, and the highest is played.
        lots = chance.integers(2**32, size=columns.shape, dtype=np.uint32) << 4 | 8 | column_numbers
        lots *= takes.take(waste) >> tops & 1
        highest = lots.max(axis=0)
        is_played = (lots == np.maximum(highest, 1)).astype(np.uint32)
        columns >>= is_played << 2
        drawn = np.minimum(drawn + (highest == 0), stock_end)
        waste = np.where(highest, (tops * is_played).max(axis=0), stocks.take(drawn))
    return np.asarray((columns >> _ROW_SHIFTS[:, None] > 0).sum(axis=(0, 1)).reshape(-1, games))

"""How hard a Golf deal is: how often it is won by a player who plays any card that fits, and draws when none does.

One deal in thousands is easy, so many are played at once. A pile is a number with four bits for the rank of each
card, the top card lowest, and playing a card is a shift.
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

# The fewest and most wins: in a first few games, which sift the deals, and then in many.
_FEW_GAMES, _MANY_GAMES = 4, 200
_WINS = {"easy": ((1, 4), (80, 200)), "medium": ((1, 3), (20, 50)), "hard": ((0, 0), (0, 0))}
_DEALS_AT_ONCE = {"easy": 512, "medium": 128, "hard": 8}

# Over many stocks the ordinary player wins hardly any, so face-up cards are graded by that player's mean score instead.
# Each grade is a range of places among 512 deals, easiest first. Beyond place 240, few deals are mostly winnable.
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
    """The deck of each seed, in the order dealt. This repeats the engine's shuffle, at half the cost."""
    prefixes = [f"fairdeal-1:{seed}:".encode() for seed in seeds]
    hashes = b"".join([sha256(prefix + name).digest() for prefix in prefixes for name in _NAMES])
    return _RANKS.take(np.frombuffer(hashes, ">u8")[::4].reshape(-1, len(DECK)).argsort())


def count_wins(rules: Rules, deals: Sequence[Deal], games: int) -> NDArray[np.int_]:
    """The ordinary player's wins in some games of each deal."""
    scores = _play(rules, shuffled_ranks([deal["seed"] for deal in deals]), games)
    return np.asarray((scores == 0).sum(axis=1))


def mean_scores(rules: Rules, deals: Sequence[Deal], shuffles: int) -> NDArray[np.float64]:
    """The ordinary player's mean score on the face-up cards of each deal, over some orders of its stock."""
    ranks = shuffled_ranks([deal["seed"] for deal in deals]).repeat(shuffles, axis=0)
    ranks[:, rules.face_down] = np.random.default_rng(0).permuted(ranks[:, rules.face_down], axis=1)
    return np.asarray(_play(rules, ranks, 1).reshape(-1, shuffles).mean(axis=1))


def _play(rules: Rules, ranks: NDArray[np.uint32], games: int) -> NDArray[np.int_]:
    """A row of scores for each deck."""
    rows = ranks[:, : rules.unplayed_score].reshape(-1, 5, len(TABLEAU))
    columns = (rows << _ROW_SHIFTS).sum(axis=1, dtype=np.uint32).T.repeat(games, axis=1)
    # Each stock ends in a rank of 0, which takes nothing and is drawn for ever.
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
        # Each card that fits draws a lot, which is never 0 and never the same as another's.
        lots = chance.integers(2**32, size=columns.shape, dtype=np.uint32) << 4 | 8 | column_numbers
        lots *= takes.take(waste) >> tops & 1
        highest = lots.max(axis=0)
        is_played = (lots == np.maximum(highest, 1)).astype(np.uint32)
        columns >>= is_played << 2
        drawn = np.minimum(drawn + (highest == 0), stock_end)
        waste = np.where(highest, (tops * is_played).max(axis=0), stocks.take(drawn))
    return np.asarray((columns >> _ROW_SHIFTS[:, None] > 0).sum(axis=(0, 1)).reshape(-1, games))

"""Proves tableaus lost that `outlook` cannot, since its generous game lets two cards share room for one.

A win is made of *events*: each stuck card leaves its spot, and each card is built. An event takes up one place of the
room that a pair gives: a card that leaves needs one of the pair to lie on until it is built, and a card that is built
gives none again. Events that take from the same room are *rivals*.

Here the generous game is played with an *order* fixed between some rivals. The later must wait for the earlier, and
cannot have the place that the earlier holds. Still no event prevents another, so one play makes every event that any
real line in that order could make. Where a play wins only by giving two rivals one place, it is tried again with each
of them first. A real win has one of the two first, so if both are lost, the tableau is.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from fairdeal.solver.budget import Budget
from fairdeal.solver.yukon.outlook import survey
from fairdeal.solver.yukon.tableau import CARDS, FACE_DOWN, KINGS, TAKES, Tableau

MAX_PLAYS = 2000

# An event is a number: the card's number for leaving its spot, or that plus _BUILD for going to its foundation. The
# numbers 52 to 58, which no event uses, stand for the bases of the seven columns.
_BUILD = 64
_BASES = range(len(CARDS), len(CARDS) + 7)


def _set_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _members(numbers: int) -> Iterator[int]:
    while numbers:
        yield (number := numbers.bit_length() - 1)
        numbers ^= 1 << number


_DECK, _ACES = _set_of(CARDS), _set_of(CARDS[:4])
# For each event, the cards or bases that give it room when they are clear.
_GIVERS = {card: _set_of([top for top in CARDS if card in TAKES[top]] or _BASES) for card in CARDS}
_GIVERS |= {_BUILD + card: _set_of([card, card ^ 1]) for card in CARDS}
_RIVALS = {event: _set_of(other for other in _GIVERS if _GIVERS[other] == _GIVERS[event]) for event in _GIVERS}

_Rivals = tuple[int, int]
"""Two rival events, the earlier first."""


def is_lost(tableau: Tableau, budget: Budget) -> bool:
    """Return True if the tableau is proved lost. False means only that no proof was found."""
    return _Proof(tableau, budget).refute([]) is not None


class _Proof:
    def __init__(self, tableau: Tableau, budget: Budget) -> None:
        self._budget, self._plays = budget, 0
        self._losses: Counter[frozenset[int]] = Counter()
        self._face_up, placed, clear, _ = survey(tableau.columns)
        built = _DECK ^ tableau.unbuilt
        self._done, self._clear = placed | built | built << _BUILD, clear | built
        self._beneath: dict[int, int] = {}
        for base, column in zip(_BASES, tableau.columns, strict=True):
            self._beneath |= {card % FACE_DOWN: below % FACE_DOWN for below, card in pairwise([base, *column])}
            if not column or column[0] in KINGS:
                self._clear |= 1 << base

    def refute(self, order: list[_Rivals]) -> set[_Rivals] | None:
        """Try to prove that no win follows `order`. Returns the pairs of `order` that the proof needs, or else None."""
        self._plays += 1
        is_won, rivals = self._play(order)
        if not is_won:
            return set(rivals)
        if not rivals or self._plays >= MAX_PLAYS or self._budget.is_spent:
            return None
        # Branch on the pair that has most often lost in both orders. In a tie, take the last pair that shared a place.
        holder, taker = max(reversed(rivals), key=lambda pair: self._losses[frozenset(pair)])
        blamed = set()
        for pair in (taker, holder), (holder, taker):
            part = self.refute([*order, pair])
            # If the loss did not depend on this pair, the opposite order loses too.
            if part is None or pair not in part:
                return part
            blamed |= part - {pair}
        self._losses[frozenset((holder, taker))] += 1
        return blamed

    def _play(self, order: list[_Rivals]) -> tuple[bool, list[_Rivals]]:
        """Play the generous game under `order`. Returns whether it is won, and some pairs of rivals.

        In a win, those are the pairs that shared a place. In a loss, they are the pairs of `order` that suffice to
        cause it.
        """
        earlier = dict.fromkeys(_GIVERS, self._done)
        for first, second in order:
            earlier[second] |= 1 << first
        done, clear, shared = self._done, self._clear, []
        while _DECK & ~done:
            done_before, sharing, halted = done, None, set()
            next_to_build = (done >> _BUILD << 4 | _ACES) & _DECK
            for event in _members(((self._face_up | clear) & _DECK | (clear & next_to_build) << _BUILD) & ~done):
                room = (clear & _GIVERS[event]).bit_count()
                holders = _RIVALS[event] & done & ~(done >> _BUILD)
                if room <= (holders & self._done).bit_count():
                    continue
                if earlier[event] & ~done or room <= (holders & earlier[event]).bit_count():
                    halted.add(event)
                elif room <= holders.bit_count():
                    sharing = sharing or (next(_members(holders & ~earlier[event])), event)
                else:
                    done, clear = self._after(event, done, clear)
            if done != done_before:
                continue
            if not sharing:
                return False, [pair for pair in order if pair[1] in halted]
            shared.append(sharing)
            done, clear = self._after(sharing[1], done, clear)
        return True, shared

    def _after(self, event: int, done: int, clear: int) -> tuple[int, int]:
        """Return the `done` and `clear` bitmasks after an event.

        Building a card also counts as its leaving its spot.
        """
        card = event % _BUILD
        return done | 1 << event | 1 << card, clear | 1 << self._beneath[card]

"""A table of standings as a pure function of scores. The stored table, its audit and its proof all use this."""

from collections.abc import Iterable
from typing import NamedTuple


class Standing(NamedTuple):
    """One player's results in one table. A challenge that they missed adds nothing, so a new one changes no row."""

    cleared: int
    """The cards that they cleared: for each score, how far it is below that of a missed challenge."""
    won: int
    played: int

    @property
    def key(self) -> int:
        """What ranks it, highest first: by cards cleared, and then by wins. Stored rows depend on this."""
        return self.cleared << 16 | self.won


def standing_of(scores: Iterable[int], unplayed_score: int) -> Standing:
    """
    >>> standing_of([0, 5], unplayed_score=35)
    Standing(cleared=65, won=1, played=2)
    """
    placed = list(scores)
    return Standing(sum(unplayed_score - score for score in placed), placed.count(0), len(placed))

"""A table of standings as a pure function of scores, and as it is signed. The server and its checks share this."""

import hashlib
from collections.abc import Iterable
from typing import Any, NamedTuple, TypedDict, cast

import rfc8785

TABLE_FORMAT = "fairdeal-table/1"
TABLE_TYPE = "fairdeal-table"


class TableRow(TypedDict):
    rank: int
    player_id: str
    name: str | None
    total: int
    played: int
    won: int


class SignedTable(TypedDict):
    series_id: str
    period: str
    best: int | None
    challenges: int
    last_certificate_hash: str | None
    rows: int
    rows_hash: str
    final: bool
    issued_at: str


class RowsHash:
    """Counts and hashes a table's rows, each as a line of RFC 8785 canonical JSON."""

    def __init__(self) -> None:
        self.rows = 0
        self._hash = hashlib.sha256()

    def update(self, row: TableRow) -> None:
        self.rows += 1
        self._hash.update(rfc8785.dumps(cast(dict[str, Any], row)) + b"\n")

    def hexdigest(self) -> str:
        return self._hash.hexdigest()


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

    def total(self, unplayed_score: int, challenges: int, best: int | None = None) -> int:
        """The sum of the scores that count, in a table of so many challenges."""
        return unplayed_score * counted_challenges(challenges, best) - self.cleared


def counted_challenges(challenges: int, best: int | None) -> int:
    return min(best or challenges, challenges)


def standing_of(scores: Iterable[int], unplayed_score: int, best: int | None = None) -> Standing:
    """Only the `best` lowest scores clear cards. Every one counts as played, and as won if it was.

    >>> standing_of([0, 5], unplayed_score=35)
    Standing(cleared=65, won=1, played=2)
    >>> standing_of([0, 9, 5], unplayed_score=35, best=2).total(35, challenges=30, best=2)
    5
    """
    placed = sorted(scores)
    return Standing(sum(unplayed_score - score for score in placed[:best]), placed.count(0), len(placed))

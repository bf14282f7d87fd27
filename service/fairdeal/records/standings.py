"""How standings (players' totals over a period's challenges) are computed and signed.

Shared by server and verifiers.
"""

from collections.abc import Iterable
from typing import NamedTuple, NotRequired, TypedDict, cast

from fairdeal.records.certificates import Exclusion, games_hash
from fairdeal.records.chain import canonical

TABLE_FORMAT, PLACE_FORMAT = "fairdeal-table/1", "fairdeal-place/1"
TABLE_TYPE, PLACE_TYPE = "fairdeal-table", "fairdeal-place"


class _Placing(TypedDict):
    rank: int
    player_id: str
    total: int
    played: int
    won: int


class TableRow(_Placing):
    name: str | None


class Leaf(_Placing):
    """A table row as a Merkle tree leaf. It omits the player's name, so that only a changed result changes the root."""

    games_hash: str


class TableClaims(TypedDict):
    """The signed claims about a table. They end the proof of the whole table, and that of one player's place."""

    series_id: str
    period: str
    best: int | None
    challenges: int
    last_certificate_hash: str | None
    rows: int
    final: bool
    issued_at: str
    series_name: NotRequired[str]
    root: NotRequired[str]
    unplayed_score: NotRequired[int]
    """`series_name`, `root` and `unplayed_score` are missing from proofs made by release 1.2.0."""


class SignedTable(TableClaims):
    rows_hash: str


class SignedPlace(TableClaims):
    excluded_attempts: int
    player_id: str
    name: str | None
    attempts_hash: str
    """The `games_hash` of all the player's attempts in the period, whether ranked or not."""
    exclusions: list[Exclusion]
    """The exclusions of the player's own attempts, oldest first."""


def row_line(row: TableRow) -> bytes:
    """Return a row as a line of RFC 8785 canonical JSON. A table's `rows_hash` is the SHA-256 of these lines."""
    return canonical(row) + b"\n"


class Standing(NamedTuple):
    """One player's results in one table. A missed challenge adds nothing, so a new challenge changes no row."""

    cleared: int
    """The cards that the player cleared: the sum of how far each counted score is below that of a missed challenge."""
    won: int
    played: int

    @property
    def key(self) -> int:
        """Return the sort key, higher being better: cards cleared, then wins.

        The database stores counts by this key, so the formula must not change.
        """
        return self.cleared << 16 | self.won

    def total(self, unplayed_score: int, challenges: int, best: int | None = None) -> int:
        """Return the player's total (lower is better) over `challenges` challenges, or over only their `best` few.

        Each missed challenge counts as `unplayed_score`.
        """
        return unplayed_score * counted_challenges(challenges, best) - self.cleared


class Scoring(NamedTuple):
    """The arguments of `Standing.total` that are the same for every player in one table."""

    unplayed_score: int
    challenges: int
    best: int | None

    def leaf(self, rank: int, player_id: str, standing: Standing, heads: Iterable[tuple[str, str]]) -> Leaf:
        """Build a player's Merkle leaf from their rank and standing.

        `heads` has one pair for each of the player's ranked attempts: the game's id, and the last hash of its log.
        """
        result = {"total": standing.total(*self), "played": standing.played, "won": standing.won}
        return cast(Leaf, {"rank": rank, "player_id": player_id, **result, "games_hash": games_hash(heads)})


def counted_challenges(challenges: int, best: int | None) -> int:
    return min(best or challenges, challenges)


def standing_of(scores: Iterable[int], unplayed_score: int, best: int | None = None) -> Standing:
    """Compute a player's Standing from their scores.

    Only the `best` lowest scores add to `cleared`, but all scores count towards `played` and `won`.

    >>> standing_of([0, 5], unplayed_score=35)
    Standing(cleared=65, won=1, played=2)
    >>> standing_of([0, 9, 5], unplayed_score=35, best=2).total(35, challenges=30, best=2)
    5
    """
    placed = sorted(scores)
    return Standing(sum(unplayed_score - score for score in placed[:best]), placed.count(0), len(placed))

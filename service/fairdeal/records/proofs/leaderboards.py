"""Checks that a bundle's ranks follow from its results, and from the exclusions that the server signed."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple, cast

from fairdeal.engine import Refusal
from fairdeal.engine.errors import quoted
from fairdeal.records.certificates import Board, Exclusion, Merit, merit_of, ranks_of
from fairdeal.records.chain import Record
from fairdeal.records.findings import Finding
from fairdeal.records.shapes import require_shape

_PODIUM = 3
_MISMATCH = "standings_mismatch"


class Winner(NamedTuple):
    rank: int
    game_id: str
    player_id: str
    status: str
    score: int
    move_count: int


class ClaimedBoard:
    """The board as the attempts' lines give it. Equals must all claim one rank, so few claims need keeping."""

    def __init__(self, *, place_expired: bool) -> None:
        self._place_expired = place_expired
        self.scores: dict[str, int] = {}
        """By player, for those who are placed."""
        self.excluded: dict[str, Exclusion] = {}
        self.podium: list[Winner] = []
        self._finishers: Counter[Merit] = Counter()
        self._first_claims: dict[tuple[Merit, int | None], tuple[int, str]] = {}

    def add(self, record: Record, rank: int | None, excluded: Mapping[str, str] | None, line: int) -> None:
        game_id, merit = record["header"]["game_id"], merit_of(**record["result"], place_expired=self._place_expired)
        if excluded is not None:
            if "game_id" in excluded:
                raise Refusal(_MISMATCH, "The exclusion has a field 'game_id' that does not belong there.")
            self.excluded[game_id] = cast(Exclusion, {"game_id": game_id, **excluded})
            require_shape(self.excluded[game_id], Exclusion, "The exclusion", _MISMATCH)
        if merit is None or excluded is not None:
            if rank is not None:
                why = "expired" if merit is None else "is excluded"
                raise Refusal(_MISMATCH, f"Game {quoted(game_id)} {why}, and yet has a rank.")
            return
        self._finishers[merit] += 1
        self.scores[record["header"]["player_id"]] = record["result"]["score"]
        self._first_claims.setdefault((merit, rank), (line, game_id))
        if rank is not None and rank <= _PODIUM:
            self.podium.append(Winner(rank, game_id, record["header"]["player_id"], **record["result"]))

    def check_exclusions(self, board: Board, damaged: Collection[object]) -> Finding | None:
        signed = {str(one.get("game_id")): one for one in board["exclusions"] if isinstance(one, dict)}
        for game_id in sorted(signed.keys() - set(map(str, damaged)) | self.excluded.keys()):
            if game_id not in signed:
                detail = f"Game {quoted(game_id)} is shown as excluded, but the signed board does not exclude it."
                return Finding(None, None, _MISMATCH, detail)
            if signed[game_id] != self.excluded.get(game_id):
                detail = f"Game {quoted(game_id)} is not excluded as the signed board says."
                return Finding(None, None, _MISMATCH, detail)
        return None

    def check_ranks(self) -> Finding | None:
        ranks = ranks_of(self._finishers)
        for (merit, rank), (line, game_id) in self._first_claims.items():
            if rank != ranks[merit]:
                given = "no rank" if rank is None else f"the rank {quoted(rank)}"
                return Finding(None, line, _MISMATCH, f"Game {quoted(game_id)} has {given}, but earned {ranks[merit]}.")
        return None

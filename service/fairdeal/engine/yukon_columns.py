"""Lists Yukon's moves between columns, and detects *stalls*: positions where such moves can make no progress.

Nothing here sees a face-down card.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from fairdeal.engine.cards import DECK, KING, RANK, Card, is_red

# The face-up part of each column, as cards run together ("KD4C9S"): quick to search, slice and hash.
Columns: TypeAlias = tuple[str, ...]

# The most arrangements to search before giving up on proving a stall. Nearly all proofs need a few dozen at most.
STALL_SEARCH_LIMIT = 500

_KINGS = tuple(card for card in DECK if RANK[card] == KING)
# For each top card, the cards that may be moved onto it. The key "" stands for an empty column.
_TAKES = {
    "": _KINGS,
    **{
        top: tuple(card for card in DECK if RANK[card] == RANK[top] - 1 and is_red(card) != is_red(top)) for top in DECK
    },
}


def builds(columns: Columns) -> Iterator[tuple[Card, int, int]]:
    """Yield (card, source column, target column) for every legal move between columns."""
    table = "/".join(columns)
    for target, cards in enumerate(columns):
        for card in _TAKES[cards[-2:]]:
            at = table.find(card)
            if at >= 0 and (source := table.count("/", 0, at)) != target:
                yield card, source, target


def rearrangements(columns: Columns, covers_hidden: Sequence[bool]) -> Iterator[tuple[int, Columns]]:
    """Yield (source column, resulting columns) for each move, except moving a whole column to an empty one."""
    for card, source, target in builds(columns):
        cut = columns[source].index(card)
        if cut or covers_hidden[source] or columns[target]:
            after = list(columns)
            after[source], after[target] = columns[source][:cut], columns[target] + columns[source][cut:]
            yield source, tuple(after)


def only_go_round(columns: Columns, covers_hidden: Sequence[bool], wanted: Collection[Card]) -> bool:
    """Return whether moves exist, but provably no sequence of them uncovers a face-down card or one in `wanted`.

    `wanted` holds the cards that the foundations need next.
    """
    queue, seen = [columns], {columns}
    for before in queue:
        for source, after in rearrangements(before, covers_hidden):
            uncovered = after[source][-2:]
            if uncovered in wanted or (not uncovered and covers_hidden[source]):
                return False
            if after not in seen:
                seen.add(after)
                queue.append(after)
        # Try the quick proof only after the first moves: most positions make progress in one move, and never need it.
        if before is columns and not _might_progress(columns, covers_hidden, wanted):
            break
        if len(seen) > STALL_SEARCH_LIMIT:
            return False
    return len(seen) > 1


def _might_progress(columns: Columns, covers_hidden: Sequence[bool], wanted: Collection[Card]) -> bool:
    """Return whether progress is possible in a relaxed game where uncovered cards stay uncovered. False proves a stall.

    A card is uncovered only when the one that lies on it now moves, which needs another to be uncovered first.
    """
    table = "/".join(columns)
    uncovered = [cards[-2:] for cards in columns]
    movable: set[Card] = set()
    known = -1
    while known < len(movable):
        known = len(movable)
        for top in uncovered:
            for card in _TAKES[top]:
                if card in movable or (at := table.find(card)) < 0:
                    continue
                # A card cannot move onto a card above it in its own column, until some card between them has moved
                # away.
                carried = table[at + 2 : table.find(top) + 2]
                if top and carried and "/" not in carried and not any(other in carried for other in movable):
                    continue
                movable.add(card)
                under = "" if at == 0 or table[at - 1] == "/" else table[at - 2 : at]
                if under in wanted or (not under and covers_hidden[table.count("/", 0, at)]):
                    return True
                uncovered.append(under)
    return False

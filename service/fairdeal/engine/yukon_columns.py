"""Yukon's moves between columns, and proofs that none of them leads anywhere. No face-down card is known here."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from fairdeal.engine.cards import DECK, KING, RANK, Card, is_red

# The face-up part of each column, as cards run together ("KD4C9S"): quick to search, slice and hash.
Columns: TypeAlias = tuple[str, ...]

# Of the few stalls that need a search at all, nearly all need a few dozen arrangements.
STALL_SEARCH_LIMIT = 500

_KINGS = tuple(card for card in DECK if RANK[card] == KING)
# The cards that each uncovered card takes. An empty column shows "".
_TAKES = {
    "": _KINGS,
    **{
        top: tuple(card for card in DECK if RANK[card] == RANK[top] - 1 and is_red(card) != is_red(top)) for top in DECK
    },
}


def builds(columns: Columns) -> Iterator[tuple[Card, int, int]]:
    """Every move between columns, as card, source and target."""
    table = "/".join(columns)
    for target, cards in enumerate(columns):
        for card in _TAKES[cards[-2:]]:
            at = table.find(card)
            if at >= 0 and (source := table.count("/", 0, at)) != target:
                yield card, source, target


def rearrangements(columns: Columns, covers_hidden: Sequence[bool]) -> Iterator[tuple[int, Columns]]:
    """The source and result of each move between columns, less those that only shift a whole column."""
    for card, source, target in builds(columns):
        cut = columns[source].index(card)
        if cut or covers_hidden[source] or columns[target]:
            after = list(columns)
            after[source], after[target] = columns[source][:cut], columns[target] + columns[source][cut:]
            yield source, tuple(after)


def only_go_round(columns: Columns, covers_hidden: Sequence[bool], wanted: Collection[Card]) -> bool:
    """Whether there are moves, and it is proved that no series of them uncovers a hidden or a wanted card."""
    queue, seen = [columns], {columns}
    for before in queue:
        for source, after in rearrangements(before, covers_hidden):
            uncovered = after[source][-2:]
            if uncovered in wanted or (not uncovered and covers_hidden[source]):
                return False
            if after not in seen:
                seen.add(after)
                queue.append(after)
        # Most positions have progress one move away, and so never pay for this.
        if before is columns and not _might_progress(columns, covers_hidden, wanted):
            break
        if len(seen) > STALL_SEARCH_LIMIT:
            return False
    return len(seen) > 1


def _might_progress(columns: Columns, covers_hidden: Sequence[bool], wanted: Collection[Card]) -> bool:
    """Whether progress could be made if a card, once uncovered, stayed so. False is therefore a proof.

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
                # A card cannot go on one that it carries, until something between the two has moved.
                carried = table[at + 2 : table.find(top) + 2]
                if top and carried and "/" not in carried and not any(other in carried for other in movable):
                    continue
                movable.add(card)
                under = "" if at == 0 or table[at - 1] == "/" else table[at - 2 : at]
                if under in wanted or (not under and covers_hidden[table.count("/", 0, at)]):
                    return True
                uncovered.append(under)
    return False

"""Shortens the steps that a search found, and converts them to the engine's moves."""

from collections.abc import Iterator, Sequence

from fairdeal.engine import Move, Position, Rules
from fairdeal.engine.position import FOUNDATION_OF, TABLEAU
from fairdeal.solver.yukon.tableau import EMPTY_COLUMN, FOUNDATION, NAMES, NUMBERS, Step, Tableau, is_safe, unbuilt_in


def shorten(start: Tableau, steps: Sequence[Step], score: int) -> list[Step]:
    """Return `steps` without those that are not needed to reach `score`."""
    steps = list(steps)
    while len(shorter := _drop_needless(start, steps, score)) < len(steps):
        steps = shorter
    return steps


def _drop_needless(tableau: Tableau, steps: list[Step], score: int) -> list[Step]:
    kept = []
    while steps:
        step, *steps = steps
        without = _still_reaching(tableau, steps, score)
        if without is None:
            kept.append(step)
            tableau = tableau.after(step[0], *tableau.steps()[step])
        else:
            steps = without
    return kept


def _still_reaching(tableau: Tableau, steps: Sequence[Step], score: int) -> list[Step] | None:
    """Apply `steps`, skipping impossible ones. Returns the steps applied if they reach `score`, or else None.

    Skipping means that when the caller drops the first step of a detour, the rest of the detour goes too.
    """
    taken = []
    for step in steps:
        if tableau.score <= score:
            break
        if columns := tableau.steps().get(step):
            taken.append(step)
            tableau = tableau.after(step[0], *columns)
    return taken if tableau.score <= score else None


def spell_out(rules: Rules, position: Position, steps: Sequence[Step]) -> Iterator[tuple[str, bool]]:
    """Convert search steps to engine moves. Yields each move, and whether it turns up a face-down card.

    The search leaves out "safe" foundation moves: those of a card that no card left in the columns could be moved onto.
    This function puts them back in, each as soon as it is possible.
    """
    rest = iter(steps)
    while step := _safe_step(position) or next(rest, None):
        move = _move_for(position, step)
        position, effects = rules.play(position, move)
        yield str(move), any(effect.kind == "turn" for effect in effects)


def _safe_step(position: Position) -> Step | None:
    unbuilt = unbuilt_in(position)
    tops = [NUMBERS[top] for column in TABLEAU if (top := position[column].top)]
    return min([(top, FOUNDATION) for top in tops if is_safe(top, unbuilt)], default=None)


def _move_for(position: Position, step: Step) -> Move:
    card, onto = NAMES[step[0]], step[1]
    source = next(column for column in TABLEAU if card in position[column].up)
    if onto == FOUNDATION:
        return Move(card, source, FOUNDATION_OF[card[1]])
    top = None if onto == EMPTY_COLUMN else NAMES[onto]
    return Move(card, source, next(column for column in TABLEAU if position[column].top == top))

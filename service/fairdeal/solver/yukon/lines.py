"""Shortens the steps that a search found, and converts them to the engine's moves."""

from collections.abc import Callable, Iterator, Sequence

from fairdeal.engine import Move, Position, Rules
from fairdeal.engine.position import FOUNDATION_OF, TABLEAU
from fairdeal.solver.yukon.tableau import EMPTY_COLUMN, FOUNDATION, NAMES, NUMBERS, Step, Tableau, is_safe, unbuilt_in


def shorten(start: Tableau, steps: list[Step], score: int) -> list[Step]:
    """Return `steps` without those that are not needed to reach `score`."""
    tableau, kept, rest = start, [], steps
    while rest:
        step, *rest = rest
        # `follow` skips impossible steps, so dropping the first step of a detour drops the rest of the detour too.
        end, taken = follow(tableau, rest, until=lambda reached: reached.score <= score)
        if end.score <= score:
            rest = taken
        else:
            kept.append(step)
            tableau = tableau.after(step[0], *tableau.steps()[step])
    return shorten(start, kept, score) if len(kept) < len(steps) else kept


def follow(tableau: Tableau, steps: Sequence[Step], until: Callable[[Tableau], bool]) -> tuple[Tableau, list[Step]]:
    """Apply `steps`, skipping impossible ones, and stop at a tableau that satisfies `until`.

    Returns the final tableau and the steps that were applied.
    """
    taken = []
    for step in steps:
        if until(tableau):
            break
        if columns := tableau.steps().get(step):
            taken.append(step)
            tableau = tableau.after(step[0], *columns)
    return tableau, taken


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

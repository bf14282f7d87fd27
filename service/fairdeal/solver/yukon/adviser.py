"""Advises on Yukon without seeing the face-down cards: finds the ways to turn one up, and picks the most promising.

To *build* a card is to move it to its foundation. A card is *placed* if it lies on a face-up card that it may legally
lie on, or is a king at the base of a column; any other card is *stuck*. *Twins* have the same rank and colour.

Following the advice never loops, because nearly every step is irreversible: it builds a card, or places a stuck one.
The exception is a *swap*, which moves a placed card onto the twin of the card that it lies on. Tableaus that differ
only by swaps are *alike*, and all get the same plan. The advice is the shortest way to start on that plan.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf
from random import Random

from fairdeal.engine import Move, Rules
from fairdeal.solver.budget import Budget
from fairdeal.solver.results import Advice
from fairdeal.solver.view import View, guess, unseen_cards, view_of
from fairdeal.solver.yukon.disorder import disorder
from fairdeal.solver.yukon.explore import best_loss, find_win
from fairdeal.solver.yukon.lines import follow, shorten, spell_out
from fairdeal.solver.yukon.outlook import survey
from fairdeal.solver.yukon.promise import promise
from fairdeal.solver.yukon.tableau import NUMBERS, UNKNOWN, Step, Tableau, tableau_of

# The budget is counted in tableaus, not time, so that the same view always gets the same advice.
_TABLEAUS_EXPANDED = 100
_TABLEAUS_AT_MOST = 8000  # The higher limit, used until a way to turn a card is found, and once every card is face up.
# The ways to turn a card are narrowed down in elimination rounds. Each pair is (how many of the best ways enter the
# round, how many random guesses at the hidden cards they are scored against).
_HEATS = ((20, 16), (5, 64))
# To vary the search, a tableau is queued as if it were this many steps deeper for each alike tableau already found.
_LIKENESS_DEPTH = 3

_Routes = dict[Tableau, list[Step]]


def advise(rules: Rules, view: View) -> Advice:
    unseen = unseen_cards(view)
    tableau = tableau_of(view)
    steps = [] if _turns_a_card(tableau) else _steps_from(tableau, bytes(NUMBERS[card] for card in unseen))
    # The engine needs real cards in the face-down places. Any order will do, since the advice stops at the first turn.
    stand_in = guess(view, unseen)
    line = []
    for move, turns_a_card in spell_out(rules, stand_in, steps):
        line.append(move)
        if turns_a_card:
            break

    def rank(move: Move) -> tuple[bool, bool, int]:
        after, effects = rules.carry_out(stand_in, move)
        if any(effect.kind == "turn" for effect in effects):
            return [str(move)] != line[:1], False, -len(view[move.source].down)
        return [str(move)] != line[:1], True, sum(map(disorder, tableau_of(view_of(after)).columns))

    return Advice(line, [(str(move), None) for move in sorted(rules.legal_moves(view), key=rank)])


def _steps_from(tableau: Tableau, hidden: bytes) -> list[Step]:
    swaps = _tableaus_alike(tableau)
    start = min(swaps)
    plan = _plan(start, hidden) if hidden else _plan_with_all_seen(start)
    goal = _likeness(follow(start, plan, _turns_a_card)[0])
    if goal == _likeness(start):
        return []
    while (after := follow(start, plan[:1], _turns_a_card)[0]) in swaps:
        start, plan = after, plan[1:]
    followed = (
        (route, *follow(alike, plan, _turns_a_card)) for alike, route in swaps.items() if plan[0] in alike.steps()
    )
    return next(route + taken for route, end, taken in followed if _likeness(end) == goal)


def _plan(start: Tableau, hidden: bytes) -> list[Step]:
    """Return the most promising steps that turn up a card or, if none is found, the steps that build the most cards."""
    routes, turning = _explore(start)
    if not turning:
        return routes[min(routes, key=lambda tableau: tableau.score)]
    return routes[_most_promising(turning, hidden)]


def _most_promising(tableaus: list[Tableau], hidden: bytes) -> Tableau:
    chance, totals = Random(hidden), dict.fromkeys(tableaus, 0.0)
    tableaus = sorted(tableaus, key=promise, reverse=True)
    for places, count in _HEATS if len(tableaus) > 1 else ():
        guesses = [bytes(sorted(hidden, key=lambda _: chance.random())) for _ in range(count)]
        for tableau in tableaus[:places]:
            totals[tableau] += count * promise(tableau, guesses)
        tableaus = sorted(tableaus[:places], key=totals.__getitem__, reverse=True)
    return tableaus[0]


def _plan_with_all_seen(start: Tableau) -> list[Step]:
    found = find_win(start, Budget(inf), _TABLEAUS_AT_MOST)
    if found.score:
        found = best_loss(start, Budget(inf), _TABLEAUS_AT_MOST // 4)
    return shorten(start, found.steps, found.score)


def _explore(start: Tableau) -> tuple[_Routes, list[Tableau]]:
    """Search outward from `start`. Returns the steps to each tableau found, and the tableaus that turn up a card.

    No two tableaus in that second list are alike.
    """
    routes: _Routes = {start: []}
    turning: list[Tableau] = []
    met = Counter([_likeness(start)])
    waiting, expanded = [(0, 0, start)], 0
    while waiting and len(routes) < _TABLEAUS_AT_MOST and (expanded < _TABLEAUS_EXPANDED or not turning):
        tableau, expanded = heappop(waiting)[-1], expanded + 1
        for step, after in _successors(tableau):
            if after in routes:
                continue
            routes[after] = [*routes[tableau], step]
            likeness = _likeness(after)
            if not _turns_a_card(after):
                heappush(waiting, (len(routes[after]) + _LIKENESS_DEPTH * met[likeness], len(routes), after))
            elif not met[likeness]:
                turning.append(after)
            met[likeness] += 1
    return routes, turning


def _tableaus_alike(start: Tableau) -> _Routes:
    """Return the steps to each tableau that swaps alone can reach, nearest first.

    There are at most 128 (2^7), since each swap needs the top card of one of the seven columns.
    """
    routes: _Routes = {start: []}
    queue, likeness = [start], _likeness(start)
    for tableau in queue:
        for step, after in _successors(tableau):
            if after not in routes and _likeness(after) == likeness:
                routes[after] = [*routes[tableau], step]
                queue.append(after)
    return routes


def _successors(tableau: Tableau) -> Iterator[tuple[Step, Tableau]]:
    return ((step, tableau.after(step[0], *columns)) for step, columns in tableau.steps().items())


def _likeness(tableau: Tableau) -> tuple[int, int]:
    """Return a key that two tableaus share exactly when they differ only by swaps."""
    return tableau.unbuilt, survey(tableau.columns).placed


def _turns_a_card(tableau: Tableau) -> bool:
    return UNKNOWN in b"".join(tableau.columns)

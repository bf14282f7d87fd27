"""Yukon without seeing the face-down cards: find the ways to turn one, and take the most promising.

Following advice ends, because nearly every step is for good: it builds a card, or places one that was stuck. The one
that can be taken back is a *swap*, which moves a placed card onto the twin of the card that it lies on. Tables that
differ only by swaps are *alike*. They all get the same plan, and the advice is the shortest way to take it up.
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
from fairdeal.solver.yukon.lines import shorten, spell_out
from fairdeal.solver.yukon.outlook import survey
from fairdeal.solver.yukon.promise import promise
from fairdeal.solver.yukon.tableau import NUMBERS, UNKNOWN, Step, Table, table_of

# The budget is counted in tables, not time, so that the same view always gets the same advice.
_TABLES_EXPANDED = 100
_TABLES_AT_MOST = 8000  # While no way to turn a card has been found, or none is left to turn.
# In each heat, how many of the most promising ways to turn a card go on, and how many more guesses they meet.
_HEATS = ((20, 16), (5, 64))
# A table is expanded as if it were this many steps deeper for each one like it that came before.
_LIKENESS_DEPTH = 3

_Routes = dict[Table, list[Step]]


def advise(rules: Rules, view: View) -> Advice:
    unseen = unseen_cards(view)
    table = table_of(view)
    steps = [] if _turns_a_card(table) else _steps_from(table, bytes(NUMBERS[card] for card in unseen))
    # The engine needs cards to turn. Any will do, since the line stops there.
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
        return [str(move)] != line[:1], True, sum(map(disorder, table_of(view_of(after)).columns))

    return Advice(line, [(str(move), None) for move in sorted(rules.legal_moves(view), key=rank)])


def _steps_from(table: Table, hidden: bytes) -> list[Step]:
    swaps = _tables_alike(table)
    start = min(swaps)
    plan = _plan(start, hidden) if hidden else _plan_with_all_seen(start)
    goal = _likeness(_follow(start, plan)[0])
    if goal == _likeness(start):
        return []
    while (after := _follow(start, plan[:1])[0]) in swaps:
        start, plan = after, plan[1:]
    followed = ((route, *_follow(alike, plan)) for alike, route in swaps.items() if plan[0] in alike.steps())
    return next(route + taken for route, end, taken in followed if _likeness(end) == goal)


def _plan(start: Table, hidden: bytes) -> list[Step]:
    """Steps that turn a card, or failing that build as many as can be."""
    routes, turning = _explore(start)
    if not turning:
        return routes[min(routes, key=lambda table: table.score)]
    return routes[_most_promising(turning, hidden)]


def _most_promising(tables: list[Table], hidden: bytes) -> Table:
    chance, totals = Random(hidden), dict.fromkeys(tables, 0.0)
    tables = sorted(tables, key=promise, reverse=True)
    for places, count in _HEATS if len(tables) > 1 else ():
        guesses = [bytes(sorted(hidden, key=lambda _: chance.random())) for _ in range(count)]
        for table in tables[:places]:
            totals[table] += count * promise(table, guesses)
        tables = sorted(tables[:places], key=totals.__getitem__, reverse=True)
    return tables[0]


def _plan_with_all_seen(start: Table) -> list[Step]:
    found = find_win(start, Budget(inf), _TABLES_AT_MOST)
    if found.score:
        found = best_loss(start, Budget(inf), _TABLES_AT_MOST // 4)
    return shorten(start, found.steps, found.score)


def _explore(start: Table) -> tuple[_Routes, list[Table]]:
    """The nearest tables, and those of them that turn a card, no two of which are alike."""
    routes: _Routes = {start: []}
    turning: list[Table] = []
    met = Counter([_likeness(start)])
    waiting, expanded = [(0, 0, start)], 0
    while waiting and len(routes) < _TABLES_AT_MOST and (expanded < _TABLES_EXPANDED or not turning):
        table, expanded = heappop(waiting)[-1], expanded + 1
        for step, after in _successors(table):
            if after in routes:
                continue
            routes[after] = [*routes[table], step]
            likeness = _likeness(after)
            if not _turns_a_card(after):
                heappush(waiting, (len(routes[after]) + _LIKENESS_DEPTH * met[likeness], len(routes), after))
            elif not met[likeness]:
                turning.append(after)
            met[likeness] += 1
    return routes, turning


def _tables_alike(start: Table) -> _Routes:
    """Every table that swaps lead to, nearest first. There are 128 at most, since a swap needs a column's top card."""
    routes: _Routes = {start: []}
    queue, likeness = [start], _likeness(start)
    for table in queue:
        for step, after in _successors(table):
            if after not in routes and _likeness(after) == likeness:
                routes[after] = [*routes[table], step]
                queue.append(after)
    return routes


def _follow(table: Table, steps: list[Step]) -> tuple[Table, list[Step]]:
    """Where some steps lead, passing over any that cannot be taken, and those that were."""
    taken = []
    for step in steps:
        if not _turns_a_card(table) and (columns := table.steps().get(step)):
            table = table.after(step[0], *columns)
            taken.append(step)
    return table, taken


def _successors(table: Table) -> Iterator[tuple[Step, Table]]:
    return ((step, table.after(step[0], *columns)) for step, columns in table.steps().items())


def _likeness(table: Table) -> tuple[int, int]:
    """What swaps leave as it is, and every other step changes."""
    return table.unbuilt, survey(table.columns).placed


def _turns_a_card(table: Table) -> bool:
    return UNKNOWN in b"".join(table.columns)

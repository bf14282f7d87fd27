"""The truth about stalls, from an exhaustive search that knows a game only by its legal moves."""

from random import Random

from fairdeal.engine import State

_LONGEST_GAME = 150


def is_truly_stalled(rules, start):
    score, queue, seen = rules.score(start), [start], {frozenset(start.values())}
    for position in queue:
        for move in rules.legal_moves(position):
            after, effects = rules.carry_out(position, move)
            if rules.score(after) != score or any(effect.kind == "turn" for effect in effects):
                return False
            # Which column holds which pile makes no difference.
            if (piles := frozenset(after.values())) not in seen:
                seen.add(piles)
                queue.append(after)
    return True


def random_play(rules, number):
    """Each position of a numbered deal played at random, with whether it is stalled, up to the first that is."""
    random, state = Random(number), State.deal(rules, {"pysol" if rules.pysol_order else "seed": str(number)})
    while state.status == "playing" and state.move_count < _LONGEST_GAME:
        stalled = is_truly_stalled(rules, state.position)
        yield state.position, stalled
        if stalled:
            return
        state = state.move(str(random.choice(state.legal_moves())))

"""Small positions for tests, written as `t1="KD 4C | 9S 8H"`: face-down cards come before the bar."""

from itertools import product

import pytest

from fairdeal.engine import VARIANTS, IllegalMove, Pile, Position, State, rules_for
from fairdeal.engine.position import FOUNDATIONS, STOCK, TABLEAU, WASTE

# Every listed variant, under every choice of its options.
RULE_SETS = [
    rules_for(variant, {option.name: value for option, value in zip(game.known_options, values, strict=True)})
    for variant, game in VARIANTS.items()
    for values in product((False, True), repeat=len(game.known_options))
]


def _state(variant, pile_ids, options, piles):
    def pile(text):
        down, _, up = text.rpartition("|")
        return Pile(tuple(down.split()), tuple(up.split()))

    rules = rules_for(variant, options)
    position = Position({pile_id: pile(piles.get(pile_id, "")) for pile_id in pile_ids})
    return State(rules, position, rules.status(position))


def golf(options=None, stock="2C |", **piles):
    return _state("golf", (*TABLEAU, STOCK, WASTE), options, {"stock": stock, **piles})


def yukon(options=None, **piles):
    """Unless t6 and t7 are given, they hold a move that keeps the game from being lost."""
    return _state("yukon", (*TABLEAU, *FOUNDATIONS), options, {"t6": "JC | 6D", "t7": "JS | 7C", **piles})


def refusal(state, typed):
    with pytest.raises(IllegalMove) as caught:
        state.move(typed)
    return caught.value


def reason(state, typed):
    return refusal(state, typed).reason


def cards(state, pile_id):
    return " ".join(state.position[pile_id].up)


def listed(state):
    return {str(move) for move in state.legal_moves()}

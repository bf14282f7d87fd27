"""Small files in other programs' forms."""

from fairdeal.engine import State, lay_out, read_deal, rules_for
from fairdeal.engine.cards import RANK, RANK_NAMES, SUIT_NAMES
from fairdeal.engine.position import TABLEAU

HELLO = {variant: lay_out(rules_for(variant), {"seed": "hello"}) for variant in ("golf", "yukon")}

YUKON_BOARD = "".join(
    " ".join(f"<{card}>" if height < hidden else card for height, card in enumerate(cards)) + "\n"
    for hidden, cards in enumerate(HELLO["yukon"].values())
)
SOLVITAIRE_GOLF = {
    "tableau piles": [HELLO["golf"][column] for column in TABLEAU],
    "stock": HELLO["golf"]["stock"][:-1],
    "hole": HELLO["golf"]["stock"][-1],
}
SOLUTION = {"variant": "golf", "deal": {"seed": "hello"}, "verdict": "unknown", "best_score": None, "line": ["draw"]}

KPAT_RULES = {"golf": rules_for("golf", {"queens_on_kings": True}), "yukon": rules_for("yukon", {"auto_aces": False})}
_KPAT_PILES = {"stock": "talon", "waste": "waste", "fh": "target0", "fc": "target1", "fs": "target2", "fd": "target3"}


def kpat_state(*runs, current=False):
    """One line of XML, from runs such as `("store1", 6, "6H 5C")`."""
    moves = "".join(
        f'<move pile="{pile}" position="{position}">'
        + "".join(f'<card suit="{SUIT_NAMES[card[1]]}" rank="{RANK_NAMES[RANK[card] - 1]}"/>' for card in cards.split())
        + "</move>"
        for pile, position, cards in runs
    )
    marker = ' current="true"' if current else ""
    return f"<state{marker}>{moves}</state>"


def kpat_save(variant, number, steps, then=(), current=None):
    """A save with the deal on line 3, then a state for each step of one or more moves, then the given states."""
    state = State.deal(KPAT_RULES[variant], read_deal(KPAT_RULES[variant], {"kpat": number}))
    prefix = "stack" if variant == "golf" else "store"
    names = _KPAT_PILES | {column: f"{prefix}{index}" for index, column in enumerate(TABLEAU)}
    states, before = [], set()
    for index, step in enumerate(["", *steps]):
        for move in step.split():
            state = state.move(move)
        now = [
            (names[pile], height, card, card in up)
            for pile, (down, up) in state.position.items()
            for height, card in enumerate(down + up)
        ]
        states.append(kpat_state(*(place[:3] for place in now if place not in before), current=index == current))
        before = set(now)
    opening = ['<?xml version="1.0" encoding="UTF-8"?>', f'<kpat-game game-type="{variant}" deal-number="{number}">']
    return "\n".join([*opening, *states, *then, "</kpat-game>\n"])

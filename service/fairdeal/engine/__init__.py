"""The rules of each game: pure functions over immutable positions, with no clock, I/O or dependencies.

>>> state = State.deal(rules_for("golf"), {"seed": "hello"})
>>> [str(move) for move in state.legal_moves()]
['draw']
>>> state.act("draw").act("2h").score
34
"""

from fairdeal.engine.cards import DECK, Card
from fairdeal.engine.deals import Deal, Layout, lay_out, read_deal
from fairdeal.engine.errors import GameOver, IllegalMove, InvalidSetup, Params, Reason, Refusal, quoted
from fairdeal.engine.notation import read_move
from fairdeal.engine.position import DRAW, Effect, Move, Pile, Position
from fairdeal.engine.replay import EXPIRE, RESIGN, STATUSES, UNDO, State, moves_that_stand, replay
from fairdeal.engine.rules import Rules
from fairdeal.engine.variants import VARIANTS, rules_for

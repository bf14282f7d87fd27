"""The rules of each game: pure functions over immutable positions, with no clock, I/O or dependencies.

>>> state = State.deal(rules_for("golf"), {"seed": "hello"})
>>> [str(move) for move in state.legal_moves()]
['draw']
>>> state.act("draw").act("2h").score
34
"""

from fairdeal.engine.cards import DECK as DECK
from fairdeal.engine.cards import Card as Card
from fairdeal.engine.deals import Deal as Deal
from fairdeal.engine.deals import Layout as Layout
from fairdeal.engine.deals import lay_out as lay_out
from fairdeal.engine.deals import read_deal as read_deal
from fairdeal.engine.errors import GameOver as GameOver
from fairdeal.engine.errors import IllegalMove as IllegalMove
from fairdeal.engine.errors import InvalidSetup as InvalidSetup
from fairdeal.engine.errors import Params as Params
from fairdeal.engine.errors import Refusal as Refusal
from fairdeal.engine.notation import read_move as read_move
from fairdeal.engine.position import DRAW as DRAW
from fairdeal.engine.position import Effect as Effect
from fairdeal.engine.position import Move as Move
from fairdeal.engine.position import Pile as Pile
from fairdeal.engine.position import Position as Position
from fairdeal.engine.replay import EXPIRE as EXPIRE
from fairdeal.engine.replay import RESIGN as RESIGN
from fairdeal.engine.replay import STATUSES as STATUSES
from fairdeal.engine.replay import UNDO as UNDO
from fairdeal.engine.replay import State as State
from fairdeal.engine.replay import moves_that_stand as moves_that_stand
from fairdeal.engine.replay import replay as replay
from fairdeal.engine.rules import Rules as Rules
from fairdeal.engine.variants import VARIANTS as VARIANTS
from fairdeal.engine.variants import rules_for as rules_for

"""Whether a stored game is as this service last signed it."""

import logging

from fairdeal.common.problems import Problem
from fairdeal.engine import Refusal
from fairdeal.play.games.game import Game, corrupt
from fairdeal.records.keys import Keyring
from fairdeal.records.receipts import key_id, open_receipt

log = logging.getLogger(__name__)


def is_sound(keyring: Keyring, game: Game) -> bool:
    """Raises `busy` if this node cannot tell, because its copy of the key file is older than the game's receipt."""
    if game.is_intact(keyring):
        return True
    try:
        looks_right, kid = open_receipt(game.receipt, keys=None) == game.claims(), key_id(game.receipt)
    except (Refusal, TypeError, AttributeError):  # SQLite lets an edit put a value of any type in a column.
        return False
    if not looks_right or kid in keyring.public_keys():
        return False
    log.error("the key file lacks the key %.64r, which signed game %s: copy in the newest key file", kid, game.id)
    raise Problem("busy", "This node lacks the key that signed this game. Repeat the request.", retry_after=1)


def require_sound(keyring: Keyring, game: Game) -> None:
    if not is_sound(keyring, game):
        raise corrupt(game)

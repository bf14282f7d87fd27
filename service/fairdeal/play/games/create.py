"""Starting a game that belongs to no challenge or match."""

from collections.abc import Callable

from sqlalchemy import Connection

from fairdeal.common.problems import invalid
from fairdeal.common.times import DAY
from fairdeal.engine import Deal, Rules, read_deal, rules_for
from fairdeal.play.games.game import RANKED, Terms, deal_game
from fairdeal.play.games.store import insert_game
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import read_clock
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.limits import CREATIONS, SOLVES
from fairdeal.solver import Difficulty
from fairdeal.solver.search import secret_deal


def pick_deals(
    node: Node, player_id: str, rules: Rules, *, winnable: bool, count: int = 1, difficulty: Difficulty | None = None
) -> list[Deal]:
    """Pick `count` secret deals. Finding winnable ones is slow, so never call this in a transaction."""
    if not winnable and not difficulty:
        return [secret_deal() for _ in range(count)]
    deals = []
    # Charge one deal at a time, so that if the solver is busy the player is not charged for deals never tried.
    for _ in range(count):
        node.limiter.spend(SOLVES, player_id)
        deals.append(node.solver.winnable_deal(rules, difficulty=difficulty, caller=player_id)[0])
    return deals


def prepare_game(node: Node, player_id: str, request: Json) -> Callable[[Connection], str]:
    """Check a request and choose its deal. Returns a function that stores the game and gives the game's id."""
    rules = rules_for(request["variant"], request.get("options"))
    mode, difficulty = request["mode"], request.get("difficulty")
    winnable = request["winnable"] or difficulty is not None
    if difficulty and mode == RANKED:
        raise invalid("difficulty", "Only a casual game has a difficulty. Leave it out, or play casually.")
    deal = None
    if request.get("deal") is not None:
        if mode == RANKED:
            raise invalid("deal", "The server picks the deal of a ranked game. Leave it out, or play casually.")
        if winnable:
            field = "difficulty" if difficulty else "winnable"
            raise invalid(field, "The server picks a winnable deal itself. Leave out either this or deal.")
        deal = read_deal(rules, request["deal"])
    node.limiter.spend(CREATIONS, player_id)
    chosen = deal or pick_deals(node, player_id, rules, winnable=winnable, difficulty=difficulty)[0]

    def store(connection: Connection) -> str:
        now = read_clock(connection)
        terms = Terms(mode, winnable, deadline=now + DAY if mode == RANKED else None)
        game = deal_game(node.keyring, player_id, rules, chosen, terms, now)
        insert_game(connection, game)
        return game.id

    return store

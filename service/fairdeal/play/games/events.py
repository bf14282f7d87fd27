"""Games as a topic for event streams."""

from collections.abc import Collection
from functools import partial

import orjson
from sqlalchemy import ColumnElement, Select, func, select

from fairdeal.common.problems import Problem
from fairdeal.play.games.game import CASUAL, corrupt, require_sound
from fairdeal.play.games.lookup import OVERDUE, find_games
from fairdeal.play.games.store import LoadedGame
from fairdeal.play.games.tables import games
from fairdeal.play.games.views import game_view
from fairdeal.runtime.node import Node
from fairdeal.runtime.web.streams.channels import Snapshot, Topic

# The games of one contest expire together. Loading them as one group keeps other streams from waiting on that.
_SEAL = func.coalesce(games.c.challenge_id, games.c.match_id)


def game_topic(node: Node) -> Topic:
    return Topic("game", _changed, partial(_states, node), _SEAL)


def _changed(game_id: ColumnElement[str], seen: ColumnElement[int]) -> Select[str]:
    return select(games.c.id).where(games.c.id == game_id, (games.c.version > seen) | OVERDUE)


def _states(node: Node, ids: Collection[str]) -> dict[str, Snapshot | Problem]:
    wanted = node.contests.select_games.where(games.c.id.in_(ids))
    return {found.game.id: _state(node, found) for found in find_games(node, wanted)}


def _state(node: Node, found: LoadedGame) -> Snapshot | Problem:
    game = found.game
    try:
        require_sound(node.keyring, game)
    except Problem as problem:  # One game must not stop the others that are loaded with it.
        return problem
    if found.is_overdue:  # Expiring the game failed, so its log has been edited.
        return corrupt(game)
    may_go_on = game.status == "playing" or (game.status == "lost" and game.mode == CASUAL)
    return Snapshot(game.version, not may_go_on, orjson.dumps(game_view(found, None)))

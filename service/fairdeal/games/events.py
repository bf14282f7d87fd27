"""Games as a topic for event streams."""

from collections.abc import Collection
from functools import partial

import orjson
from sqlalchemy import ColumnElement, Select, select

from fairdeal.games.game import CASUAL
from fairdeal.games.lookup import OVERDUE, find_games
from fairdeal.games.store import SELECT_GAMES
from fairdeal.games.views import game_view
from fairdeal.node import Node
from fairdeal.storage.tables import games
from fairdeal.web.watcher import Snapshot, Topic


def game_topic(node: Node) -> Topic:
    return Topic("game", _changed, partial(_snapshots, node))


def _changed(game_id: ColumnElement[str], seen: ColumnElement[int]) -> Select[str]:
    return select(games.c.id).where(games.c.id == game_id, (games.c.version > seen) | OVERDUE)


def _snapshots(node: Node, ids: Collection[str]) -> dict[str, Snapshot]:
    snapshots = {}
    for found in find_games(node, SELECT_GAMES.where(games.c.id.in_(ids))):
        game = found.game
        if game.is_intact(node.keyring) and not found.is_overdue:
            may_go_on = game.status == "playing" or (game.status == "lost" and game.mode == CASUAL)
            snapshots[game.id] = Snapshot(game.version, not may_go_on, orjson.dumps(game_view(found, None)))
    return snapshots

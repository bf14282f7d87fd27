"""The solver's answers are kept, one for each game, so that they are paid for once."""

from collections.abc import Callable
from typing import Any

import orjson
from sqlalchemy import Column, Table, select

from fairdeal.common.problems import Problem
from fairdeal.engine import Rules
from fairdeal.play.games.game import Game
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import upsert
from fairdeal.runtime.web.limits import SOLVES
from fairdeal.runtime.web.replies import Json
from fairdeal.solver import listed


def require_solver(rules: Rules) -> None:
    try:
        listed.require_solver(rules)
    except listed.NoSolver as error:
        raise Problem("no_solver", str(error)) from None


def read_kept(node: Node, column: Column[str], game: Game) -> Json | None:
    """The cached answer for this version of a game, if there is one."""
    with node.db.read() as connection:
        kept = connection.scalar(select(column).filter_by(game_id=game.id, version=game.version))
    return dict(orjson.loads(kept)) if kept else None


def work_out_once(node: Node, column: Column[str], game: Game, asker: str, work_out: Callable[[], Json]) -> Json:
    """The cached review or analysis of a finished game. On a miss, `work_out` is called and its answer cached."""
    if game.status == "playing":
        raise Problem("game_in_progress", "A game is judged once it is over. Ask for advice or a hint instead.")
    if kept := read_kept(node, column, game):
        return kept
    node.limiter.spend(SOLVES, asker)
    answer = work_out()
    keep(node, column.table, game_id=game.id, version=game.version, **{column.name: orjson.dumps(answer).decode()})
    return answer


def keep(node: Node, table: Table, **values: Any) -> None:
    with node.db.write() as connection:
        statement = upsert(connection, table).values(values)
        connection.execute(statement.on_conflict_do_update(index_elements=["game_id"], set_=values))

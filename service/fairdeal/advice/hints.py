"""Hints and analyses: the solver's answers, kept so that they are paid for once."""

from contextlib import suppress
from typing import Any

import orjson
from sqlalchemy import Table, select

from fairdeal.engine import Position, Refusal, State, moves_that_stand
from fairdeal.games.game import RANKED, Game
from fairdeal.games.history import read_log
from fairdeal.games.play import game_over
from fairdeal.node import Node
from fairdeal.problems import Problem
from fairdeal.solver import Solution
from fairdeal.storage.database import upsert
from fairdeal.storage.tables import analyses, hints
from fairdeal.web.limits import SOLVES
from fairdeal.web.replies import Json


def hint(node: Node, game: Game) -> Json:
    if game.mode == RANKED:
        raise Problem("ranked_game", "A ranked game has no hints.")
    if game.status != "playing":
        raise game_over(game)
    position = game.state().position
    solution = _rest_of_kept_line(node, game, position)
    if solution is None:
        node.limiter.spend(SOLVES, game.player_id)
        solution = node.solver.solve(game.rules, position, caller=game.player_id)
        _keep(node, hints, game_id=game.id, position=game.position, solution=orjson.dumps(tuple(solution)).decode())
    return {"version": game.version, "move": solution.line[0] if solution.line else None, **solution._asdict()}


def analyse(node: Node, game: Game, asker: str) -> Json:
    if game.status == "playing":
        raise Problem("game_in_progress", "A game is analysed once it is over. Ask for a hint instead.")
    with node.db.read() as connection:
        kept = connection.scalar(select(analyses.c.analysis).filter_by(game_id=game.id, version=game.version))
    if kept:
        return dict(orjson.loads(kept))
    node.limiter.spend(SOLVES, asker)
    moves = moves_that_stand(entry.action for entry in read_log(node.db, game))
    solution, mistakes = node.solver.analyse(game.rules, game.read_deal(), [move for _, move in moves], caller=asker)
    analysis = {
        **solution._asdict(),
        "mistakes": [
            {"seq": moves[index][0], "move": move, "better": better, "best_before": before, "best_after": after}
            for index, move, better, before, after in mistakes
        ],
    }
    _keep(node, analyses, game_id=game.id, version=game.version, analysis=orjson.dumps(analysis).decode())
    return analysis


def _rest_of_kept_line(node: Node, game: Game, position: Position) -> Solution | None:
    """The last hint's line from here on, if the player is still on it.

    A fresh search from each position could find another line each time, and lead the player round in circles.
    """
    with node.db.read() as connection:
        kept = connection.execute(select(hints).filter_by(game_id=game.id)).first()
    if kept is None:
        return None
    solution = Solution(*orjson.loads(kept.solution))
    if kept.position == game.position:
        return solution
    state = State(game.rules, Position.decode(kept.position), "playing")
    with suppress(Refusal):
        for played, move in enumerate(solution.line[:-1], start=1):
            state = state.move(move)
            if state.position == position:
                return solution._replace(line=solution.line[played:])
    return None


def _keep(node: Node, table: Table, **values: Any) -> None:
    with node.db.write() as connection:
        statement = upsert(connection, table).values(values)
        connection.execute(statement.on_conflict_do_update(index_elements=["game_id"], set_=values))

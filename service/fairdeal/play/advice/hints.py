"""Advice, which sees what the player sees; hints and analyses, which see every card."""

from contextlib import suppress

import orjson
from sqlalchemy import select

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.engine import Position, Refusal, State, moves_not_undone
from fairdeal.play.advice.cache import keep, require_solver, work_out_once
from fairdeal.play.advice.tables import analyses, hints
from fairdeal.play.games.game import RANKED, Game
from fairdeal.play.games.history import read_log_for
from fairdeal.play.games.play import game_over
from fairdeal.runtime.node import Node
from fairdeal.runtime.web.limits import ADVICE, SOLVES
from fairdeal.runtime.web.replies import Json
from fairdeal.solver import Solution
from fairdeal.solver.view import view_of


def advise(node: Node, game: Game) -> Json:
    _require_help_allowed(game)
    node.limiter.spend(ADVICE, game.player_id)
    line, moves = node.solver.advise(game.rules, view_of(game.state().position), caller=game.player_id)
    return {
        "version": game.version,
        "move": line[0] if line else None,
        "line": line,
        "moves": [{"move": move, "expected_score": score} for move, score in moves],
    }


def hint(node: Node, game: Game) -> Json:
    _require_help_allowed(game)
    position = game.state().position
    solution = _rest_of_kept_line(node, game, position)
    if solution is None:
        node.limiter.spend(SOLVES, game.player_id)
        solution = node.solver.solve(game.rules, position, caller=game.player_id)
        keep(node, hints, game_id=game.id, position=game.position, solution=orjson.dumps(tuple(solution)).decode())
    return {
        "version": game.version,
        "move": solution.line[0] if solution.line else None,
        "stalled": not solution.line and game.rules.is_stalled(position),
        **solution._asdict(),
    }


def analyse(node: Node, game: Game, asker: str) -> Json:
    require_solver(game.rules)
    return work_out_once(node, analyses.c.analysis, game, asker, lambda: _analyse(node, game, asker))


def _require_help_allowed(game: Game) -> None:
    if game.mode == RANKED:
        raise Problem("ranked_game", "A ranked game has no hints or advice.")
    if game.status != "playing":
        raise game_over(game)
    require_solver(game.rules)


def _analyse(node: Node, game: Game, asker: str) -> Json:
    moves = moves_not_undone(entry.action for entry in read_log_for(node, game, asker))
    analysis = node.solver.analyse(game.rules, game.read_deal(), [move for _, move in moves], caller=asker)
    return {
        **analysis.solution._asdict(),
        "mistakes": [
            {"seq": moves[index][0], "move": move, "better": better, "best_before": before, "best_after": after}
            for index, move, better, before, after in analysis.mistakes
        ],
        "complete": analysis.complete,
    }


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
        for played, move in enumerate(paced(solution.line[:-1]), start=1):
            state = state.move(move)
            if state.position == position:
                return solution._replace(line=solution.line[played:])
    return None

"""Hints, advice, analyses and reviews of a game. The latest hint, analysis and review are cached in the database.

Advice and reviews see what the player sees. Hints and analyses see every card.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from typing import Any, TypeAlias

import orjson
from sqlalchemy import Column, Table, select

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.engine import DRAW, EXPIRE, RESIGN, Position, Refusal, Rules, State, moves_that_stand, replay
from fairdeal.play.advice.tables import analyses, hints, reviews
from fairdeal.play.games.game import RANKED, Game
from fairdeal.play.games.history import read_log_for
from fairdeal.play.games.play import game_over
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import upsert
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.limits import ADVICE, SOLVES
from fairdeal.solver import Solution, listed
from fairdeal.solver.listed import has_review
from fairdeal.solver.results import Judgement
from fairdeal.solver.view import view_of

_Judge: TypeAlias = Callable[[Node, Game, str], Json]


def advise(node: Node, game: Game) -> Json:
    _require_help_allowed(game)
    node.limiter.spend(ADVICE, game.player_id)
    line, moves = node.solver.advise(game.rules, view_of(game.state().position), caller=game.player_id)
    return {**_next_move(game, line), "moves": [{"move": move, "expected_score": score} for move, score in moves]}


def hint(node: Node, game: Game) -> Json:
    _require_help_allowed(game)
    position = game.state().position
    solution = _rest_of_kept_line(node, game, position)
    if solution is None:
        node.limiter.spend(SOLVES, game.player_id)
        solution = node.solver.solve(game.rules, position, caller=game.player_id)
        keep(node, hints, game_id=game.id, position=game.position, solution=orjson.dumps(tuple(solution)).decode())
    stalled = not solution.line and game.rules.is_stalled(position)
    return {**_next_move(game, solution.line), "stalled": stalled, **solution._asdict()}


def _next_move(game: Game, line: list[str]) -> Json:
    return {"version": game.version, "move": line[0] if line else None, "line": line}


def analyse(node: Node, game: Game, asker: str) -> Json:
    require_solver(game.rules)
    return work_out_once(node, analyses.c.analysis, game, asker, _analyse)


def _require_help_allowed(game: Game) -> None:
    if game.mode == RANKED:
        raise Problem("ranked_game", "A ranked game has no hints or advice.")
    if game.status != "playing":
        raise game_over(game)
    require_solver(game.rules)


def _analyse(node: Node, game: Game, asker: str) -> Json:
    moves = moves_that_stand(entry.action for entry in read_log_for(node, game, asker))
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
    """Return the rest of the last hint's solution if the player has followed it so far, or else None.

    A fresh search from each position could find a different solution each time, and lead the player round in circles.
    """
    kept = node.db.execute(select(hints).filter_by(game_id=game.id)).first()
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


def review(node: Node, game: Game, asker: str) -> Json:
    """Return the review of a finished game. The caller must check that `asker`, a player or an address, may see it."""
    if not has_review(game.variant):
        detail = f"{game.rules.name} has no review, and so no measure of luck. Its games have an analysis."
        raise Problem("no_review", detail)
    return work_out_once(node, reviews.c.review, game, asker, _review)


def kept_review(node: Node, game: Game) -> Json | None:
    """Return the game's cached review, or None."""
    return read_kept(node, reviews.c.review, game)


def _review(node: Node, game: Game, asker: str) -> Json:
    log = read_log_for(node, game, asker)
    played = moves_that_stand(entry.action for entry in log)
    if log and log[-1].action in (RESIGN, EXPIRE):
        played.append((log[-1].seq, log[-1].action))
    actions = [action for _, action in played]
    views = [view_of(state.position) for state in paced(replay(game.rules, game.read_deal(), actions))]
    judgements = steady(node.solver.judge(game.rules, views, [*actions, None], caller=asker), actions)
    moves = [
        {"seq": seq, "move": action, "better": judged.best_move, "cost": judged.cost}
        for (seq, action), judged in zip(played, judgements, strict=False)
        if judged.cost
    ]
    expected, cost = judgements[0].expected_score, round(sum(judged.cost for judged in judgements), 2)
    return {
        "expected_score": expected,
        "cost": cost,
        "luck": round(expected + cost - game.score, 2),
        "score": game.score,
        "moves": moves,
        "course": [
            {
                "seq": seq,
                "expected_score": after.expected_score,
                "luck": round(before.expected_score + before.cost - after.expected_score, 2) or 0,
            }
            for (seq, _), (before, after) in zip(played, pairwise(judgements), strict=True)
        ],
    }


def steady(judgements: list[Judgement], actions: list[str]) -> list[Judgement]:
    """Adjust judgements so that a move which draws no card changes the expected score by exactly its cost.

    On such a move the adviser may switch from an approximate calculation to an exact one. The player has seen no new
    card, so the difference is not luck, and the exact figure is carried back to the last draw.
    """
    steadied = [judgements[-1]]
    for action, judged in reversed(list(zip(actions, judgements, strict=False))):
        if action != str(DRAW):
            after = steadied[-1].expected_score
            cost = min(judged.cost, after)
            judged = judged._replace(expected_score=round(after - cost, 2), cost=cost)
        steadied.append(judged)
    return steadied[::-1]


def require_solver(rules: Rules) -> None:
    try:
        listed.require_solver(rules)
    except listed.NoSolver as error:
        raise Problem("no_solver", str(error)) from None


def read_kept(node: Node, column: Column[str], game: Game) -> Json | None:
    """Return the cached answer for this version of a game, or None."""
    kept = node.db.scalar(select(column).filter_by(game_id=game.id, version=game.version))
    return dict(orjson.loads(kept)) if kept else None


def work_out_once(node: Node, column: Column[str], game: Game, asker: str, work_out: _Judge) -> Json:
    """Return a finished game's review or analysis from the cache, or else call `work_out` and cache its answer."""
    if game.status == "playing":
        raise Problem("game_in_progress", "A game is judged once it is over. Ask for advice or a hint instead.")
    if kept := read_kept(node, column, game):
        return kept
    node.limiter.spend(SOLVES, asker)
    answer = work_out(node, game, asker)
    keep(node, column.table, game_id=game.id, version=game.version, **{column.name: orjson.dumps(answer).decode()})
    return answer


def keep(node: Node, table: Table, **values: Any) -> None:
    with node.db.write() as connection:
        connection.execute(upsert(connection, table, values).values(values))

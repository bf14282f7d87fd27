"""Reviews: how much of a score was skill, and how much was luck."""

from itertools import pairwise

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.engine import DRAW, EXPIRE, RESIGN, Rules, moves_not_undone, replay
from fairdeal.play.advice.cache import read_kept, work_out_once
from fairdeal.play.advice.tables import reviews
from fairdeal.play.games.game import Game
from fairdeal.play.games.history import read_log_for
from fairdeal.runtime.node import Node
from fairdeal.runtime.web.replies import Json
from fairdeal.solver.listed import has_review
from fairdeal.solver.results import Judgement
from fairdeal.solver.view import view_of


def require_review(rules: Rules) -> None:
    if not has_review(rules.variant):
        raise Problem(
            "no_review", f"{rules.name} has no review, and so no measure of luck. Its games have an analysis."
        )


def review(node: Node, game: Game, asker: str) -> Json:
    """The review of a game that is over. The caller has checked that `asker`, a player or an address, may see it."""
    require_review(game.rules)
    return work_out_once(node, reviews.c.review, game, asker, lambda: _review(node, game, asker))


def kept_review(node: Node, game: Game) -> Json | None:
    """The review, if it has been worked out already."""
    return read_kept(node, reviews.c.review, game)


def _review(node: Node, game: Game, asker: str) -> Json:
    log = read_log_for(node, game, asker)
    played = moves_not_undone(entry.action for entry in log)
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
    """Let nothing but its cost change the expected score across a move that draws no card.

    The adviser may turn from a rough plan to an exact one on such a move. The player has learned nothing by it, so the
    better figure held ever since the last draw, and is carried back to there.
    """
    steadied = [judgements[-1]]
    for action, judged in reversed(list(zip(actions, judgements, strict=False))):
        if action != str(DRAW):
            after = steadied[-1].expected_score
            cost = min(judged.cost, after)
            judged = judged._replace(expected_score=round(after - cost, 2), cost=cost)
        steadied.append(judged)
    return steadied[::-1]

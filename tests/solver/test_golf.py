from random import Random

import pytest

from fairdeal.engine import State, rules_for
from fairdeal.solver.search import solve
from tests.solver import reference
from tests.support.vectors import load

RULE_SETS = {
    "default": rules_for("golf"),
    "queens_on_kings": rules_for("golf", {"queens_on_kings": True}),
    "wrap": rules_for("golf", {"wrap": True}),
}


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.slow
def test_verdicts_agree_with_black_hole_solver(rule_set):
    rules = RULE_SETS[rule_set]
    for known in load("golf-verdicts"):
        solution = solve(rules, State.deal(rules, {"pysol": known["pysol"]}).position)
        assert solution.verdict == ("winnable" if known[rule_set] else "unwinnable"), known
        if rule_set == "default":
            assert solution.best_score == known["best"], known


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_endgames_agree_with_exhaustive_search_and_are_played_out(rule_set):
    rules, random, verdicts = RULE_SETS[rule_set], Random(rule_set), set()
    for _ in range(120):
        position = reference.golf_endgame(random)
        solution, best = solve(rules, position), reference.best_score(rules, position)
        end = reference.play(rules, position, solution.line)[-1]
        assert (solution.best_score, end.score) == (best, best), position
        assert (solution.verdict, end.status) == (("unwinnable", "lost") if best else ("winnable", "won")), position
        verdicts.add(solution.verdict)
    assert verdicts == {"winnable", "unwinnable"}


def test_the_answer_is_exact_however_small_the_budget():
    rules = RULE_SETS["default"]
    position = State.deal(rules, {"pysol": "1"}).position
    assert solve(rules, position, seconds=0) == solve(rules, position)

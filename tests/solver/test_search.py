import re
import subprocess
import sys

import pytest

from fairdeal.engine import VARIANTS, IllegalMove, State, replay, rules_for
from fairdeal.solver import Solution, search
from fairdeal.solver.listed import solver_for
from tests.support.vectors import won_game

every_game = pytest.mark.parametrize("rules", [rules_for(variant) for variant in VARIANTS], ids=list(VARIANTS))


@every_game
def test_a_won_game_needs_no_moves(rules):
    *_, end = replay(rules, *won_game(rules.variant))
    assert search.solve(rules, end.position) == ("winnable", 0, [])


@every_game
def test_a_winnable_deal_has_a_long_seed_and_is_won_again_by_its_first_hint(rules):
    assert re.fullmatch("[0-9a-f]{32}", search.winnable_deal(rules)[0]["seed"])
    candidates = ({"seed": f"{number:032x}"} for number in range(1000))
    for _ in range(3):
        deal, line = search.winnable_deal(rules, candidates=candidates)
        first, *_, last = replay(rules, deal, line)
        assert last.status == "won"
        assert search.solve(rules, first.position) == ("winnable", 0, line)


@pytest.mark.parametrize(
    ("claim", "error"),
    [
        (Solution("winnable", 0, ["draw"]), search.UnsoundSolution),
        (Solution("unwinnable", 3, ["draw"]), search.UnsoundSolution),
        (Solution("unknown", None, ["KS-t1"]), IllegalMove),
    ],
)
def test_a_line_that_the_engine_does_not_bear_out_is_never_returned(claim, error, monkeypatch):
    rules = rules_for("golf")
    monkeypatch.setattr(solver_for(rules), "search", lambda *_: claim)
    with pytest.raises(error):
        search.solve(rules, State.deal(rules, {"pysol": "1"}).position)


def test_importing_the_package_does_not_load_numpy():
    script = "import sys, fairdeal.solver; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"

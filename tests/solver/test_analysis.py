from itertools import pairwise
from random import Random

import pytest

from fairdeal.engine import State, replay, rules_for
from fairdeal.solver import Mistake
from fairdeal.solver.analysis import analyse
from fairdeal.solver.search import solve
from tests.solver import reference

GOLF, YUKON = rules_for("golf"), rules_for("yukon")


def plant_blunder(rules, deal, earliest):
    """A game that follows a win until a move gives it away, and is then played on for the best score.

    Returns its moves, the blunder's number and the state before it.
    """
    line = solve(rules, State.deal(rules, deal).position).line
    for number, state in list(enumerate(replay(rules, deal, line)))[earliest:]:
        for move in map(str, state.legal_moves()):
            after = solve(rules, state.move(move).position, seconds=0)
            if after.best_score:
                return [*line[:number], move, *after.line], number, state
    pytest.fail("No move loses this deal.")


def there_and_back(rules, deal, line):
    """The first point of a line at which a move can be made and unmade, and those two moves."""
    for number, state in enumerate(replay(rules, deal, line)):
        for there in state.legal_moves():
            away = state.move(str(there))
            for back in away.legal_moves():
                if away.move(str(back)).position == state.position:
                    return number, [str(there), str(back)]
    pytest.fail("No move of this game can be reversed.")


@pytest.mark.parametrize(
    ("variant", "pysol", "earliest"),
    [("golf", "2", 0), ("golf", "2", 10), ("golf", "2", 30), ("yukon", "12", 0), ("yukon", "12", 25)],
)
def test_a_planted_blunder_is_named_with_a_better_move(variant, pysol, earliest):
    rules, deal = rules_for(variant), {"pysol": pysol}
    moves, number, before = plant_blunder(rules, deal, earliest)
    solution, (mistake,), complete = analyse(rules, deal, moves)
    assert (solution.verdict, complete) == ("winnable", True)
    assert (mistake.number, mistake.move, mistake.best_before) == (number, moves[number], 0)
    assert mistake.best_after == solve(rules, before.move(mistake.move).position).best_score
    assert solve(rules, before.move(mistake.better).position).verdict == "winnable"


@pytest.mark.parametrize("seed", ["one", "two"])
def test_every_golf_move_that_costs_a_card_is_listed(seed):
    random, states = Random(seed), [State.deal(GOLF, {"seed": seed})]
    while moves := states[-1].legal_moves():
        states.append(states[-1].move(str(random.choice(moves))))
    moves = [state.action for state in states[1:]]
    expected = [
        Mistake(number, moves[number], before.line[0], before.best_score, after.best_score)
        for number, (before, after) in enumerate(pairwise(solve(GOLF, state.position) for state in states))
        if after.best_score > before.best_score
    ]
    assert len(expected) > 1
    assert analyse(GOLF, {"seed": seed}, moves).mistakes == expected


@pytest.mark.parametrize("rules", [GOLF, YUKON], ids=["golf", "yukon"])
@pytest.mark.parametrize("length", [0, 12, None], ids=["unplayed", "resigned", "won"])
def test_perfect_play_has_no_mistakes(rules, length):
    deal = {"pysol": "2"}
    solution = solve(rules, State.deal(rules, deal).position)
    assert analyse(rules, deal, solution.line[:length]) == (solution, [], True)


def test_the_blunder_is_found_among_five_thousand_moves():
    deal = {"pysol": "12"}
    moves, number, _ = plant_blunder(YUKON, deal, earliest=25)
    at, shuffle = there_and_back(YUKON, deal, moves[:number])
    padding = shuffle * ((5000 - len(moves)) // 2)
    (mistake,) = analyse(YUKON, deal, moves[:at] + padding + moves[at:]).mistakes
    assert (mistake.number, mistake.move) == (number + len(padding), moves[number])


def test_a_win_that_the_solver_cannot_find_is_its_own_proof():
    deal = {"pysol": "7"}
    position = State.deal(YUKON, deal).position
    assert solve(YUKON, position, seconds=0).verdict == "unknown"
    line = solve(YUKON, position).line
    at, shuffle = there_and_back(YUKON, deal, line)
    assert analyse(YUKON, deal, line[:at] + shuffle + line[at:], seconds=0) == (("winnable", 0, line), [], True)


def test_no_move_is_blamed_without_proof():
    state = State.deal(YUKON, reference.HARD_YUKON_DEAL)
    solution, *rest = analyse(YUKON, reference.HARD_YUKON_DEAL, [str(state.legal_moves()[0])], seconds=0.05)
    assert (solution.verdict, *rest) == ("unknown", [], False)

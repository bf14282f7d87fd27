from itertools import permutations, product
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.golf_players import PLAYERS, luck_of, steps_to
from benchmarks.simple_players import first_legal
from fairdeal.engine import VARIANTS, State, rules_for
from fairdeal.engine.cards import RANK
from fairdeal.engine.position import STOCK, TABLEAU
from fairdeal.solver.golf import adviser as golf_adviser
from fairdeal.solver.golf.plan import CARD, ExactStock, plan
from fairdeal.solver.listed import solver_for
from fairdeal.solver.view import UNSEEN, guess, unseen_cards, view_of
from fairdeal.solver.yukon import adviser as yukon_adviser
from fairdeal.solver.yukon.tableau import tableau_of
from tests.solver import reference

GOLF, YUKON = rules_for("golf"), rules_for("yukon")
# Options can imply each other, so some choices give the same rules.
RULES = {
    f"{variant}-{'-'.join(name for name, is_on in rules.options.items() if is_on)}": rules
    for variant, game in VARIANTS.items()
    for values in product((False, True), repeat=len(game.known_options))
    for rules in [rules_for(variant, {option.name: on for option, on in zip(game.known_options, values, strict=True)})]
}
every_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=list(RULES))


def advise(rules, position):
    return solver_for(rules).advise(rules, view_of(position))


def after_random_moves(rules, random, count):
    """Stops short of the game's end. Golf draws only when it must, which keeps its plans small."""
    state = State.deal(rules, {"seed": str(random.random())})
    for _ in range(count):
        moves = [move for move in state.legal_moves() if move.card] or state.legal_moves()
        if moves and (after := state.move(str(random.choice(moves)))).status == "playing":
            state = after
    return state


def golf_endgames(rules, count):
    random = Random(0)
    positions = iter(lambda: reference.golf_endgame(random), None)
    suitable = (p for p in positions if len(p[STOCK].down) <= 5 and 0 < rules.score(p) <= 9 and rules.legal_moves(p))
    return [next(suitable) for _ in range(count)]


def played_endgames(rules, count):
    """With four draws left. These have more cards than the others, so the order of the stock matters."""
    ends = (first_legal(State.deal(rules, {"pysol": str(number)})) for number in range(1, count + 1))
    return [next(state.position for state, _ in steps_to(end) if len(state.position[STOCK].down) == 4) for end in ends]


@every_rule_set
@settings(max_examples=6)
@given(seed=st.integers(), moves=st.integers(12, 45))
def test_shuffling_the_hidden_cards_changes_no_advice(rules, seed, moves):
    random = Random(seed)
    position = after_random_moves(rules, random, moves).position
    view = view_of(position)
    hidden = [card for pile in position.values() for card in pile.down]
    assert sorted(unseen_cards(view)) == sorted(hidden)
    assert not any(card in view.encode() for card in hidden)

    advice = advise(rules, position)
    golf_adviser._shared_plan.cache_clear()
    assert advise(rules, guess(view, random.sample(hidden, len(hidden)))) == advice
    assert UNSEEN not in repr(advice)


@every_rule_set
@pytest.mark.parametrize("by_the_move", [True, False], ids=["by the move", "by the line"])
@pytest.mark.slow
def test_following_advice_ends_and_every_reply_keeps_its_promises(rules, by_the_move):
    state, seen = after_random_moves(rules, Random(by_the_move), 14), set()
    while state.status == "playing":
        assert state.position not in seen
        seen.add(state.position)
        line, moves = advise(rules, state.position)
        assert sorted(move for move, _ in moves) == sorted(map(str, state.legal_moves()))
        if not line:
            assert reference.best_score(rules, state.position) == state.score
            break
        _, *states = reference.play(rules, state.position, line)
        assert moves[0][0] == line[0]
        assert not any(effect.kind == "turn" for earlier in states[:-1] for effect in earlier.effects)
        state = states[0 if by_the_move else -1]


@pytest.mark.parametrize("auto_aces", [True, False], ids=["auto_aces", "manual aces"])
@pytest.mark.slow
def test_yukon_advice_never_goes_round_even_where_its_budget_runs_out(auto_aces):
    rules, swaps = rules_for("yukon", {"auto_aces": auto_aces}), 0
    for seed in range(2):  # Under each rule set, one of these games takes the search to its limit several times.
        state, seen = after_random_moves(rules, Random(seed), 5), set()
        while state.status == "playing" and (line := advise(rules, state.position).line):
            assert state.position not in seen
            seen.add(state.position)
            before, state = tableau_of(view_of(state.position)), state.move(line[0])
            after = tableau_of(view_of(state.position))
            swaps += before != after and yukon_adviser._likeness(before) == yukon_adviser._likeness(after)
    assert swaps > 10  # Only these can be taken back, so the test is about them.


def test_yukon_advice_finds_the_best_score_once_every_card_is_seen():
    random, tried = Random(1), 0
    while tried < 10:
        position = reference.yukon_endgame(YUKON, random, (3, 3, 2, 2))
        if any(pile.down for pile in position.values()) or YUKON.status(position) != "playing":
            continue
        end = reference.play(YUKON, position, advise(YUKON, position).line)[-1]
        assert end.score == reference.best_score(YUKON, position)
        tried += 1


def test_nothing_helps_a_stalled_game():
    moves = "TS-t6 6S-t7 9H-t7 JC-t6 3D-t5 JH-t3 8C-t2 8C-t7 QD-t5".split()  # noqa: SIM905
    stalled = reference.play(YUKON, State.deal(YUKON, {"pysol": "94"}).position, moves)[-1]
    line, rated = advise(YUKON, stalled.position)
    assert (line, len(rated)) == ([], len(stalled.legal_moves()))


@pytest.mark.parametrize("rules", [rules for rules in RULES.values() if rules.variant == "golf"])
def test_golf_endgames_match_an_exhaustive_expectation(rules):
    for position in golf_endgames(rules, 12) + played_endgames(rules, 2):
        moves = advise(rules, position).moves
        assert dict(moves) == pytest.approx(reference.expected_scores(rules, position), abs=0.01)
        assert [score for _, score in moves] == sorted(score for _, score in moves)


@pytest.mark.parametrize("player", ["adviser", "longest run"])
def test_over_every_order_of_the_stock_luck_averages_zero_however_one_plays(player):
    spreads = []
    for position in played_endgames(GOLF, 3):
        starts = [guess(view_of(position), order) for order in permutations(position[STOCK].down)]
        lucks = [luck_of(PLAYERS[player](State(GOLF, start, "playing"))) for start in starts]
        assert fmean(lucks) == pytest.approx(0, abs=0.02)
        spreads.append(max(lucks) - min(lucks))
    assert max(spreads) >= 1


def test_a_rough_plan_is_near_the_exact_one():
    def error_in_drawing(position):
        columns = [[RANK[card] for card in position[column].up] for column in TABLEAU]
        exact = plan(columns, GOLF.playable_on, ExactStock([RANK[card] for card in position[STOCK].down]))
        return dict(advise(GOLF, position).moves)["draw"] - exact[tuple(map(len, columns))] / CARD

    # With this many cards left, the adviser has no time for an exact plan.
    positions = [after_random_moves(GOLF, Random(seed), 20).position for seed in range(12)]
    errors = [error_in_drawing(position) for position in positions if 9 <= len(position[STOCK].down) <= 11]
    assert len(errors) > 4
    assert 0.01 < max(map(abs, errors)) < 1.5
    assert abs(fmean(errors)) < 0.5

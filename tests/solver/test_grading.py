from itertools import islice

import pytest

from benchmarks.simple_players import SIMPLE_PLAYERS
from benchmarks.trials import seeded_deals
from fairdeal.engine import State, lay_out, rules_for
from fairdeal.engine.cards import RANK
from fairdeal.engine.position import STOCK, TABLEAU
from fairdeal.solver.golf.grading import count_wins, mean_scores, shuffled_ranks
from fairdeal.solver.listed import solver_for

GOLF, WRAP = rules_for("golf"), rules_for("golf", {"wrap": True})


def chance_of_winning(state, known):
    """For a player who plays any card that fits, worked out with the rules engine."""
    position = state.position
    key = tuple(len(pile.up) + len(pile.down) for pile in position.values()), position["waste"].top
    if key not in known:
        moves = [move for move in state.legal_moves() if move.card] or state.legal_moves()
        chances = [chance_of_winning(state.move(str(move)), known) for move in moves]
        known[key] = sum(chances) / len(chances) if chances else float(state.status == "won")
    return known[key]


@pytest.mark.parametrize("seed", ["hello", "żółw 🐢", "0" * 32])
def test_the_quick_shuffle_is_the_engines(seed):
    layout = lay_out(GOLF, {"seed": seed})
    dealt = [layout[column][row] for row in range(5) for column in TABLEAU] + layout[STOCK][::-1]
    assert shuffled_ranks([seed]).tolist() == [[RANK[card] for card in dealt]]


@pytest.mark.slow
def test_golf_played_in_bulk_is_won_as_often_as_by_the_rules():
    deals = list(islice(solver_for(WRAP).deals_of(WRAP, "easy", seeded_deals("grading")), 1)) + list(
        islice(seeded_deals("grading"), 1)
    )
    chances = [chance_of_winning(State.deal(WRAP, deal), {}) for deal in deals]
    assert (count_wins(WRAP, deals, 4000) / 4000).tolist() == pytest.approx(chances, abs=0.03)
    assert chances[0] > 0.3


@pytest.mark.parametrize("rules", [WRAP, rules_for("yukon")], ids=["golf", "yukon"])
@pytest.mark.slow
def test_another_player_wins_easy_deals_and_loses_hard_ones(rules):
    def wins(difficulty):
        deals = islice(solver_for(rules).deals_of(rules, difficulty, seeded_deals("grading")), 10)
        player, *_ = SIMPLE_PLAYERS[rules.variant].values()
        return sum(player(State.deal(rules, deal)).status == "won" for deal in deals)

    assert wins("easy") >= 4
    assert wins("hard") <= 1


@pytest.mark.slow
def test_own_shuffles_of_golf_are_middling_by_default_and_their_grades_lie_apart():
    def cards_left(difficulty):
        deals = islice(solver_for(GOLF).face_up_deals_of(GOLF, difficulty, seeded_deals("face-up")), 24)
        return mean_scores(GOLF, list(deals), 100).mean()

    easy, default, medium, hard = map(cards_left, ("easy", None, "medium", "hard"))
    assert 6.5 < default < 8.5
    assert easy + 1.5 < medium < hard - 1.5

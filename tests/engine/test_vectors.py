import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairdeal.engine import State, lay_out, read_deal, rules_for
from fairdeal.records.chain import digest, next_head
from tests.support import vectors


def name(game):
    return "-".join([game["variant"], *game.get("options", ()), game.get("pysol") or ascii(game["seed"])])


@pytest.mark.parametrize("game", vectors.GAMES, ids=name)
def test_games_agree_with_pysolfc(game):
    rules = rules_for(game["variant"], game["options"])
    deal = read_deal(rules, {"pysol": game["pysol"]})
    assert lay_out(rules, deal) == game["layout"]

    state = State.deal(rules, deal)
    for step in game["steps"]:
        assert sorted(map(str, state.legal_moves())) == step["legal"]
        state = state.move(step["move"])

    final = game["final"]
    piles = {pile: {"hidden": len(down), "cards": list(up)} for pile, (down, up) in state.position.items()}
    assert (piles, state.score) == (final["piles"], final["score"])
    assert (state.status == "won") == (final["score"] == 0)
    if state.status != "won":
        assert sorted(map(str, rules.legal_moves(state.position))) == final["legal"]


@pytest.mark.parametrize("vector", vectors.load("seeds"), ids=name)
def test_seeds_deal_the_same_cards_for_ever(vector):
    rules = rules_for(vector["variant"])
    deal = read_deal(rules, {"seed": vector["seed"]})
    assert lay_out(rules, deal) == vector["layout"]
    assert digest(deal) == vector["commitment"]


@given(st.text(), st.integers(0, 2**53 - 1), st.text(), st.text())
@pytest.mark.slow
def test_the_quick_hash_of_an_entry_is_the_canonical_one(head, seq, at, action):
    assert next_head(head, seq, at, action) == digest({"prev": head, "seq": seq, "at": at, "action": action})

"""Reshuffled deals keep a seed's face-up cards, and put each hidden card anywhere with the same chance."""

from collections import Counter

import pytest

from fairdeal.engine import InvalidSetup, State, lay_out, read_deal, rules_for


def start(variant, deal):
    return State.deal(rules_for(variant, {"auto_aces": False} if variant == "yukon" else {}), deal).position


def hidden(position):
    return [card for pile in position.values() for card in pile.down]


# The limit is where chi-squared, with (cards - 1) squared degrees of freedom, is passed one time in a thousand.
@pytest.mark.parametrize(("variant", "cards", "limit"), [("golf", 16, 296.3), ("yukon", 21, 493.1)])
def test_each_hidden_card_is_as_likely_in_each_place(variant, cards, limit):
    plain, shuffles, seen = start(variant, {"seed": "hello"}), 2000, Counter()
    for number in range(shuffles):
        position = start(variant, {"reshuffled": {"seed": "hello", "salt": f"ada:{number}"}})
        assert [pile.up for pile in position.values()] == [pile.up for pile in plain.values()]
        seen.update(enumerate(hidden(position)))
    assert seen.keys() == {(place, card) for place in range(cards) for card in hidden(plain)}
    expected = shuffles / cards
    assert sum((count - expected) ** 2 / expected for count in seen.values()) * (cards - 1) / cards < limit


def test_a_reshuffled_deal_is_stored_as_its_seed_and_salt():
    deal = read_deal(rules_for("golf"), {"reshuffled": {"salt": "ada:1", "seed": 24}})
    assert deal == {"reshuffled": {"seed": "24", "salt": "ada:1"}}
    assert lay_out(rules_for("golf"), deal) != lay_out(rules_for("golf"), {"seed": "24"})


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ("hello", "deal.reshuffled"),
        ({"seed": "hello"}, "deal.reshuffled"),
        ({"seed": "", "salt": "a"}, "deal.reshuffled.seed"),
        *(({"seed": "hello", "salt": salt}, "deal.reshuffled.salt") for salt in ("", "a b", "a\n", "é", "a" * 161, 1)),
    ],
)
def test_a_bad_one_is_named(given, field):
    with pytest.raises(InvalidSetup) as refusal:
        read_deal(rules_for("golf"), {"reshuffled": given})
    assert refusal.value.field == field

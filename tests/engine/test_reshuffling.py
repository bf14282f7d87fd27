"""Reshuffled deals keep a seed's face-up cards, and put each hidden card anywhere with the same chance."""

from collections import Counter
from hashlib import sha256

import pytest

from fairdeal.engine import InvalidSetup, State, lay_out, read_deal, rules_for
from tests.support.paths import ROOT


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


@pytest.mark.parametrize("variant", ["golf", "yukon"])
def test_the_manuals_steps_and_vectors_agree_with_the_engine(variant):
    def by_hash(cards, prefix):
        return sorted(cards, key=lambda card: sha256(f"{prefix}:{card}".encode()).digest())

    deck = by_hash([rank + suit for rank in "A23456789TJQK" for suit in "CDHS"], "fairdeal-1:hello")
    # Each place, in the order dealt, as its pile and its height there.
    if variant == "golf":
        places = [(f"t{column}", row) for row in range(5) for column in range(1, 8)]
        places += [("stock", 16 - drawn) for drawn in range(17)]
        face_down = places[36:]
    else:
        places = [(f"t{column}", row) for row in range(7) for column in range(row + 1, 8)]
        places += [(f"t{column}", column + row) for row in range(4) for column in range(2, 8)]
        face_down = [(pile, height) for pile, height in places if height < int(pile[1]) - 1]
    dealt = dict(zip(places, deck, strict=True))
    shuffled = by_hash([dealt[place] for place in face_down], "fairdeal-reshuffle-1:hello:ada:1")
    assert f"| {variant.title()} | `{' '.join(shuffled)}` |" in (ROOT / "docs/reference/deals.md").read_text("utf-8")
    layout = lay_out(rules_for(variant), {"reshuffled": {"seed": "hello", "salt": "ada:1"}})
    by_place = {(pile, height): card for pile, cards in layout.items() for height, card in enumerate(cards)}
    assert by_place == dealt | dict(zip(face_down, shuffled, strict=True))

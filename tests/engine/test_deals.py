import unicodedata
from random import Random

import pytest

from fairdeal.engine import InvalidSetup, lay_out, read_deal, rules_for
from fairdeal.engine.golf import Golf
from fairdeal.engine.seed_text import FORBIDDEN, normalised

GOLF, YUKON = rules_for("golf"), rules_for("yukon")
LAYOUT = lay_out(GOLF, {"seed": "hello"})


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ({"seed": "cafe\u0301"}, {"seed": "café"}),
        ({"seed": " Hi "}, {"seed": " Hi "}),
        ({"seed": "👩\u200d🚀"}, {"seed": "👩\u200d🚀"}),
        ({"seed": "x" * 128}, {"seed": "x" * 128}),
        ({"seed": 2**53 - 1}, {"seed": "9007199254740991"}),
        ({"seed": "ភាសា\u200bខ្មែរ"}, {"seed": "ភាសា\u200bខ្មែរ"}),
        ({"seed": "\U0001fa77\U0001faff"}, {"seed": "\U0001fa77\U0001faff"}),
        ({"seed": "\U00016d63\U00016d68"}, {"seed": "\U00016d6a"}),
        ({"seed": "a\U00010efd\u0301"}, {"seed": "á\U00010efd"}),
        *(({"pysol": typed}, {"pysol": "24"}) for typed in ("0024", "#24", "# 24", "ms24", "#MS24")),
        *(({"pysol": f"12345{mark}67890" * 2}, {"pysol": "1234567890" * 2}) for mark in "-–_ .,"),
        ({"layout": dict(reversed(LAYOUT.items()))}, {"layout": LAYOUT}),
    ],
)
def test_a_deal_is_stored_in_one_form(given, stored):
    assert read_deal(GOLF, given) == stored


@pytest.mark.parametrize("seed", ["", "x" * 129, "a\nb", "\x00", "\ud800", "\u202e", 1.5, True, 2**53, ["x"]])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InvalidSetup) as caught:
        read_deal(GOLF, {"seed": seed})
    assert caught.value.field == "deal.seed"


@pytest.mark.parametrize("number", ["0", 0, -1, "", "1" * 21, "1e3", "２４", "24\n", "24.0", "ms", "ms0", "1--2"])
def test_a_bad_pysol_number_is_refused(number):
    with pytest.raises(InvalidSetup, match="1 to 20 digits"):
        read_deal(GOLF, {"pysol": number})


@pytest.mark.parametrize("deal", [None, {}, {"seed": "a", "pysol": "1"}, {"sead": "a"}, "hello"])
def test_a_deal_has_exactly_one_key(deal):
    with pytest.raises(InvalidSetup, match="exactly one"):
        read_deal(GOLF, deal)


@pytest.mark.parametrize(
    ("rules", "change", "message"),
    [
        (GOLF, {"t1": LAYOUT["t1"][:4]}, "t1 holds 4 cards, and needs 5."),
        (GOLF, {"t1": ["KD", *LAYOUT["t1"][1:]]}, "The layout repeats KD and lacks 6S."),
        (GOLF, {"t1": ["1X", *LAYOUT["t1"][1:]]}, "'1X' in t1 is not a card."),
        (GOLF, {"stock": None}, "The layout needs a list of 17 cards for stock."),
        (YUKON, {}, "A Yukon layout has no pile 'stock'."),
    ],
)
def test_a_bad_layout_is_refused_by_name(rules, change, message):
    with pytest.raises(InvalidSetup) as caught:
        read_deal(rules, {"layout": {**LAYOUT, **change}})
    assert str(caught.value) == message


def test_no_printable_character_is_forbidden_in_a_seed():
    forbidden = FORBIDDEN.findall("".join(map(chr, range(0x110000))))
    assert {unicodedata.category(character) for character in forbidden} == {"Cc", "Cf", "Cn", "Co", "Cs", "Zl", "Zp"}
    assert not {"\u200c", "\u200d"} & set(forbidden)


def test_seeds_are_normalised_as_python_does_it_for_the_scripts_that_it_knows():
    random = Random(1)
    pieces = [
        *"aAoeéÅệάאּ가각क़ொ",
        *"\u0301\u0308\u0323\u0327\u0338\u0344\u0345\u05bc\u093c\u0f73\u1100\u1161\u11a8\u212b",
    ]
    for _ in range(5000):
        text = "".join(random.choices(pieces, k=random.randint(1, 6)))
        assert normalised(text) == unicodedata.normalize("NFC", text)


@pytest.mark.parametrize(
    ("rules", "deal", "pile", "cards"),
    [
        (GOLF, {"kpat": 1}, "t1", "JD 5H KH AS 4H"),
        (GOLF, {"kpat": "123456"}, "t2", "6D TC QH 4S 3H"),
        (YUKON, {"kpat": "1"}, "t7", "7C AD 9D 4C 4D 8H 8S 3D 6S 2H 6H"),
        # As pysol-cards deals them.
        (YUKON, {"pysol": "ms32000"}, "t2", "QD AC 9C 7S 8S KC"),
        (YUKON, {"pysol": "ms2147483648"}, "t2", "QH JC TC 7H 9D 4C"),
        (YUKON, {"pysol": "ms8589934591"}, "t2", "TC TS AH 9H AC 9D"),
    ],
)
def test_another_programs_number_becomes_a_layout(rules, deal, pile, cards):
    stored = read_deal(rules, deal)
    assert stored["layout"][pile] == cards.split()
    assert read_deal(rules, stored) == stored


@pytest.mark.parametrize("deal", [*({"kpat": bad} for bad in (0, 2**31, "", "#1", 1.0)), {"pysol": f"ms{2**33}"}])
def test_another_programs_number_has_its_range(deal):
    with pytest.raises(InvalidSetup) as caught:
        read_deal(GOLF, deal)
    assert caught.value.field == f"deal.{next(iter(deal))}"


def test_a_game_that_another_program_lacks_refuses_its_numbers():
    class Putt(Golf):
        name, kpat_order = "Putt", ()

    with pytest.raises(InvalidSetup, match="Putt has no kpat deals"):
        read_deal(Putt({}), {"kpat": 1})

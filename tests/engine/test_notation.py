import pytest

from fairdeal.engine import Params, Refusal
from tests.engine.tables import golf, reason, refusal, yukon

TABLE = yukon(t1="2C 8H", t2="QD | TH 5S", t3="9S", t4="JS", t5="4D 9C 3D", fs="AS 2S 3S 4S", t6="", t7="KH")


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("8H-t3", ["8h-T3", "8H t3", "8H 3", "8H to t3", "8H>t3", "8H->3", "8H→3", "8H–t3", " 8H\u00a0- t3\n", "8H"]),
        ("8H-t3", ["8H-9S", "8H on 9S", "8♥ onto 9♠"]),
        ("TH-t4", ["10H-t4", "10♥ 4", "10♡-4", "T♥️-t4", "10h"]),
        ("5S-fs", ["5S-f", "5S foundation", "5s fs", "5S on 4S"]),
    ],
)
def test_what_people_type_in_yukon(meant, spellings):
    assert {TABLE.move(typed).action for typed in spellings} == {meant}


def test_what_people_type_in_golf():
    state = golf(waste="8H", t1="7D")
    assert {state.move(typed).action for typed in ("7D", "7D-w", "7d to waste", "7D on 8H")} == {"7D-waste"}
    assert {state.move(typed).action for typed in ("Draw", "deal", "d", "D")} == {"draw"}


@pytest.mark.parametrize(
    "typed", ["", "8", "1H", "8X", "8H-t8", "8H-t3 draw", "undo", "8H\x00", "8ſ", "８H", "8H" * 9999]
)
def test_what_is_no_move(typed):
    with pytest.raises(Refusal) as caught:
        TABLE.move(typed)
    assert caught.value.code == "unreadable_move"
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 150


def test_a_bare_card_with_several_moves_names_them():
    with pytest.raises(Refusal, match="8H-t2 or 8H-t3") as caught:
        yukon(t1="8H", t2="9C", t3="9S").move("8H")
    assert caught.value.code == "ambiguous_move"


def test_a_bare_king_takes_the_leftmost_empty_column():
    assert yukon(t1="2C", t3="3C KH").move("KH").action == "KH-t2"


def test_the_reason_is_the_first_that_applies():
    assert {
        typed: reason(TABLE, typed)
        for typed in ("4S on QD", "8H on QD", "5S on TH", "8H on 9C", "TH-fs", "8H-fs", "3D")
    } == {
        "4S on QD": "foundation_is_final",
        "8H on QD": "card_not_visible",
        "5S on TH": "wrong_pile",
        "8H on 9C": "card_covered",
        "TH-fs": "card_covered",
        "8H-fs": "wrong_suit",
        "3D": "no_destination",
    }


def test_a_face_down_card_gets_the_same_words_wherever_it_lies():
    here, there = yukon(t1="QD | 2C", t2="KS"), yukon(t2="QD | KS", t1="2C")
    for typed in ("QD", "QD-t1", "QD-t2", "QD-f", "2C on QD"):
        assert str(refusal(here, typed)) == str(refusal(there, typed)) == "QD is not face up on the table."


@pytest.mark.parametrize(
    ("state", "typed", "params"),
    [
        (TABLE, "4S-t1", ("4S", "fs", "t1")),
        (TABLE, "8H on QD", ("QD",)),
        (TABLE, "8H on 9C", ("9C", "t5", None, "3D")),
        (TABLE, "TH-fs", ("TH", "t2", "fs", "5S")),
        (TABLE, "8H-t6", ("8H", "t1", "t6")),
        (TABLE, "8H-fs", ("8H", "t1", "fs")),
        (TABLE, "JS-fs", ("JS", "t4", "fs", "4S")),
        (TABLE, "8H-fh", ("8H", "t1", "fh")),
        (TABLE, "8H-t4", ("8H", "t1", "t4", "JS")),
        (TABLE, "3D", ("3D", "t5")),
        (yukon(t1="8H", t2="9D"), "8H-t2", ("8H", "t1", "t2", "9D")),
        (golf(waste="KH", t1="QD"), "QD", ("QD", "t1", "waste", "KH")),
    ],
)
def test_a_refusal_names_the_cards_and_piles_of_its_message(state, typed, params):
    assert refusal(state, typed).params == Params(*params)

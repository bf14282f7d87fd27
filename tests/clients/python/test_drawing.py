import re

import pytest
from rich.console import Console

from fairdeal.engine.cards import DECK
from fairdeal_client.terminal.board import BoardPainter
from fairdeal_client.terminal.screen import text

GOLF = ("new", "golf", "--pysol", "24")


@pytest.mark.parametrize(
    ("settings", "suits", "has_colour"),
    [
        ({"FORCE_COLOR": "1"}, "♣♦♥♠", True),
        ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, "♣♢♡♠", False),
        ({}, "♣♢♡♠", False),
        ({"charset": "ascii"}, "CDHS", False),
        ({"LC_ALL": "C"}, "CDHS", False),
        ({"charset": "cp1252"}, "CDHS", False),
    ],
)
def test_suits_can_be_told_apart_on_any_terminal(terminal, settings, suits, has_colour):
    output = terminal.run(*GOLF, **settings)
    assert set(re.findall(r"[ m](?:10|[2-9JQKA])([^\w\s,\]]|[CDHS]) ", output)) == set(suits)
    assert ("\x1b[31;107m" in output) == has_colour


def test_text_that_the_terminal_cannot_hold_is_replaced(terminal):
    terminal.run("signup", "Ада")
    output = terminal.run(*GOLF, typed=b"\xff\xfe\nd\n", charset="ascii")
    assert "??? | pysol 24" in output
    assert "1 move" in output


def test_markup_and_escapes_stay_text(terminal):
    output = terminal.run("new", "golf", "--seed", "[/bold] :smile:", typed=["\x1b]0;title\x07"])
    assert "seed [/bold] :smile:" in output
    assert "\x1b" not in output
    assert text("a\x1b[2J\x9b\u202e\n").plain == "a?[2J???"


@pytest.mark.parametrize("length", [13, 14, 15, 27, 52])
def test_a_long_column_stays_on_the_screen_in_order(length):
    columns = [{"id": f"t{number}", "kind": "tableau", "hidden": 0, "cards": []} for number in range(1, 8)]
    columns[2]["cards"] = DECK[:length]
    lines = BoardPainter(Console(color_system=None)).paint({"piles": columns}, height=17).plain.splitlines()
    assert len(lines) <= 17
    assert max(map(len, lines)) <= 80
    downwards = " ".join(line[left : left + 4] for left in range(0, 80, 6) for line in lines)
    as_typed = downwards.replace("10", "T").translate(str.maketrans("♣♢♡♠", "CDHS"))
    assert re.findall(r"\w[CDHS]", as_typed) == list(DECK[:length])


def test_a_new_kind_of_pile_is_drawn_too():
    piles = [{"id": "cell", "kind": "reserve", "hidden": 0, "cards": ["KS"], "tilt": 3}]
    assert re.match(r"cell +K[♠S]", BoardPainter(Console()).paint({"piles": piles}, height=17).plain)

"""Deals as pysol-cards and Solvitaire write them."""

import json

import pytest

from fairdeal.records.histories import UnreadableHistory
from fairdeal.transcripts.reading import read_history
from tests.records.samples import audit_text
from tests.transcripts.others import HELLO, SOLVITAIRE_GOLF, YUKON_BOARD

GOLF = json.dumps(SOLVITAIRE_GOLF)


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        (YUKON_BOARD, "yukon"),
        (YUKON_BOARD.replace("T", "10").lower().replace(" ", " \t"), "yukon"),
        ("".join(f": {line}\n" for line in YUKON_BOARD.splitlines()), "yukon"),
        ("Variant: Yukon\n" + YUKON_BOARD, "yukon"),
        (GOLF, "golf"),
        (GOLF.replace('"T', '"10').replace('"K', '"13').replace('"A', '"1'), "golf"),
        (json.dumps({"tableau piles": list(HELLO["yukon"].values()), "foundations": [[]] * 4}).lower(), "yukon"),
    ],
    ids=range(7),
)
def test_a_board_is_a_game_with_no_moves(text, variant):
    history = read_history(text.encode())
    assert (history.rules.variant, history.deal, history.actions) == (variant, {"layout": HELLO[variant]}, ())


def test_solvitaires_golf_lets_a_queen_go_on_a_king():
    assert read_history(GOLF.encode()).rules.options == {"queens_on_kings": True, "wrap": False}


def test_a_yukon_board_may_have_options_above_it_and_moves_below():
    audit = audit_text(f"Options: auto_aces=false\n{YUKON_BOARD}5H-t1\nKS")
    assert (audit.state.rules.options, audit.played, audit.failure.line) == ({"auto_aces": False}, ["5H-t1"], 10)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (YUKON_BOARD.replace("<4S>", "4S"), "Line 3: A Yukon board as dealt"),
        (YUKON_BOARD.replace("8S", "<8S>"), "Line 3: A Yukon board as dealt"),
        (YUKON_BOARD.partition("\n")[2], "Line 1: A Yukon board as dealt"),
        (YUKON_BOARD.replace(" KH", ""), "Line 2: t2 holds 5 cards"),
        (json.dumps(SOLVITAIRE_GOLF | {"cells": ["AS"]}), "cards under 'cells'"),
        (json.dumps(SOLVITAIRE_GOLF | {"tableau piles": [[]] * 17}), "a list of 7 tableau piles"),
        (json.dumps(SOLVITAIRE_GOLF | {"stock": None}), "a list as its stock"),
        (json.dumps(SOLVITAIRE_GOLF | {"hole": 7}), "not a card"),
    ],
    ids=range(8),
)
def test_a_broken_board_is_named(text, words):
    with pytest.raises(UnreadableHistory, match=words):
        read_history(text.encode())

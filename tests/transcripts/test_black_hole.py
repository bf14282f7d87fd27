import re

import pytest

from fairdeal.engine import lay_out, rules_for
from fairdeal.records.histories import UnreadableHistory
from fairdeal.transcripts.reading import read_history
from tests.records.samples import SOLVER_BOARD, SOLVER_OUTPUT, audit_text

WIN = {"status": "won", "score": 0, "move_count": 51}
# As --display-boards prints it.
SHOWN_BOARD = "[START BOARD]\n" + re.sub(r"(?m)^(?=\w\w )", ": ", SOLVER_BOARD) + "[END BOARD]\n"


def test_the_board_is_pysol_deal_2():
    assert read_history(SOLVER_BOARD.encode()).deal == {"layout": lay_out(rules_for("golf"), {"pysol": "2"})}


@pytest.mark.parametrize(
    "text",
    [
        SOLVER_BOARD + SOLVER_OUTPUT,
        (SOLVER_BOARD + SOLVER_OUTPUT).upper().replace(":", " : "),
        SOLVER_BOARD + "\ufeff" + SOLVER_OUTPUT,
        SOLVER_BOARD + re.sub("Info.*", "", SOLVER_OUTPUT),
        SOLVER_BOARD + "Iteration: 50000\n" + SOLVER_OUTPUT.replace("Deal talon", SHOWN_BOARD + "Deal talon"),
        SHOWN_BOARD + SOLVER_OUTPUT,
    ],
    ids=["as printed", "respelt", "two files joined", "no cards named", "with progress and boards", "board as shown"],
)
def test_a_solution_verifies_as_a_win(text):
    reply = audit_text(text).as_json()
    assert reply == {"valid": True, "signed": False, "checked": 51, "warnings": [], "result": WIN, "failure": None}


@pytest.mark.parametrize(
    ("old", "new", "expected", "words"),
    [
        ("stack 4", "stack 3", (1, 11, "illegal_move"), "stack 3 (t4) is 8H, not 'AH'"),
        ("is 3S", "is 4S", (2, 18, "illegal_move"), "the talon is 3S, not '4S'"),
        ("stack 4", "stack 7", (1, 11, "unreadable_move"), "not a move of black-hole-solver"),
        ("Deal talon", "", (2, 20, "unreadable_move"), "info: card moved is 3s"),
    ],
)
def test_an_edited_solution_fails_at_its_line(old, new, expected, words):
    failure = audit_text(SOLVER_BOARD + SOLVER_OUTPUT.replace(old, new, 1)).failure
    assert failure[:3] == expected
    assert words in failure.detail


def test_the_talon_runs_out():
    assert audit_text(SOLVER_BOARD + "Deal talon\n" * 17).failure[:3] == (17, 26, "illegal_move")


def test_a_solution_that_is_cut_short_gets_a_warning():
    audit = audit_text(SOLVER_BOARD + SOLVER_OUTPUT.partition("Deal talon")[0])
    assert (audit.valid, audit.state.status) == (True, "playing")
    assert [(warning.line, warning.code) for warning in audit.warnings] == [(10, "unfinished_solution")]


def test_a_move_that_needs_an_option_names_it_and_passes_with_it():
    board = SOLVER_BOARD.replace("2S", "XX").replace("KH", "2S").replace("XX", "KH")
    text = board + "Move a card from stack 4 to the foundations"  # AH, on the king
    assert "legal with wrap=true" in audit_text(text).failure.detail
    assert audit_text("Options: wrap=true\n" + text).state.score == 34


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SOLVER_BOARD.replace("Foundations: 2S\n", ""), "Talon:, Foundations:, then seven columns"),
        (SOLVER_BOARD.replace("KD 6D 8S 7C TC\n", "") + SOLVER_OUTPUT, "Line 9: t7 holds 1 cards"),
        (SOLVER_BOARD.replace("QD", "QC"), "repeats QC and lacks QD"),
    ],
    ids=["no foundation", "six columns", "repeated card"],
)
def test_a_broken_board_is_named(text, words):
    with pytest.raises(UnreadableHistory, match=words):
        read_history(text.encode())


def test_the_banners_of_a_run_over_several_boards_are_no_moves():
    solution = "[= Starting file a.board =]\nDeal talon\n[= END of file a.board =]\n"
    audit = audit_text(SOLVER_BOARD + solution)
    assert (audit.valid, audit.played) == (True, ["draw"])
    with pytest.raises(UnreadableHistory, match="Line 13: The solution of a second board"):
        audit_text(SOLVER_BOARD + solution * 2)

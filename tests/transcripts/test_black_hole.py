import re

import pytest

from fairdeal.engine import lay_out, rules_for
from fairdeal.records.histories import UnreadableHistory
from fairdeal.transcripts.reading import read_history
from tests.records.samples import SOLVER_BOARD, SOLVER_OUTPUT, audit_text
from tests.support.vectors import FOLDER

PERL_OUTPUT = (FOLDER / "black-hole-solver/perl-solution.txt").read_text(encoding="utf-8")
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
        SOLVER_BOARD + PERL_OUTPUT,
        SOLVER_BOARD + PERL_OUTPUT.replace("\nAH\n", "\nMove AH from stack 4 to foundations 0\n").replace("TS", "10s"),
        SOLVER_BOARD + PERL_OUTPUT.replace("\n5D\n", "\nMove a card from stack 1 to the foundations\n"),
    ],
    ids=["as printed", "respelt", "joined", "no cards named", "progress", "shown", "perl", "perl's long form", "mixed"],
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


@pytest.mark.parametrize(
    ("old", "new", "words"), [("talon 3S", "talon 4S", "the talon is 3S, not '4S'"), ("Deal talon 3S", "4S", "covered")]
)
def test_an_edited_solution_of_the_perl_version_fails_at_its_line(old, new, words):
    failure = audit_text(SOLVER_BOARD + PERL_OUTPUT.replace(old, new)).failure
    assert failure[:3] == (2, 12, "illegal_move")
    assert words in failure.detail


@pytest.mark.parametrize("solution", [SOLVER_OUTPUT, PERL_OUTPUT, "Unsolved!\n"], ids=["c", "perl", "unsolved"])
@pytest.mark.parametrize("above", ["", "Options: wrap=true\n"])
def test_a_solution_alone_is_told_that_it_needs_its_board(above, solution):
    with pytest.raises(UnreadableHistory, match="without its board"):
        audit_text(above + solution)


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
        (SOLVER_BOARD.replace("3S ", ""), "Line 1: stock holds 16 cards"),
        ("> " + SOLVER_BOARD + PERL_OUTPUT, "Line 1: Remove what stands before Talon:"),
    ],
    ids=["no foundation", "six columns", "repeated card", "short talon", "quoted"],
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

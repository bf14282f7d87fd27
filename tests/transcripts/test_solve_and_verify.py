"""`fairdeal solve` takes what `verify` reads, and `verify` reads what `solve` prints."""

import json

import pytest
from click.testing import CliRunner

from fairdeal.cli import main
from fairdeal.records.histories import UnreadableHistory
from tests.records.samples import RECORDS, SOLVER_BOARD, audit_text
from tests.transcripts.others import SOLUTION, kpat_save


def run(command, given=None):
    return CliRunner().invoke(main, command.split(), input=given, catch_exceptions=False)


@pytest.mark.parametrize("form", ["", "--json"])
@pytest.mark.parametrize(
    "deal",
    [
        "golf --seed hello",
        "golf --kpat 2",
        "golf --pysol 1 --option wrap",
        "golf --pysol ms32001 --option wrap",
        "golf --pysol 12345-67890-12345-67890 --option wrap",
        "yukon --pysol #2 --option auto_aces=false",
    ],
)
def test_a_solution_verifies_as_a_win(deal, form):
    audit = audit_text(run(f"solve {deal} {form}").stdout)
    assert (audit.valid, audit.state.status, audit.warnings) == (True, "won", [])


def test_each_solution_of_a_range_is_verified():
    printed = run("solve golf --kpat 1-2 --json").stdout
    assert run("verify -", printed).stdout.splitlines()[1].startswith("-, game 2: valid, unsigned. Golf, won")
    with pytest.raises(UnreadableHistory, match="solutions of 2 deals"):
        audit_text(printed)


@pytest.mark.parametrize("text", [json.dumps(SOLUTION | {"verdict": "winnable"}), "Seed a: winnable in 9 moves\ndraw"])
def test_a_win_that_its_line_does_not_reach_gets_a_warning(text):
    assert [warning.code for warning in audit_text(text).warnings] == ["unfinished_solution"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps({name: SOLUTION[name] for name in SOLUTION if name != "variant"}), "names no variant"),
        (json.dumps(SOLUTION | {"more": ["KS"]}), "no field 'more'"),
        (json.dumps(SOLUTION | {"line": "draw"}), "Give line as a list"),
        ("Seed hello: winnable in 1 moves\nKS", "names no variant"),
        ("PySolFC deal 1: unknown\nPySolFC deal 2: unknown", "with --json"),
    ],
)
def test_output_that_names_no_one_game_is_told_so(text, words):
    with pytest.raises(UnreadableHistory, match=words):
        audit_text(text)


@pytest.mark.parametrize(
    ("file", "moves"),
    [
        (kpat_save("golf", 2, ["AC", "draw"], current=1), ["AC-waste"]),
        (json.dumps(RECORDS["resigned"]), ["draw", "2H-waste"]),
        (json.dumps(RECORDS["undone"]), ["draw", "2H-waste"]),
        (SOLVER_BOARD, []),
    ],
    ids=["kpat", "resigned", "undone", "board"],
)
def test_the_position_in_a_file_is_solved(file, moves):
    result = run("solve --file - --json", file)
    answer, audit = json.loads(result.stdout), audit_text(result.stdout)
    assert (answer["moves"], result.stderr) == (moves, "")
    assert (audit.valid, audit.state.score, audit.played) == (True, answer["best_score"], moves + answer["line"])


def test_an_option_is_set_over_those_of_the_file():
    answer = json.loads(run("solve golf --file - --json --option wrap", json.dumps(RECORDS["undone"])).stdout)
    assert answer["options"] == {"queens_on_kings": True, "wrap": True}


@pytest.mark.parametrize(
    ("arguments", "file", "exit_code", "words"),
    [
        ("--file -", "Variant: golf\nSeed: hello\nKS", 1, "KS is covered"),
        ("--file -", "Variant: golf\nSeed: hello\n#1 KS", 0, "looks like a move"),
        ("--file -", "hello", 2, "not a history"),
        ("--file missing.kpat", "", 2, "No such file"),
        ("yukon --file -", SOLVER_BOARD, 2, "holds a game of Golf"),
        ("--file - --seed a", SOLVER_BOARD, 2, "exactly one of"),
        ("--seed a", "", 2, "Name the variant"),
    ],
    ids=range(7),
)
def test_what_is_wrong_with_a_file_is_said(arguments, file, exit_code, words):
    result = run(f"solve {arguments}", file)
    assert (result.exit_code, bool(result.stdout)) == (exit_code, exit_code == 0)
    assert words in result.stderr

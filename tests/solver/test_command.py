import json

import pytest
from click.testing import CliRunner

from fairdeal.cli import main
from fairdeal.engine import replay, rules_for
from tests.solver.reference import HARD_YUKON_DEAL


def run(*arguments):
    return CliRunner().invoke(main, ["solve", *arguments], catch_exceptions=False)


def test_a_range_ends_with_the_win_rate():
    assert run("golf", "--pysol", "1-3").stdout.splitlines() == [
        "PySolFC deal 1: unwinnable, best score 6",
        "PySolFC deal 2: winnable in 51 moves",
        "PySolFC deal 3: unwinnable, best score 1",
        "Win rate 33.3%: of 3 deals, 1 winnable, 2 unwinnable, 0 unknown.",
    ]


def test_unknown_deals_make_the_win_rate_a_range():
    hard = int(HARD_YUKON_DEAL["pysol"])
    result = run("yukon", "--pysol", f"{hard}-{hard + 1}", "--seconds", "0.001")
    assert result.stdout.startswith(f"PySolFC deal {hard}: unknown\n")
    assert "% to " in result.stdout.splitlines()[-1]


def test_one_deal_comes_with_a_line_that_can_be_played():
    heading, *line = run("yukon", "--pysol", "2").stdout.splitlines()
    *_, end = replay(rules_for("yukon"), {"pysol": "2"}, " ".join(line).split())
    assert (heading, end.status) == (f"PySolFC deal 2: winnable in {end.move_count} moves", "won")


def test_json_is_one_line_for_each_deal_and_nothing_else():
    result = run("golf", "--pysol", "1-2", "--option", "wrap", "--option", "queens_on_kings=true", "--json")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [list(answer) for answer in answers] == [
        ["variant", "options", "deal", "verdict", "best_score", "line", "cpu_ms"]
    ] * 2
    assert [(answer["deal"], answer["best_score"]) for answer in answers] == [({"pysol": "1"}, 0), ({"pysol": "2"}, 0)]
    assert result.stderr.startswith("Win rate 100.0%")


def test_a_seed_is_shown_as_it_was_typed():
    seed = "[bold]żółw[/] :smile:"
    assert run("golf", "--seed", seed).stdout.startswith(f"Seed {seed}: ")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("chess --seed a", "'chess' is not one of"),
        ("golf", "exactly one of"),
        ("golf --seed a --pysol 1", "exactly one of"),
        ("golf --seed \x1b[2J", "U+001B"),
        ("golf --pysol 0", "is not 0"),
        ("golf --pysol 1-", "1 to 20 digits"),
        ("golf --pysol 1-2-3", "1 to 20 digits"),
        ("golf --pysol 9-1", "runs upwards"),
        ("golf --pysol 1-99999999999999999999", "at most"),
        ("golf --seed a --option wrap=maybe", "NAME=true"),
        ("golf --seed a --option auto_aces=true", "no option 'auto_aces'"),
        ("yukon --seed a --seconds 0", "more than 0"),
        ("yukon --seed a --seconds nan", "more than 0"),
        ("yukon --seed a --seconds inf", "at most"),
    ],
)
def test_bad_input_is_refused_in_words(arguments, complaint):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr

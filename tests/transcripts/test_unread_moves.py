"""Whatever looks like a move, and was not read as one, is reported."""

import pytest

from tests.records.samples import SOLVER_BOARD, audit_text

TAGS = "Variant: golf\nSeed: hello\n"
ROWS = "variant,deal,action,note\ngolf,seed:hello,draw,\n"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (TAGS + "#1 draw\n#2 KS", [3, 4]),
        (TAGS + "draw #2 KS #3 2H", [3]),
        (TAGS + "# 1. KS! the best move", [3]),
        (TAGS + "draw # 2H-waste, AC", [3]),
        (TAGS + "draw {a note} {KS}", [3]),
        (TAGS + "{\n1. draw\n}", [4]),
        ("Variant: golf # draw 2H\nSeed: hello", [1]),
        ("#1 draw\nMove 2: KS\nOpening: draw 2H\n" + TAGS, [1, 2, 3]),
        (ROWS + "KS,,\nKS,,", [3, 4]),
        (ROWS + ",,,2H to w", [3]),
        (ROWS + "golf,seed:hello,,KS", [3]),
        (ROWS + ",,draw,KS\n,,draw,QS", [3]),
        ("draw, KS\n" + ROWS, [1]),
        ("Deal talon\n1. KS\n" + SOLVER_BOARD + "#1 draw", [1, 2, 12]),
        ("draw\nSeed hello: unknown\ndraw", [1]),
    ],
)
def test_it_gets_a_warning_with_its_line(text, lines):
    assert [(warning.line, warning.code) for warning in audit_text(text).warnings] == [
        (line, "unread_move") for line in lines
    ]


@pytest.mark.parametrize(
    "text",
    [
        TAGS + "draw # as planned, then 2H\n# draw was forced\n2H {or KS, later} # 2 minutes",
        "Player: JS\nDeal\n31 January 2027\nVariant: golf\nSeed: a # draw",
        ROWS + ",,2H-waste,2H\nTotal,,,2\nvariant,deal,action,note",
    ],
)
def test_prose_that_mentions_a_move_does_not(text):
    audit = audit_text(text)
    assert (audit.valid, audit.warnings) == (True, [])


def test_a_flood_of_them_is_counted():
    warnings = audit_text(TAGS + "# KS\n" * 1500).warnings
    assert len(warnings) == 200
    assert warnings[-1].detail.endswith("The file has 1,300 more warnings.")

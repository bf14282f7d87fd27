import pytest

from fairdeal.engine import read_deal, rules_for
from fairdeal.records.histories import UnreadableHistory
from fairdeal.transcripts.export import as_text
from fairdeal.transcripts.reading import read_history
from tests.records.samples import RECORDS, audit_text

TAGS = "Variant: golf\nSeed: hello\n"
LAYOUT = next(record for name, record in RECORDS.items() if name.startswith("yukon-layout"))


def read(text):
    return read_history(text.encode())


@pytest.mark.parametrize(
    ("line", "actions"),
    [
        ("1. draw  2. 2H-waste", ["draw", "2H-waste"]),
        ("1)draw (2) 2H;3.ac, D.", ["draw", "2H", "ac", "D"]),
        ("ac, draw   # then 2H", ["ac", "draw"]),
        ("8H 9S", ["8H", "9S"]),
        ("8H on 9S 8H-9S", ["8H on 9S", "8H-9S"]),
        ("8H 3 7D 3S", ["8H 3", "7D", "3S"]),
        ("2. 8H 3. 7D 4) 5S", ["8H", "7D", "5S"]),
        ("8H t3. 8H to 3.", ["8H t3", "8H to 3"]),
        ("7D d 7D w 5S foundation", ["7D", "d", "7D w", "5S foundation"]),
        ("9C TD 9C t1", ["9C", "TD", "9C t1"]),
        ("10♥️ → t3\t8H\u00a0–\u00a0t3 8H->3", ["10♥️ → t3", "8H – t3", "8H->3"]),
        ("• Undo RESIGN", ["undo", "resign"]),
        ("1. draw {forced} 2. 2H{a # b}AC # {", ["draw", "2H", "AC"]),
        ("draw {a note\nSeed: of three\nlines} 2H", ["draw", "2H"]),
        ("Moves: draw 2H", ["draw", "2H"]),
        ("8H to t9 8H 8", ["8H to t9", "8H 8"]),
    ],
)
def test_a_line_is_split_into_actions(line, actions):
    assert [action.text for action in read(TAGS + line).actions] == actions


def test_a_failure_has_its_line_in_the_file_and_its_place_as_written():
    audit = audit_text("Title\r\n\r\nVariant: golf\r\nSeed: hello\r\n\r\n7. draw\r\n# note\r\n9. 2H, KS\r\n")
    assert audit.failure[:3] == (3, 8, "illegal_move")


@pytest.mark.parametrize("line", ["KH: t3", "Move 1: draw", "1: draw", "and then", "."])
def test_what_is_no_move_fails_and_is_not_passed_over(line):
    assert audit_text(f"{TAGS}{line}\ndraw").failure[:3] == (1, 3, "unreadable_move")


def test_an_unknown_tag_is_ignored_with_a_warning():
    audit = audit_text(TAGS + "Optoins: wrap=true\ndraw\nResult: won")
    assert (audit.valid, audit.checked) == (True, 1)
    assert [(warning.line, warning.code) for warning in audit.warnings] == [(3, "unknown_tag"), (5, "unknown_tag")]


@pytest.mark.parametrize("respell", [str.upper, str.lower, lambda text: text.replace(":", "\t: ")])
def test_case_and_spacing_do_not_matter(respell):
    assert audit_text(respell(as_text(LAYOUT))) == audit_text(as_text(LAYOUT))


def test_piles_take_tens_symbols_and_commas():
    typed = {
        pile: ", ".join(cards).replace("T", "10").replace("H", "♥") for pile, cards in LAYOUT["deal"]["layout"].items()
    }
    lines = [f"{pile}: {cards} # a pile" for pile, cards in reversed(typed.items())]
    assert read("\n".join([*lines, "Variant: Yukon"])).deal == LAYOUT["deal"]


@pytest.mark.parametrize(
    ("written", "deal"),
    [
        ("Seed:   Two  Words ", {"seed": "Two  Words"}),
        ("Seed: a # b: c", {"seed": "a # b: c"}),
        (r'Seed: " padded\u0021" # a comment', {"seed": " padded!"}),
        ('Seed: "half', {"seed": '"half'}),
        ('Seed: "a" and "b"', {"seed": '"a" and "b"'}),
        ("Seed: e\u0301", {"seed": "é"}),
        ("pysol:024 # an easy one", {"pysol": "24"}),
        ("PySol: #24", {"pysol": "24"}),
        ("PySol: #ms24 # as in the status bar", {"pysol": "24"}),
        ("KPat: 2", read_deal(rules_for("golf"), {"kpat": 2})),
        ("KPat: 2\nSeed: a", {"seed": "a"}),
    ],
)
def test_deals(written, deal):
    assert read(f"Variant: golf\n{written}").deal == deal


@pytest.mark.parametrize(
    ("written", "queens_on_kings", "wrap"),
    [
        ("", False, False),
        ("None", False, False),
        ("queens_on_kings", True, False),
        ("Queens-On-Kings = YES; wrap: off", True, False),
        ('{"wrap": true} # and so queens too', True, True),
    ],
)
def test_options(written, queens_on_kings, wrap):
    assert read(f"{TAGS}Options: {written}").rules.options == {"queens_on_kings": queens_on_kings, "wrap": wrap}


@pytest.mark.parametrize(
    ("text", "field", "words"),
    [
        ("Seed: hello\ndraw", "variant", "names no variant"),
        ("Variant: golf\ndraw", "deal", "names no deal"),
        ("\nVariant: spider\nSeed: a", "variant", "Line 2: There is no variant 'spider'"),
        (TAGS + "PySol: 24", "deal", "as seed and as pysol"),
        (TAGS + "draw\n" + TAGS, "variant", "Line 4: variant was already given on line 1"),
        (TAGS + "Options: wrap=maybe", "options.wrap", "Line 3: .* not 'maybe'"),
        (TAGS + "Options: wrap wrap=no", "options.wrap", "both true and false"),
        (TAGS + "Options: auto_aces", "options.auto_aces", "Line 3: Golf has no option"),
        (TAGS + "Options: =", "options.=", "Line 3: Golf has no option"),
        ("Variant: golf\nSeed: “hello”", "deal.seed", "Line 2: The curly quotes"),
        ("Variant: golf\nt1: AS 2S", "deal.layout.t1", "Line 2: t1 holds 2 cards"),
        (TAGS + "draw {open\nKS", None, "Line 3: A comment starts with {"),
        ("1. draw 2. 2H-waste\n" + TAGS, None, "Line 1: These moves stand above the tags"),
    ],
)
def test_what_is_missing_or_ambiguous_is_named(text, field, words):
    with pytest.raises(UnreadableHistory, match=words) as raised:
        read(text)
    assert raised.value.field == field

import csv
import io
import json
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fairdeal.engine import STATUSES
from fairdeal.records.verifier import verify
from fairdeal.transcripts.export import as_csv, as_text
from fairdeal.transcripts.reading import read_history
from tests.records.samples import KEYS, RECORDS, audit_text, make_record

SEED_PIECES = [
    *" \u00a0\"'#,;:=+-@|\\/“”é♥a1{}<\u200b\u200e\U0001fa77",
    "<KD>",
    ": winnable",
    "draw",
    "Variant: yukon",
    ",variant,deal,action,",
    "Talon: ",
    "\\u0041",
]
SEEDS = st.lists(st.sampled_from(SEED_PIECES), min_size=1, max_size=5).map("".join)


def test_the_samples_cover_every_status_deal_and_option():
    records = RECORDS.values()
    assert {record["result"]["status"] for record in records} == set(STATUSES)
    assert len({(record["header"]["variant"], *record["deal"]) for record in records}) == 2 * 3
    assert len({json.dumps(record["header"]["options"]) for record in records}) == 5


@pytest.mark.parametrize("write", [json.dumps, as_text, as_csv])
@pytest.mark.parametrize("name", RECORDS)
def test_every_kind_of_game_verifies_alike_in_every_form(name, write):
    record = RECORDS[name]
    history = read_history(write(record).encode())
    assert (history.deal, history.rules.options) == (record["deal"], record["header"]["options"])
    assert verify(history, KEYS).as_json() == {
        "valid": True,
        "signed": write is json.dumps,
        "checked": len(record["log"]),
        "warnings": [],
        "result": record["result"],
        "failure": None,
    }


@pytest.mark.parametrize("write", [as_text, as_csv])
def test_a_game_lost_at_the_deal_reads_back(write):
    # Only threes and fives are uncovered, and every card that could go on them lies face down.
    hidden = "AC AD AH AS 2C 2D 2H 2S 4C 4D 4H 4S 6C 6D 6H 6S 8C 8D 8H 8S 9C".split()  # noqa: SIM905
    tops = "3C 3D 3H 3S 5C 5D 5H".split()  # noqa: SIM905
    rest = [rank + suit for rank in "579TJQK" for suit in "CDHS" if rank + suit not in hidden + tops]
    layout = {
        f"t{column + 1}": [*(hidden.pop() for _ in range(column)), *(rest.pop() for _ in range(4 * bool(column))), top]
        for column, top in enumerate(tops)
    }
    audit = audit_text(write(make_record("yukon", {"layout": layout}, [])))
    assert (audit.valid, audit.state.status, audit.checked) == (True, "lost", 0)


def test_the_text_form():
    assert as_text(RECORDS["resigned"]) == (
        "# Fairdeal game game-1 (ranked), begun 2027-01-31T09:30:00.000Z\n"
        "# Status resigned, score 34, moves 2\n"
        "Variant: golf\n"
        "Options: queens_on_kings=false wrap=false\n"
        "Seed: hello\n"
        "\n"
        "1. draw\n"
        "2. 2H-waste\n"
        "3. resign\n"
    )


def test_the_csv_form():
    assert as_csv(RECORDS["expired-unplayed"]) == (
        "variant,options,deal,seq,at,action\r\nyukon,auto_aces=true,seed:hello,1,2027-02-01T09:30:00.000Z,expire\r\n"
    )


@pytest.mark.parametrize("write", [as_text, as_csv])
def test_the_order_of_a_layouts_keys_does_not_matter(write):
    record = next(record for name, record in RECORDS.items() if name.startswith("golf-layout"))
    assert write(json.loads(json.dumps(record, sort_keys=True))) == write(record)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(SEEDS)
@example('=HYPERLINK("x")')
@example("a;=1+1")
@example('"quoted" # not a comment')
def test_any_seed_reads_back_and_none_makes_a_formula(seed):
    record = make_record("golf", {"seed": seed}, ["draw"])
    for write in (as_text, as_csv):
        assert read_history(write(record).encode()).deal == {"seed": seed}
    for delimiter in ",;\t":
        rows = csv.reader(io.StringIO(as_csv(record)), delimiter=delimiter)
        assert all(re.match("[a-z0-9]", cell, re.IGNORECASE) for row in rows for cell in row)

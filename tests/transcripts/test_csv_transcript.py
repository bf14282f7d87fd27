import csv
import io

import pytest

from fairdeal.records.histories import UnreadableHistory
from fairdeal.transcripts.export import as_csv
from fairdeal.transcripts.reading import read_history
from tests.records.samples import RECORDS, audit_text

LAYOUT = next(record for name, record in RECORDS.items() if name.startswith("golf-wrap-layout"))
HEADER, *ROWS = csv.reader(io.StringIO(as_csv(LAYOUT)))
CLEAN = audit_text(as_csv(LAYOUT))


def saved(rows, **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue()


def with_column(name, respell):
    place = HEADER.index(name)
    return [HEADER, *([*row[:place], respell(row[place]), *row[place + 1 :]] for row in ROWS)]


def numbered(*seqs):
    return "variant,deal,seq,action\n" + "".join(f'golf,seed:hello,"{seq}",draw\n' for seq in seqs)


TABLES = {
    "as exported": [HEADER, *ROWS],
    "columns reversed": [row[::-1] for row in [HEADER, *ROWS]],
    "extra columns": [["#", *HEADER, "note"], *(["1", *row, 'a "note"; of,\ttwo\nlines'] for row in ROWS)],
    "empty first column": [["", *row] for row in [HEADER, *ROWS]],
    "no seq or at": [[*row[:3], row[5]] for row in [HEADER, *ROWS]],
    "upper case": [[cell.upper() for cell in row] for row in [HEADER, *ROWS]],
    "padded": [[f" {cell} " for cell in row] for row in [HEADER, *ROWS]],
    "title": [["My game", "", ""], [""] * 6, HEADER, *ROWS],
    "empty rows": [HEADER, [""] * 6, *ROWS[:3], [], *ROWS[3:], [" "] * 9],
    "header repeated": [HEADER, *ROWS[:3], HEADER, *ROWS[3:]],
    "total": [HEADER, *ROWS, ["Total", "", "", "1326"]],
    "setup given once": [HEADER, ROWS[0], *(["", "", "", *row[3:]] for row in ROWS[1:])],
    "dates respelt": with_column("at", lambda _: "1/2/27 9:30 AM"),
    "decimal seq": with_column("seq", "{},00".format),
    "typed moves": with_column("action", lambda move: move.replace("-waste", " → w").replace("T", "10")),
    "spaced deal": with_column("deal", lambda deal: deal.replace(":", " : ").replace("/", " / ")),
}


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("table", TABLES)
def test_a_table_reads_the_same_however_a_spreadsheet_saves_it(table, delimiter, quoting):
    assert CLEAN.valid
    assert audit_text(saved(TABLES[table], delimiter=delimiter, quoting=quoting)) == CLEAN


def test_a_failure_has_the_line_on_which_its_row_starts():
    audit = audit_text('Title\nvariant,deal,action,note\ngolf,seed:hello,draw,"two\nlines"\n\n,,KS,"two\nmore"\n')
    assert audit.failure[:3] == (2, 6, "illegal_move")


@pytest.mark.parametrize(
    ("seqs", "seq", "words"),
    [
        ((1, 3, 2), 2, "seq 3 stands above seq 2, on line 4"),
        ((3, 2, 1), 1, "Sort by seq"),
        ((1, 2, 2), 3, "repeats seq 2, from line 3"),
        ((1, "#REF!", 3), 2, "not written as a whole number"),
    ],
)
def test_rows_out_of_order_fail_at_the_first_that_is_out_of_place(seqs, seq, words):
    failure = audit_text(numbered(*seqs)).failure
    assert failure[:3] == (seq, seq + 1, "broken_chain")
    assert words in failure.detail


@pytest.mark.parametrize(
    ("seqs", "warnings"),
    [
        ((0, 1, 2), []),
        ((1, "", 3), []),
        ((1, 2, 4, 6), [(4, "missing_rows")]),
        ((999, "1,000", "1.001", "1 002", "1003.0"), [(2, "missing_rows")]),
    ],
)
def test_a_gap_in_the_numbers_is_a_warning(seqs, warnings):
    audit = audit_text(numbered(*seqs))
    assert audit.valid
    assert [(warning.line, warning.code) for warning in audit.warnings] == warnings


def test_a_numbered_row_without_an_action_fails():
    assert audit_text(numbered(1) + "golf,seed:hello,2,\n").failure[:3] == (2, 3, "unreadable_move")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("variant,deal,move\ngolf,seed:a,draw", "Line 1: The header has no column named action"),
        ("variant,deal,action,Action\ngolf,seed:a,draw,draw", "two columns named action"),
        ("variant,deal,action\n,,\n", "no row under the header"),
        ("variant,deal,action\ngolf,24,draw", "Line 2: '24' is not a deal"),
        ("variant,deal,action\ngolf,pysol:24,draw\ngolf,pysol:25,draw", "Line 3: .* differ from line 2"),
        ("variant,deal,action\ngolf,seed:a,b,draw", "Line 2: This row has more cells"),
        ('variant,deal,action,note\ngolf,seed:a,draw,"open\ngolf,seed:a,KS,', "Line 2: .* quotes do not close"),
        ("variant,deal,action\ngolf,layout:AS/2S,draw", "Line 2: t1 holds 1 cards"),
        ("variant,deal,action\ngolf,layout:" + "AS/" * 9 + ",draw", "at most 8 piles, not 9"),
    ],
)
def test_what_is_missing_or_ambiguous_is_named(text, words):
    with pytest.raises(UnreadableHistory, match=words):
        read_history(text.encode())


@pytest.mark.parametrize("seq", ["1E+00", "1.00E+00", "1,0e1"])
def test_a_seq_in_scientific_notation_is_named(seq):
    with pytest.raises(UnreadableHistory, match=r"Line 2: .* scientific notation"):
        audit_text(numbered(seq))


def test_sorted_rows_are_out_of_order_even_if_only_one_names_the_game():
    failure = audit_text("variant,deal,seq,action\n,,2,2H-waste\ngolf,seed:hello,1,draw\n").failure
    assert "The rows are out of order" in failure.detail


@pytest.mark.parametrize("deal", ["seed:hello", "reshuffled:salt/hello"])
@pytest.mark.parametrize("rows_above", [1, 2])
def test_rows_that_were_sorted_above_the_header_are_named(rows_above, deal):
    header, *rows = numbered(1, 2).replace("seed:hello", deal).splitlines()
    rows.insert(rows_above, header)
    with pytest.raises(UnreadableHistory, match="Line 1: The rows are out of order"):
        audit_text("\n".join(rows))

"""What all forms share: encodings, line ends, limits, and input that is no history at all."""

import codecs
import json
import pickle

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal.records.findings import FAILURE_CODES, WARNING_CODES
from fairdeal.records.histories import MAX_ACTIONS, TooManyActions, UnreadableHistory
from fairdeal.records.verifier import verify
from fairdeal.transcripts.export import as_csv, as_text
from fairdeal.transcripts.reading import read_history
from tests.records.samples import KEYS, RECORDS, SOLVER_BOARD, SOLVER_OUTPUT, as_bytes, audit_text, make_record
from tests.transcripts.others import SOLUTION, SOLVITAIRE_GOLF, YUKON_BOARD, kpat_save

RECORD = make_record("golf", {"seed": "café €"}, ["draw", "draw", "undo", "resign"])
FORMS = {
    "json": json.dumps(RECORD, indent=2, ensure_ascii=False),
    "text": as_text(RECORD),
    "csv": as_csv(RECORD).replace("\r\n", "\n"),
    "solver": SOLVER_BOARD + SOLVER_OUTPUT,
    "kpat": kpat_save("golf", 2, ["AC", "draw"]),
    "board": YUKON_BOARD + "1. 5H-t1 {a note}\n",
    "solvitaire": json.dumps(SOLVITAIRE_GOLF, indent=1),
    "solve": "Seed hello: unwinnable, best score 34 (wrap=true)\ndraw\n2H-waste\n",
    "solve --json": json.dumps(SOLUTION),
}
SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text).replace("\n", "\n \n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "dos end of file": lambda text: text.encode() + b"\x1a",
    "code fence": lambda text: f"```text\n{text}\n```\n".encode(),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("form", FORMS)
def test_a_file_reads_the_same_however_it_was_saved(form, saved_as):
    clean = audit_text(FORMS[form])
    assert clean.valid
    assert verify(read_history(SAVED_AS[saved_as](FORMS[form])), KEYS) == clean


@pytest.mark.parametrize(
    "title", ["My best game", "[Golf] night", "Golf: a win", "Ad-hoc", "Deal", 'An "open, quote', "sep=,", "2027."]
)
@pytest.mark.parametrize("form", ["text", "csv", "solver", "board", "solve"])
def test_a_title_changes_nothing(form, title):
    assert audit_text(f"{title}\n\n{FORMS[form]}") == audit_text(FORMS[form])


@pytest.mark.parametrize(
    ("seed", "encoding", "charset"),
    [
        ("привет", "cp1251", "Windows-1251"),
        ("日本", "shift_jis", "Shift_JIS"),
        ("é", "utf-16-le", "UTF-16LE"),
        ("é", "utf-16", "cp1251"),
        *(("é", "utf-8", junk) for junk in ["", "utf-16", "zlib", "punycode", "mbcs", "a\0b", "\ud800", "../x"]),
    ],
)
def test_a_declared_charset_counts_unless_it_cannot_be_true(seed, encoding, charset):
    assert read_history(f"Variant: golf\nSeed: {seed}".encode(encoding), charset).deal == {"seed": seed}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("seed", ["€afé c", "ÀÉÎÕÜ", "“x”–—…ÀÉÎÕ", "½×÷", "¸Ôa‹aµ²Ù"])
def test_how_a_seed_looks_does_not_sway_its_encoding(seed, encoding):
    assert read_history(f"{seed}\nVariant: golf\nSeed: {seed}".encode(encoding)).deal == {"seed": seed}


def test_a_title_in_an_unknown_encoding_does_no_harm():
    assert read_history("Мой гольф\nVariant: golf\nSeed: a".encode("cp1251")).deal == {"seed": "a"}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b"draw, 2H", "not a history"),
        (b"PK\x03\x04\x14\x00", "save it as CSV or plain text"),
        ("Variant: golf".encode("utf-16-le"), "in UTF-8"),
        ("ゴルフ、記録\nVariant: golf\nSeed: a".encode("shift_jis"), "in UTF-8"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\r", "not text"),
        ("Variant: golf".encode("utf-16")[:-1], "damaged or cut short"),
        (codecs.BOM_UTF8 + b"Title\nVariant: golf\nSeed: \xc3\xa9\xff", "damaged or cut short"),
        *((pickle.dumps("PySolFC", protocol) + b"\x80\x04", "Give the game's number") for protocol in (2, 4, 5)),
        (b'{"variant": "golf",\n"deal": }', "Line 2: The JSON breaks at column 9"),
        (b'{"variant": "go\nlf"}', r"Invalid control character\.$"),
        (b'{"variant": "golf"}\n{"variant": "golf"}', "Line 2: More follows"),
        (b'// My game\n{\n "variant": "golf"}', "Line 2: JSON starts here"),
        (b'{"variant": "golf", "variant": "yukon"}', "'variant' twice"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b"[" + b"9" * 100_000 + b"]", "number too long", id="long number"),
        (b"Variant: golf\nSeed: a\x01", "Line 2: A seed is printable text"),
    ],
)
def test_what_cannot_be_read_is_told_why(data, words):
    with pytest.raises(UnreadableHistory, match=words):
        read_history(data)


@pytest.mark.parametrize("text", [FORMS["json"], json.dumps(RECORD)], ids=["indented", "escaped"])
def test_json_that_is_cut_anywhere_is_said_to_be_cut_short(text):
    for length in range(1, len(text)):
        with pytest.raises(UnreadableHistory, match="cut short"):
            read_history((text[:length] + "\n" * (length % 2)).encode())


@pytest.mark.parametrize(
    ("opening", "action"),
    [
        ("Variant: golf\nSeed: hello\n", "draw "),
        ("Variant: golf\nSeed: hello\n", "draw\n"),
        ("variant,deal,action\ngolf,seed:hello,\n", ",,draw\n"),
        (SOLVER_BOARD, "Deal talon\nInfo: Card moved is 3S\n====\n"),
    ],
)
def test_every_form_has_the_same_limit(opening, action):
    assert len(read_history((opening + action * MAX_ACTIONS).encode()).actions) == MAX_ACTIONS
    for count in (MAX_ACTIONS + 1, 11 * MAX_ACTIONS):
        with pytest.raises(TooManyActions):
            read_history((opening + action * count).encode())


LAYOUT = next(record for name, record in RECORDS.items() if name.startswith("yukon-layout"))
BARE = {"variant": "golf", "options": {"wrap": True}, "deal": {"pysol": 24}, "moves": ["draw", "undo"]}
SAMPLES = [*(text.encode() for text in (*FORMS.values(), as_text(LAYOUT), as_csv(LAYOUT)[:900])), as_bytes(BARE)]
SPLINTERS = [*(bytes([byte]) for byte in b'\n\r\t ,;:"#/{}<>[\\=.\x81\xff'), rb"\ud800", "♥→²٣İ".encode(), b"Talon:"]


@st.composite
def damaged_files(draw):
    data = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, min(len(data), draw(st.sampled_from([600, 6000])))))
        end = start + draw(st.sampled_from([0, 1, 2, 10, 100]))
        patch = draw(st.sampled_from([*SPLINTERS, b"", data[start:end] * 2]) | st.binary(max_size=3))
        data = data[:start] + patch + data[end:]
    return data


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(damaged_files())
@pytest.mark.slow
def test_a_damaged_file_gets_an_audit_or_a_message_that_can_be_sent(data):
    try:
        audit = verify(read_history(data), KEYS)
    except UnreadableHistory as error:
        reply = {"detail": str(error), "field": error.field}
    else:
        reply = audit.as_json()
        assert audit.valid or audit.failure.code in FAILURE_CODES
        assert {warning.code for warning in audit.warnings} <= set(WARNING_CODES)
    assert orjson.loads(orjson.dumps(reply)) == reply

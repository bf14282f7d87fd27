"""Nothing may be changed in a signed record, dropped from it, added to it or moved within it."""

import copy
import json
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fairdeal.records.findings import FAILURE_CODES
from fairdeal.records.histories import UnreadableHistory
from tests.records.samples import OTHER_PRIVATE_KEY, RECORDS, audit_json, make_record, rechained, resigned

LAYOUT = next(record["deal"] for name, record in RECORDS.items() if name.startswith("golf-layout"))
TARGETS = {
    **{name: RECORDS[name] for name in ("unplayed", "undone", "resigned", "expired")},
    "layout": make_record("golf", LAYOUT, ["draw", "draw", "undo"]),
    "pysol": make_record("golf", {"pysol": 24}, ["draw"] * 4, {"wrap": True}),
}
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None), max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)


def paths(value, path=()):
    """The path to everything inside a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


def follow(value, path):
    for key in path:
        value = value[key]
    return value


def lookalikes(value):
    """Values that a lax comparison, parser or decoder might take for this one."""
    match value:
        case bool():
            return [not value, int(value), str(value).lower()]
        case int():
            return [value + 1, value - 1, float(value), bool(value), str(value)]
        case str():
            same_number = [int(value), "0" + value] if value.isdigit() else []
            return [value.swapcase(), value + " ", value + "=", value + "\n", value[:-1], "\ud800", *same_number]
        case dict():
            return [value | {"note": None}, value | {"pysol": None}, list(value.values())]
        case list():
            return [value[:-1], value[1:], value[::-1], value + value[-1:]]
    return [False, 0, "", "null"]


def differs(record, original):
    return json.dumps(record, sort_keys=True) != json.dumps(original, sort_keys=True)


def passes(record):
    try:
        audit = audit_json(record)
    except UnreadableHistory as error:
        f"{error} {error.field}".encode()  # A lone surrogate would raise.
        return False
    json.dumps(audit.as_json(), ensure_ascii=False).encode()
    assert audit.valid or (audit.failure.code in FAILURE_CODES and not audit.signed)
    return audit.valid


def forgeries(record):
    """The edited record as it is, then with its chain recomputed and signed by an outsider, where that can be done."""
    yield record
    with suppress(KeyError, TypeError, ValueError, AttributeError):
        yield rechained(record)
        yield resigned(record, OTHER_PRIVATE_KEY)


@st.composite
def edits(draw):
    original = draw(st.sampled_from(list(TARGETS.values())))
    record = copy.deepcopy(original)
    for _ in range(draw(st.integers(1, 3))):
        *above, key = draw(st.sampled_from(list(paths(record))))
        parent = follow(record, above)
        donor = draw(st.sampled_from(list(TARGETS.values())))
        borrowed = st.sampled_from(list(paths(donor))).map(lambda path, donor=donor: follow(donor, path))
        value = copy.deepcopy(draw(st.sampled_from(lookalikes(parent[key])) | borrowed | JSON_VALUES))
        match draw(st.sampled_from(["change", "drop", "insert", "reorder"])):
            case "change":
                parent[key] = value
            case "drop":
                del parent[key]
            case "insert" if isinstance(parent, list):
                parent.insert(key, draw(st.sampled_from([value, copy.deepcopy(parent[key])])))
            case "insert":
                parent[draw(st.text(max_size=4))] = value
            case "reorder":
                other = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
                parent[key], parent[other] = parent[other], parent[key]
    return original, record


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(edits())
@pytest.mark.slow
def test_no_edited_record_passes(edit):
    original, record = edit
    assume(differs(record, original))
    for forgery in forgeries(record):
        # Recomputing the chain undoes an edit that touched nothing else.
        assert passes(forgery) == (not differs(forgery, original))


@pytest.mark.parametrize("name", TARGETS)
def test_no_single_part_can_be_dropped_or_swapped_for_a_lookalike(name):
    original = TARGETS[name]
    assert passes(original)
    for *above, key in paths(original):
        edited = [copy.deepcopy(original)]
        del follow(edited[0], above)[key]
        for value in lookalikes(follow(original, (*above, key))):
            edited.append(copy.deepcopy(original))
            follow(edited[-1], above)[key] = value
        for forgery in (forgery for record in edited for forgery in forgeries(record)):
            assert passes(forgery) == (not differs(forgery, original)), (above, key)


def test_no_character_of_a_receipt_can_change():
    record = TARGETS["unplayed"]
    receipt = record["receipt"]
    for index, character in enumerate(receipt):
        # The next letter differs in the lowest bit, which the last character of each part does not use.
        for other in {chr(ord(character) + 1), "+", "/", character + " "}:
            assert not passes({**record, "receipt": receipt[:index] + other + receipt[index + 1 :]}), index

import copy
import re

import pytest

from fairdeal.common.times import format_time
from fairdeal.records.histories import MAX_ACTIONS, TooManyActions, UnreadableHistory
from fairdeal.records.receipts import sign
from fairdeal.transcripts.json_history import read_document
from tests.records.samples import (
    DEADLINE,
    KEYS,
    KID,
    OTHER_PRIVATE_KEY,
    PRIVATE_KEY,
    RECORDS,
    START,
    audit_json,
    audit_text,
    claims_of,
    make_record,
    rechained,
    resigned,
)
from tests.support.vectors import GAMES, moves_of

HELLO = {"seed": "hello"}
RANKED = RECORDS["resigned"]  # draw, 2H-waste, resign


def bare(*moves, variant="golf", deal=HELLO, options=None):
    return audit_json({"variant": variant, "options": options, "deal": deal, "moves": list(moves)})


def edited(record, path, value):
    parent = record = copy.deepcopy(record)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return record


def verdict(audit):
    return audit.failure.seq, audit.failure.code, audit.checked


def test_the_reply_describes_the_part_that_holds():
    assert bare("draw", "2h", "KS-w", "draw").as_json() == {
        "valid": False,
        "signed": False,
        "checked": 2,
        "warnings": [],
        "result": {"status": "playing", "score": 34, "move_count": 2},
        "failure": {"seq": 3, "line": None, "code": "illegal_move", "detail": bare("d", "2H", "KS").failure.detail},
    }


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["draw", "fly"], "unreadable_move"),
        (["draw", ""], "unreadable_move"),
        (["draw", ["draw"]], "unreadable_move"),
        (["draw", "2H-t1"], "illegal_move"),
        (["draw", " Undo ", "UNDO"], "nothing_to_undo"),
        (["Resign", "draw"], "game_over"),
        (["expire", "undo"], "game_over"),
    ],
)
def test_the_first_action_that_fails_is_named(moves, code):
    assert verdict(bare(*moves, "also wrong")) == (len(moves), code, len(moves) - 1)


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        (("deal", "seed"), "other", (None, "commitment_mismatch", 0)),
        (("header", "player_id"), "thief", (1, "broken_chain", 0)),
        (("header", "round"), 1.0, (None, "broken_chain", 0)),
        (("header", "round"), 2**53, (None, "broken_chain", 0)),
        (("header", "options"), {}, (None, "broken_chain", 0)),
        (("log",), None, (None, "broken_chain", 0)),
        (("log", 1, "action"), "draw", (2, "broken_chain", 1)),
        (("log", 1, "at"), format_time(START + 1500), (2, "broken_chain", 1)),
        (("log", 0, "seq"), True, (1, "broken_chain", 0)),
        (("log",), RANKED["log"][:2], (None, "broken_chain", 2)),
        (("result", "score"), 0, (None, "result_mismatch", 3)),
        (("result", "move_count"), 1, (None, "result_mismatch", 3)),
        (("result",), None, (None, "result_mismatch", 3)),
        (("receipt",), None, (None, "missing_receipt", 3)),
        (("receipt",), "a.b.c", (None, "bad_signature", 3)),
        (("receipt",), sign(claims_of(RANKED), KID, OTHER_PRIVATE_KEY), (None, "bad_signature", 3)),
        (("receipt",), sign(claims_of(RANKED), "other", OTHER_PRIVATE_KEY), (None, "unknown_key", 3)),
        (("receipt",), RECORDS["expired"]["receipt"], (None, "broken_chain", 3)),
        (("receipt",), make_record("golf", HELLO, ["draw"], mode="ranked")["receipt"], (None, "broken_chain", 3)),
    ],
)
def test_an_edit_is_named_for_what_it_breaks(path, value, expected):
    assert verdict(audit_json(edited(RANKED, path, value))) == expected


def test_a_recomputed_chain_no_longer_ends_at_the_receipt():
    forgery = rechained(edited(RANKED, ("header", "player_id"), "thief"))
    for keys in (KEYS, None):
        assert verdict(audit_json(forgery, keys)) == (None, "broken_chain", 3)


@pytest.mark.parametrize(
    ("record", "path", "value", "expected"),
    [
        (RANKED, ("log", 1, "action"), "KS-waste", (2, "illegal_move", 1)),
        (RANKED, ("log", 1, "action"), "2h", (2, "unreadable_move", 1)),
        (RANKED, ("log", 1, "action"), "undo", (2, "ranked_game", 1)),
        (RANKED, ("log", 1, "action"), "resign", (3, "game_over", 2)),
        (RANKED, ("log", 0, "at"), format_time(START - 1), (1, "bad_time", 0)),
        (RANKED, ("log", 1, "at"), format_time(START), (2, "bad_time", 1)),
        (RANKED, ("log", 2, "at"), format_time(DEADLINE), (3, "bad_time", 2)),
        (RANKED, ("log", 2, "at"), "2027-01-31T09:31:00Z", (3, "bad_time", 2)),
        (RANKED, ("log", 2, "action"), "expire", (3, "bad_time", 2)),
        (RANKED, ("header", "created_at"), "2027-02-30T00:00:00.000Z", (None, "bad_time", 0)),
        (RANKED, ("header", "mode"), "Ranked", (None, "broken_chain", 0)),
        (RANKED, ("result", "status"), "won", (None, "result_mismatch", 3)),
        (RECORDS["expired"], ("log", 2, "at"), format_time(DEADLINE + 1), (3, "bad_time", 2)),
        (RECORDS["expired"], ("header", "deadline"), None, (3, "bad_time", 2)),
    ],
)
def test_not_even_the_servers_signature_excuses_a_broken_rule(record, path, value, expected):
    assert verdict(audit_json(resigned(edited(record, path, value)))) == expected


@pytest.mark.parametrize(("index", "at"), [(0, START), (1, START + 1000), (2, DEADLINE - 1)])
def test_time_may_stand_still_and_run_to_the_last_moment(index, at):
    assert audit_json(resigned(edited(RANKED, ("log", index, "at"), format_time(at)))).signed


@pytest.mark.parametrize(
    ("claims", "code"),
    [
        ({"score": 0}, "result_mismatch"),
        ({"status": "won"}, "result_mismatch"),
        ({"game_id": "game-2"}, "broken_chain"),
        ({"version": -1}, "broken_chain"),
        ({"version": 3.0}, "bad_signature"),
        ({"a_later_claim": 1}, None),
    ],
)
def test_the_receipts_claims_are_held_against_the_replay(claims, code):
    audit = audit_json({**RANKED, "receipt": sign(claims_of(RANKED) | claims, KID, PRIVATE_KEY)})
    assert (audit.failure and audit.failure.code) == code


def test_without_keys_a_record_is_not_signed_and_says_so():
    audit = audit_json(resigned(RANKED, OTHER_PRIVATE_KEY), keys=None)
    assert (audit.valid, audit.signed) == (True, False)
    assert [warning.code for warning in audit.warnings] == ["signature_unchecked"]


def test_an_empty_set_of_keys_trusts_nobody():
    assert audit_json(RANKED, keys={}).failure.code == "unknown_key"


class TestKeptReceipt:
    record = make_record("golf", HELLO, ["draw", "2H"])

    @pytest.mark.parametrize("actions", [[], ["draw"], ["draw", "2H"]])
    def test_a_record_extends_each_of_its_versions(self, actions):
        assert audit_json(self.record, kept_receipt=make_record("golf", HELLO, actions)["receipt"]).signed

    @pytest.mark.parametrize(
        ("kept", "code", "words"),
        [
            (make_record("golf", HELLO, ["draw", "2H", "draw"]), "broken_chain", "but the log ends at 2"),
            (make_record("golf", HELLO, ["draw", "draw"]), "broken_chain", "another history"),
            (make_record("golf", HELLO, [], game_id="game-2"), "broken_chain", "another game"),
            (resigned(record, OTHER_PRIVATE_KEY), "bad_signature", "kept receipt cannot be used"),
        ],
    )
    def test_a_rollback_or_a_fork_shows(self, kept, code, words):
        audit = audit_json(self.record, kept_receipt=kept["receipt"])
        assert (audit.failure.code, audit.signed) == (code, False)
        assert words in audit.failure.detail

    def test_an_unsigned_history_extends_nothing(self):
        history = {"variant": "golf", "deal": HELLO, "moves": ["draw", "2H"]}
        assert audit_json(history, kept_receipt=self.record["receipt"]).failure.code == "broken_chain"


class TestAces:
    """Yukon's seed `aces-27` deals an uncovered ace of spades."""

    deal = {"seed": "aces-27"}  # noqa: RUF012

    @pytest.mark.parametrize("move", ["AS", "as-f", "A♠ → fs", "AS foundation"])
    def test_a_move_that_the_engine_has_made_is_skipped_with_a_warning(self, move):
        audit = bare(move, "resign", variant="yukon", deal=self.deal)
        assert (audit.valid, audit.checked, audit.state.move_count) == (True, 2, 0)
        assert [(warning.seq, warning.code) for warning in audit.warnings] == [(1, "ace_already_played")]

    @pytest.mark.parametrize(
        ("moves", "options", "code"),
        [
            (["AS-t3"], None, "illegal_move"),
            (["AS-fh"], None, "illegal_move"),
            (["AS", "AS"], {"auto_aces": False}, "illegal_move"),
            (["resign", "AS"], None, "game_over"),
        ],
    )
    def test_no_other_move_of_an_ace_is_excused(self, moves, options, code):
        audit = bare(*moves, variant="yukon", deal=self.deal, options=options)
        assert verdict(audit) == (len(moves), code, len(moves) - 1)

    def test_a_record_may_not_hold_one(self):
        record = edited(make_record("yukon", self.deal, ["resign"]), ("log", 0, "action"), "AS-fs")
        assert verdict(audit_json(resigned(record))) == (1, "illegal_move", 0)


@pytest.mark.parametrize("option", ["queens_on_kings", "wrap"])
def test_a_transcript_without_options_is_told_which_one_it_needs(option):
    details = []
    for game in (game for game in GAMES if game["options"].get(option)):
        tags, moves = f"Variant: golf\nPySol: {game['pysol']}\n", " ".join(moves_of(game))
        if failure := audit_text(tags + moves).failure:
            details.append(failure.detail)
            assert "legal with" in failure.detail
            assert "legal with" not in audit_text(f"{tags}Options: wrap=false\n{moves}").failure.detail
    assert any(f"legal with {option}=true" in detail for detail in details)


def test_the_option_that_is_suggested_lets_the_whole_game_through():
    for game in (game for game in GAMES if game["options"].get("wrap")):
        tags, moves = f"Variant: golf\nPySol: {game['pysol']}\n", " ".join(moves_of(game))
        if failure := audit_text(tags + moves).failure:
            suggested = re.search(r"legal with (\w+)", failure.detail)[1]
            assert audit_text(f"{tags}Options: {suggested}\n{moves}").valid


def test_an_edited_move_is_quoted():
    failure = audit_json(edited(RECORDS["undone"], ("log", 1, "action"), "KS-waste")).failure
    assert (failure.seq, failure.code) == (2, "broken_chain")
    assert "'KS-waste'" in failure.detail


@pytest.mark.parametrize(
    ("document", "field"),
    [
        ([], None),
        (None, None),
        ({}, "variant"),
        ({"variant": "spider"}, "variant"),
        ({"variant": "golf", "moves": []}, "deal"),
        ({"variant": "golf", "deal": {"seed": ""}, "moves": []}, "deal.seed"),
        ({"variant": "golf", "deal": HELLO}, "moves"),
        ({"variant": "golf", "deal": HELLO, "moves": [], "option": {}}, "option"),
        ({"variant": "golf", "options": {"\ud800": True}}, "options.\\ud800"),
        ({**RANKED, "format": "fairdeal-record/2"}, "format"),
        ({**RANKED, "header": []}, "header"),
        ({**RANKED, "deal": None}, "deal"),
    ],
)
def test_json_that_names_no_game_is_unreadable(document, field):
    with pytest.raises(UnreadableHistory) as raised:
        read_document(document)
    assert raised.value.field == field


def test_the_longest_history_is_audited_and_a_longer_one_is_not():
    moves = ["draw", "undo"] * (MAX_ACTIONS // 2)
    assert bare(*moves).checked == MAX_ACTIONS
    with pytest.raises(TooManyActions):
        bare(*moves, "resign")
    with pytest.raises(TooManyActions):
        read_document({**RANKED, "log": [{}] * (MAX_ACTIONS + 1)})

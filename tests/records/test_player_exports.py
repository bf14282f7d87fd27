"""`fairdeal verify` on all that a server holds about a player."""

import json

import pytest
from click.testing import CliRunner

from fairdeal.cli import main
from tests.records.samples import RECORDS, make_record

SEALED = {"game": {"id": "game-3"}}
FIRST, SECOND = ({"record": make_record("golf", {"seed": "a"}, ["draw"], game_id=f"game-{n}")} for n in (1, 2))
LINES = [{"player": {"id": "player-1"}}, FIRST, SECOND, SEALED, {"later_kind": 1}, {"end": {"games": 3, "damaged": 0}}]


def as_text(lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def verify(data, *arguments):
    data = as_text(data) if isinstance(data, list) else data
    waiver = [] if "--keys" in arguments else ["--no-signatures"]
    return CliRunner().invoke(main, ["verify", "-", *waiver, *map(str, arguments)], input=data, catch_exceptions=False)


def failures(data, *arguments):
    result = verify(data, "--json", *arguments)
    audit = json.loads(result.stdout)
    assert (result.exit_code, audit["failure"]) == ((1, audit["failures"][0]) if audit["failures"] else (0, None))
    return [(failure["line"], failure["code"]) for failure in audit["failures"]]


def forged(line):
    return {"record": {**line["record"], "result": {**line["record"]["result"], "score": 0}}}


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_real_export_verifies_and_names_its_sealed_games(api, ada, tmp_path):
    casual, _ = ada.move(ada.deal(), "draw"), ada.resign(ada.deal(mode="ranked"))
    sealed = ada.move(ada.deal(mode="ranked"), "draw")
    exported, keys = ada.call("GET", "/v1/me/export").content, tmp_path / "keys.json"
    keys.write_text(json.dumps(api.get("/v1/keys")))

    result = verify(exported, "--keys", keys, "--receipt", casual["receipt"])
    assert (result.exit_code, result.output) == (
        0,
        f"-: valid, signed. The export of player {ada.id}: 2 records verified.\n"
        f"  sealed: Game {sealed['id']} was still sealed, so it has no record to check.\n",
    )
    assert (
        "still sealed"
        in json.loads(verify(exported, "--json", "--receipt", sealed["receipt"]).stdout)["failure"]["detail"]
    )
    assert failures(as_text(LINES), "--keys", keys) == [(2, "unknown_key"), (3, "unknown_key")]
    refused = api.problem("POST", "/v1/audits", content=exported, headers={"Content-Type": "text/plain"})
    assert "`fairdeal verify`" in refused["detail"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (LINES, []),
        (LINES[:-1], [(None, "missing_game")]),
        (as_text(LINES[:3])[:-50], [(3, "missing_game")]),
        ([LINES[0], *LINES[2:]], [(5, "missing_game")]),
        ([LINES[0], forged(FIRST), forged(SECOND), *LINES[3:]], [(2, "result_mismatch"), (3, "result_mismatch")]),
        ([LINES[0], FIRST, FIRST, *LINES[3:]], [(3, "broken_chain")]),
        ([{"player": {"id": "another"}}, *LINES[1:]], [(2, "broken_chain"), (3, "broken_chain")]),
        ([*LINES[:2], {"damaged": {"game_id": "game-2"}}, *LINES[3:]], [(3, "missing_game")]),
        (LINES + LINES, [(7, "broken_chain")]),
    ],
    ids=["whole", "no end", "cut", "game dropped", "forged", "repeated", "another's", "damaged", "two joined"],
)
def test_each_fault_is_found_at_its_line(lines, expected):
    assert failures(lines) == expected


def test_the_kept_receipts_game_must_be_there_and_extend_it():
    assert failures(LINES, "--receipt", SECOND["record"]["receipt"]) == []
    assert failures(LINES, "--receipt", RECORDS["undone"]["receipt"]) == [(2, "broken_chain")]
    other = make_record("golf", {"seed": "a"}, [], game_id="game-4")
    assert failures(LINES, "--receipt", other["receipt"]) == [(None, "missing_game")]


@pytest.mark.parametrize("kind", ["player", "record", "game", "damaged", "end"])
@pytest.mark.parametrize("value", [None, [], {"id": [], "game_id": {}, "games": True, "header": 1}])
def test_a_line_of_the_wrong_shape_is_never_valid(kind, value):
    replaced = {"player": 0, "end": 5}.get(kind, 1)
    assert verify([*LINES[:replaced], {kind: value}, *LINES[replaced + 1 :]]).exit_code in (1, 2)


def test_an_export_as_people_save_it_gives_the_same_result_or_names_the_cause():
    text, clean = as_text(LINES), verify(LINES).output
    assert "valid, signatures unchecked" in clean
    for saved in (text.replace("\n", "\r\n").encode("utf-16"), f"```json\n{text}```\n"):
        assert verify(saved).output == clean
    assert "breaks at column" in verify(text.replace("}}\n", "},}\n")).output
    assert "jq -c '.[]'" in verify(json.dumps(LINES)).output
    assert "jq -c ." in verify("\n".join(json.dumps(line, indent=2) for line in LINES)).output

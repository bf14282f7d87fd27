import gzip
import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from jwt.algorithms import OKPAlgorithm

from fairdeal.cli import main
from fairdeal.transcripts.export import as_csv
from tests.records.samples import KID, PRIVATE_KEY, RECORDS, audit_json, make_record

RECORD = RECORDS["undone"]
AT_A_TERMINAL = {"TTY_COMPATIBLE": "1", "TERM": "dumb"}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)
    jwk = {**OKPAlgorithm.to_jwk(PRIVATE_KEY.public_key(), as_dict=True), "kid": KID}
    Path("keys.json").write_text(json.dumps({"keys": [jwk]}), encoding="utf-16")
    Path("game.json").write_text(json.dumps(RECORD))
    Path("game.csv").write_text(as_csv(RECORD))
    Path("bad.txt").write_text("Variant: golf\nSeed: hello\ndraw 2H\nKS\n")


def run(*arguments, **options):
    return CliRunner().invoke(main, ["verify", *arguments], catch_exceptions=False, **options)


def test_valid_files_exit_0():
    result = run("game.json", "game.csv", "--keys", "keys.json")
    assert (result.exit_code, result.output) == (
        0,
        "game.json: valid, signed. Golf, playing, score 34 after 2 moves.\n"
        "game.csv: valid, unsigned. Golf, playing, score 34 after 2 moves.\n",
    )


def test_a_signed_file_without_keys_is_unproved_unless_signatures_are_waived():
    result = run("game.json", "game.csv")
    assert result.exit_code == 1
    assert result.output.startswith("game.json: unproved\n  signature_unchecked: ")
    assert "--keys https://SERVER/v1/keys" in result.output
    assert "game.csv: valid, unsigned" in result.output
    assert json.loads(run("game.json", "--json").stdout)["failure"]["code"] == "signature_unchecked"
    waived = run("-", "--no-signatures", input=json.dumps(RECORD))
    assert (waived.exit_code, "valid, signatures unchecked" in waived.output) == (0, True)
    assert run("game.json", "--no-signatures", "--keys", "keys.json").exit_code == 2
    assert run("game.csv", "--root", "0" * 32).exit_code == 1


def test_a_gzipped_file_is_read_within_the_same_limit():
    packed = gzip.compress(as_csv(RECORD).encode())
    assert run("-", input=packed).output == run("-", input=as_csv(RECORD)).output
    assert "gzip file is damaged or cut short" in run("-", input=packed[:-9]).stderr
    for opening in (b"", b'{"format": "fairdeal-bundle/1"}\n'):
        assert "over 16 MiB" in run("-", input=gzip.compress(opening + b" " * 2**25, 1)).stderr


def test_a_failure_exits_1_and_names_its_action_line_and_rule():
    result = run("bad.txt")
    assert (result.exit_code, result.output) == (
        1,
        "bad.txt: invalid at action 3 ('KS'), line 4\n"
        "  illegal_move: KS is covered: 9H lies on top in t3.\n"
        "  Up to there: Golf, playing, score 34 after 2 moves.\n",
    )


def test_a_terminal_also_gets_the_board():
    rows = [line.split() for line in run("bad.txt", env=AT_A_TERMINAL).output.splitlines()]
    assert ["stock", "##", "x15", "waste", "2H"] in rows
    assert ["6S", "KD", "JD", "6H", "3D", "3S", "4H"] in rows
    assert ["AC", "9H", "9S", "AH", "7S", "TH"] in rows


def test_json_has_one_line_for_each_file_and_the_worst_sets_the_exit_code():
    result = run("--json", "--keys", "keys.json", "missing.txt", "bad.txt", ".", "game.json")
    missing, bad, folder, good = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 2
    assert missing == {"valid": False, "unreadable": {"field": None, "detail": "No such file or directory."}}
    assert (bad["failure"]["line"], folder["valid"]) == (4, False)
    assert good == audit_json(RECORD).as_json()
    assert result.stderr.startswith("missing.txt: unreadable.")


@pytest.mark.parametrize(("actions", "exit_code"), [(["draw"], 0), (["draw", "draw"], 1)])
def test_a_kept_receipt_is_checked(actions, exit_code):
    receipt = make_record("golf", RECORD["deal"], actions)["receipt"]
    assert run("game.json", "--keys", "keys.json", "--receipt", f'"{receipt}"\n').exit_code == exit_code


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--keys", "missing.json", "No such file"),
        ("--keys", "bad.txt", "not JSON"),
        ("--keys", "game.json", "not a JWK Set"),
        ("--keys", "http://", "request failed"),
        ("--root", "abcd ef01", "32 to 64"),
        ("--receipt", "game.json", "not a compact JWS"),
    ],
)
def test_a_bad_option_exits_2(option, value, words):
    result = run("game.json", option, value)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_server_that_is_down_exits_2():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        result = run("game.json", "--keys", f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1/keys")
    assert result.exit_code == 2
    assert "request failed" in result.stderr


def test_names_and_contents_stay_text():
    name = "[red]\x1b[2J.txt"
    Path(name).write_text("Variant: golf\nSeed: hello\n[bold]\x1b[2J\u202e♥", encoding="utf-8")
    result = CliRunner(charset="ascii").invoke(main, ["verify", name], env=AT_A_TERMINAL, catch_exceptions=False)
    assert result.output.startswith(r"[red]\x1b[2J.txt: invalid at action 1 ('[bold]\x1b[2J\u202e\u2665'), line 3")
    assert "\x1b" not in result.output


def test_a_flood_of_warnings_is_cut_short():
    result = run("-", input="Variant: yukon\nSeed: aces-27\n" + "AS " * 50)
    assert result.output.count("skipped") == 4
    assert "46 more warnings" in result.output


def test_it_loads_neither_flask_nor_a_database():
    code = "import sys, fairdeal.cli.verify; print(sorted({'flask', 'sqlalchemy'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"

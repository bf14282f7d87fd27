"""Records from a real server, checked from outside: by the JavaScript example, and by `fairdeal verify`."""

import json
import subprocess

import pytest
import rfc8785
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from fairdeal.cli import main
from fairdeal.records.chain import canonical, digest
from fairdeal.records.keys import read_key_set
from fairdeal.records.receipts import open_receipt
from tests.records.samples import OTHER_PRIVATE_KEY, audit_json, audit_text, rechained, resigned
from tests.support.api import Api
from tests.support.manual import blocks, text_of
from tests.support.needs import program
from tests.support.paths import ROOT


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(scope="module")
def served(server):
    """A casual record with an undo and a seed that tests canonical JSON, a ranked one, and the server's keys."""
    with Api.at(server.url) as stranger:
        player = stranger.sign_up()
        casual = player.play_out(player.undo(player.move(player.deal(deal={"seed": 'é "♥" \\ 🂡'}), "draw")))
        ranked = player.resign(player.move(player.deal(mode="ranked"), "draw"))
        return {
            "casual": stranger.get(f"/v1/games/{casual['id']}/record"),
            "ranked": stranger.get(f"/v1/games/{ranked['id']}/record"),
            "keys": stranger.get("/v1/keys"),
        }


@pytest.fixture
def save(tmp_path):
    def save(name, document):
        (tmp_path / name).write_text(json.dumps(document))
        return str(tmp_path / name)

    return save


@pytest.fixture
def javascript(save):
    node = program("node")

    def run(record, keys):
        command = [node, ROOT / "docs/examples/verify-record.mjs", save("record.json", record), keys]
        return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)

    return run


@pytest.mark.parametrize("mode", ["casual", "ranked"])
def test_javascript_verifies_a_real_record(javascript, server, served, mode):
    done = javascript(served[mode], f"{server.url}/v1/keys")
    expected = "verified: {status}, score {score}\n".format(**served[mode]["result"])
    assert (done.returncode, done.stdout) == (0, expected), done.stderr


def stolen(record):
    return {**record, "header": {**record["header"], "player_id": "thief"}}


FORGERIES = {
    "committed to": lambda record, _: {**record, "deal": {"seed": "easier"}},
    "chain breaks at entry 1": lambda record, _: stolen(record),
    "another history": lambda record, _: rechained(stolen(record)),
    "signature does not match": lambda record, kid: resigned(stolen(record), OTHER_PRIVATE_KEY, kid),
    "not the one signed": lambda record, _: {**record, "result": {**record["result"], "move_count": 0}},
    "impossible time": lambda record, _: rechained({**record, "header": {**record["header"], "deadline": "2000"}}),
}


@pytest.mark.parametrize("complaint", FORGERIES)
def test_javascript_refuses_a_forgery(javascript, save, served, complaint):
    forgery = FORGERIES[complaint](served["ranked"], served["keys"]["keys"][-1]["kid"])
    done = javascript(forgery, save("keys.json", served["keys"]))
    assert done.returncode == 1
    assert complaint in done.stderr


@pytest.mark.parametrize(
    ("path", "exit_code", "words"),
    [("/v1/keys", 0, "valid, signed"), ("", 0, "valid, signed"), ("/v1/key", 2, "answered 404")],
)
def test_verify_takes_its_keys_from_a_server(server, served, save, path, exit_code, words):
    result = CliRunner().invoke(main, ["verify", save("record.json", served["casual"]), "--keys", server.url + path])
    assert result.exit_code == exit_code
    assert words in result.output


def test_the_manuals_signed_examples_are_real():
    record, certificate, board = map(
        json.loads, blocks("json", "docs/reference/records.md", "docs/reference/bundles.md")
    )
    keys = read_key_set(json.loads((ROOT / "docs/examples/keys.json").read_bytes()))
    assert audit_json(record, keys).signed
    assert digest(record["header"]) in text_of("docs/reference/records.md")
    first, *_, last = map(json.loads, (ROOT / "docs/examples/bundle.ndjson").read_bytes().splitlines())
    assert (open_receipt(first["certificate"], keys), open_receipt(last["board"], keys)) == (certificate, board)


def test_the_manuals_bundle_verifies_as_shown(monkeypatch):
    monkeypatch.chdir(ROOT)
    guide = "docs/auditor/verifying.md"
    command = next(example for example in blocks("sh", guide) if example.startswith("fairdeal verify docs"))
    assert CliRunner().invoke(main, command.split()[1:]).output in blocks("text", guide)


def test_the_manuals_transcripts_are_valid():
    page = "docs/reference/transcripts.md"
    transcripts = [one for one in blocks("text|csv", page) if one.lower().startswith("variant")]
    assert [(audit.valid, audit.checked) for audit in map(audit_text, transcripts)] == [(True, 4), (True, 2)]


_TEXT = st.text(st.characters(codec="utf-8"))
_HASHED = st.recursive(
    st.none() | st.booleans() | st.integers(1 - 2**53, 2**53 - 1) | _TEXT,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner),
    max_leaves=8,
)


@given(_HASHED)
def test_our_canonical_json_is_that_of_another_implementation_of_rfc_8785(value):
    assert canonical(value) == rfc8785.dumps(value)

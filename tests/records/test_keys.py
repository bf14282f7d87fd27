import fcntl
import json
import os
import shutil
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from fairdeal.common import durable
from fairdeal.records.keys import KeyFileError, Keyring, create_key_file, read_key_set, rotate_keys
from fairdeal.records.receipts import open_receipt
from tests.records.samples import RECORDS, audit_json, claims_of

RECORD = RECORDS["undone"]
CLAIMS = claims_of(RECORD)


@pytest.fixture
def key_file(tmp_path):
    path = tmp_path / "data" / "keys.json"
    create_key_file(path)
    return path


def test_the_key_file_is_private_and_made_once(key_file):
    contents = key_file.read_bytes()
    create_key_file(key_file)
    assert key_file.read_bytes() == contents
    rotate_keys(key_file)
    assert (stat.S_IMODE(key_file.stat().st_mode), stat.S_IMODE(key_file.parent.stat().st_mode)) == (0o600, 0o700)


def test_nodes_that_start_together_share_one_key(tmp_path):
    def start(_):
        create_key_file(tmp_path / "keys.json")
        return Keyring(tmp_path / "keys.json").sign(CLAIMS)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(start, range(4)))) == 1


def test_the_published_set_holds_no_secret_and_checks_receipts(key_file):
    keyring = Keyring(key_file)
    [jwk] = keyring.jwk_set()["keys"]
    assert jwk.keys() == {"kty", "crv", "x", "kid", "alg", "use"}
    assert open_receipt(keyring.sign(CLAIMS), read_key_set(keyring.jwk_set())) == CLAIMS


def test_records_signed_before_a_rotation_still_verify(key_file):
    keyring = Keyring(key_file)
    receipt = keyring.sign(CLAIMS)
    rotate_keys(key_file)
    assert ["d" in jwk for jwk in json.loads(key_file.read_bytes())["keys"]] == [False, True]
    assert audit_json({**RECORD, "receipt": receipt}, keyring.public_keys()).signed
    assert keyring.has_signed(CLAIMS, receipt)
    assert not keyring.has_signed(CLAIMS | {"score": 0}, receipt)
    assert not keyring.has_signed(CLAIMS, RECORD["receipt"])


def test_a_running_node_signs_with_a_new_key_at_once(key_file):
    keyring = Keyring(key_file)
    kid = rotate_keys(key_file)
    assert open_receipt(keyring.sign(CLAIMS), {kid: Keyring(key_file).public_keys()[kid]}) == CLAIMS


def test_a_node_knows_at_once_a_key_that_another_node_signed_with(key_file):
    keyring = Keyring(key_file)
    rotate_keys(key_file)
    assert keyring.has_signed(CLAIMS, Keyring(key_file).sign(CLAIMS))


def test_a_running_node_keeps_its_keys_while_the_file_is_away(key_file):
    keyring = Keyring(key_file)
    published = keyring.jwk_set()
    key_file.write_text("{")
    assert keyring.jwk_set() == published
    key_file.unlink()
    assert keyring.jwk_set() == published


@pytest.mark.parametrize("use", [Keyring, rotate_keys])
@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:20], "not JSON"),
        (lambda text: text.replace('"keys"', '"key"'), "not a JWK Set"),
        (lambda text: text.replace('"d"', '"e"'), "no private half"),
        (lambda text: text.replace('"x": "', '"x": "AAAA'), "damaged"),
        (lambda text: text.replace("\n  ]", ", 7]"), "damaged"),
        (lambda text: text.replace("{", '{"secret": "",', 1), "secret is damaged"),
    ],
)
def test_a_damaged_key_file_is_named_and_left_alone(key_file, use, damage, words):
    key_file.write_text(damaged := damage(key_file.read_text()))
    with pytest.raises(KeyFileError, match=words):
        use(key_file)
    assert key_file.read_text() == damaged


def test_rotating_a_missing_file_makes_nothing(tmp_path):
    with pytest.raises(KeyFileError, match="Cannot read"):
        rotate_keys(tmp_path / "keys.json")
    assert list(tmp_path.iterdir()) == []


def test_keys_of_other_kinds_are_passed_over(key_file):
    [ours] = Keyring(key_file).jwk_set()["keys"]
    others = [{"kty": "RSA", "kid": "rsa"}, {**ours, "kid": None}, "junk"]
    assert list(read_key_set({"keys": [*others, ours]})) == [ours["kid"]]
    with pytest.raises(KeyFileError, match="no Ed25519 key"):
        read_key_set({"keys": others})


def test_keyed_hashes_follow_the_file_through_copies_and_rotations(key_file, tmp_path):
    hashed = Keyring(key_file).keyed_hash("user-7")
    assert Keyring(Path(shutil.copy(key_file, tmp_path))).keyed_hash("user-7") == hashed
    for _ in range(2):
        rotate_keys(key_file)
        assert Keyring(key_file).keyed_hash("user-7") == hashed
    assert Keyring(key_file).jwk_set().keys() == {"keys", "revoked"}
    create_key_file(tmp_path / "other.json")
    assert hashed not in (Keyring(tmp_path / "other.json").keyed_hash("user-7"), Keyring(key_file).keyed_hash("user-8"))


def test_on_macos_the_file_and_its_folder_are_flushed_from_the_drives_cache(key_file, monkeypatch):
    flushed = []
    monkeypatch.setattr(durable, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda file, call: flushed.append((stat.S_IFMT(os.fstat(file).st_mode), call)))
    rotate_keys(key_file)
    assert flushed == [(stat.S_IFREG, 51), (stat.S_IFDIR, 51)]

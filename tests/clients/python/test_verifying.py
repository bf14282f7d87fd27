import copy
import sqlite3
from contextlib import closing

import pytest

from fairdeal.records.chain import digest, next_head
from fairdeal_client import Client, Problem


@pytest.fixture
def record(client):
    game = client.undo_move(client.play_moves(client.create_game("golf", deal={"seed": "çà"}), "draw", "draw"))
    return client.get_record(client.resign_game(game["id"])["id"])


def failure(client, record, **options):
    with pytest.raises(Problem) as caught:
        client.verify_record(record, **options)
    return caught.value.code


def rechain(record):
    head = digest(record["header"])
    for entry in record["log"]:
        head = entry["hash"] = next_head(head, entry["seq"], entry["at"], entry["action"])


def swap_claims(record):
    header, _, signature = record["receipt"].split(".")
    record["receipt"] = f"{header}.e30.{signature}"


TAMPERINGS = [
    (lambda record: record["deal"].update(seed="other"), "commitment_mismatch"),
    (lambda record: record["header"].update(player_id="other"), "broken_chain"),
    (lambda record: record["log"][2].update(action="draw"), "broken_chain"),
    (lambda record: (record["log"][2].update(action="draw"), rechain(record)), "broken_chain"),
    (lambda record: record["log"][0].update(seq=7), "broken_chain"),
    (lambda record: record["log"].pop(), "broken_chain"),
    (lambda record: record["log"].reverse(), "broken_chain"),
    (lambda record: record.update(log=None), "broken_chain"),
    (lambda record: record.clear(), "broken_chain"),
    (lambda record: record["result"].update(score=0), "result_mismatch"),
    (lambda record: record.pop("receipt"), "missing_receipt"),
    (lambda record: record.update(receipt=7), "bad_signature"),
    (swap_claims, "bad_signature"),
]


def test_tampering_is_caught_with_no_server_to_ask(client, record, vacant_url):
    client.verify_record(record)
    keys = client.get_keys()
    with Client(vacant_url) as offline:
        for tamper, code in TAMPERINGS:
            tampered = copy.deepcopy(record)
            tamper(tampered)
            assert failure(offline, tampered, keys=keys) == code, tampered
        assert failure(offline, record, keys={"keys": []}) == "unknown_key"


def test_what_needs_the_rules_is_caught_by_the_audit(client, record):
    record["result"]["move_count"] += 1
    assert failure(client, record) == "result_mismatch"


def test_transcripts_audit_like_the_record(client, record):
    for form in ("text", "csv"):
        audit = client.audit_history(client.get_transcript(record["header"]["game_id"], form))
        assert (audit["valid"], audit["result"]) == (True, record["result"])


def test_the_kept_receipt_follows_moves_made_elsewhere_and_never_goes_back(client, server):
    first = client.create_game("golf")
    with Client(server.url, client.token) as other_device:
        latest = other_device.play_moves(first, "draw", "draw")
    client.get_game(first["id"])
    client.get_game(first["id"], at=0)
    assert client.receipts == {first["id"]: latest["receipt"]}


def test_the_terminal_says_when_a_game_has_been_rolled_back_or_is_gone(site, new_terminal):
    terminal = new_terminal(site.serve(workers=1).url)
    terminal.run("new", "golf")
    with closing(sqlite3.connect(site.db.file)) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        assert "receipt" not in terminal.run(typed=["d", "d", "undo", ""])
        terminal.run("new", "yukon")
        backup.backup(live)
    printed = terminal.run()
    assert "Your last game cannot be resumed" in printed
    assert "does not follow on from your receipt" in printed


def test_a_rollback_is_caught_even_after_playing_on_past_it(site, sign_up):
    client = sign_up(url=site.serve(workers=1).url)
    game = client.create_game("golf")
    with closing(sqlite3.connect(site.db.file)) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        client.play_moves(game, "draw", "draw")
        backup.backup(live)
    game = client.get_game(game["id"])
    for version in range(4):
        assert game["version"] == version
        record = client.get_record(game["id"])
        assert client.audit_history(record)["signed"]
        with pytest.raises(Problem, match="rolled back"):
            client.verify_record(record)
        game = client.play_moves(game, "draw")

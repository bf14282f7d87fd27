import stat

import pytest


def test_each_server_has_its_own_player_in_private_files(terminal, proxy):
    terminal.run("new", "golf", typed=["name Ada O'Neil"])
    assert "You are Ada O'Neil." in terminal.run("name")
    assert "Ada O'Neil" not in terminal.run("--server", proxy.url, "name")
    assert {stat.S_IMODE(path.stat().st_mode) for path in terminal.home.rglob("*")} == {0o600, 0o700}


def test_two_first_runs_at_once_make_one_player(terminal):
    runs = [terminal.start("new", "golf") for _ in range(2)]
    assert [running.end() for running in runs] == [0, 0]
    assert len(terminal.games()) == 2


@pytest.mark.parametrize("contents", [b"", b'{"token": "abc', b"[]", b"{}", b"\xff\x00"])
def test_a_damaged_file_is_reported_and_kept(terminal, contents):
    terminal.run("signup")
    terminal.player_file.write_bytes(contents)
    output = terminal.run(exit_code=1)
    assert "damaged" in output
    assert str(terminal.player_file) in output
    assert terminal.player_file.read_bytes() == contents
    terminal.run("signup")
    assert terminal.player_file.with_name("player-1.json").read_bytes() == contents


def test_after_a_token_is_revoked_another_brings_the_game_back(terminal):
    terminal.run("new", "golf", typed=["d"])
    spare, client = terminal.run("token").strip(), terminal.client()
    client.delete_token(next(token["id"] for token in client.list_tokens() if token["current"]))
    before = terminal.player_file.read_bytes()
    assert "does not accept your token" in terminal.run(exit_code=1)
    for typed in (["wrong"], []):
        assert "does not accept that token" in terminal.run("login", typed=typed, exit_code=1)
    assert terminal.player_file.read_bytes() == before
    terminal.run("login", typed=[spare])
    assert "1 move" in terminal.run()


def test_a_damaged_receipt_stops_verifying_but_not_play(terminal):
    terminal.run("new", "golf")
    (receipt,) = terminal.home.glob("*/receipts/*")
    receipt.write_text("scribble")
    assert "1 move" in terminal.run(typed=["d"])
    assert "receipt kept for this game is damaged" in terminal.run("verify", exit_code=1)


def test_a_server_with_a_sign_up_key(site, new_terminal):
    key = "a-key-that-is-long-enough-to-be-accepted"
    terminal = new_terminal(site.serve(workers=1, signup_key=key).url)
    assert "--signup-key" in terminal.run(exit_code=1)
    assert "You are" in terminal.run("--signup-key", key, "name")

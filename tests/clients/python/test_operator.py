"""Moderating, and taking a player's data away."""

import json
from pathlib import Path

import pytest

from fairdeal_client import Client, Problem
from tests.clients.python.terminal import ADMIN_KEY
from tests.support.gateway import gateway


def kinds_in(file):
    return [kind for line in Path(file).read_bytes().splitlines() for kind in json.loads(line)]


def test_the_operator_finds_renames_bans_exports_and_erases(own_url, new_terminal):
    terminal = new_terminal(own_url)
    with Client(own_url, ADMIN_KEY) as operator:
        ada, bob = (operator.create_player(name, external_id=f"user {name}")["id"] for name in ("Ada L", "Bob"))
        assert [row["id"] for row in operator.list_players(id=[ada], external_id=["user Bob", "x"])] == [ada, bob]

        def admin(*arguments, **options):
            return terminal.run("admin", *arguments, FAIRDEAL_PLAY_ADMIN_KEY=ADMIN_KEY, **options)

        for wanted in (["Ada", "L"], ["user Ada L"], [ada]):
            assert admin("find", *wanted).splitlines()[1].split()[0] == ada
        assert "Nobody" in admin("find", "Cy")
        assert "locked" in admin("rename", ada, "Polite", "name", "--lock")
        assert operator.get_player(ada)["name"] == "Polite name"
        assert "banned, locked" in admin("ban", ada)
        assert "banned" not in admin("ban", ada, "--lift")
        admin("export", ada)
        assert kinds_in(f"fairdeal-{ada}.ndjson") == ["player", "token", "end"]
        assert "Erased Polite name" in admin("erase", ada)
        assert operator.get_player(ada)["name"] is None
    assert "--admin-key" in terminal.run("admin", "ban", bob, exit_code=2)
    assert "not accept that admin key" in terminal.run("--admin-key", "wrong", "admin", "ban", bob, exit_code=1)
    assert not list(terminal.home.glob("*/player.json")), "the operator is not signed up as a player"


def test_an_export_holds_every_game(terminal):
    terminal.run("new", "golf", typed=["new --ranked", "export --all --to all.ndjson"])
    kinds = kinds_in("all.ndjson")
    assert (kinds[:4], kinds[-1]) == (["player", "record", "game", "log"], "end")
    terminal.client().verify_record(json.loads(Path("all.ndjson").read_bytes().splitlines()[1])["record"])


def test_only_a_line_feed_ends_a_line(site, own_url, sign_up):
    client, name = sign_up(url=own_url), "a\u2028b\x85" * 50_000
    site.sql("UPDATE players SET name = :name", name=name)
    first, *rest = client.export_me()
    assert (first["player"]["name"], [list(line) for line in rest]) == (name, [["token"], ["end"]])


def test_an_export_that_is_cut_short_is_a_problem_and_leaves_no_file(server, new_terminal):
    def lose_last_line(path, body):
        return b"".join(body.splitlines(keepends=True)[:-1]) if path.endswith("/export") else body

    with gateway(server.url, on_reply=lose_last_line) as url:
        terminal = new_terminal(url)
        assert "cut short" in terminal.run("export", "--all", "--to", "all.ndjson", exit_code=1)
        assert not Path("all.ndjson").exists()
        with pytest.raises(Problem, match="cut short"):
            list(terminal.client().export_me())

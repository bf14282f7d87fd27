import shutil

import pytest

from fairdeal.play.games.game import SIGNED_COLUMNS, UNSIGNED_COLUMNS, Game
from fairdeal.play.games.tables import games
from fairdeal.records.keys import rotate_keys
from fairdeal.server.job_process import do_job


def test_every_column_of_games_is_signed_or_listed_as_unsigned():
    assert sorted([*SIGNED_COLUMNS, *UNSIGNED_COLUMNS]) == sorted(games.c.keys())


def test_each_signed_column_changes_what_is_signed():
    game = Game._make(range(len(Game._fields)))
    changing = {
        name for name in Game._fields if game._replace(**{name: -1}).claims()["state"] != game.claims()["state"]
    }
    assert changing == set(SIGNED_COLUMNS)


@pytest.fixture
def stale(site, tmp_path):
    """A node whose copy of the key file has missed a rotation, and the id of the key that it lacks."""
    node = site.node(key_file=shutil.copy(site.settings.key_file, tmp_path / "copy.json"))
    return node, rotate_keys(site.settings.key_file)


def test_a_node_that_lacks_a_rotated_key_is_busy_and_names_the_key(site, stale, caplog):
    node, kid = stale
    ada = site.node().sign_up()
    game = ada.deal()
    path = f"/v1/games/{game['id']}"
    assert ada.via(node).refused_move(game, "draw")["code"] == "busy"
    assert {node.refusal("GET", path + suffix) for suffix in ("", "/moves", "/record")} == {"busy"}
    assert kid in caplog.text
    site.sql("UPDATE games SET score = 0")
    assert node.refusal("GET", path) == "corrupt_game"


def test_it_leaves_a_contest_for_a_node_that_has_the_key(site, stale):
    site.set_clock("2027-01-31T09:30:00Z")
    current = site.node()
    current.sign_up().post("/v1/challenges/golf/today/games")
    site.set_clock("2027-02-02T00:00:00Z")
    for node, settled in ((stale[0], False), (current, True)):
        do_job(node.node, "settle")
        assert site.sql("SELECT settled FROM seals") == [(settled,)]

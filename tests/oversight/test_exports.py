import json

import httpx
import pytest

from fairdeal.oversight import exports
from fairdeal.play.players.tables import players
from fairdeal.runtime.storage.columns import metadata
from fairdeal.runtime.storage.database import BATCH
from fairdeal.runtime.web.limits import EXPORTS
from tests.support.api import Api
from tests.support.bulk import copy_row
from tests.support.matches import host

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])

# Whoever hosts a match has a seat in it.
SHOWN_OTHERWISE = {"matches.host_id"}


def export(viewer, path="/v1/me/export"):
    """Each line's kind and contents."""
    response = viewer.call("GET", path)
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "private, no-store")
    return [item for line in response.content.splitlines() for item in json.loads(line).items()]


def of_kind(kind, exported):
    return [contents for each_kind, contents in exported if each_kind == kind]


def test_every_table_that_names_a_player_is_exported():
    keys = (key for table in metadata.tables.values() for key in table.foreign_keys if key.references(players))
    named = {str(key.parent) for key in keys} | {"idempotency_keys.player_id"}  # It may also hold the operator.
    assert named == {str(owner) for owner, _ in exports.PERSONAL_DATA.values()} | SHOWN_OTHERWISE


def test_an_export_holds_all_of_a_players_own_and_no_secret(site, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    games = [ada.move(ada.deal(), "draw") for _ in range(3)]
    games.append(ada.resign(ada.post("/v1/games", {"variant": "yukon"}, headers={"Idempotency-Key": "mine"})))
    bob.deal()
    match_id = host(ada, bob, start=False).split("/")[-1]
    secrets = [ada.token, ada.post("/v1/me/tokens")["token"], ada.post("/v1/me/pairings")["code"], bob.id]
    secrets += [hashed for (hashed,) in site.sql("SELECT hash FROM tokens UNION SELECT hash FROM pairings")]

    exported = export(ada)
    assert exported[0] == ("player", {**exported[0][1], "id": ada.id, "name": "Ada", "external_id": None})
    assert exported[1:5] == [("record", ada.get(f"/v1/games/{id}/record")) for id in sorted(g["id"] for g in games)]
    assert [token["id"] for token in of_kind("token", exported)] == [t["id"] for t in ada.all_items("/v1/me/tokens")]
    assert of_kind("pairing", exported) == [{"expires_at": "2027-01-31T09:40:00.000Z"}]
    assert of_kind("seat", exported) == [
        {"match_id": match_id, "has_left": False, "seen_at": "2027-01-31T09:30:00.000Z"}
    ]
    assert [key["key"] for key in of_kind("idempotency_key", exported)] == ["mine"]
    assert exported[-1] == ("end", {"games": 4, "damaged": 0})
    assert [secret for secret in secrets if secret in str(exported)] == []


def test_an_export_of_more_than_a_batch_has_each_row_once_and_in_order(site, ada):
    game = ada.deal()
    copy_row(site, "games", BATCH, like={"id": game["id"]}, unique=["id"])  # A copy fails its receipt.
    copy_row(site, "tokens", 2 * BATCH - 1, like={"player_id": ada.id}, unique=["id", "hash"])
    exported = export(ada)
    named = [line.get("header", line)["game_id"] for kind, line in exported if kind in ("record", "damaged")]
    assert named == sorted(game_id for (game_id,) in site.sql("SELECT id FROM games"))
    held = sorted(token_id for (token_id,) in site.sql("SELECT id FROM tokens"))
    assert [token["id"] for token in of_kind("token", exported)] == held
    assert exported[-1] == ("end", {"games": BATCH + 1, "damaged": BATCH})


def test_an_export_unseals_nothing(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    game = ada.move(ada.deal(mode="ranked"), "draw")
    own = export(ada)
    assert own[1] == ("game", game)
    assert [entry["action"] for entry in of_kind("log", own)[0]["entries"]] == ["draw"]
    operators = export(Api(site.node(admin_key="root").http, "root"), f"/v1/admin/players/{ada.id}/export")
    assert operators == [own[0], ("game", api.reread(game)), *own[3:]]
    [(deal,)] = site.sql("SELECT deal FROM games")
    assert json.loads(deal)["seed"] not in str(own)

    site.set_clock("2027-02-02T09:30:00Z")
    assert [record["result"]["status"] for record in of_kind("record", export(ada))] == ["expired"]


def test_a_damaged_game_is_named_and_the_rest_go_on(site, ada):
    edited, whole = ada.deal(), ada.deal()
    site.sql("UPDATE games SET score = 0 WHERE id = :id", id=edited["id"])
    exported = export(ada)
    assert [damaged["game_id"] for damaged in of_kind("damaged", exported)] == [edited["id"]]
    assert [record["header"]["game_id"] for record in of_kind("record", exported)] == [whole["id"]]
    assert exported[-1] == ("end", {"games": 2, "damaged": 1})


@on_sqlite
def test_an_export_that_fails_midway_is_seen_to_be_cut(site):
    ada = site.serve(workers=1).api.sign_up()
    site.sql("ALTER TABLE pairings RENAME TO away")
    with pytest.raises(httpx.RemoteProtocolError, match="incomplete"):
        export(ada)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_slow_reader_holds_no_connection(api, ada):
    ada.deal(), ada.deal()
    with api.http.stream("GET", "/v1/me/export", headers={"Authorization": f"Bearer {ada.token}"}) as response:
        # Kept connections stay out of the pool while they are idle, and any request may take them.
        backend = api.node.db._backend
        assert {backend.engine.pool.checkedout() - len(backend._connections._idle) for _ in response.iter_lines()} == {
            0
        }


@on_sqlite
def test_exports_are_limited(site, ada, bob):
    limited = site.node(rate_limits="on")
    for _ in range(EXPORTS.most):
        export(ada.via(limited))
    assert ada.via(limited).refusal("GET", "/v1/me/export") == "rate_limited"
    assert export(bob.via(limited))[0][1]["name"] == "Bob"

import json

import pytest

from tests.support import vectors

LAYOUT = {"layout": vectors.load("seeds")[1]["layout"]}


def won(ada, variant):
    deal, moves = vectors.won_game(variant)
    return ada.move(ada.deal(variant, deal=deal), *moves)


def expired(site, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    game = ada.move(ada.deal(mode="ranked"), "draw")
    site.set_clock("2027-03-01T00:00:00Z")
    return ada.reread(game)


def test_every_kind_of_game_verifies_alike_in_all_three_forms(site, api, ada):
    waiting_aces = ada.deal("yukon", deal=LAYOUT, options={"auto_aces": False})
    games = [
        won(ada, "golf"),
        won(ada, "yukon"),
        ada.play_out(ada.deal(deal={"pysol": 1}, options={"queens_on_kings": True})),
        ada.undo(ada.play_out(ada.deal(deal={"pysol": 1}))),
        ada.play_out(ada.deal(deal={"seed": ' =1+1, "ហ្គោល" # '}, options={"wrap": True})),
        ada.resign(ada.undo(ada.move(waiting_aces, waiting_aces["board"]["legal_moves"][0]["move"]))),
        ada.deal("yukon"),
        expired(site, ada),
    ]
    assert {game["status"] for game in games} == {"playing", "won", "lost", "resigned", "expired"}
    for game in games:
        record = api.get(f"/v1/games/{game['id']}/record")
        actions = [entry["action"] for entry in record["log"]]
        for form in ("json", "text", "csv"):
            export = api.call("GET", f"/v1/games/{game['id']}/record?format={form}")
            audit = api.post(
                "/v1/audits", content=export.content, headers={"Content-Type": export.headers["Content-Type"]}
            )
            assert audit == {
                "valid": True,
                "signed": form == "json",
                "checked": game["version"],
                "warnings": [],
                "result": {name: game[name] for name in ("status", "score", "move_count")},
                "failure": None,
                "history": {name: game[name] for name in ("variant", "options", "deal")} | {"moves": actions},
                "header": record["header"] if form == "json" else None,
            }


@pytest.mark.parametrize("database", ["sqlite"])
class TestTheAuditRoute:
    def test_it_names_the_first_entry_that_fails_and_stores_nothing(self, site, api):
        audit = api.post(
            "/v1/audits", {"variant": "golf", "deal": {"seed": "hello"}, "moves": ["draw", "2h", "9S", "?"]}
        )
        assert (audit["valid"], audit["checked"], audit["result"]["score"]) == (False, 2, 34)
        assert (audit["failure"]["seq"], audit["failure"]["code"]) == (3, "illegal_move")
        assert site.sql("SELECT * FROM games") == []

    def test_it_reads_a_transcript_as_saved(self, api):
        saved = "Variant: Golf\r\nSeed: hello\r\n\r\n1. draw 2. 2♥\r\n3. 9S\r\n".encode("utf-16")
        for media_type in ("text/plain", "application/octet-stream"):
            failure = api.post("/v1/audits", content=saved, headers={"Content-Type": media_type})["failure"]
            assert (failure["seq"], failure["line"]) == (3, 5)

    def test_it_does_not_vouch_for_another_servers_record(self, site, api, ada, tmp_path):
        record = api.get(f"/v1/games/{ada.deal()['id']}/record")
        other = {"database_url": f"sqlite:///{tmp_path}/other.db", "key_file": tmp_path / "other.json"}
        site.command("migrate", **other)
        assert site.node(**other).post("/v1/audits", record)["failure"]["code"] == "unknown_key"

    @pytest.mark.parametrize(
        ("media_type", "body", "code"),
        [
            ("application/json", b"", "invalid_request"),
            ("application/json", b'{"variant": "golf"', "malformed_request"),
            ("application/json", b'{"variant": "golf", "moves": []}', "invalid_request"),
            ("application/json", b'{"\\ud800": 1}', "malformed_request"),
            ("text/plain; charset=nonsense", b"Seed: hello\ndraw", "invalid_request"),
            ("text/csv", b"\x00\xff", "invalid_request"),
            ("image/png", b"Variant: golf\nSeed: hello", "unsupported_media_type"),
            ("text/plain", b"Variant: golf\nSeed: hello\n" + b"draw undo " * 5001, "too_large"),
            (
                "application/json",
                json.dumps({"variant": "golf", "deal": {"seed": 1}, "moves": ["d"] * 10_001}),
                "too_large",
            ),
        ],
        ids=lambda value: ascii(value)[:30],
    )
    def test_it_refuses_what_it_cannot_read(self, api, media_type, body, code):
        assert api.refusal("POST", "/v1/audits", content=body, headers={"Content-Type": media_type}) == code


def test_records_outlive_a_key_rotation(site, api, ada):
    old_game = ada.move(ada.deal(), "draw")
    old_record = api.get(f"/v1/games/{old_game['id']}/record")
    assert site.command("keys", "rotate").exit_code == 0

    rotated = site.node()
    game = ada.via(rotated).move(old_game, "draw")
    assert game["receipt"].split(".")[0] != old_game["receipt"].split(".")[0]
    game = ada.move(game, "draw")  # The node that was running meets a kid that it does not know.

    assert len(api.get("/v1/keys")["keys"]) == 2
    assert rotated.post("/v1/audits", old_record)["signed"]
    assert rotated.post("/v1/audits", api.get(f"/v1/games/{game['id']}/record"))["signed"]
    assert site.command("audit").exit_code == 0

"""A series in which everyone has the same face-up cards, and the hidden ones in an order of their own."""

import json
import re

import pytest

from fairdeal.competition.series.challenges import attempts
from fairdeal.engine import State, rules_for
from fairdeal.records.attempts import attempt_terms
from fairdeal.records.chain import digest
from tests.support.contract import operations
from tests.support.javascript import verified_in_javascript
from tests.support.series import assert_audited, download, host_series, play, put_deal, verified

DAY = "challenges/2027-01-29"


@pytest.fixture
def prize(club, ada, any_face_up_cards):
    return host_series(ada, own_shuffle=True)


def attempt(player, path, nonce):
    return player.post(f"{path}/challenges/today/games", {"nonce": nonce})


def close(site):
    site.advance_to("2027-01-30T00:00:01Z")


@pytest.mark.parametrize("variant", ["golf", "yukon"])
def test_a_day_from_the_deal_to_its_proof(site, api, club, ada, bob, variant):
    path = host_series(
        ada, variant=variant, own_shuffle=True, options={"auto_aces": False} if variant == "yukon" else None
    )
    opened = api.get(f"{path}/{DAY}")
    assert [opened[name] for name in ("own_shuffle", "dealt_by", "winnable", "par")] == [True, "server", False, None]
    assert ada.refusal("PUT", f"{path}/challenges/2027-01-30", {"deal": {"seed": "x"}}) == "own_shuffle"
    adas, bobs = attempt(ada, path, "a-1_Z"), bob.post(f"{path}/challenges/today/games")
    assert adas["board"]["piles"] == bobs["board"]["piles"]
    assert (adas["nonce"], bobs["nonce"], adas["winnable"], bob.reread(adas)["nonce"]) == ("a-1_Z", "", False, None)
    assert attempt(ada, path, "another") == adas
    adas = ada.resign(adas)
    assert (adas["sealed"], adas["deal"], ada.refusal("GET", f"/v1/games/{adas['id']}/record")) == (
        True,
        None,
        "sealed",
    )

    close(site)
    first, *_ = lines = download(api, f"{path}/{DAY}/bundle")
    assert (first["format"], digest(first["deal"])) == ("fairdeal-bundle/2", opened["commitment"])
    record = api.get(f"/v1/games/{adas['id']}/record")
    deal = {"reshuffled": {**first["deal"], "salt": f"{ada.id}:a-1_Z"}}
    assert (record["format"], record["deal"], api.reread(adas)["nonce"]) == ("fairdeal-record/2", deal, "a-1_Z")
    kept = ["--receipt", adas["receipt"], "--nonce"]
    of_bundle, of_record = verified(site, api, lines, [record], arguments=[*kept, "a-1_Z"])
    assert (of_bundle["valid"], of_record["valid"], of_bundle["certificate"]["own_shuffle"]) == (True, True, True)
    failures = [audit["failure"]["code"] for audit in verified(site, api, lines, [record], arguments=[*kept, "other"])]
    assert failures == ["deal_mismatch", "deal_mismatch"]
    kept = {"game_id": adas["id"], "receipt": adas["receipt"], "commitment": opened["commitment"], "nonce": "a-1_Z"}
    for lie, code in (
        ({}, None),
        ({"nonce": "b"}, "deal_mismatch"),
        ({"commitment": "0"}, "deal_mismatch"),
        ({"game_id": "x"}, "missing_game"),
    ):
        [found] = verified_in_javascript("verifyBundle", api.get("/v1/keys"), lines, kept=kept | lie)
        assert found.get("failure", {}).get("code") == code
    assert bob.deal(variant, options=adas["options"], deal=deal)["commitment"] == adas["commitment"]
    assert_audited(site)


def test_nothing_said_before_the_close_shows_a_card_that_its_reader_has_not_seen(site, api, prize, ada, bob, admin):
    game = bob.resign(bob.move(attempt(bob, prize, "bobs-nonce"), "draw"))
    [(stored,)] = site.sql("SELECT deal FROM games")
    deal = json.loads(stored)
    stock = State.deal(rules_for("golf"), deal).position["stock"].down
    names = {"series_id": game["series_id"], "game_id": game["id"], "player_id": bob.id, "date": "2027-01-29"}
    reads = [
        path.format(**names)
        for method, path, _ in operations()
        if method == "GET" and set(re.findall(r"{(\w+)}", path)) <= names.keys() and not path.endswith("/events")
    ]
    # A hash of the order alone, or of a layout, could be found by trying the orders that are left.
    seen_by_none = [deal["reshuffled"]["seed"], *(f'"{card}"' for card in stock[:-1])]
    for reader in (api, ada, admin, bob):
        said = "".join(reader.call("GET", path).text for path in reads)
        secrets = seen_by_none if reader is bob else [*seen_by_none, f'"{stock[-1]}"', "bobs-nonce"]
        assert [secret for secret in secrets if secret in said] == []
        assert digest(deal) == game["commitment"] in said


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize(
    ("steer", "fault"),
    [
        (lambda terms, deal, player_id, nonce: (terms, {"seed": "kinder"}, player_id, nonce), "another seed"),
        (lambda terms, deal, player_id, nonce: (terms, deal, "a-friend", nonce), "not its own player's"),
        (lambda terms, *rest: ({**terms, "own_shuffle": False}, *rest), "its commitment differs"),
    ],
)
def test_a_server_that_steers_a_shuffle_is_caught_though_it_signs_it(site, api, prize, bob, monkeypatch, steer, fault):
    monkeypatch.setattr(attempts, "attempt_terms", lambda *given: attempt_terms(*steer(*given)))
    bob.resign(attempt(bob, prize, "n"))
    close(site)
    lines = download(api, f"{prize}/{DAY}/bundle")
    [audit], [found] = verified(site, api, lines), verified_in_javascript("verifyBundle", api.get("/v1/keys"), lines)
    assert [(one["failure"]["code"], one["failure"]["line"]) for one in (audit, found)] == [("deal_mismatch", 2)] * 2
    assert fault in audit["failure"]["detail"]
    assert fault in site.command("audit").output


@pytest.mark.parametrize("database", ["sqlite"])
def test_its_games_are_read_back_reviewed_and_never_stand_out(site, api, prize, ada, bob):
    game = bob.play_out(attempt(bob, prize, "n"))
    close(site)
    for form in ("text", "csv"):
        transcript = api.call("GET", f"/v1/games/{game['id']}/record", params={"format": form}).text
        audit = api.call("POST", "/v1/audits", content=transcript, headers={"Content-Type": "text/plain"}).json()
        assert (audit["valid"], audit["warnings"], audit["result"]["score"]) == (True, [], game["score"])
    luck, review = ada.get(f"{prize}/members/{bob.id}/luck"), bob.get(f"/v1/games/{game['id']}/review")
    assert (luck["threshold"], luck["stands_out"], luck["mean_cost"]) == (None, False, review["cost"])
    assert [audit["checked"] for audit in verified(site, api, download(bob, "/v1/me/export"))] == [1]


@pytest.mark.parametrize("database", ["sqlite"])
def test_other_series_take_no_notice_of_a_nonce_and_keep_their_formats(site, api, club, ada, bob):
    for nonce in ("a b", "a\n", "x" * 65, "a:b", 7):
        assert bob.problem("POST", f"{club}/challenges/today/games", {"nonce": nonce})["errors"][0]["field"] == "nonce"
    put_deal(ada, club)
    assert attempt(bob, club, "unused")["nonce"] is None
    play(bob, club)
    close(site)
    first, line, _ = lines = download(api, f"{club}/{DAY}/bundle")
    assert (first["format"], line["record"]["format"]) == ("fairdeal-bundle/1", "fairdeal-record/1")
    [audit] = verified(site, api, lines)
    assert audit["certificate"].keys().isdisjoint(["own_shuffle", "place_expired"])
    assert verified(site, api, [{**first, "format": "fairdeal-bundle/2"}, *lines[1:]])[0]["failure"]["line"] == 1

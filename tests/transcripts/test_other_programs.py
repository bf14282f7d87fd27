"""Deals and files that come from other solitaire programs."""

from fairdeal.records.chain import digest
from tests.transcripts.others import kpat_save


def test_a_kpat_deal_is_stored_and_committed_to_as_its_layout(ada):
    game = ada.deal(deal={"kpat": "24"})
    assert list(game["deal"]) == ["layout"]
    assert game["deal"]["layout"]["t1"] == ["4C", "7S", "5S", "KH", "TC"]
    assert (game["commitment"], game["options"]["queens_on_kings"]) == (digest(game["deal"]), False)
    assert ada.post("/v1/audits", ada.get(f"/v1/games/{game['id']}/record"))["signed"]


def test_the_history_of_an_audit_can_be_played(ada):
    text = "Variant: yukon\nSeed: aces-27\nAS to foundation, resign, draw"
    audit = ada.post("/v1/audits", content=text, headers={"Content-Type": "text/plain"})
    assert (audit["valid"], audit["checked"], audit["history"]["moves"]) == (False, 2, ["resign"])

    audit = ada.post("/v1/audits", {"variant": "golf", "deal": {"kpat": 2}, "moves": ["a♣", "d", "KC"]})
    moves = audit["history"].pop("moves")
    game = ada.move(ada.post("/v1/games", audit["history"]), *moves)
    assert (moves, game["score"], audit["header"]) == (["AC-waste", "draw"], audit["result"]["score"], None)


def test_a_kpat_save_is_audited_under_its_own_rules(api):
    save = kpat_save("golf", 2, ["AC", "draw"], current=1)
    history = api.post("/v1/audits", content=save, headers={"Content-Type": "application/xml"})["history"]
    assert (history["options"]["queens_on_kings"], history["moves"]) == (True, ["AC-waste"])

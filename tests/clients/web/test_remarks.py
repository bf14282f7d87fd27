"""What a replay says of single moves, and what an audit says of a changed file."""

import json

from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL, GOLF_WIN
from tests.clients.web.tab import PHONE

LARGE_TEXT = "document.documentElement.style.fontSize = '130%'"


def box(tab, selector):
    found = tab.page.locator(selector).first.bounding_box()
    return found["y"], found["y"] + found["height"]


def test_a_move_with_two_remarks_shows_both_in_sight_and_each_lights_its_own_card(new_tab, ada, api):
    game = ada.play_out(ada.deal(deal={"pysol": "7"}))
    path = f"/v1/games/{game['id']}"
    costly = {move["seq"]: move["better"] for move in api.get(f"{path}/review")["moves"] if move["cost"] >= 0.25}
    hindsight = {move["seq"]: move["better"] for move in api.get(f"{path}/analysis")["mistakes"]}
    seq = next(seq for seq in costly if hindsight.get(seq, "draw") not in ("draw", costly[seq]))

    tab = new_tab(**PHONE).open(f"#/replay/{game['id']}")
    tab.page.evaluate(LARGE_TEXT)
    marked = tab.page.get_by_role("list", name="Moves").locator(".better")
    expect(marked).to_have_count(len(costly) + len(hindsight))
    tab.page.locator(".moves li").nth(seq - 1).locator(".costly-note").tap()
    remarks = tab.page.locator(".caption .remark")
    expect(remarks).to_contain_text(["on average", "In hindsight"])
    for remark, better in (remarks.last, hindsight[seq]), (remarks.first, costly[seq]):
        remark.tap()
        expect(tab.page.locator(".chosen")).to_have_attribute("data-card", better[:2])
        expect(remark).to_be_in_viewport(ratio=0.99)
    assert box(tab, ".caption .remark:last-child")[1] <= box(tab, ".transport")[0]
    expect(tab.page.locator(".transport")).to_be_in_viewport(ratio=0.99)
    stops = sorted({*costly, *hindsight})
    expect(tab.page.locator(".caption")).to_contain_text(f"{stops.index(seq) + 1} of {len(stops)}")

    tab.page.evaluate("document.documentElement.style.fontSize = ''")
    tab.page.set_viewport_size({"width": 1366, "height": 650})
    top, bottom = box(tab, ".moves")
    assert bottom - top >= 8 * tab.page.locator(".moves li:not(:has(.better))").first.bounding_box()["height"]
    expect(tab.link("Play this deal")).to_be_in_viewport(ratio=0.99)


def test_following_the_adviser_is_not_blamed_and_an_undone_move_looks_it(new_tab, ada):
    game = ada.undo(ada.move(ada.deal(deal={"pysol": "22075"}), "draw"))
    while game["status"] == "playing":
        game = ada.move(game, *ada.get(f"/v1/games/{game['id']}/advice")["line"])
    tab = new_tab().open(f"#/replay/{game['id']}")
    review = tab.page.get_by_role("complementary", name="Review")
    expect(review).to_contain_text("The moves cost nothing")
    expect(review).to_contain_text("2 moves turned out badly, through no fault of the player")
    expect(tab.page.locator("main")).not_to_contain_text("mistake", ignore_case=True)
    expect(tab.page.locator(".moves li:has(s) small")).to_have_text(["1"])
    with tab.page.expect_download() as download:
        tab.link("Record").click()
    assert game["id"] in download.value.suggested_filename


def test_an_edited_move_is_quoted_and_sorted_rows_are_called_out_of_order(new_tab, ada):
    game = ada.resign(ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:4]))
    record = ada.get(f"/v1/games/{game['id']}/record")
    record["log"][2]["action"] = "KD-waste"
    heading, *rows = ada.call("GET", f"/v1/games/{game['id']}/record?format=csv").text.splitlines()
    tab = new_tab().open("#/audit")
    for text, words in (
        (json.dumps(record), "Action 3: The file has been changed since the game was played. The entry 'KD-waste'"),
        ("\n".join([heading, *reversed(rows)]), "The rows are out of order"),
    ):
        tab.page.get_by_label("Paste a history").fill(text)
        tab.button("Audit").click()
        expect(tab.page.locator(".finding")).to_contain_text(words)

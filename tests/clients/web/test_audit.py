import json
import re

from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL, GOLF_WIN
from tests.clients.web.tab import PHONE
from tests.transcripts.others import kpat_save


def audit(tab, text):
    tab.page.get_by_label("Paste a history").fill(text)
    expect(tab.page.locator(".finding")).to_have_count(0)
    tab.button("Audit").click()
    return tab.page.get_by_role("main").get_by_role("status")


def test_a_verdict_names_the_game_speaks_plainly_and_goes_with_its_input(new_tab, ada):
    tab = new_tab(**PHONE).open("#/audit")
    assert tab.page.request.get(tab.link("API reference").get_attribute("href")).ok
    tab.button("Use the example").click()
    tab.button("Audit").click()
    expect(tab.page.locator(".finding")).to_contain_text("Legal, but not signed")

    game = ada.resign(ada.move(ada.deal(deal=GOLF_DEAL, options={"wrap": True}), *GOLF_WIN[:3]))
    record = ada.get(f"/v1/games/{game['id']}/record")
    verdict = audit(tab, json.dumps(record))
    expect(verdict).to_contain_text("Verified and signed")
    expect(verdict.locator("dd")).to_contain_text(["wrap", f"deal {GOLF_DEAL['pysol']}", "Ada", "Casual"])
    tab.expect_accessible()

    tab.link("Replay").click()
    expect(tab.page).to_have_url(re.compile("#/replay/"))
    tab.page.go_back()
    expect(verdict).to_contain_text("Verified and signed")

    forged = {**record, "result": {**record["result"], "score": 0}}
    verdict = audit(tab, json.dumps(forged))
    expect(verdict).to_contain_text("claims a result that its moves do not lead to")
    expect(verdict.locator("details")).to_contain_text(ada.post("/v1/audits", forged)["failure"]["detail"])
    expect(verdict).not_to_contain_text("Ada")
    forged = {**record, "header": {**record["header"], "player_id": "another"}}
    expect(audit(tab, json.dumps(forged))).to_contain_text("The header or the first action")
    expect(audit(tab, "Variant: golf\nSeed: hello\n\nKS")).to_contain_text("Action 1, line 4: The king of spades")

    tab.allow_failed_requests(422, 403)
    expect(audit(tab, "a shopping list")).to_contain_text("This cannot be readThis is not a history")
    tab.page.route(
        "**/v1/audits", lambda route: route.fulfill(status=403, json={"detail": "A proxy refused."}), times=1
    )
    expect(audit(tab, json.dumps(record))).to_contain_text("This could not be checked")
    tab.button("Try again").click()
    expect(verdict).to_contain_text("Verified and signed")


def test_every_dropped_or_picked_file_is_audited_and_its_deal_can_be_played(tab, ada):
    game = ada.resign(ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:3]))
    transcript = ada.call("GET", f"/v1/games/{game['id']}/record?format=csv").text
    tab.open("#/audit").allow_failed_requests(422)
    dragged = tab.page.evaluate_handle(
        """files => {
            const data = new DataTransfer();
            for (const [name, text] of files) data.items.add(new File([text], name));
            return data;
        }""",
        [["notes.txt", "milk"], ["day.ndjson", '{"format": "fairdeal-bundle/1"}\n'], ["dropped.csv", transcript]],
    )
    tab.page.locator(".drop-zone").dispatch_event("drop", {"dataTransfer": dragged})
    expect(tab.page.locator(".panel", has_text="notes.txt")).to_contain_text("This cannot be read")
    expect(tab.page.locator(".panel", has_text="day.ndjson")).to_contain_text(
        "Line 1: This line does not open a bundle"
    )
    expect(tab.page.locator(".command")).to_have_text(f"fairdeal verify day.ndjson --keys {tab.site}/v1/keys")
    expect(tab.page.locator(".panel", has_text="dropped.csv")).to_contain_text("4 actions checked: resigned")

    with tab.page.expect_file_chooser() as chooser:
        tab.button("Choose files").click()
    chooser.value.set_files(
        [
            {"name": "excel.csv", "mimeType": "text/csv", "buffer": transcript.encode("utf-16")},
            {
                "name": "saved.kpat",
                "mimeType": "application/xml",
                "buffer": kpat_save("golf", 2, ["AC-waste"]).encode(),
            },
        ]
    )
    expect(tab.page.locator(".panel", has_text="excel.csv")).to_contain_text("4 actions checked: resigned")
    tab.page.locator(".panel", has_text="saved.kpat").get_by_role("button", name="Play this deal").click()
    played = ada.get(f"/v1/games/{tab.game_id()}")
    assert played["commitment"] == ada.deal(deal={"kpat": "2"})["commitment"]
    assert played["options"]["queens_on_kings"]

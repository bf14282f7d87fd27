import json
import re

from playwright.sync_api import expect

from tests.clients.web.tab import PHONE
from tests.support.matches import host


def test_the_profile_counts_casual_games_and_lists_every_game_with_its_date_opponent_and_result(new_tab, ada, bob):
    ada.post(f"{host(ada, bob)}/games")
    for _ in range(10):
        ada.resign(ada.deal())
    tab = new_tab(ada, **PHONE).open("#/me")
    expect(tab.region("Results").locator("tbody tr > *")).to_have_text(["Golfcasual, any deal", "10", "0", "35", "35"])
    rows = tab.region("Recent games").get_by_role("listitem")
    expect(rows).to_have_count(10)
    expect(rows.first).to_have_text(re.compile(r"Golf\w{3} \d+, \d+:\d\d\s[AP]M · CasualResigned35 cards left"))
    tab.button("Show more").tap()
    expect(rows.last).to_have_text(re.compile("Golf against Bob.*Match, round 1Playing"))
    tab.expect_sound()

    with tab.page.expect_download() as download:
        tab.button("Download my data").tap()
    lines = [json.loads(line) for line in download.value.path().read_text("utf-8").splitlines()]
    assert (lines[0]["player"]["id"], sum("record" in line for line in lines)) == (ada.id, 10)


def test_the_profile_counts_attempts_at_a_series_follows_a_rename_and_can_erase_its_player(tab, ada):
    series = ada.post("/v1/series", {"name": "Club", "variant": "golf"})
    ada.resign(ada.post(f"/v1/series/{series['id']}/challenges/today/games"))
    casual = ada.deal()
    expect(tab.open("#/me").region("Results").locator("tbody th")).to_contain_text("series")

    ada.call("PATCH", "/v1/me", {"name": "Countess"})
    tab.set_hidden(True)
    tab.set_hidden(False)
    expect(tab.link("Your profile")).to_have_text("Countess")
    expect(tab.region("Name").get_by_role("textbox")).to_have_value("Countess")

    tab.button("Erase my account").click()
    tab.button("Erase").click()
    expect(tab.heading("Your account is erased")).to_be_visible()
    assert (ada.refusal("GET", "/v1/me"), tab.page.evaluate("JSON.stringify(localStorage)").count(ada.token)) == (
        "unauthorized",
        0,
    )
    tab.page.evaluate(f"location.hash = '#/replay/{casual['id']}'")
    expect(tab.page.locator(".game-bar .badge")).to_have_text("Unfinished")

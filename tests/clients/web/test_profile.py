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
    expect(rows.first).to_have_text(re.compile(r"Golf\w{3} \d+, \d+:\d\d\s[AP]M · CasualResigned35 left"))
    tab.button("Show more").tap()
    expect(rows.last).to_have_text(re.compile("Golf against Bob.*Match, round 1Playing"))
    tab.expect_sound()

    with tab.page.expect_download() as download:
        tab.button("Download my data").tap()
    lines = [json.loads(line) for line in download.value.path().read_text("utf-8").splitlines()]
    assert (lines[0]["player"]["id"], sum("record" in line for line in lines)) == (ada.id, 10)

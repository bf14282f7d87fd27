import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import PHONE


def test_a_daily_is_played_to_the_leaderboard_the_chart_and_a_streak(tab, ada):
    ada.call("PATCH", "/v1/me", {"name": "Adele"})  # Other tests' Adas play this daily too, and namesakes get a tag.
    tab.open("#/daily").link("Golf").click()
    expect(tab.heading("Daily Golf")).to_be_visible()
    tab.expect_stat("Streak", 0)
    tab.button("Play the challenge").click()
    game = ada.get(f"/v1/games/{tab.game_id()}")
    tab.play([game["board"]["legal_moves"][0]["move"]], tab.tap)
    game = ada.play_out(ada.reread(game))
    tab.set_hidden(False)

    tab.link("See the leaderboard").click()
    path = f"/v1/challenges/golf/{game['challenge_date']}"
    (placing,) = ada.get(f"{path}/leaderboard", around=ada.id, limit=1)["items"]
    cells = tab.region("Leaderboard").locator("tr.mine > *")
    expect(cells).to_have_text(
        [str(placing["rank"]), "Adeleyou", str(game["score"]), str(game["move_count"]), re.compile(r"\d:\d\d")]
    )
    expect(tab.region("Spread of scores").get_by_label("including you")).to_be_visible()
    expect(tab.page.locator(".timing time")).to_have_attribute("datetime", ada.get(path)["closes_at"])
    tab.expect_stat("Streak", 1)
    expect(tab.button("Play the challenge")).to_have_count(0)
    tab.expect_accessible()


def test_a_player_below_the_leaders_sees_their_place_and_the_rest_of_the_board(new_tab, ada, api):
    date = api.get("/v1/challenges/golf/today")["date"]
    path = f"/v1/challenges/golf/{date}"
    for player in [*(api.sign_up() for _ in range(12)), ada]:
        game = player.post(f"{path}/games")
        while player is not ada and game["score"] == 35:
            game = player.move(game, game["board"]["legal_moves"][0]["move"])
        player.resign(game)

    tab = new_tab(ada).open(f"#/daily/golf/{date}")
    rows, finishers = tab.region("Leaderboard").locator("tbody tr"), api.get(path)["finishers"]
    expect(rows).to_have_count(11)
    expect(rows.last).to_contain_text("Ada")
    bars = tab.region("Spread of scores").locator("li b").all_text_contents()
    assert sum(int(bar or 0) for bar in bars) == finishers
    tab.button("Show more").click()
    expect(rows).to_have_count(finishers)
    expect(tab.button("Show more")).to_be_hidden()


@pytest.mark.parametrize("database", ["postgresql"])  # Only there can a test set the clock of another process.
def test_the_daily_refreshes_and_turns_over_at_the_players_midnight(site, new_tab):
    site.advance_to("2025-03-04T16:59:00Z")
    server = site.serve(workers=1)
    tab = new_tab(site=server.url, timezone_id="Asia/Phnom_Penh")
    tab.page.clock.install()
    lead = tab.open("#/daily/golf").page.locator("header .lead")
    expect(lead).to_have_text("Tuesday, March 4, 2025")
    expect(tab.page.locator(".timing")).to_contain_text(re.compile(r"Closes Mar 5,( 2025,)? 7:00\sPM"))

    grace = server.api.sign_up("Grace")
    grace.resign(grace.post("/v1/challenges/golf/today/games"))
    tab.page.clock.fast_forward(10_000)
    expect(tab.region("Leaderboard")).to_contain_text("Grace")

    site.advance_to("2025-03-04T17:00:00Z")
    tab.page.clock.fast_forward(10_000)
    expect(lead).to_have_text("Wednesday, March 5, 2025")
    expect(tab.region("Leaderboard")).to_contain_text("Nobody has finished yet")


@pytest.mark.parametrize("database", ["sqlite"])
def test_an_old_challenge_is_found_in_the_archive_to_replay_and_practise(site, new_tab):
    grace = site.node().sign_up("Grace")
    for day in range(4, 20):
        site.advance_to(f"2025-03-{day:02}T12:00:00Z")
        if day == 4:
            attempt = grace.play_out(grace.post("/v1/challenges/golf/today/games"))
        grace.get("/v1/challenges/golf/today")
    site.advance_to(None)
    later = site.serve(workers=1)

    tab = new_tab(grace, site=later.url, **PHONE).open("#/daily/golf")
    expect(tab.link("Mar 19")).to_be_visible()
    tab.link("Archive").tap()
    tab.button("Show more").tap()
    row = tab.page.get_by_role("link", name="March 4, 2025")
    expect(row).to_contain_text(re.compile("1 player.*Rank 1"))
    tab.expect_sound()
    row.tap()
    tab.link("Grace you").tap()
    expect(tab.page.get_by_text("Verified and signed")).to_be_visible()
    tab.link("See the leaderboard").tap()
    tab.link("Practise this deal").tap()
    assert later.api.get(f"/v1/games/{tab.game_id()}")["commitment"] == attempt["commitment"]

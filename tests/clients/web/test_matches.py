"""What the lobby, a room and a scorecard tell a player, and when."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import route_of
from tests.support.matches import host


def clear_a_card(player, game):
    while game["score"] == 35:
        game = player.move(game, game["board"]["legal_moves"][0]["move"])
    return game


def test_leaving_says_that_the_score_stands_and_the_result_says_what_decided_it(tab, ada, bob):
    path = host(ada, bob)
    clear_a_card(ada, ada.post(f"{path}/games"))
    bob.resign(bob.post(f"{path}/games"))
    tab.open(route_of(path)).button("Leave the match").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Your total of 34 cards stands. It can still win")
    tab.button("Leave").click()
    expect(tab.heading("You won the match!")).to_be_visible()
    expect(tab.page.get_by_text("Ada quit early, but still had the fewest cards.")).to_be_visible()

    tied = host(ada, bob)
    for player in bob, ada:
        player.resign(player.post(f"{tied}/games"))
    expect(tab.open(route_of(tied)).page.get_by_text("so it went to Bob, who was faster.")).to_be_visible()


@pytest.mark.parametrize("database", ["sqlite"])
def test_old_matches_have_their_date_opponent_and_result_and_hide_none_in_play(new_tab, site):
    site.set_clock("2025-03-04T12:00:00Z")
    node = site.node()
    ada, bob = node.sign_up("Ada"), node.sign_up("Bob")
    timed_out = host(ada, bob, time_limit_s=60)
    ada.resign(clear_a_card(ada, ada.post(f"{timed_out}/games")))
    site.set_clock(None)
    in_play = host(ada, bob)
    for _ in range(8):
        later = host(ada, bob)
        for player in ada, bob:
            player.post(f"{later}/leave")

    tab = new_tab(ada, site=site.serve(workers=1).url).open("#/matches")
    rows = tab.region("Your matches").get_by_role("link")
    expect(rows.first).to_have_attribute("href", route_of(in_play))
    tab.button("Show more").click()
    expect(rows).to_have_count(10)
    expect(rows.last).to_have_text(re.compile(r"Golf against BobMar 4.* · 1 round · 34 to 35Won"))
    rows.last.click()
    expect(tab.region("Scorecard").get_by_role("row", name="Bob")).to_contain_text("Out of time")


def test_a_start_and_a_rematch_reach_a_player_on_another_screen(tab, ada, bob):
    path = host(bob, ada, start=False)
    call = tab.page.get_by_role("complementary", name="News")
    tab.open(route_of(path)).link("Audit").click()
    bob.post(f"{path}/start")
    expect(call).to_contain_text("Your Golf match has started.")
    expect(tab.page).to_have_title(re.compile("^● "))
    tab.expect_accessible()
    tab.link("Open").click()
    expect(tab.button("Play round 1")).to_be_visible()
    expect(call).to_be_hidden()

    for player in ada, bob:
        player.post(f"{path}/leave")
    tab.link("Audit").click()
    bob.post(f"{path}/rematch")
    expect(call).to_contain_text("Bob offers a rematch.")
    tab.link("Open").click()
    tab.button("Join").click()
    expect(tab.region("Players").get_by_role("listitem")).to_have_count(2)


def test_a_room_invites_nobody_whom_it_would_refuse(tab, api, bob):
    carol = api.sign_up("Carol")
    full, over = host(bob, carol, start=False, max_players=2), host(bob, carol)
    for player in bob, carol:
        player.post(f"{over}/leave")
    rematch = bob.post(f"{over}/rematch")["id"]
    for path, why in {
        full: "This match is full",
        rematch: "This rematch is for the players of the match before",
    }.items():
        expect(tab.open(route_of(path)).heading(why)).to_be_visible()
        expect(tab.button("Join")).to_have_count(0)
        expect(tab.page.get_by_label("Invite players")).to_be_hidden()


def test_the_lobby_refreshes_and_the_countdown_ignores_the_devices_clock(tab, ada, bob, api):
    tab.page.clock.install(time=datetime.now(UTC) + timedelta(days=3))
    tab.open("#/matches")
    path = host(api.sign_up("Latecomer"), public=True)
    tab.page.clock.run_for(5000)
    expect(tab.region("Open to all").locator(f"[href='{route_of(path)}']")).to_contain_text("Latecomer")

    tab.open(route_of(host(ada, bob, time_limit_s=1800)))
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile(r"^(2[6-9]|30):\d\d$"))

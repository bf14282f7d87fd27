"""A match tells its players what is so, on whatever screen they are, and by the server's clock."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import PHONE, route_of
from tests.clients.web.test_waiting import seek
from tests.support.matches import ask, host, make_a_move, pair, path_of


def test_a_race_that_begins_in_a_background_tab_shows_in_its_title(tab, bob):
    seek(tab)
    tab.set_hidden(True)
    bob.post(f"{path_of(ask(bob))}/games")
    tab.game_id()
    expect(tab.page).to_have_title(re.compile("^● Your Golf match has started"))
    tab.set_hidden(False)
    expect(tab.page).to_have_title("Golf · Fairdeal")


def test_the_last_rounds_screen_names_the_winner_and_a_rematch_which_can_be_declined(tab, new_tab, ada, bob):
    path = host(ada, bob)
    bob.resign(bob.post(f"{path}/games"))
    tab.open_game(ada.post(f"{path}/games")).resign()
    expect(tab.region("Live scores")).to_contain_text("Bob won the match")
    offerer = new_tab(bob).open(route_of(path))
    offerer.button("Rematch").click()
    expect(tab.page.get_by_role("complementary")).to_contain_text("Bob offers a rematch.")
    tab.link("Open").click()
    tab.button("Decline").click()
    expect(offerer.heading("The rematch was declined")).to_be_visible()


def test_a_player_whose_own_line_failed_is_not_told_that_the_other_did_not_come(tab, age, bob):
    path = path_of(ask(bob))
    tab.allow_failed_requests(409)
    with tab.slow_network("**/matches/*/games"):
        seek(tab)
        bob.post(f"{path}/games")
        age(path, 16)
    expect(tab.page.get_by_role("dialog")).to_contain_text("You did not reach the server in time")
    with tab.page.expect_response("**/leave"):
        tab.button("Cancel").click()


def test_back_does_not_start_a_wait_and_the_ratings_need_no_game_in_their_address(tab):
    seek(tab)
    with tab.page.expect_response("**/leave"):
        tab.page.evaluate("location.hash = '#/audit'")
    tab.page.go_back()
    expect(tab.heading("Matches")).to_be_visible()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    expect(tab.open("#/ratings").heading("The best players")).to_be_visible()


def test_what_is_said_of_a_rating_and_of_quitting_holds(tab, ada, bob):
    path = pair(ada, bob)
    make_a_move(ada, path)
    bob.post(f"{path}/games")
    tab.open(route_of(path)).button("Leave the match").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Your rating falls only if your opponent makes a move")
    bob.post(f"{path}/leave")
    expect(tab.page.get_by_role("dialog")).to_contain_text("the win is yours")
    tab.button("Leave").click()
    expect(tab.page.get_by_text("No rating changed")).to_be_visible()
    expect(tab.page.locator("main header")).not_to_contain_text("Rated")
    expect(tab.region("Scorecard").locator("tr.mine")).not_to_contain_text("Quit")


def test_a_third_racer_is_in_view_on_a_phone_and_is_told_who_tied(new_tab, api):
    racers = [api.sign_up(name) for name in ("Ada Lovelace", "Robert Recorde", "Cyril Burt")]
    path = host(*racers)
    for leader in racers[:2]:
        game = leader.post(f"{path}/games")
        while game["score"] == 35:
            game = leader.move(game, game["board"]["legal_moves"][0]["move"])
        leader.post(f"{path}/leave")
    tab = new_tab(racers[2], **PHONE).open_game(racers[2].post(f"{path}/games"))
    expect(tab.region("Live scores").get_by_role("listitem").nth(2)).to_be_in_viewport(ratio=0.99)
    racers[2].post(f"{path}/leave")
    expect(tab.open(route_of(path)).heading("Ada Lovelace and Robert Recorde tied for the win")).to_be_visible()


def test_a_guest_keeps_their_seat_while_their_page_is_open(tab, age, api, ada, bob):
    path = host(bob, ada, start=False, public=True, auto_start=True, max_players=3)
    age(path, 100)
    with tab.page.expect_response("**/join"):
        tab.open("#/audit")
    match = api.sign_up("Cy").post(f"{path}/join")
    assert [row["player"]["name"] for row in match["standings"]] == ["Ada", "Cy"]


@pytest.mark.parametrize("skew", [timedelta(hours=1), timedelta(days=-31)])
def test_every_countdown_is_the_servers(tab, ada, bob, skew):
    tab.page.clock.install(time=datetime.now(UTC) + skew)

    def expect_timer(minutes, within="body"):
        timer = tab.page.locator(f"{within} [role=timer]")
        parts = [int(part) for part in timer.inner_text().split(":")]
        assert sum(part * 60**at for at, part in enumerate(reversed(parts))) / 60 == pytest.approx(minutes, abs=1)

    tab.open("#/me").button("Use another device").click()
    expect_timer(10)
    path = host(ada, bob)
    expect(tab.open(route_of(path)).heading("The race is on")).to_be_visible()
    expect_timer(30)
    tab.open_game(ada.post(f"{path}/games"))
    expect_timer(30)
    expect(tab.open(route_of(host(bob, ada, start=False, public=True))).region("Players")).to_be_visible()
    expect_timer(3)
    closes_at = datetime.fromisoformat(ada.get("/v1/series/golf/challenges/today")["closes_at"])
    expect(tab.open("#/daily/golf").region("Leaderboard")).to_be_visible()
    expect_timer((closes_at - datetime.now(UTC)) / timedelta(minutes=1), ".timing")

"""A wait must not outlive its page, and whoever is waiting is told what they are waiting for."""

import re

from playwright.sync_api import expect

from tests.clients.web.tab import PHONE, route_of
from tests.support.matches import ask, host, make_a_move, pair, path_of

QUICK = "**/v1/matches/quick"


def seek(tab):
    tab.open("#/matches").region("Quick match").get_by_role("radio", name="Golf").check()
    with tab.page.expect_response(QUICK) as seated:
        tab.button("Play someone now").click()
    return path_of(seated.value.json())


def test_a_race_against_a_closed_tab_is_called_off_and_the_wait_goes_on_after_a_reload(new_tab, age, ada, bob, api):
    path = path_of(ask(bob))
    tab = new_tab(ada, **PHONE)
    assert seek(tab) == path
    dialog = tab.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Found Bob")
    age(path, 16)
    expect(dialog).to_contain_text("Bob did not come")
    assert (api.get(path)["unrated_reason"], bob.refusal("POST", f"{path}/games")) == ("void", "match_over")

    with tab.page.expect_response(QUICK):
        tab.page.reload()
    expect(tab.heading("Looking for an opponent")).to_be_visible()
    cy = api.sign_up("Cy")
    game = cy.post(f"{path_of(ask(cy))}/games")
    assert ada.get(f"/v1/games/{tab.game_id()}")["match_id"] == game["match_id"]
    expect(tab.open(route_of(path)).heading("This match was called off")).to_be_visible()


def test_a_wait_that_is_cancelled_on_a_cut_line_is_not_taken_up_again(tab, ada, bob, api):
    path = seek(tab)
    tab.allow_failed_requests("ERR_INTERNET_DISCONNECTED")
    with tab.page.expect_event("requestfailed", lambda request: request.url.endswith("/quick")):
        tab.page.context.set_offline(True)
    tab.button("Cancel").click()
    asked = []
    tab.page.on("request", lambda request: request.url.endswith("/quick") and asked.append(request))
    tab.page.context.set_offline(False)
    tab.wait_until(lambda: api.get(path)["status"] == "cancelled")
    assert asked == []

    for _ in range(3):
        ada.post(f"{pair(ada, bob)}/leave")
    tab.allow_failed_requests(429)
    tab.button("Play someone now").click()
    expect(tab.page.get_by_role("dialog", name="No match just now")).to_contain_text("Try again in 5 minutes")


def test_a_race_can_be_left_from_the_table_with_a_warning_that_keeps_up(tab, ada, bob):
    path = pair(ada, bob)
    make_a_move(bob, path)
    game = ada.post(f"{path}/games")
    tab.open_game(game).button("Leave the match").click()
    dialog = tab.page.get_by_role("dialog")
    expect(dialog).to_contain_text("You will rank last")
    bob.post(f"{path}/leave")
    expect(dialog).to_contain_text("rated only if you make a move")
    expect(tab.region("Live scores")).to_contain_text(re.compile("Bob70quit"))
    ada.move(game, "draw")
    expect(dialog).to_contain_text("the win is yours")
    tab.button("Leave").click()
    expect(tab.page.get_by_text("Your rating: +79")).to_be_visible()


def test_whoever_finishes_first_can_look_for_another_and_the_profile_shows_the_win(tab, ada, bob, api):
    path = pair(ada, bob)
    make_a_move(bob, path)
    first = ada.play_out(ada.post(f"{path}/games"))
    tab.open_game(first).button("Next round").click()
    ada.play_out(ada.get(f"/v1/games/{tab.game_id(other_than=first['id'])}"))
    expect(tab.open(route_of(path)).button("Play someone new")).to_be_visible()
    bob.post(f"{path}/leave")
    games = tab.open("#/me").region("Recent games")
    expect(games.locator(".badge")).to_have_text(["Match won"] * 2)
    expect(games).not_to_contain_text("Lost")


def test_a_rematch_starts_once_all_accept_and_not_when_its_host_has_gone(tab, age, ada, bob):
    by_itself, by_hand = host(bob, ada, auto_start=True), host(bob, ada)
    for path in by_itself, by_hand:
        for player in ada, bob:
            player.post(f"{path}/leave")

    offer = bob.post(f"{by_itself}/rematch")
    tab.open(route_of(by_itself)).button("Accept the rematch").click()
    assert ada.get(f"/v1/games/{tab.game_id()}")["match_id"] == offer["id"]

    offer = bob.post(f"{by_hand}/rematch")
    tab.open(route_of(by_hand)).button("Accept the rematch").click()
    expect(tab.heading("Waiting for the host to start")).to_be_visible()
    age(path_of(offer), 91)
    tab.page.reload()
    expect(tab.heading("Waiting for the others to accept")).to_be_visible()


def test_a_public_match_stays_listed_while_its_host_is_on_another_screen(tab, age, ada, api):
    path = host(ada, public=True)
    age(path, 660)

    def is_listed():
        return path in map(path_of, api.all_items("/v1/matches"))

    assert not is_listed()
    tab.open("#/audit").wait_until(is_listed)


def test_a_late_guest_is_told_even_by_a_link_that_ends_a_sentence(tab, api, bob):
    path = host(bob, api.sign_up())
    expect(tab.open(f"{route_of(path)}.").heading("This match has started, and cannot be joined")).to_be_visible()

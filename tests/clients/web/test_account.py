"""Staying the same player, at another device or after this one has forgotten."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import PHONE, Tab
from tests.support.api import Api


def test_a_code_and_a_saved_key_carry_a_player_to_another_device_and_back(tab, new_tab, ada, bob):
    game = ada.deal()
    with tab.open("#/me").page.expect_download() as saved:
        tab.button("Save my key").click()
    tab.button("Use another device").click()
    code = tab.page.get_by_label("Or type this code").input_value()
    assert tab.page.get_by_label("Open this link").input_value() == f"{tab.site}/#/pair/{code}"
    tab.expect_sound()

    phone = new_tab(bob, **PHONE).open("#/me")
    phone.allow_failed_requests(404)

    def type_code():
        phone.button("Switch player").tap()
        phone.page.get_by_label("A code from").fill(code.lower())
        phone.button("Sign in").tap()

    type_code()
    expect(phone.link("Your profile")).to_have_text("Ada")
    type_code()
    expect(phone.page.get_by_role("dialog")).to_contain_text("That code is wrong, used or too old")
    phone.expect_sound()
    phone.button("Back to Bob").tap()
    expect(phone.link("Your profile")).to_have_text("Bob")

    phone.button("Switch player").tap()
    phone.page.locator("[type=file]").set_input_files(saved.value.path())
    expect(phone.link("Your profile")).to_have_text("Ada")
    phone.link("Play").tap()
    assert phone.game_id() == game["id"]


def test_a_player_sees_their_devices_and_signs_a_lost_one_out(new_tab):
    laptop = new_tab().open("#/me")
    laptop.button("Use another device").click()
    phone = new_tab(user_agent="Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0", **PHONE)
    phone.page.goto(laptop.page.get_by_label("Open this link").input_value())
    phone.button("Sign in").tap()
    devices = phone.region("Your devices").get_by_role("listitem")
    expect(devices).to_have_text([re.compile("on Linux.*Sign out"), re.compile("Firefox on Android.*This one")])
    phone.expect_sound()
    laptop.allow_failed_requests(401)
    phone.button("Sign out").tap()
    phone.page.get_by_role("dialog").get_by_role("button", name="Sign out").tap()
    expect(devices).to_have_count(1)
    laptop.page.reload()
    expect(laptop.heading("The server does not know you")).to_be_visible()


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_server_with_a_sign_up_key_lets_a_player_in_by_link(site, new_tab):
    key = "a-sign-up-key-that-is-long-enough"
    server = site.serve(workers=1, signup_key=key)
    grace = Api(server.api.http, key).sign_up("Grace")
    tab = new_tab(site=server.url, **PHONE)
    tab.allow_failed_requests(401)
    expect(tab.open().heading("Sign in to play")).to_be_visible()
    tab.expect_sound()

    tab.open(f"#/pair/{grace.post('/v1/me/pairings')['code']}")
    expect(tab.heading("Carry on here")).to_be_visible()
    tab.expect_sound()
    tab.button("Sign in").tap()
    expect(tab.link("Your profile")).to_have_text("Grace")
    tab.open("#/deal/golf?seed=in")
    assert grace.get(f"/v1/games/{tab.game_id()}")["player"]["id"] == grace.id


def switch_in_another_tab(tab, player):
    other = Tab(tab.page.context.new_page(), tab.site).open("#/me")
    other.button("Switch player").click()
    other.page.get_by_label("A code from").fill(player.token)
    other.button("Sign in").click()
    expect(other.notice).to_contain_text("You are playing as")
    return other


def test_a_page_that_misses_a_switch_of_player_acts_only_for_the_one_it_shows(tab, ada, bob):
    tab.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    tab.open("#/me")
    other = switch_in_another_tab(tab, bob)
    with tab.page.expect_download() as saved:
        tab.button("Save my key").click()
    tab.button("Erase my account").click()
    tab.button("Erase").click()
    expect(tab.heading("Your account is erased")).to_be_visible()
    assert (bob.get("/v1/me")["name"], ada.refusal("GET", "/v1/me")) == ("Bob", "unauthorized")
    assert ada.token in saved.value.path().read_text()
    other.page.reload()
    expect(other.link("Your profile")).to_have_text("Bob")


def test_a_switch_in_another_tab_is_told_and_stops_what_this_one_had_begun(tab, ada, bob):
    guests = bob.post("/v1/series", {"name": "Guests", "variant": "golf"})
    tab.open(f"#/series/{guests['id']}/join").page.get_by_label("Your name").fill("Countess")
    with tab.page.expect_response("**/join"), tab.slow_network("**/join"):
        with tab.page.expect_request("**/join"):
            tab.button("Join").click()
        switch_in_another_tab(tab, bob)
        expect(tab.page.get_by_text("In another tab, this browser signed in as Bob")).to_be_visible()
    tab.button("Carry on").click()
    expect(tab.link("Manage")).to_be_visible()
    assert bob.get("/v1/me")["name"] == "Bob"

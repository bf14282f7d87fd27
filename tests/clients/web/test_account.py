"""Staying the same player, at another device or after this one has forgotten."""

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import PHONE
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

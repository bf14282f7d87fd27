"""Staying the same player: at another device, after a browser forgets, and through a 401."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Api
from tests.web.tab import PHONE

CODE_OR_KEY = "A code from your other device, or your key"


def test_a_link_carries_a_player_and_their_game_to_another_device_once(tab, new_tab, ada, bob):
    game = ada.deal()
    tab.open("#/me").button("Use another device").click()
    link = tab.page.get_by_label("Open this link there").input_value()
    tab.expect_accessible()

    phone = new_tab(bob, **PHONE)
    phone.allow_failed_requests(404)
    phone.page.goto(link)
    expect(phone.page.get_by_text("Here you are Bob so far")).to_be_visible()
    phone.expect_accessible()
    phone.button("Sign in").click()
    expect(phone.link("Your profile")).to_have_text("Ada")
    phone.link("Play").click()
    assert phone.game_id() == game["id"]

    phone.open("#/me").button("Switch player").click()
    phone.page.get_by_label(CODE_OR_KEY).fill(link)
    phone.button("Sign in").click()
    expect(phone.page.get_by_text("That code is wrong, used or too old.")).to_be_visible()
    phone.button("Back to Bob").click()
    expect(phone.link("Your profile")).to_have_text("Bob")


@pytest.mark.parametrize("database", ["sqlite"])
def test_with_a_sign_up_key_a_code_gets_a_player_in_and_their_saved_key_gets_them_back(new_tab, site, tmp_path):
    key = "k" * 40
    server = site.serve(workers=1, signup_key=key)
    grace = Api(server.api.http, key).sign_up("Grace")
    tab = new_tab(site=server.url)
    tab.allow_failed_requests(401)
    expect(tab.open().heading("Sign in to play")).to_be_visible()
    tab.expect_accessible()
    tab.page.get_by_label(CODE_OR_KEY).fill(f" {grace.post('/v1/me/pairings')['code'].lower()} ")
    tab.button("Sign in").click()
    game_id = tab.game_id()

    with tab.open("#/me").page.expect_download() as download:
        tab.button("Save my key").click()
    saved = download.value.path().read_text("utf-8")
    tab.page.evaluate("localStorage.clear()")
    tab.open().page.reload()
    picker = tab.page.locator("[type=file]")
    for text, words in {"hello": "There is no Fairdeal key", saved[:-3]: "does not know that key"}.items():
        picker.set_input_files({"name": "key.txt", "mimeType": "text/plain", "buffer": text.encode()})
        expect(tab.notice).to_contain_text(words)
    (tmp_path / "notepad.txt").write_text(saved, "utf-16", newline="\r\n")
    tab.page.evaluate("history.replaceState(null, '', '#/')")
    picker.set_input_files(tmp_path / "notepad.txt")
    assert tab.game_id() == game_id


def test_a_passing_401_loses_nothing(new_tab, api):
    tab = new_tab().open("#/deal/golf?seed=mine")
    game_id = tab.game_id()
    stored = tab.page.evaluate("({...localStorage})")
    tab.allow_failed_requests(401)
    tab.page.route(
        "**/v1/**",
        lambda route: route.fulfill(status=401) if "authorization" in route.request.headers else route.continue_(),
    )
    tab.tap("draw")
    expect(tab.heading("The server does not know you")).to_be_visible()
    tab.link("Daily").click()
    expect(tab.page.get_by_role("heading", name="Daily")).to_be_visible()
    tab.link("Play").click()
    expect(tab.heading("The server does not know you")).to_be_visible()
    assert tab.page.evaluate("({...localStorage})") == stored

    tab.page.unroute("**/v1/**")
    tab.button("Try again").click()
    assert tab.game_id() == game_id


def test_a_form_error_speaks_in_words(tab):
    tab.allow_failed_requests(422)
    tab.open("#/me").page.get_by_label("Shown on leaderboards").fill("x" * 41)
    tab.button("Save").click()
    expect(tab.page.locator(".refusal").first).to_have_text("The name must be 1 to 40 characters long.")

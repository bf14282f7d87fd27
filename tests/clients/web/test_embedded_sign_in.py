"""A site's own users in the elements, signed in through a real OpenID provider."""

import pytest
from playwright.sync_api import expect

from tests.clients.web.article import PLAY, Newspaper, by_keyboard, element, heard, play, series_with, started
from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, actions
from tests.support.api import Api

SIGN_IN = "Sign in on this site to play."


@pytest.fixture
def server(new_site, provider):
    return new_site("sqlite").serve(workers=1, **provider.settings)


@pytest.fixture
def newspaper(server):
    with Newspaper(server.url) as running:
        yield running


def give(tab, attribute, value):
    tab.page.locator("fairdeal-leaderboard").evaluate("(to, given) => to.setAttribute(...given)", [attribute, value])


def test_a_reader_is_one_player_on_two_devices_and_an_expired_token_loses_no_move(new_tab, newspaper, server, provider):
    def signed_in(subject):
        player = server.api.post("/v1/sign-ins", {"id_token": provider.log_in(subject)})
        return Api(server.api.http, player["token"], player["id"])

    def end_every_token():
        reader = signed_in("reader")
        tokens = reader.all_items("/v1/me/tokens")
        for token in sorted(tokens, key=lambda token: token["created_at"]):
            assert reader.call("DELETE", f"/v1/me/tokens/{token['id']}").is_success

    def expect_asked(tab, times):
        expect(tab.page.get_by_text(SIGN_IN)).to_be_visible()
        assert len(heard(tab, "sign-in")) == times

    series = series_with(signed_in("editor"), GOLF_DEAL)
    article = newspaper.article(element("challenge", series=series), element("leaderboard", series=series))
    first, second = new_tab(), new_tab()
    for tab in first, second:
        tab.allow_failed_requests(401)
        tab.page.goto(article)

    first.page.locator(PLAY).click()
    expect_asked(first, 1)
    give(first, "id-token", provider.log_in("reader"))
    game = started(first)
    play(first.page, by_keyboard, GOLF_WIN[:1])

    end_every_token()  # The ID token is still good, so the reader notices nothing.
    play(first.page, by_keyboard, GOLF_WIN[1:2], made=1)
    give(first, "id-token", provider.sign(exp=1))
    end_every_token()
    for move in GOLF_WIN[2:4]:
        by_keyboard(first.page, move)
    expect_asked(first, 2)
    give(first, "id-token", provider.log_in("reader"))
    first.expect_stat("Moves", 4)
    expect(first.page.get_by_text(SIGN_IN)).to_be_hidden()

    give(second, "id-token", provider.log_in("reader"))
    second.page.locator(PLAY).click()
    assert started(second)["id"] == game["id"]
    give(second, "token", signed_in("reader").token)
    end_every_token()
    by_keyboard(second.page, GOLF_WIN[4])
    expect_asked(second, 1)
    reader = signed_in("reader")
    give(second, "token", reader.token)
    second.expect_stat("Moves", 5)
    assert actions(reader, game) == GOLF_WIN[:5]

    give(first, "id-token", provider.log_in("next at this computer"))
    expect(first.page.locator(PLAY)).to_be_visible()
    second.page.locator("fairdeal-leaderboard").evaluate(
        "holder => holder.replaceWith(Object.assign(document.createElement('fairdeal-game'), {hidden: true}))"
    )
    expect(second.page.locator(f"fairdeal-challenge {PLAY}")).to_be_visible()

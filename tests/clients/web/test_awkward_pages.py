"""The elements and the frame, in pages, browsers and moments that do not make it easy."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from fairdeal.site import routes
from fairdeal.site.assets import Assets
from tests.clients.web.article import PLAY, element, heard, series_with, started
from tests.clients.web.games import GOLF_DEAL
from tests.clients.web.paper import Paper

SHORTCUT = """document.addEventListener("keydown", event => {
    if (event.key.toLowerCase() === "s" && !event.target.matches("input")) event.preventDefault();
})"""


def shared_link(view):
    view.locator(PLAY).click()
    view.get_by_role("button", name="Resign").click()
    view.locator("dialog .primary").click()
    return view.locator("[part=share]").get_attribute("data-line").split("\n")[-1]


def test_a_page_with_secrets_in_its_address_a_shortcut_and_a_long_name_for_its_reader(new_tab, newspaper, ada):
    tab = new_tab()
    tab.allow_failed_requests(422)
    tab.page.add_init_script(f"delete URL.parse; {SHORTCUT}")
    article = newspaper.article(element("challenge", series=series_with(ada, GOLF_DEAL), player_name="W" * 48))
    tab.page.goto(f"{article}?email=ada@example.org&login_token=secret#access_token=secret")
    assert shared_link(tab.page) == article

    tab.page.locator("fairdeal-challenge").evaluate("element => element.removeAttribute('player-name')")
    tab.button("Menu").click()
    tab.button("Change name").click()
    tab.page.get_by_role("textbox").clear()
    tab.page.keyboard.type("Susanne Fuss")
    expect(tab.page.get_by_role("textbox")).to_have_value("Susanne Fuss")


def test_a_scaled_page_with_an_automatic_dark_theme_in_german(new_tab, newspaper, ada):
    tab = new_tab(color_scheme="dark")
    tab.page.goto(newspaper.article(element("challenge", series=series_with(ada, GOLF_DEAL)), lang="de"))
    tab.page.locator(PLAY).click()
    animals = "Otter|Reiher|Dachs|Falke|Luchs|Eule|Marder|Amsel|Steinbock|Delfin|Biber|Kranich"
    assert re.fullmatch(rf"({animals}) \d+", started(tab)["player"]["name"])
    tab.page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    card = tab.card("7C")
    box = card.bounding_box()
    face = {"x": box["x"] + 8, "y": box["y"] + 8, "width": 30, "height": 50}
    light = tab.page.screenshot(clip=face)
    tab.page.context.new_cdp_session(tab.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert tab.page.screenshot(clip=face) == light

    for style in {"zoom": 0.8}, {"zoom": 1, "transform": "scale(.75)", "transformOrigin": "top"}:
        tab.page.locator("main").evaluate("(main, style) => Object.assign(main.style, style)", style)
        (x, y), before = tab.point_at(card), card.bounding_box()
        tab.page.mouse.move(x, y)
        tab.page.mouse.down()
        tab.page.mouse.move(x + 30, y + 200, steps=2)
        assert card.bounding_box()["y"] - before["y"] == pytest.approx(200, abs=2)
        tab.page.mouse.move(x, y)
        tab.page.mouse.up()


def test_a_menu_acts_for_the_reader_whom_it_shows(new_tab, newspaper, server, api, ada):
    tab, other = new_tab(), api.sign_up("Other")
    tab.page.goto(newspaper.article(element("challenge", series=series_with(ada, GOLF_DEAL))))
    tab.page.locator(PLAY).click()
    shown = started(tab)["player"]["id"]
    tab.button("Menu").click()
    tab.button("Erase me").click()
    tab.page.evaluate(f"localStorage['fairdeal:{server.url}:token'] = '{other.token}'")  # As by another tab.
    tab.button("Erase me").click()
    expect(tab.page.locator(PLAY)).to_be_visible()
    assert (api.get(f"/v1/games/{started(tab)['id']}")["player"], other.get("/v1/me")["name"]) == (
        {"id": shown, "name": None},
        "Other",
    )


@pytest.mark.parametrize("mishap", ["upgrade", "lost file"])
def test_play_works_in_an_article_that_was_open_before(paper, new_tab, tmp_path, monkeypatch, mishap):
    paper.open_series()
    tab = new_tab()
    tab.allow_failed_requests(404, "ERR_FAILED")
    tab.page.goto(paper.article())
    expect(tab.page.locator(PLAY)).to_be_visible()
    if mishap == "upgrade":
        (shutil.copytree(routes.WEB_CLIENT, tmp_path / "web") / "css/new.css").write_text("")
        release = Assets({"": tmp_path / "web", "js/fairdeal/": routes.JS_LIBRARY})
        monkeypatch.setattr(routes, "assets", lambda: release)
    else:
        tab.page.route("**/table/screen.js", lambda route: route.abort(), times=1)
    tab.page.locator(PLAY).click()
    started(tab)
    tab.resign()
    expect(tab.page.locator("[part~=mine]")).to_be_visible()
    assert len(heard(tab, "start")) == 1


def test_a_frame_in_a_local_file_shares_no_invitation(new_tab, server, ada, tmp_path):
    series = series_with(ada, GOLF_DEAL, invite_only=True)
    source = f"{server.url}/embed?series={series}&lang=en&invite={ada.get(f'/v1/series/{series}')['invite']}"
    (tmp_path / "preview.html").write_text(f'<iframe src="{source}" width="400" height="560"></iframe>')
    tab = new_tab()
    tab.allow_failed_requests(403)
    tab.page.goto((tmp_path / "preview.html").as_uri())
    assert shared_link(tab.page.frame_locator("iframe")) == f"{server.url}/embed?series={series}&lang=en"


def test_a_frame_that_would_forget_its_reader_offers_its_own_tab(new_tab, newspaper, server, ada):
    tab, series = new_tab(), series_with(ada, GOLF_DEAL)
    tab.page.context.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})")
    tab.page.goto(newspaper.framing(series))
    with tab.page.expect_popup() as opened:
        tab.page.frame_locator("iframe").get_by_role("link", name="Play in its own tab").click()
    expect(opened.value.locator(PLAY)).to_be_visible()
    expect(opened.value.locator(".warning")).to_have_count(0)
    assert shared_link(opened.value) == f"{server.url}/embed?series={series}"


def test_a_reader_who_cannot_be_signed_in_is_told_why(new_site, provider, paper, new_tab):
    def expect_told(paper, text):
        tab = new_tab()
        tab.allow_failed_requests(403, 503)
        tab.page.clock.install()
        tab.page.goto(paper.newspaper.article(element("game", id_token=provider.log_in("reader"))))
        tab.page.locator(PLAY).click()
        tab.wait_until(lambda: tab.page.clock.run_for(3000) or text in tab.page.locator(".notice").text_content())

    expect_told(paper, "sign-in is not connected to the game")
    with Paper(new_site("sqlite"), **provider.settings, admin_key="k" * 32) as with_issuer:
        reader = with_issuer.api.post("/v1/sign-ins", {"id_token": provider.log_in("reader")})
        ban = {"json": {"banned": True}, "headers": {"Authorization": f"Bearer {'k' * 32}"}}
        with_issuer.api.http.patch(f"/v1/admin/players/{reader['id']}", **ban).raise_for_status()
        expect_told(with_issuer, "barred from playing")
    absent = {**provider.settings, "oidc_issuer": f"{paper.url}/gone"}
    with Paper(new_site("sqlite"), **absent) as with_failing_issuer:
        expect_told(with_failing_issuer, "Try again later")

"""A player is told what a host has done to them, wherever they are, and a form does all of its work or none."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.article import PLAY
from tests.clients.web.tab import PHONE
from tests.clients.web.test_series import answer, club
from tests.support.series import change, exclude, play, put_deal


def test_a_removal_and_exclusions_are_told_on_any_screen_and_on_each_page_of_the_series(new_tab, ada, bob):
    (series, path), (other, other_path) = club(ada, bob), club(ada, bob, name="Chapel")
    for each in path, other_path:
        put_deal(ada, each)
    tab = new_tab(bob, **PHONE).open("#/audit")
    bar = tab.page.get_by_role("complementary", name="News")

    def expect_news(text):
        tab.set_hidden(False)
        expect(bar).to_contain_text(text)
        tab.button("Dismiss").tap()

    exclude(ada, play(bob, other_path), "Had help")
    expect_news(re.compile("Your attempt of .* in Chapel was excluded"))
    change(ada, "DELETE", f"{other_path}/members/{bob.id}")
    expect_news("The host of Chapel removed you")
    month = {"period": series["starts_on"][:7], "reason": "Two accounts"}
    change(ada, "PUT", f"{path}/members/{bob.id}/exclusion", month)
    expect_news(re.compile("You are excluded from Club for"))
    expect(bar).to_be_hidden()

    expect(tab.open("#/series").region("Your series").get_by_role("link", name="Chapel")).to_contain_text("Removed")
    expect(tab.open("#/daily").link("Chapel")).to_have_attribute("href", f"#/series/{other['id']}")
    tab.link("Club").tap()
    expect(tab.page.get_by_text("You may play, but will not be placed")).to_be_visible()
    tab.expect_sound()
    for page, region in {"Today": "Leaderboard", "Standings": "Standings", "Archive": "Every challenge"}.items():
        tab.link(page).tap()
        expect(tab.region(region)).to_be_visible()
        expect(tab.page.locator("main .news")).to_contain_text("Excluded by the host: Two accounts")


def test_a_form_that_refuses_a_name_has_made_no_series_and_joined_none(tab, ada, bob):
    series, _ = club(bob)
    tab.allow_failed_requests(422)
    tab.open(f"#/series/{series['id']}?invite={series['invite']}").page.get_by_label("Your name").fill("x" * 48)
    tab.button("Join").click()
    expect(tab.page.get_by_text("The name must be")).to_be_visible()

    tab.open("#/series").page.get_by_label("Name", exact=True).fill("First thoughts")
    tab.page.get_by_label("Your name").fill("x" * 48)
    tab.button("Create series").click()
    expect(tab.page.get_by_text("The name must be")).to_be_visible()
    assert ada.get("/v1/me/series")["items"] == []
    tab.page.get_by_label("Name", exact=True).fill("Second thoughts")
    tab.page.get_by_label("Your name").fill("Ada L.")
    tab.button("Create series").click()
    expect(tab.heading("Second thoughts")).to_be_visible()


def test_two_answers_set_every_term(tab, ada):
    for who, prize, rhythm, terms in [
        ("Anyone", "No", "Every day", (False, True, None)),
        ("Anyone", "Yes", "Every day", (False, True, 20)),
        ("Friends", "No", "Every day", (True, False, None)),
        ("Friends", "Yes", "Every week", (True, True, 3)),
    ]:
        tab.open("#/series").page.get_by_label("Name", exact=True).fill("Evening Post")
        tab.page.get_by_role("group", name="prize").get_by_label(prize).check()
        if who != "Anyone":
            tab.page.get_by_role("group", name="Who plays?").get_by_label(who).check()
        tab.page.get_by_label("A new challenge").select_option(rhythm)
        tab.button("Create series").click()
        expect(tab.region("Terms")).to_contain_text("as it stands")
        series = ada.get("/v1/me/series")["items"][0]
        assert (series["invite_only"], series["own_shuffle"], series["best"]) == terms


def test_the_default_snippet_works_as_pasted_in_the_colours_of_its_preview(tab, new_tab, newspaper):
    tab.open("#/series").page.get_by_label("Name", exact=True).fill("Morgenpost")
    tab.page.get_by_role("radio", name="Golf").check()
    tab.button("Create series").click()
    snippet = tab.page.get_by_label("Snippet")
    pasted = snippet.input_value()
    reader = new_tab()
    reader.page.goto(newspaper.pasting(pasted))
    expect(reader.page.locator(PLAY)).to_be_visible()
    expect(reader.page.locator("fairdeal-leaderboard")).to_contain_text("Morgenpost")

    tab.button("Preview").click()
    tab.page.get_by_label("Background").fill("#f1ece1")
    expect(snippet).to_have_value(re.compile("--fairdeal-felt: #f1ece1"))
    expect(tab.page.locator("fairdeal-challenge [part=frame]")).to_have_css("--felt", "#f1ece1")
    tab.page.get_by_label("Paste it as").select_option("iframe")
    expect(snippet).to_have_value(re.compile("felt=%23f1ece1"))


def test_a_replaced_link_leaves_the_snippet_too_and_says_what_stops(tab, ada):
    series, path = club(ada)
    tab.open(f"#/series/{series['id']}/about").button("Replace the link").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("will admit no new reader")
    answer(tab, "Replace")
    expect(tab.notice).to_contain_text("new link")
    assert ada.get(path)["invite"] in tab.page.get_by_label("Snippet").input_value()


@pytest.mark.parametrize("database", ["sqlite"])
def test_early_in_a_month_the_host_must_say_which_month_an_exclusion_is_for(site, url, new_tab):
    site.set_clock("2025-01-31T12:00:00Z")
    ada, bob = map(site.node().sign_up, ("Ada", "Bob"))
    series, _ = club(ada, bob)
    site.advance_to("2025-02-01T12:00:00Z")
    tab = new_tab(ada, site=url).open(f"#/series/{series['id']}/about")
    tab.button("Manage").click()
    answer(tab, "Exclude")
    expect(tab.page.get_by_label("Period")).to_have_value("")
    tab.page.get_by_label("Period").select_option("January 2025")
    tab.page.get_by_label("Reason").fill("Two accounts")
    answer(tab, "Exclude")
    expect(tab.region("Excluded players")).to_contain_text("January 2025")

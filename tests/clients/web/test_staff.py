"""Co-hosts, hidden names, and a look at the leaders."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import PHONE
from tests.clients.web.test_places import JANUARY, Month
from tests.clients.web.test_series import answer, club
from tests.support.series import play, put_deal


def test_a_cohost_is_chosen_hides_a_name_and_steps_down(tab, new_tab, api, ada, bob):
    rude = api.sign_up("Rude")
    series, path = club(ada, bob, rude)
    put_deal(ada, path)
    play(rude, path)
    route = f"#/series/{series['id']}"

    def manage(host, name):
        host.region("Members").get_by_role("listitem").filter(has_text=name).get_by_role(
            "button", name="Manage"
        ).click()

    manage(tab.open(f"{route}/about"), "Bob")
    answer(tab, "Make co-host")
    expect(tab.heading("Make them a co-host?")).to_be_visible()
    answer(tab, "Make co-host")
    expect(tab.region("Terms")).to_contain_text("Co-hostsBob")

    cohost = new_tab(bob, **PHONE).open("#/audit")
    expect(cohost.page.get_by_role("complementary")).to_contain_text("You are a co-host of Club")
    cohost.open(f"{route}/standings").link("Rude").tap()
    cohost.button("Hide the name").tap()
    expect(cohost.region("Player").get_by_role("heading")).to_have_text(f"Player{rude.id[:5]}")
    expect(new_tab(rude).open(route).heading("A host has hidden your name")).to_be_visible()

    cohost.link("Manage").tap()
    manage(cohost, "name hidden")
    expect(cohost.page.get_by_role("button", name=re.compile("Make|End the series"))).to_have_count(0)
    cohost.expect_sound()
    answer(cohost, "Show the name")
    expect(cohost.region("Members")).to_contain_text("Rude")
    cohost.button("Step down").tap()
    answer(cohost, "Step down")
    expect(cohost.link("About")).to_be_visible()
    assert ada.get(path)["cohosts"] == []


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_host_sees_the_first_ten_side_by_side(site, url, new_tab):
    month = Month(site)
    tab = new_tab(month.host, site=url, **PHONE).open(f"{month.route}/standings{JANUARY}")
    tab.allow_failed_requests(503)
    tab.button("Compare the first ten").tap()
    dialog = tab.page.get_by_role("dialog")
    expect(dialog).to_contain_text("None of this is proof")
    costs = [month.host.get(f"{month.path}/members/{one.id}/luck")["mean_cost"] for one in (month.eve, month.bob)]
    shown = [row.locator("td").all_inner_texts() for row in dialog.locator("tbody tr").all()]
    assert [(played, pace) for _, played, pace, _ in shown] == [("3", "0.0 s")] * 2
    assert [float(cost) for *_, cost in shown] == pytest.approx(costs, abs=0.051)
    tab.expect_sound()

    tab.button("Close").tap()
    copying = {"stands_out": True, "stands_out_for": "adviser"}
    tab.page.route("**/members/*/luck*", lambda route: route.fulfill(json={**route.fetch().json(), **copying}))
    tab.button("Compare the first ten").tap()
    expect(dialog.locator("tbody small")).to_have_text(["Plays as the adviser does"] * 2)
    expect(dialog).to_contain_text("None of this is proof")
    tab.open(f"{month.route}/about").button("Luck").first.tap()
    expect(dialog).to_contain_text("Their play is the adviser’s")

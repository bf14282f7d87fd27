"""What a host changes, and what each person is then told."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from fairdeal.competition.series.schedule import read_zone
from tests.clients.web.tab import PHONE
from tests.clients.web.test_series import answer, club
from tests.support.series import change, follow_line, put_deal, start

REMOVED = "The host removed you"


def days_on(series, days):
    return str(date.fromisoformat(series["starts_on"]) + timedelta(days))


def test_a_removed_member_is_told_by_every_way_in_and_a_refused_join_renames_nobody(new_tab, ada, bob):
    series, path = club(ada, bob)
    put_deal(ada, path)
    tab, route = new_tab(bob), f"#/series/{series['id']}"
    tab.allow_failed_requests(403)
    expect(tab.open(route).region("Leaderboard")).to_be_visible()
    change(ada, "DELETE", f"{path}/members/{bob.id}")
    tab.set_hidden(False)
    expect(tab.heading(REMOVED)).to_be_visible()
    tab.page.goto(f"{tab.site}/{route}?invite={series['invite']}")
    tab.page.reload()
    expect(tab.heading(REMOVED)).to_be_visible()
    change(ada, "PUT", f"{path}/members/{bob.id}")
    tab.set_hidden(False)
    expect(tab.button("Play the challenge")).to_be_visible()

    open_series, path = club(ada, bob, invite_only=False, own_shuffle=False)
    put_deal(ada, path)
    change(ada, "DELETE", f"{path}/members/{bob.id}")
    expect(tab.open(f"#/series/{open_series['id']}").heading(REMOVED)).to_be_visible()
    expect(tab.button("Play the challenge")).to_have_count(0)

    other, _ = club(ada)
    tab.open(f"#/series/{other['id']}?invite=replaced").page.get_by_label("Your name").fill("Robert")
    tab.button("Join").click()
    expect(tab.page.get_by_text("That invitation is wrong")).to_be_visible()
    assert bob.get("/v1/me")["name"] == "Bob"


def test_your_series_are_listed_after_a_reload(tab, ada):
    club(ada)
    expect(tab.open("#/series").region("Your series")).to_contain_text("Club")


def test_after_a_hand_over_the_picker_is_warned_and_the_new_host_told(new_tab, ada, bob):
    series, path = club(ada, bob)
    put_deal(ada, path)
    change(ada, "PATCH", path, {"host_id": bob.id})
    picker, heir = (new_tab(player).open(f"#/series/{series['id']}") for player in (ada, bob))
    expect(picker.page.get_by_text("picked these cards, so you will not be placed")).to_be_visible()
    expect(heir.page.get_by_text("Ada handed this series to you")).to_be_visible()
    expect(heir.page.locator("main")).not_to_contain_text("be placed")
    heir.button("Dismiss").click()
    heir.link("Archive").click()
    expect(heir.region("Every challenge")).to_be_visible()
    expect(heir.page.get_by_text("handed this series to you")).to_have_count(0)


def test_removing_a_member_in_mid_attempt_says_what_becomes_of_it(tab, new_tab, ada, bob):
    series, path = club(ada, bob)
    put_deal(ada, path)
    game = follow_line(bob, start(bob, path), 3)
    tab.open(f"#/series/{series['id']}/about").button("Manage").click()
    answer(tab, "Remove")
    expect(tab.page.get_by_role("dialog")).to_contain_text("They can still finish the attempt that they have begun")
    expect(tab.page.get_by_label("Exclude that attempt")).to_be_checked()
    answer(tab, "Remove")
    expect(tab.button("Admit again")).to_be_visible()
    removed = new_tab(bob).open_game(game)
    removed.allow_failed_requests(403)
    removed.resign()
    expect(removed.page.get_by_text(REMOVED)).to_be_visible()
    expect(removed.page.locator("main")).not_to_contain_text("invitation")
    assert bob.reread(game)["excluded"]["by"] == "host"
    assert ada.get(f"{path}/challenges/today/leaderboard")["items"] == []


def test_a_picked_deal_is_withdrawn_and_none_is_dropped_without_a_warning(tab, ada):
    series, path = club(ada)
    for days in 1, 2, 3:
        put_deal(ada, path, days_on(series, days))
    picked = tab.open(f"#/series/{series['id']}/about").region("Pick a deal").get_by_role("listitem")
    tab.button("End the series").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("3 picked deals will be dropped")
    answer(tab, "Keep it going")
    picked.first.get_by_role("button", name="Withdraw").click()
    expect(picked).to_have_count(2)
    tab.page.get_by_label("Last day").fill(days_on(series, 2))
    tab.button("Save").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("1 picked deal will be dropped")
    answer(tab, "Save")
    expect(picked).to_have_count(1)
    assert [each["date"] for each in ada.all_items(f"{path}/challenges")] == [days_on(series, 2)]


def test_a_series_that_has_not_begun_is_moved_and_called_off(tab, ada):
    series, path = club(ada, starts_on=f"{date.today().year + 1}-06-01")
    tab.allow_failed_requests(404)
    tab.open(f"#/series/{series['id']}/about").page.get_by_label("First day").fill(days_on(series, 1))
    tab.button("Save").click()
    expect(tab.region("Terms")).to_contain_text("StartsJune 2")
    tab.button("End the series").click()
    answer(tab, "End it")
    expect(tab.region("Terms")).to_contain_text("Called off")
    tab.link("Latest").click()
    expect(tab.heading("Called off")).to_be_visible()
    assert ada.get(path)["ended"]


def test_a_new_host_gives_a_name_and_finds_their_zone_by_its_present_name(new_tab):
    tab = new_tab(timezone_id="Asia/Calcutta").open("#/series")
    zone = tab.page.get_by_label("Each opens at midnight in")
    expect(zone).to_have_value("Asia/Kolkata")
    offered = zone.locator("option").evaluate_all("all => all.map(option => option.value)")
    assert {"Asia/Ho_Chi_Minh", "Asia/Kathmandu", "Europe/Kyiv"} <= set(offered)
    assert not {"Asia/Calcutta", "Asia/Saigon", "Europe/Kiev"} & set(offered)
    assert [name for name in offered if not read_zone(name)] == []
    tab.page.get_by_label("Name", exact=True).fill("Club")
    tab.page.get_by_label("Your name").fill("Asha")
    tab.button("Create series").click()
    expect(tab.region("Terms")).to_contain_text(re.compile("Asia/Kolkata.*HostAsha"))


def test_the_masthead_and_the_tabs_fit_a_phone_with_large_text(new_tab, ada):
    series, _ = club(ada)
    tab = new_tab(ada, **PHONE).open(f"#/series/{series['id']}/standings")
    for size in "150%", "200%":
        tab.page.evaluate(f"document.documentElement.style.fontSize = '{size}'")
        tab.expect_fits()

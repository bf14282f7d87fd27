import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import PHONE

MARKUP = "<b>W</b>" + "W" * 30


def answer(tab, label):
    tab.page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()


def club(host, *members, **terms):
    """A series of Golf by invitation, and its path."""
    series = host.post("/v1/series", {"name": "Club", "variant": "golf", "invite_only": True, **terms})
    path = f"/v1/series/{series['id']}"
    for member in members:
        member.post(f"{path}/join", {"invite": series["invite"]})
    return series, path


def test_a_host_runs_a_club_and_a_newcomer_plays_in_it(new_tab, ada):
    host, guest = new_tab(ada, timezone_id="Asia/Phnom_Penh", **PHONE), new_tab(**PHONE)
    host.open("#/daily").link("Find or host a series").tap()
    host.page.get_by_label("Name", exact=True).fill(MARKUP)
    host.page.get_by_role("radio", name="Golf").check()
    host.page.get_by_label("Friends").check()
    host.page.get_by_label("A new challenge").select_option("Every week")
    host.page.get_by_label("Deals").select_option("Easy")
    host.page.get_by_label("First day").fill("2999-01-01")
    host.allow_failed_requests(422)
    host.button("Create series").tap()
    expect(host.page.get_by_role("main").get_by_role("alert")).to_contain_text("The first day must be from today")
    host.expect_sound()
    host.page.get_by_label("First day").clear()
    host.button("Create series").tap()
    invitation = host.page.get_by_label("Invite with this link").input_value()
    (series,) = ada.get("/v1/me/series")["items"]
    terms = {"name": MARKUP, "tz": "Asia/Phnom_Penh", "period_days": 7, "difficulty": "easy", "invite_only": True}
    assert {name: series[name] for name in terms} == terms

    path = f"/v1/series/{series['id']}"
    for picked, (source, cards) in enumerate([("Any text (a seed)", "hello"), ("PySolFC number", "24")], start=1):
        host.page.get_by_label("Deal from").select_option(source)
        host.page.get_by_label("Seed or number").fill(cards)
        host.button("Pick this deal").tap()
        answer(host, "Pick it anyway")
        expect(host.region("Pick a deal").get_by_role("listitem")).to_have_count(picked)
    next_week = date.fromisoformat(series["starts_on"]) + timedelta(7)
    assert ada.get(f"{path}/challenges/{next_week}")["commitment"] == ada.deal(deal={"pysol": "24"})["commitment"]
    host.expect_sound()

    expect(guest.open(f"#/series/{series['id']}").heading("For members only")).to_be_visible()
    guest.page.goto(f"{invitation}.")
    guest.page.get_by_label("Your name").fill("Grace")
    guest.expect_sound()
    guest.button("Join").tap()
    expect(guest.button("Play the challenge")).to_be_visible()
    guest.link("Daily").tap()
    guest.link(MARKUP).tap()
    guest.button("Play the challenge").tap()
    assert ada.get(f"/v1/games/{guest.game_id()}")["commitment"] == ada.deal(deal={"seed": "hello"})["commitment"]
    host.link("Latest").tap()
    expect(host.region("Every attempt")).to_contain_text("GracePlaying, 35 left")
    guest.resign()
    guest.link("See the leaderboard").tap()
    expect(guest.page.get_by_text("Rank 1 of 1")).to_be_visible()
    expect(guest.region("Every attempt")).to_be_hidden()

    host.button("Exclude").tap()
    host.page.get_by_label("Reason").fill(MARKUP)
    answer(host, "Exclude")
    expect(host.button("Put back")).to_be_focused()
    expect(host.region("Leaderboard")).not_to_contain_text("Grace")
    host.expect_sound()
    guest.set_hidden(False)
    expect(guest.page.get_by_text(f"Excluded by the host: {MARKUP}")).to_be_visible()
    host.button("Put back").tap()
    expect(host.region("Leaderboard")).to_contain_text("Grace")
    guest.link("Standings").tap()
    expect(guest.region("Standings").locator("tr.mine > *")).to_have_text(["1", "Graceyou", "0", "1", "0", "0"])
    guest.expect_sound()


def test_a_host_manages_members_renames_ends_and_hands_over(tab, ada, bob):
    series, path = club(ada, bob)
    link = tab.open(f"#/series/{series['id']}/about").page.get_by_label("Invite with this link")
    tab.button("Replace the link").click()
    answer(tab, "Replace")
    expect(link).not_to_have_value(re.compile(series["invite"]))
    assert link.input_value().endswith(ada.get(path)["invite"])

    tab.button("Manage").click()
    answer(tab, "Remove")
    expect(tab.heading("Remove this member?")).to_be_visible()
    answer(tab, "Remove")
    expect(tab.button("Admit again")).to_be_focused()
    assert bob.refusal("GET", f"{path}/standings") == "not_a_member"
    tab.button("Admit again").click()
    expect(tab.button("Manage")).to_be_visible()

    tab.region("Settings").get_by_label("Name", exact=True).fill("Bob’s club")
    tab.button("Save").click()
    expect(tab.heading("Bob’s club")).to_be_visible()
    tab.button("End the series").click()
    answer(tab, "End it")
    expect(tab.notice).to_contain_text("No more challenges")
    assert ada.get(path)["ends_on"] == series["starts_on"]

    tab.button("Manage").click()
    answer(tab, "Make host")
    answer(tab, "Hand over")
    expect(tab.region("Terms")).to_contain_text("HostBob")
    expect(tab.region("Settings")).to_have_count(0)
    tab.button("Leave").click()
    answer(tab, "Leave")
    expect(tab.heading("Series")).to_be_visible()
    assert ada.get("/v1/me/series")["items"] == []


def test_a_series_that_has_not_started_says_when_it_does(tab, ada):
    series, _ = club(ada, starts_on=f"{date.today().year + 1}-01-03")
    tab.allow_failed_requests(404)
    tab.open(f"#/series/{series['id']}")
    expect(tab.page.get_by_text(re.compile("The first challenge opens on .*January 3"))).to_be_visible()


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_finished_series_has_its_tables_certificates_exclusions_and_luck(site, new_tab, tmp_path):
    site.advance_to("2024-12-29T12:00:00Z")
    api = site.node()
    ada, bob, eve = (api.sign_up(name) for name in ("Ada", "Bob", "Eve"))
    series, path = club(ada, bob, eve, ends_on="2025-01-01")
    scores = []
    for day in "2024-12-29", "2024-12-31", "2025-01-01":
        site.advance_to(f"{day}T12:00:00Z")
        scores.append(bob.play_out(bob.post(f"{path}/challenges/today/games"))["score"])
    cheated = eve.resign(eve.post(f"{path}/challenges/today/games"))
    assert ada.call("PUT", f"/v1/games/{cheated['id']}/exclusion", {"reason": "A second account"}).is_success
    site.advance_to(None)
    later = site.serve(workers=1)

    tab = new_tab(bob, site=later.url, **PHONE).open(f"#/series/{series['id']}")
    expect(tab.region("Exclusions")).to_contain_text(re.compile("Eve.*Excluded by the host: A second account"))
    expect(tab.region("Certificate")).to_contain_text("CertifiedThe server signed 2 attempts")
    tab.expect_sound()
    with tab.page.expect_download() as download:
        tab.button("Download the bundle").tap()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    _, verb, name, *keys = tab.page.locator(".command").inner_text().split()
    verified = site.command(verb, tmp_path / name, *keys)
    assert (verified.exit_code, "A second account" in verified.output) == (0, True)

    tab.link("Standings").tap()
    for link, heading, counted in [
        ("All time", "All time", scores),
        ("Month", "January 2025", scores[2:]),
        ("The previous month", "December 2024", scores[:2]),
        ("Week", "Dec 30 to Jan 5", scores[1:]),
        ("The previous week", "Dec 23 to Dec 29", scores[:1]),
    ]:
        tab.link(link).tap()
        expect(tab.region("Standings").get_by_role("heading", level=2)).to_contain_text(heading)
        expect(tab.page.locator("tr.mine .total")).to_have_text(str(35 * len(counted) - sum(counted)))
    expect(tab.link("The previous week")).to_have_count(0)

    host = new_tab(ada, site=later.url, **PHONE).open(f"#/series/{series['id']}/about")
    host.allow_failed_requests(503)
    host.region("Members").get_by_role("listitem").filter(has_text="Bob").get_by_role("button", name="Luck").tap()
    report = host.page.get_by_role("dialog")
    expect(report).to_contain_text(re.compile("over 3 games.*1 honest player in 100 passes.*not proof"))
    luck = ada.via(later.api).get(f"{path}/members/{bob.id}/luck")
    shown = [float(cell.replace("−", "-")) for cell in report.locator(".total").all_text_contents()]
    assert shown == pytest.approx([game["luck"] for game in luck["games"]], abs=0.051)
    expect(report).to_contain_text("That stands out" if luck["stands_out"] else "That does not stand out")
    host.expect_sound()

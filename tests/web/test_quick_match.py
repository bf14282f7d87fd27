"""Matches that start by themselves."""

import re

from playwright.sync_api import expect

from tests.support.matches import standing

QUICK = "/v1/matches/quick"


def test_a_wait_can_be_cancelled_and_a_quick_match_ends_with_a_rating(tab, ada, bob):
    tab.open("#/matches").region("Quick match").get_by_role("radio", name="Golf").check()
    with tab.page.expect_response(f"**{QUICK}") as first:
        tab.button("Play someone now").click()
    expect(tab.heading("Looking for an opponent")).to_be_visible()
    tab.expect_accessible()
    tab.button("Cancel").click()
    tab.wait_until(lambda: bob.get(f"/v1/matches/{first.value.json()['id']}")["status"] == "cancelled")

    with tab.page.expect_response(f"**{QUICK}"):
        tab.button("Play someone now").click()
    match = tab.wait_until(lambda: (found := bob.post(QUICK, {"variant": "golf"}))["status"] == "playing" and found)
    path = f"/v1/matches/{match['id']}"
    assert ada.get(f"/v1/games/{tab.game_id()}")["match_id"] == match["id"]
    bob.post(f"{path}/games")
    tab.page.get_by_role("timer").click()
    tab.button("Leave the match").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("You will rank last")
    tab.button("Leave").click()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    tab.wait_until(lambda: standing(bob.get(path), ada)["left"])
    while bob.get(path)["status"] == "playing":
        bob.resign(bob.post(f"{path}/games"))

    expect(tab.heading("Bob won the match")).to_be_visible()
    lost = -round(standing(ada.get(path), ada)["rating_change"])
    expect(tab.page.get_by_text(f"Your rating: −{lost}")).to_be_visible()
    expect(tab.region("Scorecard").get_by_role("row", name="Bob")).to_contain_text(re.compile(r"Rating \+\d"))
    tab.expect_accessible()


def test_a_hosted_match_can_start_when_it_is_full(tab, ada, bob):
    tab.open("#/matches").page.get_by_label("Start by itself").check()
    tab.page.get_by_label("Winnable").uncheck()
    tab.page.get_by_label("Seats").fill("2")
    tab.button("Create match").click()
    match_id = tab.page.get_by_label("Invite players").input_value().rpartition("/")[2]
    bob.post(f"/v1/matches/{match_id}/join")
    assert ada.get(f"/v1/games/{tab.game_id()}")["match_id"] == match_id

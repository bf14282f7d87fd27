import re

from playwright.sync_api import expect

from tests.clients.web.tab import PHONE
from tests.support.matches import ask, changes, concede, make_a_move, pair, path_of

QUICK = "**/v1/matches/quick"


def test_a_wait_is_cancelled_and_the_next_leads_to_a_rated_result_and_the_table(new_tab, ada, bob, api):
    tab = new_tab(ada, **PHONE).open("#/matches")
    tab.region("Quick match").get_by_role("radio", name="Golf").check()
    with tab.page.expect_response(QUICK) as seated:
        tab.button("Play someone now").tap()
    tab.expect_sound()
    with tab.page.expect_response("**/leave"):
        tab.button("Cancel").tap()
    assert api.get(path_of(seated.value.json()))["status"] == "cancelled"

    with tab.page.expect_response(QUICK):
        tab.button("Play someone now").tap()
    path = path_of(ask(bob))
    make_a_move(bob, path)
    assert path.endswith(ada.get(f"/v1/games/{tab.game_id()}")["match_id"])
    tab.play(["draw"], tab.tap)
    bob.post(f"{path}/leave")
    tab.resign()
    tab.link("Back to the match").tap()
    expect(tab.heading("Your opponent has quit, so the win is yours")).to_be_visible()
    tab.button("End the match").tap()
    expect(tab.page.get_by_text("Bob quit first, and so ranks last.")).to_be_visible()
    (change,) = changes(api.get(path), ada)
    expect(tab.page.get_by_text(f"Your rating: +{change:.0f}")).to_be_visible()
    tab.expect_sound()

    tab.link("Your profile").tap()
    expect(tab.region("Ratings")).to_contain_text(
        f"Golf1 match · Meet 4 more opponents to be listed{1500 + change:.0f}"
    )
    for number in range(4):  # She loses and wins by turns, and so stays within a newcomer's reach.
        rival = api.sign_up()
        concede(pair(ada, rival), *((rival, ada) if number % 2 else (ada, rival)))
    tab.region("Ratings").get_by_role("link").tap()
    (own,) = api.get("/v1/ratings/golf", around=ada.id, limit=1)["items"]
    cells = [str(own["rank"]), "Adayou", f"{own['rating']:.0f}", re.compile(r"^\d+$"), "5"]
    expect(tab.page.locator("tr.mine > *")).to_have_text(cells)
    tab.expect_sound()


def test_a_hosted_match_can_start_by_itself(tab, ada, bob):
    hosting = tab.open("#/matches").region("Host a match")
    hosting.get_by_label("Winnable").uncheck()
    hosting.get_by_label("Start by itself").check()
    hosting.get_by_label("Seats").fill("2")
    tab.button("Create match").click()
    match_id = tab.page.get_by_label("Invite players").input_value().rpartition("/")[2]
    bob.post(f"/v1/matches/{match_id}/join")
    assert ada.get(f"/v1/games/{tab.game_id()}")["match_id"] == match_id

from playwright.sync_api import expect

from tests.clients.web.tab import PHONE, route_of
from tests.support import matches


def test_two_browsers_race_in_a_match_and_meet_again(tab, new_tab, ada):
    host, guest = tab, new_tab(**PHONE)
    host.open("#/matches").region("Host a match").get_by_role("radio", name="Golf").check()
    host.button("Create match").click()
    guest.page.goto(host.page.get_by_label("Invite players").input_value())
    guest.button("Join").click()
    expect(guest.page.locator(".panel:focus")).to_contain_text("Waiting for the host")
    guest.button("Change name").click()
    guest.page.get_by_label("Shown on leaderboards").fill("Grace")
    guest.button("Save").click()
    expect(guest.region("Players")).to_contain_text("Grace")
    host.button("Start").click()

    game = ada.get(f"/v1/games/{host.game_id()}")
    assert guest.game_id() != game["id"]
    guest.expect_board(game)
    while game["score"] == 35:
        host.play([game["board"]["legal_moves"][0]["move"]], host.tap, game["move_count"])
        game = ada.reread(game)
    expect(guest.region("Live scores").get_by_role("listitem")).to_have_text([f"Ada{game['score']}", "Graceyou35"])

    guest.resign()
    guest.link("Back to the match").click()
    expect(guest.heading("Waiting for the others to finish")).to_be_visible()
    host.resign()
    expect(guest.heading("Ada won the match")).to_be_visible()
    expect(guest.region("Scorecard").locator("td.total")).to_have_text([str(game["score"]), "35"])

    host.link("Back to the match").click()
    expect(host.heading("You won the match!")).to_be_visible()
    host.button("Rematch").click()
    expect(guest.page.locator("main")).to_contain_text("Ada offers a rematch.")
    guest.expect_accessible()
    guest.button("Accept the rematch").click()
    expect(host.region("Players").get_by_role("listitem")).to_have_count(2)


def test_the_next_round_follows_and_a_forfeit_elsewhere_ends_it(tab, ada, bob):
    path = matches.host(ada, bob, rounds=2)
    ada.resign(ada.post(f"{path}/games"))
    tab.open(route_of(path)).button("Play round 2").click()
    expect(tab.region("Live scores")).to_contain_text("Bob")
    tab.button("New").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Your round of the match is still in play")
    tab.button("Close").click()
    ada.post(f"{path}/leave")
    expect(tab.heading("You resigned")).to_be_visible()


def test_a_stream_is_held_only_while_someone_is_looking(tab, ada, bob):
    path = matches.host(ada, bob)
    streams = set()
    tab.page.on("request", lambda request: request.url.endswith("/events") and streams.add(request))
    for ending in "requestfinished", "requestfailed":
        tab.page.on(ending, lambda request: streams.discard(request))

    def expect_streams(count):
        tab.wait_until(lambda: len(streams) == count)

    tab.open(route_of(path))
    expect_streams(1)
    tab.set_hidden(True)
    expect_streams(0)
    bob.post(f"{path}/leave")
    tab.set_hidden(False)
    expect(tab.region("Scorecard").get_by_role("row", name="Bob")).to_contain_text("Quit")
    expect_streams(1)

    tab.link("Play").click()
    tab.game_id()
    expect_streams(0)

    tab.page.go_back()
    tab.button("Leave the match").click()
    tab.button("Leave").click()
    expect(tab.button("Rematch")).to_be_visible()
    expect_streams(0)


def test_an_attempt_at_a_hosted_series_leads_back_to_it_and_says_if_it_is_excluded(tab, ada, bob):
    series = bob.post("/v1/series", {"name": "Club", "variant": "golf"})
    game = ada.resign(ada.post(f"/v1/series/{series['id']}/challenges/today/games"))
    bob.call("PUT", f"/v1/games/{game['id']}/exclusion", {"reason": "<b>Too</b> quick"})
    tab.open_game(game)
    expect(tab.link("See the leaderboard")).to_have_attribute("href", f"#/series/{series['id']}/{game['series_date']}")
    expect(tab.page.locator(".outcome")).to_contain_text("kept off the board by the host.<b>Too</b> quick")

"""The elements and the frame, in an article on another site."""

import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.clients.web.article import PLAY, by_keyboard, by_touch, element, heard, play, series_with, started
from tests.clients.web.games import GOLF_DEAL, GOLF_WIN
from tests.clients.web.tab import BLOCK_STORAGE, PHONE
from tests.support.api import Api
from tests.support.vectors import won_game

NARROW = {**PHONE, "viewport": {"width": 300, "height": 720}}
BY_HAND = 4  # moves at each end of a game; the API plays those between

COUNT_TIMERS = """{
    const [start, stop] = [setInterval, clearInterval];
    window.timers = new Set();
    window.setInterval = (...given) => { const id = start(...given); timers.add(id); return id; };
    window.clearInterval = id => { timers.delete(id); stop(id); };
}"""


@pytest.mark.parametrize(
    ("variant", "gesture", "is_framed"),
    [("golf", by_touch, False), ("yukon", by_keyboard, False), ("yukon", by_touch, True), ("golf", by_keyboard, True)],
)
def test_a_game_is_played_to_its_end(new_tab, newspaper, ada, variant, gesture, is_framed):
    deal, line = won_game(variant)
    series, tab = series_with(ada, deal, variant), new_tab(**(NARROW if gesture is by_touch else {}))
    tab.page.goto(newspaper.framing(series) if is_framed else newspaper.article(element("challenge", series=series)))
    view = tab.page.frames[-1]
    view.locator(PLAY).tap() if gesture is by_touch else view.locator(PLAY).press("Enter")
    game = started(tab)
    play(view, gesture, line[:BY_HAND])

    token = view.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith(':token'))[1]")
    reader, rest = Api(ada.http, token), max(BY_HAND, len(line) - BY_HAND)
    made = reader.move_each(reader.reread(game), line[BY_HAND:rest])["move_count"]
    view.evaluate("dispatchEvent(new Event('focus'))")
    expect(view.locator(".stat:nth-child(2) dd")).to_have_text(str(made))
    play(view, gesture, line[rest:], made)
    expect(view.locator("[part=standing]")).to_have_text("Rank 1 of 1 · Streak: 1")
    assert [each["detail"]["status"] for each in heard(tab, "finish")] == ["won"]
    assert token not in json.dumps(tab.page.evaluate("heard"))
    assert [each["height"] for each in heard(tab, "height")] == [560] * is_framed


def test_before_play_it_is_light_quick_and_still_and_signs_nobody_up(new_tab, newspaper, server, ada, bob):
    series = series_with(ada, GOLF_DEAL)
    bob.resign(bob.post(f"/v1/series/{series}/challenges/today/games"))
    both = element("challenge", series=series), element("leaderboard", series=series, period="month")
    tab, held, trips = new_tab(), [], []
    tab.page.route(f"{server.url}/**", lambda route: held.append(route))
    tab.page.goto(newspaper.article(*both, lang="km"), wait_until="commit")
    tab.wait_until(lambda: held)
    places = set()
    while held:
        trips.append([route.request for route in held])
        for _ in trips[-1]:
            held.pop(0).continue_()
        for request in trips[-1]:
            request.response().finished()
        for _ in range(6):  # Whatever these replies lead to is asked for by the time that the page is idle.
            tab.page.evaluate("new Promise(idle => requestAnimationFrame(() => requestIdleCallback(idle)))")
        if len(trips) > 1:
            places.add(tab.page.locator("footer").bounding_box()["y"])
    expect(tab.page.locator(PLAY)).to_have_text("លេង")
    expect(tab.page.locator("[part=row]")).to_contain_text("Bob")

    requests = [request for trip in trips for request in trip]
    size = sum(request.sizes()["responseBodySize"] for request in requests)
    print(f"{len(requests)} requests in {len(trips)} round trips, {size / 1000:.1f} KB")
    assert len(trips) <= 4, [[request.url for request in trip] for trip in trips]
    assert size < 60_000
    assert len({request.url for request in requests}) == len(requests)  # A repeat would wait for the first one's reply.
    assert len(places) == 1
    assert {request.method for request in requests} == {"GET"}
    assert tab.page.evaluate("[localStorage.length, document.cookie, scrollY]") == [0, "", 0]


def test_a_reader_joins_resumes_in_another_article_and_shares_a_result(new_tab, newspaper, api, ada):
    series = series_with(ada, GOLF_DEAL, invite_only=True)
    invite = ada.get(f"/v1/series/{series}")["invite"]
    for name, moves in ("One", GOLF_WIN[:4]), ("Two", GOLF_WIN[:3]):
        rival = api.sign_up(name)
        rival.post(f"/v1/series/{series}/join", {"invite": invite})
        rival.resign(rival.move_each(rival.post(f"/v1/series/{series}/challenges/today/games"), moves))
    challenge = element("challenge", series=series, invite=invite, share_url="/daily")
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"], **NARROW)
    tab.allow_failed_requests(403, 404)
    tab.page.goto(newspaper.article(challenge, element("leaderboard", series=series)))
    expect(tab.page.get_by_text("Play a challenge to see this table.")).to_be_visible()
    tab.button("How to play").tap()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Seven columns of five cards")
    tab.expect_accessible()
    tab.page.keyboard.press("Escape")
    expect(tab.button("How to play")).to_be_focused()
    tab.page.locator(PLAY).tap()
    game = started(tab)
    expect(tab.page.locator("[part~=row]")).to_have_count(2)
    play(tab.page, by_touch, GOLF_WIN[:1])

    tab.page.goto(newspaper.article(challenge, element("leaderboard", series=series, rows=1)))
    tab.expect_stat("Moves", 1)
    tab.expect_accessible()
    tab.resign()
    tab.button("Menu").tap()
    tab.button("Change name").tap()
    tab.page.get_by_role("textbox").fill("<b>Eve</b>")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("[part~=row]")).to_have_text([re.compile("^1One"), re.compile("^3<b>Eve</b>you34")])
    tab.button("Share result").tap()
    expect(tab.button("Copied")).to_be_visible()
    line, picture, link = tab.page.evaluate("navigator.clipboard.readText()").split("\n")
    day = int(game["series_date"][-2:])
    assert re.fullmatch(rf"Morgenpost, \w+ {day}, \d+: 34 cards left · Rank 3 of 3 · Streak: 1", line)
    assert link == f"{newspaper.url}/daily"
    tab.page.evaluate("void (navigator.share = async ({text}) => heard.push({type: 'fairdeal-shared', text}))")
    tab.button("Copied").tap()
    assert heard(tab, "shared")[0]["text"] == f"{line}\n{picture}\n{link}"
    for scheme in "light", "dark":
        tab.page.emulate_media(color_scheme=scheme)
        tab.expect_accessible()


def test_a_game_that_is_not_being_played_takes_no_key_scroll_focus_or_timer(new_tab, newspaper, ada):
    tab = new_tab()
    tab.page.add_init_script(COUNT_TIMERS)
    series = series_with(ada, GOLF_DEAL)
    tab.page.goto(newspaper.article(element("challenge", series=series), element("leaderboard", series=series)))
    tab.page.locator(PLAY).click()
    game = started(tab)
    tab.page.keyboard.press("d")
    tab.expect_stat("Moves", 1)
    assert tab.page.evaluate("keys") == []

    tab.page.reload()
    tab.expect_stat("Moves", 1)
    expect(tab.card("7C")).to_have_css("touch-action", "manipulation")
    expect(tab.page.locator(".stat dt").first).to_have_css("font-size", "12px")
    expect(tab.page.locator(".stat dt").first).to_have_css("letter-spacing", "normal")
    for key in "d", "1", "ArrowDown":
        tab.page.keyboard.press(key)
    assert tab.page.evaluate("[keys, document.activeElement.localName]") == [["d", "1", "ArrowDown"], "body"]
    assert ada.reread(game)["move_count"] == 1

    tab.wait_until(lambda: tab.page.evaluate("scrollY > 0"))
    for action, are_running in {
        "scrollTo(0, 3000)": False,
        "scrollTo(0, 0)": True,
        "document.querySelector('main').remove()": False,
    }.items():
        tab.page.evaluate(action)
        tab.wait_until(partial(tab.page.evaluate, f"timers.size > 0 === {json.dumps(are_running)}"))


def test_a_casual_game_has_undo_and_the_sites_own_words_and_says_if_it_cannot_remember(new_tab, newspaper):
    newspaper.files["/words"] = ("application/json", '{"play": "Los!", "tools": {"undo": "Hoppla"}}')
    address = newspaper.article(element("game", seed="fairdeal", lang="de-AT", messages="/words"))
    tab = new_tab()
    tab.page.goto(address)
    expect(tab.page.locator(".warning")).to_have_count(0)
    tab.button("Los!").click()
    started(tab)
    play(tab.page, by_keyboard, ["draw"])
    tab.page.reload()
    tab.button("Hoppla").click()
    tab.expect_stat("Züge", 0)

    tab.page.add_init_script(BLOCK_STORAGE)
    tab.page.reload()
    expect(tab.page.locator(".warning")).to_contain_text("nichts merken")
    tab.button("Los!").click()
    started(tab)
    play(tab.page, by_keyboard, ["draw"])


def test_an_own_shuffle_is_played_and_its_nonce_is_kept(new_tab, newspaper, ada):
    series = ada.post("/v1/series", {"name": "Prize", "variant": "golf", "own_shuffle": True})["id"]
    commitment = ada.get(f"/v1/series/{series}/challenges/today")["commitment"]
    board, tab = element("leaderboard", series=series), new_tab()
    tab.page.goto(newspaper.article(element("challenge", series=series, player_name="Eve"), board))
    expect(tab.page.get_by_text("Your hidden cards are shuffled for you alone.")).to_be_visible()
    expect(tab.page.get_by_text("Nobody has finished yet.")).to_be_visible()
    tab.page.locator(PLAY).click()
    game = started(tab)
    (kept,) = json.loads(tab.page.evaluate("localStorage[Object.keys(localStorage).find(key => /attempts/.test(key))]"))
    assert re.fullmatch("[0-9a-f]{32}", game["nonce"])
    assert (kept["commitment"], kept["nonce"], kept["receipt"]) == (commitment, game["nonce"], game["receipt"])
    tab.button("Rules").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("shuffled for you alone")
    tab.button("Close").click()
    tab.resign()
    expect(tab.page.locator("[part~=mine]")).to_contain_text("Eve")
    expect(tab.button("Share result")).to_be_visible()


def test_a_host_is_given_a_snippet_and_a_preview(tab, ada, server):
    series = ada.post("/v1/series", {"name": "Club", "variant": "golf", "own_shuffle": False})["id"]
    tab.open(f"#/series/{series}/about").page.get_by_label("Language").select_option("fr")
    snippet = tab.page.get_by_label("Snippet").input_value().splitlines()
    assert snippet == [
        f'<script type="module" src="{server.url}/embed.js"></script>',
        element("challenge", series=series, lang="fr"),
        element("leaderboard", series=series, lang="fr", period="month"),
    ]
    assert ada.call(
        "PUT", f"/v1/series/{series}/challenges/today", {"deal": GOLF_DEAL, "allow_guessable": True}
    ).is_success  # Still undealt.
    tab.button("Preview").click()
    expect(tab.page.locator(PLAY)).to_have_text("Jouer")
    tab.page.get_by_label("Language").select_option("ceb")
    expect(tab.page.locator(PLAY)).to_have_text("Dula")
    tab.expect_accessible()

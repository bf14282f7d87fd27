"""A newspaper's reader, from their first visit to their second device."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.clients.web.article import PLAY, element, heard, started
from tests.clients.web.paper import catch_up, tap_what_is_lit
from tests.clients.web.tab import PHONE
from tests.support import visit

COPYING = {"permissions": ["clipboard-read", "clipboard-write"]}


def play_today(tab, paper):
    tab.page.locator(PLAY).click()
    expect(tab.button("Resign")).to_be_visible()
    game = paper.finish(paper.reader_at(tab))
    catch_up(tab)
    expect(tab.page.locator(".chart .mine")).to_be_visible()
    return game


def from_menu(tab, entry):
    tab.button("Menu").click()
    tab.page.get_by_role("dialog").get_by_role("button", name=entry).click()


def test_a_reader_learns_plays_three_days_checks_the_month_and_moves_to_another_device(paper, new_tab):
    site, tab = paper.site, new_tab(**PHONE, **COPYING)
    page, welcome, dialog = tab.page, tab.page.locator("[part=welcome]"), tab.page.get_by_role("dialog")
    site.set_clock("2027-01-29T08:00:00Z")
    paper.open_series()
    rival, article = paper.api.sign_up("Rival"), paper.article()
    paper.finish(rival, moves=0)

    page.goto(article)
    expect(page.locator(".cover")).to_contain_text(re.compile("Golf solitaire.*Clear as many cards.*every day"))
    tab.button("How to play").click()
    expect(dialog.locator(".picture")).to_have_count(3)
    tab.expect_accessible()
    tab.button("Try a practice deal").click()
    tap_what_is_lit(tab, 5)
    expect(page.locator(".prompt")).to_contain_text("That is all there is to it")
    reader = paper.reader_at(tab)
    assert (reader.get(f"{paper.path}/challenges/today")["my_game_id"], heard(tab, "start")) == (None, [])
    tab.button("Back").click()

    first = play_today(tab, paper)
    expect(page.locator("[part=standing]")).to_have_text("Rank 1 of 2 · Streak: 1")
    expect(page.get_by_role("timer")).to_have_text(re.compile("16 h 0 min|15 h 59 min"))
    expect(page.locator("[part~=mine] td")).to_contain_text(["1", str(35 - first["score"]), "1"])
    tab.expect_accessible()
    tab.button("Share result").click()
    expect(tab.button("Copied")).to_be_visible()
    assert re.fullmatch("[🟩🟨🟧🟥]{7}", page.evaluate("navigator.clipboard.readText()").split("\n")[1])
    tab.button("Play for fun").click()
    expect(tab.button("Hint")).to_be_visible()

    scores = [first["score"]]
    for streak, day in enumerate(["01-30", "01-31"], start=1):
        site.advance_to(f"2027-{day}T08:00:00Z")
        page.reload()
        result = f"{scores[-1]} cards? left" if scores[-1] else "Won"
        expect(welcome).to_have_text(re.compile(f"Streak: {streak}Yesterday: {result} · Rank 1 of {3 - streak}$"))
        expect(page.locator("fairdeal-challenge .notice")).to_contain_text("was fair")
        scores.append(play_today(tab, paper)["score"])

    site.advance_to("2027-02-01T08:00:00Z")
    name = reader.get("/v1/me")["name"]
    page.goto(paper.article(period="last-month"))
    expect(welcome).to_contain_text(f"Winner of January 2027, not yet final: {name}")
    expect(page.locator("[part~=mine] td")).to_contain_text(["1", str(3 * 35 - sum(scores)), "3"])
    tab.expect_accessible()
    tab.button("Check my place").click()
    root = paper.api.get(f"{paper.path}/standings", period="2027-01")["root"]
    expect(dialog).to_contain_text(re.compile(f"✓ Rank 1 of 2.*{root[:4]} {root[4:8]}"))
    tab.button("Close").click()
    tab.button("Past days").click()
    expect(dialog.locator("li")).to_have_count(3)
    dialog.get_by_role("button", name="January 29, 2027").click()
    from_start = paper.api.get(f"/v1/games/{first['id']}", at=0)["board"]["piles"]
    for pile in filter(lambda pile: pile["kind"] == "tableau", from_start):
        expect(tab.pile(pile["id"]).locator(".card").last).to_have_attribute("data-card", pile["cards"][-1])
    tab.button("Back").click()

    tab.button("Menu").click()
    page.get_by_role("switch").check()
    tab.expect_accessible()
    tab.button("Play on another device").click()
    phone = new_tab(**PHONE)
    phone.page.goto(page.get_by_label("Open this link there").input_value())
    phone.button("Carry on here").click()
    expect(phone.page.locator("[part=welcome]")).to_contain_text("Streak: 3")
    assert "#" not in phone.page.url
    with phone.page.expect_download() as saved:
        from_menu(phone, "Save my data")
    assert json.loads(Path(saved.value.path()).read_text("utf-8").splitlines()[0])["player"]["id"] == reader.id
    phone.button("Erase me").click()
    expect(phone.page.get_by_role("dialog")).to_contain_text(name)
    phone.button("Erase me").click()
    expect(phone.page.locator("[part=welcome]")).to_have_text("Winner of January 2027, not yet final: Unnamed player")
    expect(phone.page.locator("fairdeal-challenge .notice")).to_have_text("You have been erased.")

    tab.allow_failed_requests(401)
    page.reload()
    page.locator(PLAY).click()
    assert started(tab)["player"]["id"] != reader.id
    expect(page.locator("[data-suit=clubs]").first).to_have_css("color", "rgb(20, 86, 184)")


def test_a_visit_asks_what_the_benchmark_replays_and_costs_few_statements(paper, new_tab):
    tab, asked = new_tab(), []
    paper.site.set_clock("2027-01-31T08:00:00Z")
    paper.open_series()
    article = paper.article()
    tab.page.goto(article)
    last_game = play_today(tab, paper)["id"]
    reader = paper.reader_at(tab)
    tab.page.goto("about:blank")
    paper.site.advance_to("2027-02-01T08:00:00Z")
    for number in range(12):
        paper.finish(paper.api.sign_up(f"Rival {number}"), moves=20)

    def hear(request):
        if "/v1/" in request.url:
            asked.append((request.method, request.url.removeprefix(paper.url), "authorization" in request.headers))

    def expect_asked(*requests):
        names = {"month": "2027-02", "last_month": "2027-01", "date": "2027-02-01", "last_game": last_game}
        due = Counter((method, path.format(series=paper.path, **names), token) for method, path, token in requests)
        tab.wait_until(lambda: len(asked) >= due.total() and paper.is_idle)
        assert Counter(asked) == due
        asked.clear()

    def wait(seconds):
        for _ in range(seconds // 30):
            tab.page.clock.run_for(30_000)
            tab.page.wait_for_timeout(300)

    tab.page.clock.install()
    tab.page.set_viewport_size({"width": 800, "height": 1400})
    tab.page.on("request", hear)
    with paper.counting_statements() as statements:
        tab.page.goto(article)
        expect(tab.page.locator("fairdeal-challenge .notice")).to_contain_text("was fair")
        expect_asked(*visit.LOOKING, *visit.RETURNING)
        tab.page.locator(PLAY).click()
        game = started(tab)
        wait(90)
        expect_asked(*visit.STARTING)
        tab.resign()
        expect(tab.page.locator("[part~=mine] td").first).to_have_text("13")
        resigning = ("POST", f"/v1/games/{game['id']}/resign", True), ("GET", f"/v1/games/{game['id']}?at=0", True)
        expect_asked(*resigning, *visit.ENDING)
        wait(60)
        expect_asked(*visit.LINGERING)
    print(f"{len(statements)} statements", Counter(path for path, _ in statements))
    assert reader.reread(game)["status"] == "resigned"
    assert 20 < len(statements) <= 100


def test_a_result_follows_later_finishers_and_outlasts_a_lost_connection(paper, new_tab):
    paper.open_series()
    tab = new_tab()
    tab.allow_failed_requests("ERR_FAILED")
    tab.page.clock.install()
    tab.page.goto(paper.newspaper.article(element("challenge", series=paper.series)))
    tab.page.locator(PLAY).click()
    started(tab)
    tab.page.route("**/challenges/*", lambda route: route.abort())
    tab.resign()
    share = tab.page.locator("[part=share]")
    expect(share).to_have_attribute("data-line", re.compile("35 cards left\n"))
    tab.wait_until(lambda: tab.page.clock.run_for(5000) or tab.button("Try again").count())
    tab.page.unroute("**/challenges/*")
    tab.button("Try again").click()
    expect(tab.page.locator("[part=standing]")).to_contain_text("Rank 1 of 1")

    for _ in range(3):
        paper.finish(paper.api.sign_up())
    tab.wait_until(lambda: tab.page.clock.run_for(30_000) or "Rank 4 of 4" in tab.page.inner_text("[part=standing]"))
    expect(share).to_have_attribute("data-line", re.compile("Rank 4 of 4"))


def test_yesterdays_daily_can_be_finished_while_it_is_open(paper, new_tab):
    paper.site.set_clock("2027-01-29T20:00:00Z")
    tab = new_tab(timezone_id="UTC")
    tab.page.goto(paper.newspaper.article(element("challenge", series="golf")))
    tab.page.locator(PLAY).click()
    game = started(tab)
    paper.site.advance_to("2027-01-30T08:00:00Z")
    tab.page.reload()
    tab.button("Finish your game of January 29, 2027").click()
    tab.resign()
    assert heard(tab, "finish")[0]["detail"]["id"] == game["id"]
    tab.button("Play the new challenge").click()
    expect(tab.page.locator("[part=welcome]")).to_contain_text("Yesterday: 35 cards left")


@pytest.mark.parametrize("has_ed25519", [True, False])
def test_a_cover_says_why_there_is_nothing_to_play_and_the_last_shuffle_is_checked(paper, new_tab, has_ed25519):
    paper.site.set_clock("2027-01-29T08:00:00Z")
    paper.open_series(starts_on="2027-01-30", ends_on="2027-01-30", period_days=7)
    tab, article = new_tab(), paper.article()
    if not has_ed25519:
        tab.page.add_init_script("SubtleCrypto.prototype.generateKey = () => Promise.reject(new DOMException())")
    tab.allow_failed_requests(404)
    cover = tab.page.locator("fairdeal-challenge .cover")
    tab.page.goto(paper.newspaper.article(element("challenge", series=paper.series[1:])))
    expect(cover).to_contain_text("There is no such series")
    tab.page.goto(article)
    expect(cover).to_contain_text("The first challenge opens on January 30, 2027.")

    paper.site.advance_to("2027-02-02T08:00:00Z")
    tab.page.reload()
    expect(cover).to_contain_text(re.compile(r"January 30\s–\sFebruary 5, 2027"))
    play_today(tab, paper)
    expect(tab.page.get_by_text("This was the last challenge.")).to_be_visible()

    paper.site.advance_to("2027-02-06T08:00:00Z")
    assert paper.host.call("PUT", f"{paper.path}/members/{paper.reader_at(tab).id}/hidden-name").is_success
    tab.page.reload()
    expect(cover).to_contain_text(re.compile("The host has hidden your name.*This series has ended."))
    verdict = "your shuffle of January 30, 2027 was fair" if has_ed25519 else "cannot check your shuffle"
    expect(tab.page.locator("fairdeal-challenge .notice")).to_contain_text(verdict)
    yesterday = {"series": paper.series, "date": "yesterday", "period": "yesterday"}
    tab.page.goto(paper.newspaper.article(element("challenge", **yesterday), element("leaderboard", **yesterday)))
    expect(tab.page.locator("[part=standing]")).to_contain_text("Rank 1 of 1")
    expect(tab.page.locator("[part~=mine]")).to_be_visible()


def test_our_own_daily_page_teaches_and_welcomes_back_in_the_same_way(paper, new_tab):
    paper.site.set_clock("2027-01-31T08:00:00Z")
    paper.open_series()
    tab, route = new_tab(site=paper.url, **PHONE), f"#/series/{paper.series}"
    tab.open(route).button("Practise first").click()
    tap_what_is_lit(tab, 1)
    tab.open(route).button("Play the challenge").click()
    tab.game_id()
    tab.play(["draw"], tab.tap)
    tab.resign()
    expect(tab.page.locator(".outcome")).to_contain_text(re.compile("Rank 1 of 1 · Streak: 1.*Next challenge in"))
    tab.expect_sound()

    paper.site.advance_to("2027-02-01T08:00:00Z")
    expect(tab.open(route).page.locator(".welcome")).to_contain_text("Yesterday: 35 cards left · Rank 1 of 1")
    expect(tab.page.get_by_text("your shuffle of January 31, 2027 was fair")).to_be_visible()
    tab.button("Check my place").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("✓ Rank 1 of 1")
    tab.expect_sound()

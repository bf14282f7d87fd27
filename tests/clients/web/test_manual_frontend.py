"""The frontend that the manual opens with, saved as a file and played."""

from playwright.sync_api import expect

from tests.clients.web.tab import Tab
from tests.support.manual import example


def test_it_plays_refuses_undoes_and_draws(browser, server, tmp_path):
    saved = tmp_path / "golf.html"
    saved.write_text(example("docs/frontend/first-frontend.md", "new GameSession", server), "utf-8")
    with browser.new_context() as context:
        tab = Tab(context.new_page(), server.url)
        tab.allow_failed_requests(422)
        tab.page.goto(saved.as_uri())
        heading = tab.page.locator("h1")
        expect(heading).to_have_text("playing: 35 cards left")
        tab.page.locator("[data-pile=t1] button").first.click()
        expect(tab.page.get_by_role("status")).to_contain_text("is covered")
        tab.page.locator("[data-pile^=t] button.movable").first.click()
        expect(heading).to_have_text("playing: 34 cards left")
        tab.button("Undo").click()
        expect(heading).to_have_text("playing: 35 cards left")
        tab.page.locator("[data-pile=stock] button").click()
        expect(tab.page.locator("[data-pile=stock] button")).to_have_text("15 face down")
        token = tab.page.evaluate("Object.values(localStorage)")
        tab.page.reload()
        expect(heading).to_have_text("playing: 35 cards left")
        assert tab.page.evaluate("Object.values(localStorage)") == token != []
        assert tab.unexpected_errors() == []

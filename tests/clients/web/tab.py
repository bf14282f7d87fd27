"""One page of the web client, driven as a player would."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.needs import require
from tests.support.paths import ROOT
from tests.support.servers import wait_until

PATIENCE_MS = 45_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
AXE = ROOT / "node_modules/axe-core/axe.min.js"
MOVES = "**/v1/games/*/moves"
# A covered card shows only a strip along its top.
STRIP = {"x": 20, "y": 5}

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); }
})"""

# Whatever sticks out of the screen or of its field, unless it is in a strip or table that scrolls sideways on purpose.
STICKING_OUT = """[...document.querySelectorAll("body *:not(.scrolls *, .race li, .race li *, bdi)")]
    .filter(element => element.getBoundingClientRect().right
        > (element.parentNode.closest(".field") ?? document.documentElement).getBoundingClientRect().right + 0.5)
    .map(element => element.outerHTML.slice(0, 80))"""


def route_of(match_path):
    return f"#/match/{match_path.rpartition('/')[2]}"


class Tab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.notice = page.locator("#notice")
        self._errors, self._failed_loads, self._allowed = [], [], []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self._errors.append(error.stack or error.message))
        page.on("console", self._hear)

    def _hear(self, message):
        if message.type == "error":
            is_load = message.text.startswith("Failed to load resource")
            (self._failed_loads if is_load else self._errors).append(f"{message.text} {message.location['url']}")

    def allow_failed_requests(self, *causes):
        """Chromium logs every request that fails, even one that the page deals with."""
        self._allowed += [f"status of {cause}" if isinstance(cause, int) else cause for cause in causes]

    def unexpected_errors(self):
        return self._errors + [text for text in self._failed_loads if not any(ok in text for ok in self._allowed)]

    def open(self, route=""):
        self.page.goto(f"{self.site}/{route}")
        expect(self.page.locator("h1")).to_be_visible()
        return self

    def open_game(self, game):
        self.open(f"#/game/{game['id']}")
        self.expect_stat("Moves", game["move_count"])
        return self

    def game_id(self, other_than=None):
        """The game on the table, once there is one."""
        expect(self.page).to_have_url(re.compile(rf"#/game/(?!{other_than}$)\w+$"))
        expect(self.button("Rules")).to_be_visible()
        return self.page.url.rpartition("/")[2]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        if name == "Your profile":  # The player's name follows.
            return self.page.get_by_role("link", name=f"{name}: ")
        return self.page.get_by_role("link", name=name, exact=True)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name, exact=True)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def card(self, code):
        return self.page.locator(f"[data-card='{code}']")

    def pile(self, pile_id):
        return self.page.locator(f"[data-pile='{pile_id}']")

    def expect_stat(self, label, value):
        """As the server has it: the counters run ahead while a move is on its way."""
        expect(self.page.locator(f"dt:text-is('{label}') + dd:not(.unanswered *)")).to_have_text(str(value))

    def stop_clock(self):
        """After `page.clock.install()`. No wait then counts as a stall, however busy this machine is."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 600"))

    def expect_board(self, game):
        """Every card lies where the server has it."""
        self.expect_stat("Moves", game["move_count"])
        drawn = self.page.locator(".pile").evaluate_all(
            """piles => Object.fromEntries(piles.map(pile => [
                pile.dataset.pile, [...pile.querySelectorAll(".card")].map(card => card.dataset.card ?? null)
            ]))"""
        )
        assert drawn == {pile["id"]: [None] * pile["hidden"] + pile["cards"] for pile in game["board"]["piles"]}

    def expect_fits(self):
        sticking_out = self.page.evaluate(STICKING_OUT)
        assert not sticking_out, sticking_out

    def expect_accessible(self):
        """axe-core finds nothing serious in what is shown now."""
        if not self.page.evaluate("'axe' in window"):
            require(AXE.exists(), "the npm packages are not installed (run npm ci)")
            self.page.evaluate(AXE.read_text("utf-8"))
        # Preloading fetches the style sheets again, which the page's policy forbids.
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)")
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert not serious, [(node["html"], node["failureSummary"]) for fault in serious for node in fault["nodes"]]

    def expect_sound(self):
        self.expect_accessible()
        self.expect_fits()

    def wait_until(self, condition):
        """Playwright hands over events only while it is being asked something."""
        return wait_until(lambda: self.page.evaluate("true") and condition())

    def point_at(self, locator):
        box = locator.bounding_box()
        return box["x"] + STRIP["x"], box["y"] + STRIP["y"]

    def tap(self, move, *, touch=False):
        """Tap the stock for a draw, or else the move's card."""
        target = self.pile("stock") if move == "draw" else self.card(move[:2])
        (self.page.touchscreen.tap if touch else self.page.mouse.click)(*self.point_at(target))

    def drag(self, move):
        card, pile = move.split("-")
        start, end = self.point_at(self.card(card)), self.point_at(self.pile(pile))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def play(self, moves, gesture, made=0):
        for number, move in enumerate(moves, start=made + 1):
            gesture(move)
            self.expect_stat("Moves", number)

    def resign(self):
        self.button("Resign").click()
        self.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
        expect(self.heading("You resigned")).to_be_visible()

    @contextmanager
    def slow_network(self, pattern=MOVES):
        """Requests sent within the block reach the server only after it."""
        held, is_slow = [], True
        self.page.route(pattern, lambda route: held.append(route) if is_slow else route.continue_())
        yield
        is_slow = False
        for route in held:
            route.continue_()

    def lose_first_reply(self, pattern):
        """The server gets the next such request and acts on it, but the page never hears."""

        def lose(route):
            route.fetch()
            route.abort("connectionreset")

        self.allow_failed_requests("ERR_CONNECTION_RESET")
        self.page.route(pattern, lose, times=1)

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab by itself."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

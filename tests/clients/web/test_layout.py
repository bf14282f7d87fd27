import pytest
from playwright.sync_api import expect

from fairdeal.site.routes import assets
from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, yukon_with_longest_column
from tests.clients.web.tab import PHONE

SCREENS = [(360, 640), (740, 360), (768, 1024), (1280, 720)]

CARDS_OUT_OF_REACH = """cards => cards.filter(card => {
    const {left, top, right, bottom} = card.getBoundingClientRect();
    const felt = card.closest(".felt").getBoundingClientRect();
    const isOnScreen = left >= 0 && right <= innerWidth && bottom <= Math.min(felt.bottom + 1, innerHeight);
    const isReadable = parseFloat(getComputedStyle(card.firstChild).fontSize) >= 10;
    return !isOnScreen || !isReadable || !card.contains(document.elementFromPoint((left + right) / 2, top + 2));
}).map(card => card.dataset.card)"""

CARDS_UNDER_THE_NOTICE = """cards => {
    const notice = document.querySelector("#notice").getBoundingClientRect();
    return cards.filter(card => {
        const {left, top, right, bottom} = card.getBoundingClientRect();
        return left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
    }).length;
}"""


def test_every_card_of_a_long_column_stays_readable_within_reach_and_clear_of_a_hint(tab, ada):
    for game in yukon_with_longest_column(ada), ada.deal():
        tab.open_game(game).button("Peek").click()
        expect(tab.notice).to_contain_text("Seeing the hidden cards")
        for width, height in SCREENS:
            tab.page.set_viewport_size({"width": width, "height": height})
            cards = tab.page.locator("[data-card]:not([inert])")
            assert cards.count() > 30
            assert cards.evaluate_all(CARDS_OUT_OF_REACH) == [], (game["variant"], width)
            assert cards.evaluate_all(CARDS_UNDER_THE_NOTICE) == 0, (game["variant"], width)


def test_every_view_fits_a_phone_with_the_widest_names(new_tab, api):
    host, guest = api.sign_up("W" * 40), api.sign_up("M" * 40)
    daily = host.resign(host.post("/v1/challenges/golf/today/games"))
    waiting, started = (host.post("/v1/matches", {"variant": "golf", "rounds": 18})["id"] for _ in range(2))
    guest.post(f"/v1/matches/{started}/join")
    host.post(f"/v1/matches/{started}/start")
    race, sealed = (player.post(f"/v1/matches/{started}/games")["id"] for player in (host, guest))

    tab = new_tab(host, **PHONE)
    for route, landmark in {
        f"daily/golf/{daily['challenge_date']}": "Leaderboard",
        "matches": "Your matches",
        f"match/{waiting}": "seats taken",
        f"match/{started}": "Scorecard",
        f"replay/{daily['id']}": "Golf replay",
        f"replay/{sealed}": "Sealed for now",
        "audit": "Audit a game",
        "me": "Recent games",
        f"game/{race}": "M" * 40,
    }.items():
        expect(tab.open(f"#/{route}").page.get_by_text(landmark)).to_be_visible()
        tab.expect_fits()
        if route.startswith(("match", "game")):
            tab.expect_accessible()
    for dialog in "New", "Share", "Resign", "Rules":
        tab.button(dialog).tap()
        tab.expect_sound()
        tab.button("Close").tap()
        expect(tab.page.locator("dialog")).to_have_count(0)


def test_each_suit_is_a_drawing_of_its_own(tab, ada):
    indexes = tab.open_game(ada.deal(deal=GOLF_DEAL)).page.locator(".card b")
    drawings = set(indexes.evaluate_all("all => all.map(index => getComputedStyle(index).backgroundImage)"))
    folder = f"{tab.site}/assets/{assets().hash}/img"
    assert drawings == {f'url("{folder}/{suit}.svg")' for suit in ("clubs", "diamonds", "hearts", "spades")}
    assert set(indexes.all_text_contents()) <= {*"A23456789JQK", "10"}


@pytest.mark.parametrize(("motion", "moved"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(new_tab, ada, motion, moved):
    tab = new_tab(ada, reduced_motion=motion).open_game(ada.deal(deal=GOLF_DEAL))
    tab.page.locator(".felt").evaluate(
        """felt => felt.addEventListener("drawn", () => {
            window.flying = felt.querySelector(".waste > :last-child").getAnimations().length > 0;
        })"""
    )
    for made, move in enumerate(GOLF_WIN[:2], start=1):
        (tab.button("Draw, 16 left") if move == "draw" else tab.card(move[:2])).click()
        tab.expect_stat("Moves", made)
        assert tab.page.evaluate("flying") is moved

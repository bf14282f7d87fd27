"""A tap on another card that can be played always counts, and one held key or impatient tap never counts twice."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.clients.web.article import PLAY, element, series_with, started
from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, actions
from tests.clients.web.tab import PHONE


def test_three_quick_clicks_on_one_spot_play_three_cards(tab, ada):
    game = ada.deal(deal={"seed": "tap16"})
    x, y = tab.open_game(game).point_at(tab.card("5S"))
    mouse, start = tab.page.context.new_cdp_session(tab.page), time.time()
    for count in 1, 2, 3:
        click = {"x": x, "y": y, "button": "left", "clickCount": count, "timestamp": start + count * 0.19}
        for kind in "mousePressed", "mouseReleased":
            mouse.send("Input.dispatchMouseEvent", {**click, "type": kind})
    tab.expect_stat("Moves", 3)
    assert actions(ada, game) == ["5S-waste", "4H-waste", "5H-waste"]


def test_a_held_key_acts_once(tab, ada):
    def hold(key, moves):
        for _ in range(4):
            tab.page.keyboard.down(key)
            tab.expect_stat("Moves", moves)
        tab.page.keyboard.up(key)

    game = ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:5])
    tab.open_game(game).page.locator(".stock .slot").focus()
    hold("Enter", 6)
    hold("u", 5)
    tab.button("Undo").focus()
    hold("Enter", 4)
    assert actions(ada, game)[5:] == ["draw", "undo", "undo"]


def test_a_tap_just_after_a_quick_drag_counts(new_tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab = new_tab(ada, **PHONE).open_game(game)
    (x, y), (to_x, to_y), stock = map(tab.point_at, (tab.card("7C"), tab.pile("waste"), tab.pile("stock")))
    screen, start = tab.page.context.new_cdp_session(tab.page), time.time()

    def touch(kind, seconds, *points):
        points = [dict(zip("xy", point, strict=True)) for point in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + seconds})

    for step in range(7):
        point = x + (to_x - x) * step / 6, y + (to_y - y) * step / 6
        touch("touchMove" if step else "touchStart", step * 0.016, point)
    touch("touchEnd", 0.1)
    touch("touchStart", 0.2, stock)
    touch("touchEnd", 0.25)
    tab.expect_stat("Moves", 2)
    assert actions(ada, game) == GOLF_WIN[:2]


def test_a_second_tap_on_a_waiting_card_or_on_undo_in_a_hang_does_nothing(tab, ada):
    game = ada.move(ada.deal(deal=GOLF_DEAL), GOLF_WIN[0])
    tab.page.clock.install()
    tab.open_game(game).stop_clock()
    with tab.slow_network():
        for move in "draw", GOLF_WIN[2], GOLF_WIN[2]:
            tab.tap(move)
        expect(tab.page.locator(".card.waiting")).to_have_count(1)
    tab.expect_stat("Moves", 3)

    with tab.slow_network("**/undo"):
        for _ in range(4):
            tab.button("Undo").click()
            tab.page.clock.run_for(400)
        expect(tab.notice).to_have_text("A tap was not played.")
    tab.expect_stat("Moves", 2)
    assert actions(ada, game)[3:] == ["undo"]
    assert tab.notice.text_content() == ""


def test_a_refusal_goes_at_the_next_move(tab, ada):
    tab.allow_failed_requests(422)
    tab.open_game(ada.deal(deal=GOLF_DEAL)).tap("3D")
    expect(tab.notice).to_contain_text("cannot go on")
    tab.play(GOLF_WIN[:1], tab.tap)
    assert tab.notice.text_content() == ""


@pytest.mark.parametrize("error", [timedelta(hours=1), -timedelta(days=30)])
def test_countdowns_are_the_servers_whatever_the_devices_clock(new_tab, newspaper, ada, error):
    tab = new_tab(ada)
    tab.page.clock.install(time=datetime.now(UTC) + error)
    tab.open_game(ada.deal(mode="ranked"))
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile("23 h 59 min|24 h 0 min"))

    series = series_with(ada, GOLF_DEAL, period_days=7)
    tab.page.goto(newspaper.article(element("challenge", series=series)))
    tab.page.locator(PLAY).click()
    left = datetime.fromisoformat(started(tab)["deadline"]) - datetime.now(UTC)
    near = [left + timedelta(seconds=seconds) for seconds in (-45, 5)]
    shown = re.compile("|".join(f"^{each.days} d {each.seconds // 3600} h$" for each in near))
    expect(tab.page.get_by_role("timer")).to_have_text(shown)


def test_a_result_covers_no_card_and_puts_no_button_where_the_stock_was(new_tab, ada):
    tab = new_tab(ada, **PHONE).open_game(ada.deal(mode="ranked"))
    stock = tab.pile("stock").bounding_box()
    tab.resign()
    for button in tab.page.locator(".outcome .button").all():
        box = button.bounding_box()
        assert box["y"] + box["height"] < stock["y"]
    for width, height in (360, 640), (740, 360), (1280, 720):
        tab.page.set_viewport_size({"width": width, "height": height})
        covered = tab.page.locator(".pile > .card:last-child").evaluate_all(
            """cards => cards.filter(card => {
                const {x, y, width, height} = card.getBoundingClientRect();
                return !document.elementFromPoint(x + width / 2, y + height / 2).closest(".pile");
            }).length"""
        )
        assert covered == 0, width

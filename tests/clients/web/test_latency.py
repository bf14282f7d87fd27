"""The game on a slow line, and on one that hangs."""

from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, actions
from tests.clients.web.slow_line import slow_line

# Each tap waits only for the page to show the one before, and notes how many replies have come by then.
TAP_A_RUN = """async cards => {
    const replies = () => performance.getEntriesByType("resource").filter(({name}) => name.endsWith("/moves")).length;
    return cards.map(code => {
        const card = document.querySelector(`[data-card="${code}"]`);
        card.click();
        return [card.parentNode.dataset.pile, card.getAnimations().length > 0, replies()];
    });
}"""


def test_behind_150_ms_each_way_a_run_of_five_flies_before_any_reply(new_tab, server, ada):
    game = ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:2])
    run = GOLF_WIN[2:7]
    with slow_line(server.port, 0.150) as site:
        tab = new_tab(ada, site=site, reduced_motion="no-preference").open_game(game)
        assert tab.page.evaluate(TAP_A_RUN, [move[:2] for move in run]) == [["waste", True, 0]] * 5
        tab.expect_stat("Moves", 7)
        tab.expect_board(ada.reread(game))
        trips = tab.page.evaluate(
            "performance.getEntriesByType('resource').filter(({name}) => name.endsWith('/moves'))"
            ".map(({duration}) => duration)"
        )
        tab.page.close()
    assert actions(ada, game)[2:] == run
    assert len(trips) == 2
    assert min(trips) >= 299  # The line really was slow.


def test_while_requests_hang_it_says_so_and_four_taps_on_the_stock_draw_one_card(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    waiting = tab.page.get_by_text("Waiting for the server")
    tab.page.clock.install()
    tab.open_game(game)
    with tab.slow_network():
        tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 600"))
        for _ in range(4):
            tab.tap("draw")
        tab.tap(GOLF_WIN[0])
        expect(tab.page.locator(".turning")).to_have_attribute("data-pile", "stock")
        tab.page.clock.run_for(999)
        expect(waiting).to_be_visible()
    expect(waiting).to_be_hidden()
    tab.expect_board(ada.reread(game))
    assert actions(ada, game) == ["draw"]


def test_a_card_shown_early_goes_back_if_it_is_refused(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab.allow_failed_requests(422)
    tab.open_game(game)
    with tab.slow_network():
        tab.tap("7C")
        tab.tap("3D")
        expect(tab.pile("waste").locator(tab.card("3D"))).to_be_visible()
    expect(tab.notice).to_have_text(
        "The 3 of diamonds cannot go on the 7 of clubs: it must be one rank higher or lower."
    )
    tab.expect_board(ada.reread(game))
    assert actions(ada, game) == ["7C-waste"]

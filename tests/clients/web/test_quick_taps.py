"""A player who is quicker than their line loses no tap, and is told when one could not count."""

import pytest
from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, YUKON, actions, yukon_where
from tests.clients.web.tab import PHONE

WAITING = "Waiting for the server"
RUN = GOLF_WIN[2:7]

# Each reply is held for a round trip of the page's own clock, so a busy machine cannot make the line any slower.
SLOW_REPLIES = """roundTripMs => {
    const send = fetch;
    window.replies = [];
    window.fetch = async (...request) => {
        const reply = send(...request).then(async answer => new Response(await answer.text(), answer));
        replies.push(reply);
        await new Promise(resolve => setTimeout(resolve, roundTripMs));
        return reply;
    };
}"""


@pytest.fixture
def tab(new_tab, ada):
    tab = new_tab(ada, **PHONE)
    tab.page.clock.install()
    return tab


def open_paused(tab, game):
    tab.open_game(game).stop_clock()
    return game


def test_two_taps_on_one_spot_play_two_cards_of_a_column(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    column_of = {card: pile["id"] for pile in game["board"]["piles"] for card in pile["cards"]}
    columns = [column_of.get(move[:2]) for move in GOLF_WIN]
    at = next(at for at, column in enumerate(columns) if column and column == columns[at + 1])
    open_paused(tab, ada.move(game, *GOLF_WIN[:at]))
    spot = tab.point_at(tab.card(GOLF_WIN[at][:2]))
    for _ in range(2):
        tab.page.touchscreen.tap(*spot)
        tab.page.clock.run_for(250)
    tab.expect_stat("Moves", at + 2)
    assert actions(ada, game) == GOLF_WIN[: at + 2]


def test_a_whole_game_tapped_every_250_ms_behind_200_ms_each_way_loses_no_tap(tab, ada):
    game = open_paused(tab, ada.deal(deal=GOLF_DEAL))
    tab.page.evaluate(SLOW_REPLIES, 400)
    for move in GOLF_WIN:
        tab.tap(move, touch=True)
        tab.page.evaluate("Promise.all(replies).then(() => {})")
        tab.page.clock.run_for(250)
    tab.page.evaluate("Promise.all(replies).then(() => {})")
    tab.page.clock.run_for(400)
    tab.page.evaluate("Promise.all(replies).then(() => {})")
    tab.page.clock.resume()
    tab.expect_stat("Moves", len(GOLF_WIN))
    assert actions(ada, game) == GOLF_WIN


@pytest.mark.parametrize("before", [0, 1])
def test_a_wrong_card_is_blamed_alone_and_those_behind_it_are_played(tab, ada, before):
    game = open_paused(tab, ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:2]))
    tab.allow_failed_requests(422)
    with tab.slow_network():
        for move in [*RUN[:before], "7S", *RUN[before:3]]:
            tab.tap(move)
    tab.expect_stat("Moves", 5)
    expect(tab.notice).to_contain_text("The 7 of spades cannot go on")
    assert actions(ada, game)[2:] == RUN[:3]


def test_a_card_tapped_while_a_bared_one_is_face_down_waits_its_turn(tab, ada):
    def pairs(position):
        """A move that bares a card, and one between two other columns."""
        moves = YUKON.legal_moves(position)
        baring = [move for move in moves if position[move.source].down and position[move.source].up[0] == move.card]
        return [(one, other) for one in baring for other in moves if not {*one[1:]} & {*other[1:]}]

    found = []
    game = open_paused(tab, yukon_where(ada, lambda position: found.extend(pairs(position)) or found))
    first, second = (f"{move.card}-{move.target}" for move in found[0])
    with tab.slow_network():
        tab.drag(first)
        tab.drag(second)
        expect(tab.page.locator(".card.waiting")).to_have_attribute("data-card", second[:2])
    tab.expect_stat("Moves", game["move_count"] + 2)
    assert actions(ada, game)[-2:] == [first, second]


def test_a_hint_does_not_take_over_a_tap_on_another_card_of_its_column(tab, ada):
    game = ada.deal("yukon", deal={"seed": "2616c4785c728df20ce5170b3b5948e1"})
    tab.open_game(game).button("Hint").click()
    expect(tab.page.locator(".chosen")).to_have_attribute("data-card", "6H")
    tab.tap("JH")
    tab.expect_stat("Moves", 1)
    assert actions(ada, game)[0].startswith("JH")


def test_on_a_cut_line_no_card_moves_on_trust(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab.allow_failed_requests("ERR_INTERNET_DISCONNECTED", 422)
    tab.open_game(game).page.context.set_offline(True)
    tab.tap("7C")
    expect(tab.page.get_by_text("Connection lost")).to_be_visible()
    tab.page.locator(".tableau .card").evaluate_all("cards => cards.reverse().forEach(card => card.click())")
    expect(tab.pile("waste").locator(".card")).to_have_count(2)
    expect(tab.notice).to_contain_text("not played")


def test_whatever_hangs_says_so_and_a_ranked_deal_can_be_left_to_come(tab, ada):
    def expect_waiting(within):
        tab.page.clock.run_for(2500)
        expect(within.get_by_text(WAITING)).to_be_visible()

    game = open_paused(tab, ada.deal(deal=GOLF_DEAL))
    with tab.slow_network("**/advice"):
        tab.button("Hint").click()
        expect_waiting(tab.page)
    expect(tab.page.get_by_text(WAITING)).to_be_hidden()

    tab.button("New").click()
    tab.page.get_by_label("Ranked").check()
    with tab.slow_network("**/v1/games"):
        tab.button("Deal").click()
        expect_waiting(tab.page.get_by_role("dialog"))
        tab.button("Close").click()
    tab.game_id(other_than=game["id"])

    with tab.slow_network("**/v1/games/*"):
        tab.page.reload()
        expect_waiting(tab.page)


def test_moves_that_hang_are_still_there_after_a_look_at_another_page(tab, ada):
    game = open_paused(tab, ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:2]))
    with tab.slow_network():
        for move in RUN[:3]:
            tab.tap(move)
        tab.link("Audit").click()
        expect(tab.heading("Audit a game")).to_be_visible()
        tab.page.go_back()
        expect(tab.pile("waste").locator(tab.card(RUN[2][:2]))).to_be_visible()
    tab.expect_stat("Moves", 5)
    tab.expect_board(ada.reread(game))


def test_each_undo_counts_and_a_hint_or_finish_waits_for_the_move_before_it(tab, ada):
    game = open_paused(tab, ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:5]))
    with tab.slow_network("**/undo"):
        for _ in range(4):
            tab.button("Undo").click()
    tab.expect_stat("Moves", 1)

    with tab.slow_network():
        tab.tap("draw")
        tab.tap(RUN[0])
        tab.button("Hint").click()
    expect(tab.notice).to_contain_text("good play leaves")

    game = yukon_where(ada, lambda position: len(YUKON.finishing_moves(position) or ()) > 2)
    tab.open_game(game)
    with tab.slow_network():
        tab.drag(game["board"]["finishing_moves"][0])
        expect(tab.page.locator("//dt[.='Moves']/../dd")).to_have_text(str(game["move_count"] + 1))
        tab.button("Finish").click()
    expect(tab.heading("You won!")).to_be_visible()

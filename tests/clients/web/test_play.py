from collections import Counter
from functools import partial

from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, YUKON, YUKON_DEAL, YUKON_WIN, actions, yukon_where
from tests.clients.web.tab import PHONE, STRIP


def test_a_newcomer_is_dealt_a_game_and_comes_back_to_it(new_tab, api):
    tab = new_tab()
    with tab.page.expect_request("**/v1/games") as dealt:
        tab.open()
    game = api.get(f"/v1/games/{tab.game_id()}")
    assert dealt.value.post_data_json["difficulty"] == "easy"
    tab.drag(game["board"]["legal_moves"][0]["move"])
    tab.expect_stat("Moves", 1)

    tab.page.reload()
    tab.expect_board(api.reread(game))
    assert tab.open().game_id() == game["id"]
    expect(tab.link("Your profile")).to_have_text(game["player"]["name"])


def test_golf_is_won_by_touch_on_a_phone(new_tab, ada):
    game = ada.move(ada.deal(deal=GOLF_DEAL), *GOLF_WIN[:-8])
    tab = new_tab(ada, **PHONE).open_game(game)
    tab.play(GOLF_WIN[-8:], partial(tab.tap, touch=True), game["move_count"])
    expect(tab.heading("You won!")).to_be_visible()
    assert ada.reread(game)["status"] == "won"

    tab.button("Deal again").tap()
    assert ada.get(f"/v1/games/{tab.game_id(other_than=game['id'])}")["variant"] == "golf"


def test_yukon_is_won_by_dragging_and_finishing(tab, ada):
    game = ada.deal("yukon", deal=YUKON_DEAL)
    tab.open_game(game).play(YUKON_WIN[:8], tab.drag)
    game = ada.reread(game)
    tab.expect_board(game)
    expect(tab.button("Finish")).to_have_count(0)

    while not game["board"]["finishing_moves"]:
        game = ada.move(game, YUKON_WIN[game["move_count"]])
    game = ada.undo(game)
    tab.set_hidden(False)
    tab.expect_board(game)
    tab.play([YUKON_WIN[game["move_count"]]], tab.drag, game["move_count"])

    tab.page.emulate_media(reduced_motion="no-preference")
    tab.button("Finish").click()
    expect(tab.heading("You won!")).to_be_visible()
    tab.expect_board(ada.reread(game))
    assert ada.reread(game)["status"] == "won"


def test_a_finger_drags_a_card(new_tab, ada):
    game = ada.deal("yukon", deal=YUKON_DEAL)
    tab = new_tab(ada, **PHONE).open_game(game)
    card, pile = YUKON_WIN[0].split("-")
    start, end = (dict(zip("xy", tab.point_at(each), strict=True)) for each in (tab.card(card), tab.pile(pile)))
    screen = tab.page.context.new_cdp_session(tab.page)
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(tab.pile(pile).locator(tab.card(card))).to_be_visible()


def test_the_keyboard_plays_and_a_screen_reader_is_told(tab, ada):
    tab.open_game(ada.deal(deal=GOLF_DEAL))
    seven = tab.button("7 of clubs, can go to waste")
    column = seven.locator("..").get_attribute("data-pile")
    tab.page.keyboard.press(column[1])
    expect(seven).to_be_focused()
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("#narration")).to_have_text("7 of clubs to waste. 34 cards left.")
    expect(tab.pile(column).locator(".card").last).to_be_focused()

    tab.page.keyboard.press("ArrowUp")
    expect(tab.pile(column).locator(".card").nth(2)).to_be_focused()
    tab.page.keyboard.press("d")
    expect(tab.page.get_by_role("group", name="Stock, 15 face down")).to_be_visible()
    tab.page.keyboard.press("u")
    expect(tab.button("Draw, 16 left")).to_be_attached()


def test_a_card_with_several_moves_asks_where_by_tap_and_by_key(tab, ada):
    def torn_cards(moves):
        return [card for card, count in Counter(moves).items() if count > 1]

    game = yukon_where(ada, lambda position: torn_cards(move.card for move in YUKON.legal_moves(position)))
    moves = game["board"]["legal_moves"]
    card = torn_cards(move["card"] for move in moves)[0]
    targets = [move["to"] for move in moves if move["card"] == card]
    tab.open_game(game).tap(card)
    expect(tab.page.locator(".target")).to_have_count(len(targets))
    tab.pile(targets[-1]).click(position=STRIP)
    expect(tab.pile(targets[-1]).locator(tab.card(card))).to_be_visible()

    tab.button("Undo").click()
    tab.expect_board(game)
    tab.card(card).press("Enter")
    expect(tab.page.locator(".target")).to_have_count(len(targets))
    tab.page.keyboard.press("ArrowRight")
    expect(tab.page.locator(".target :focus")).to_have_count(1)
    tab.page.keyboard.press("Enter")
    tab.expect_stat("Moves", game["move_count"] + 1)


def test_an_illegal_drop_or_tap_is_explained_without_codes(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    covered = game["board"]["piles"][0]["cards"][1]
    tab.allow_failed_requests(422)
    place = tab.open_game(game).card("7C").bounding_box()

    tab.drag("7C-t2")
    expect(tab.notice).to_have_text("In Golf, cards go only to the waste.")
    assert tab.card("7C").bounding_box() == place
    tab.tap(covered)
    expect(tab.notice).to_have_text("The ace of spades is covered: the 7 of spades lies on top in column 1.")


def test_quick_taps_are_neither_lost_nor_doubled(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab.open_game(game)
    with tab.slow_network():
        for move in [GOLF_WIN[0], *GOLF_WIN[:2]]:
            tab.tap(move)
    tab.expect_stat("Moves", 2)
    assert actions(ada, game) == GOLF_WIN[:2]


def test_taps_behind_a_refused_one_are_dropped(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab.allow_failed_requests(422)
    tab.open_game(game)
    with tab.slow_network():
        tab.tap(game["board"]["piles"][0]["cards"][0])
        tab.tap("draw")
    expect(tab.notice).not_to_be_empty()
    tab.play(GOLF_WIN[:1], tab.tap)
    assert actions(ada, game) == GOLF_WIN[:1]


def test_a_peek_says_what_it_is_and_lights_up_its_move(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    game = ada.move(game, *GOLF_WIN[:-1])
    tab.open_game(game).button("Peek").click()
    expect(tab.notice).to_have_text("Seeing the hidden cards: 5 of clubs to waste. This game can still be won.")
    expect(tab.page.locator(".chosen")).to_have_attribute("data-card", "5C")
    expect(tab.page.locator(".target")).to_have_attribute("data-pile", "waste")
    tab.link("Audit").click()
    expect(tab.heading("Audit a game")).to_be_visible()
    assert tab.notice.text_content() == ""


def test_a_hint_is_the_advisers_and_a_tap_on_its_lit_destination_plays_it(tab, ada):
    game = ada.get(f"/v1/games/{tab.open('#/deal/yukon?seed=s8').game_id()}")
    for button, route in ("Peek", "hint"), ("Hint", "advice"):
        card, pile = ada.get(f"/v1/games/{game['id']}/{route}")["move"].split("-")
        with tab.page.expect_request(f"**/{route}"):
            tab.button(button).click()
        expect(tab.page.locator(".chosen")).to_have_attribute("data-card", card)
        tab.pile(pile).locator("> :last-child").click()
        tab.expect_stat("Moves", game["move_count"] + 1)
        game = ada.reread(game)
        assert actions(ada, game)[-1] == f"{card}-{pile}"


def test_the_rules_are_those_of_the_game_on_the_table(tab, ada):
    tab.open_game(ada.deal(options={"wrap": True})).button("Rules").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Aces and kings are neighbours")
    expect(tab.page.get_by_role("dialog")).not_to_contain_text("not neighbours")


def test_a_stalled_game_says_so_and_can_be_resigned(tab, ada):
    game = yukon_where(ada, YUKON.is_stalled)
    expect(tab.open_game(game).page.get_by_text("Stalled")).to_be_visible()
    tab.expect_accessible()
    tab.resign()
    assert ada.reread(game)["status"] == "resigned"
    expect(tab.page.locator(".outcome")).to_be_focused()
    tab.expect_accessible()


def test_a_lost_game_can_be_taken_back(tab, ada):
    game = ada.play_out(ada.deal(deal=GOLF_DEAL))
    tab.open_game(game).button("Take back").click()
    expect(tab.heading("No moves left")).to_be_hidden()
    tab.expect_stat("Moves", game["move_count"] - 1)
    expect(tab.page.locator(".pile :focus")).to_have_count(1)


def test_a_new_game_takes_options_and_a_seed_and_its_link_deals_it_again(tab, new_tab, ada):
    first = ada.deal("yukon")
    tab.open_game(first).button("New").click()
    tab.page.get_by_role("radio", name="Golf").check()
    tab.page.get_by_label("Wrap").check()
    tab.page.get_by_label("Seed", exact=True).fill("a & b? #1 ü")
    tab.button("Deal").click()
    game = ada.get(f"/v1/games/{tab.game_id(other_than=first['id'])}")
    assert (game["variant"], game["options"]["wrap"], game["deal"]["seed"]) == ("golf", True, "a & b? #1 ü")

    tab.button("Share").click()
    friend = new_tab()
    friend.page.goto(tab.page.get_by_label("play the same cards").input_value())
    copy = ada.get(f"/v1/games/{friend.game_id()}")
    assert (copy["deal"], copy["options"]) == (game["deal"], game["options"])
    assert copy["player"]["id"] != ada.id


def test_a_ranked_game_has_no_undo_hint_or_deal_to_share(tab, ada):
    first = ada.deal()
    tab.open_game(first).button("New").click()
    tab.page.get_by_label("Winnable").check()
    tab.page.get_by_label("Ranked").check()
    tab.button("Deal").click()
    game = ada.get(f"/v1/games/{tab.game_id(other_than=first['id'])}")
    assert (game["mode"], game["winnable"]) == ("ranked", True)
    expect(tab.button("Undo").or_(tab.button("Hint")).or_(tab.button("Peek"))).to_have_count(0)
    tab.button("Share").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("still sealed")

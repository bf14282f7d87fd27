"""The ways into a game, none of which may cost the player the game that they have."""

import re

from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL

GAMES = "**/v1/games"


def games_of(player):
    return player.all_items(f"/v1/players/{player.id}/games")


def test_a_ranked_deal_cannot_be_escaped_unseen_and_shows_its_limit(tab, ada):
    first = ada.deal()
    tab.open_game(first).button("New").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("within 24 hours")
    expect(tab.page.locator(".warning")).to_have_count(0)
    tab.page.get_by_label("Ranked").check()
    with tab.slow_network(GAMES):
        tab.button("Deal").click()
        tab.page.keyboard.press("Escape")
        expect(tab.button("Close")).to_be_disabled()
    ranked = ada.get(f"/v1/games/{tab.game_id(other_than=first['id'])}")
    assert ranked["mode"] == "ranked"
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile(r"^2[34] h \d+ min$"))

    tab.button("New").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Your ranked game is still in play")
    tab.expect_accessible()
    tab.button("Deal").click()
    casual_id = tab.game_id(other_than=ranked["id"])
    tab.resign()
    tab.link("Play").click()
    assert tab.game_id(other_than=casual_id) == ranked["id"]


def test_looking_back_or_a_cut_link_keeps_the_game_and_the_next_keeps_its_options(tab, ada):
    finished, current = ada.resign(ada.deal("yukon")), ada.deal(options={"wrap": True})
    tab.allow_failed_requests(404)
    tab.open_game(current).open(f"#/game/{finished['id']}")
    expect(tab.heading("You resigned")).to_be_visible()
    tab.link("Play").click()
    assert tab.game_id(other_than=finished["id"]) == current["id"]

    tab.open(f"#/game/{finished['id'][:-4]}")
    expect(tab.page.get_by_text("Its link may be cut short.")).to_be_visible()
    tab.expect_accessible()
    tab.link("Play a game").click()
    assert tab.game_id(other_than=finished["id"][:-4]) == current["id"]
    assert len(games_of(ada)) == 2

    tab.resign()
    tab.link("Play").click()
    following = ada.get(f"/v1/games/{tab.game_id(other_than=current['id'])}")
    assert (following["variant"], following["options"]) == ("golf", current["options"])


def test_a_damaged_link_deals_nothing_and_a_tracker_does_no_harm(tab, ada):
    game = ada.deal(options={"wrap": True}, deal={"seed": "hello"})
    tab.open_game(game).button("Share").click()
    link = "#" + tab.page.get_by_label("play the same cards").input_value().partition("#")[2]
    expect(tab.page.get_by_label("Its seed")).to_have_value("hello")
    tab.expect_accessible()
    for damaged, cause in {
        "#/deal/golf?seed=a&wrap=true.": "“wrap” must be true or false, and is “true.”.",
        "#/deal/golf?seed=a&wrap=1": "“wrap” must be true or false, and is “1”.",
        "#/deal/golf?seed=a&warp=true": "This game has no rule called “warp”.",
        "#/deal/golf?seed=a&wr": "This game has no rule called “wr”.",
        "#/deal/golf?wrap=true": "It must name one deal.",
        link[:-1]: "Ask for it again.",
        "#/deal/golf?seed=a&seed=b": "It must name one deal.",
        f"{link}x": "Ask for it again.",
    }.items():
        expect(tab.open(damaged).page.locator(".dead-end")).to_contain_text(cause)
    assert len(games_of(ada)) == 1

    for tracked in f"{link}).", f"{link}&utm_source=x", "#/deal/golf?seed=hello&wrap=true&utm_source=x":
        copy = ada.get(f"/v1/games/{tab.open(tracked).game_id(other_than=game['id'])}")
        assert (copy["deal"], copy["options"]) == (game["deal"], game["options"])
    expect(tab.page.locator(".game-bar")).to_contain_text("seed hello")


def test_the_dialog_shows_only_choices_that_count_and_sends_the_difficulty(tab, ada):
    first = ada.deal(winnable=True)
    tab.open_game(first).button("New").click()
    seed, winnable, difficulty = (tab.page.locator(f"[name={name}]") for name in ("seed", "winnable", "difficulty"))
    expect(seed).to_have_attribute("autocapitalize", "none")
    seed.fill("x")
    expect(winnable).not_to_be_checked()
    expect(difficulty).to_have_value("any")
    seed.fill("")
    expect(winnable).to_be_checked()

    difficulty.select_option("hard")
    with tab.page.expect_request(GAMES) as dealt:
        tab.button("Deal").click()
    second = tab.game_id(other_than=first["id"])
    tab.resign()
    with tab.page.expect_request(GAMES) as again:
        tab.button("Deal again").click()
    assert [each.value.post_data_json["difficulty"] for each in (dealt, again)] == ["hard", "hard"]
    tab.game_id(other_than=second)


def test_any_deal_can_be_played_and_shared(tab, ada):
    tab.open_game(first := ada.deal(deal=GOLF_DEAL))
    tab.page.evaluate(
        """import(new URL("views/deals.js", document.querySelector("script").src))
            .then(({playDeal}) => playDeal({variant: "golf", deal: {kpat: "24"}}))"""
    )
    game = ada.get(f"/v1/games/{tab.game_id(other_than=first['id'])}")
    tab.button("Share").click()
    tab.page.goto(tab.page.get_by_label("play the same cards").input_value())
    copy = ada.get(f"/v1/games/{tab.game_id(other_than=game['id'])}")
    assert copy["deal"] == game["deal"] == ada.deal(deal={"kpat": "24"})["deal"]


def test_a_link_leads_back_to_its_game_and_keeps_a_newcomers_difficulty(tab, ada):
    link = "#/deal/golf?seed=twice&wrap=true"
    linked = tab.open(link).game_id()
    tab.open("#/audit")
    assert tab.open(link).game_id() == linked

    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.button("New").click()
    ranked, deal = tab.page.get_by_label("Ranked").bounding_box(), tab.button("Deal").bounding_box()
    assert deal["y"] >= ranked["y"] + ranked["height"]
    queens = tab.page.locator("[name='option.queens_on_kings']")
    expect(queens).to_be_checked()
    tab.page.get_by_label("Wrap").uncheck()
    expect(queens).not_to_be_checked()
    tab.button("Deal").click()
    tab.game_id(other_than=linked)
    expect(tab.page.locator(".terms")).to_have_text("Casual · easy")


def test_a_ranked_game_lists_only_its_own_keys_and_ends_with_its_clock(tab, ada):
    tab.open_game(ada.deal(mode="ranked")).button("Rules").click()
    expect(tab.page.locator("kbd")).to_have_text(["Arrows", "1–7", "Enter", "Esc", "D", "N", "?"])
    tab.button("Close").click()
    tab.resign()
    expect(tab.page.get_by_role("timer")).to_have_count(0)
    expect(tab.button("New ranked game")).to_be_visible()

import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL, GOLF_WIN
from tests.clients.web.tab import PHONE
from tests.solver.reference import HARD_YUKON_DEAL
from tests.support.matches import host


def test_a_stranger_steps_through_a_verified_replay_with_its_mistakes(new_tab, ada, api):
    game = ada.play_out(ada.deal(deal=GOLF_DEAL))
    path = f"/v1/games/{game['id']}"
    tab = new_tab(reduced_motion="no-preference").open(f"#/game/{game['id']}")
    expect(tab.page.get_by_text("Verified and signed")).to_be_visible()
    tab.expect_board(api.get(path, at=0))

    for version in 1, 2:
        tab.button("Next").click()
        tab.expect_board(api.get(path, at=version))
    tab.page.keyboard.press("End")
    tab.expect_board(game)
    tab.page.keyboard.press("ArrowLeft")
    tab.expect_board(api.get(path, at=game["version"] - 1))
    tab.page.get_by_role("slider").fill("20")
    tab.expect_board(api.get(path, at=20))

    mistakes = api.get(f"{path}/analysis")["mistakes"]
    expect(tab.page.locator(".hindsight small")).to_have_text([str(mistake["seq"]) for mistake in mistakes])
    tab.page.get_by_role("button", name="gave away the win").last.click()
    tab.expect_board(api.get(path, at=mistakes[0]["seq"] - 1))
    expect(tab.page.locator(".chosen")).to_have_attribute("data-card", mistakes[0]["better"][:2])


def test_a_golf_replay_tells_skill_from_luck_beside_the_cards_on_a_phone(new_tab, ada, api):
    game = ada.play_out(ada.deal(deal={"seed": "hello"}, options={"wrap": True}))
    path = f"/v1/games/{game['id']}"
    review = api.get(f"{path}/review")
    costly = [move for move in review["moves"] if move["cost"] >= 0.25]
    tab = new_tab(**PHONE)
    tab.allow_failed_requests(403)
    tab.page.route("**/review", lambda route: route.fulfill(status=403, json={"detail": "A proxy refused."}), times=1)
    tab.open(f"#/replay/{game['id']}").button("Try again").tap()

    sentence = tab.page.get_by_text("Without seeing the stock").inner_text()
    expected, cost, luck, score = map(float, re.findall(r"\d+(?:\.\d)?", sentence))
    assert (expected, cost, score) == pytest.approx(
        (review["expected_score"], review["cost"], game["score"]), abs=0.051
    )
    assert expected + cost + (luck if "bad luck" in sentence else -luck) == pytest.approx(score)
    points = tab.page.locator(".plot polyline").get_attribute("points").split()
    assert [float(point.split(",")[1]) for point in points[1:]] == [each["expected_score"] for each in review["course"]]
    expect(tab.page.locator(".costly small")).to_have_text([str(move["seq"]) for move in costly])
    expect(tab.page.locator(".plot .mark")).to_have_count(len(costly))
    expect(tab.heading("In hindsight")).to_be_visible()

    tab.page.locator(".moves .costly-note").last.tap()
    tab.expect_board(api.get(path, at=costly[-1]["seq"] - 1))
    expect(tab.page.locator(".caption")).to_contain_text("cards on average. Better:")
    for part in ".caption", ".table":
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)
    tab.expect_accessible()

    expect(tab.page.get_by_text("Casual · Queens on kings, wrap · Seed hello")).to_be_visible()
    for name, form in ("Text", "text"), ("CSV", "csv"):
        with tab.page.expect_download() as download:
            tab.link(name).tap()
        assert download.value.path().read_bytes() == api.call("GET", f"{path}/record?format={form}").content


def test_a_loss_that_is_taken_back_is_followed_to_the_win(new_tab, ada):
    game = ada.play_out(ada.deal(deal=GOLF_DEAL))
    tab = new_tab().open(f"#/replay/{game['id']}")
    verdict, state = tab.page.locator(".finding"), tab.page.locator(".game-bar .badge")
    expect(verdict).to_contain_text("out of moves")
    expect(tab.page.locator(".hindsight").first).to_be_visible()

    game = ada.undo(game)
    expect(state).to_have_text("Live")
    expect(tab.page.locator(".finding, .hindsight, .plot")).to_have_count(0)
    while game["move_count"]:
        game = ada.undo(game)
    ada.move(game, *GOLF_WIN)
    expect(state).to_have_text("Won")
    expect(verdict).to_contain_text("won")


def test_replays_of_a_match_are_unsealed_when_it_ends(tab, new_tab, ada, bob):
    path = host(ada, bob)
    game = ada.resign(ada.post(f"{path}/games"))
    stranger = new_tab().open(f"#/replay/{game['id']}")
    expect(stranger.heading("Sealed for now")).to_be_visible()
    stranger.expect_accessible()
    expect(tab.open(f"#/replay/{game['id']}").page.get_by_text("once its deal is unsealed")).to_be_visible()
    bob.resign(bob.post(f"{path}/games"))
    for each in tab, stranger:
        expect(each.page.get_by_text("Verified and signed")).to_be_visible()


def test_the_moves_are_not_cleared_when_the_solver_could_not_tell(new_tab, ada):
    game = ada.resign(ada.deal("yukon", deal=HARD_YUKON_DEAL))
    tab = new_tab().open(f"#/replay/{game['id']}")
    expect(tab.page.get_by_text("could not tell whether any move turned out badly")).to_be_visible()
    expect(tab.page.get_by_text("No move turned")).to_have_count(0)


def test_a_game_in_play_is_followed_and_then_verified(new_tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab = new_tab().open(f"#/replay/{game['id']}")
    for batch in GOLF_WIN[:1], GOLF_WIN[1:]:
        game = ada.move(game, *batch)
        tab.expect_board(game)
    expect(tab.page.get_by_text("Verified and signed")).to_be_visible()
    expect(tab.page.get_by_text("No move turned out badly")).to_be_visible()
    expect(tab.page.get_by_role("list", name="Moves").get_by_role("listitem")).to_have_count(len(GOLF_WIN))


def test_a_sealed_game_shows_progress_to_others_and_cards_to_its_player(tab, new_tab, ada):
    game = ada.deal(mode="ranked")
    stranger = new_tab().open(f"#/replay/{game['id']}")
    tab.open(f"#/replay/{game['id']}")
    game = ada.move(game, "draw")
    tab.expect_board(game)
    stranger.expect_stat("Moves", 1)
    expect(stranger.page.locator(".card")).to_have_count(0)

    ada.resign(game)
    expect(stranger.page.get_by_text("Verified and signed")).to_be_visible()


def test_a_layout_deal_can_be_played_from_its_replay(tab, ada, bob):
    cards = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    layout = {f"t{n + 1}": cards[5 * n : 5 * n + 5] for n in range(7)} | {"stock": cards[35:]}
    game = bob.deal(deal={"layout": layout})
    tab.open(f"#/replay/{game['id']}").link("Play this deal").click()
    assert ada.get(f"/v1/games/{tab.game_id()}")["deal"] == game["deal"]

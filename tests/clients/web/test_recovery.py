import shutil

import pytest
from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, actions
from tests.clients.web.tab import BLOCK_STORAGE, MOVES
from tests.support.api import Api
from tests.support.servers import Server, environment


def test_a_dropped_reply_does_not_draw_twice(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab.open_game(game).lose_first_reply(MOVES)
    tab.play(["draw"], tab.tap)
    assert actions(ada, game) == ["draw"]
    tab.expect_board(ada.reread(game))


def test_a_dropped_reply_does_not_deal_twice(tab, ada):
    tab.lose_first_reply("**/v1/games")
    game_id = tab.open("#/deal/golf?seed=once").game_id()
    assert [game["id"] for game in ada.all_items(f"/v1/players/{ada.id}/games")] == [game_id]


def test_a_lost_connection_shows_and_impatient_taps_do_not_pile_up(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    warning = tab.open_game(game).page.get_by_text("Connection lost")
    tab.allow_failed_requests("ERR_INTERNET_DISCONNECTED")
    tab.page.context.set_offline(True)
    tab.tap(GOLF_WIN[0])
    expect(warning).to_be_visible()
    for _ in range(3):
        tab.tap("draw")

    tab.page.context.set_offline(False)
    expect(warning).to_be_hidden()
    tab.expect_stat("Moves", 2)
    tab.play(GOLF_WIN[2:3], tab.tap, made=2)
    assert actions(ada, game) == GOLF_WIN[:3]


def test_a_view_that_could_not_be_fetched_says_so_and_comes_on_a_second_try(tab):
    tab.allow_failed_requests("ERR_FAILED")
    tab.page.route("**/views/audit.js", lambda route: route.abort(), times=1)
    expect(tab.open("#/audit").page.get_by_text("This page could not be fetched")).to_be_visible()
    tab.button("Try again").click()
    expect(tab.heading("Audit a game")).to_be_visible()


def test_a_stale_tab_catches_up_when_it_moves_and_when_it_is_looked_at(tab, ada):
    game = ada.deal(deal=GOLF_DEAL)
    tab.allow_failed_requests(409)
    tab.open_game(game)
    game = ada.move(game, *GOLF_WIN[:3])
    tab.tap("draw")
    expect(tab.notice).to_contain_text("moved on somewhere else")
    tab.expect_board(game)

    tab.set_hidden(True)
    game = ada.move(game, *GOLF_WIN[3:6])
    tab.set_hidden(False)
    tab.expect_board(game)


@pytest.mark.parametrize("noticed_by", ["move", "reload"])
def test_a_revoked_token_is_kept_while_a_new_player_takes_over(tab, ada, api, noticed_by):
    game = ada.deal()
    tab.allow_failed_requests(401, 403)
    tab.open_game(game)
    (token,) = ada.all_items("/v1/me/tokens")
    ada.call("DELETE", f"/v1/me/tokens/{token['id']}")

    tab.tap("draw") if noticed_by == "move" else tab.page.reload()
    tab.button("Start as a new player").click()
    player = api.get(f"/v1/games/{tab.game_id(other_than=game['id'])}")["player"]
    assert player["id"] != ada.id
    expect(tab.link("Your profile")).to_have_text(player["name"])
    assert ada.token in tab.page.evaluate("Object.values(localStorage)")


def test_open_tabs_get_over_a_server_that_lost_its_data(new_tab, tmp_path):
    with Server(environment(data_dir=tmp_path / "data"), workers=1) as server:
        player, watcher = (new_tab(site=server.url) for _ in range(2))
        old_id = player.open("#/deal/golf?seed=gone").game_id()
        with watcher.page.expect_response("**/events"):
            watcher.open(f"#/replay/{old_id}")
        for tab in player, watcher:
            tab.allow_failed_requests(401, 404, "net::ERR_")

        server.kill()
        expect(watcher.page.get_by_text("Connection lost")).to_be_visible()
        shutil.rmtree(tmp_path / "data")
        server.start()
        player.tap("draw")
        player.button("Start as a new player").click()

        with Api.at(server.url) as api:
            player.expect_board(api.get(f"/v1/games/{player.game_id(other_than=old_id)}"))
        expect(watcher.page.get_by_text("There is no game with that id.")).to_be_visible()
        expect(watcher.page.get_by_text("Connection lost")).to_be_hidden()


def test_blocked_storage_still_plays_before_and_after_a_reload(new_tab):
    tab = new_tab()
    tab.page.add_init_script(BLOCK_STORAGE)
    first_id = tab.open("#/deal/golf?seed=private").game_id()
    tab.play(["draw"], tab.tap)
    tab.page.reload()
    assert tab.game_id(other_than=first_id)


def test_damaged_storage_is_replaced(new_tab):
    tab = new_tab()
    game_id = tab.open("#/deal/golf?seed=damaged").game_id()
    damage = '{"✗\n'
    tab.page.evaluate("damage => Object.keys(localStorage).forEach(key => localStorage[key] = damage)", damage)
    tab.open().game_id(other_than=game_id)
    assert damage not in tab.page.evaluate("Object.values(localStorage)")


def test_a_bad_link_says_what_is_wrong_and_offers_a_game(tab):
    for route, words in {
        "#/game/..%2Fme": "There is no such page.",
        "#/deal/golf?layout=%7B": "This link is cut short or damaged.",
        "#/deal/chess?seed=1": "There is no game called “chess”.",
    }.items():
        expect(tab.open(route).page.get_by_text(words)).to_be_visible()
        expect(tab.link("Play a game")).to_have_attribute("href", "#/")

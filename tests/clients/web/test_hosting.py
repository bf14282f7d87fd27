import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from fairdeal.site.routes import CONTENT_SECURITY_POLICY, JS_LIBRARY, WEB_CLIENT
from tests.clients.web.games import GOLF_DEAL, GOLF_WIN

MARKUP = "<b>x</b>"


@pytest.fixture
def elsewhere(server, tmp_path):
    """The client in a folder of a static host on another port, with only its meta tag changed."""
    page = shutil.copytree(WEB_CLIENT, tmp_path / "cards") / "index.html"
    shutil.copytree(JS_LIBRARY, page.parent / "js/fairdeal", dirs_exist_ok=True)
    tag = '<meta name="fairdeal-api" content="{}">'
    page.write_text(page.read_text("utf-8").replace(tag.format("."), tag.format(server.url)), "utf-8")

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            policy = CONTENT_SECURITY_POLICY.replace("connect-src 'self'", f"connect-src {server.url}")
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    class Host(ThreadingHTTPServer):
        request_queue_size = 64

    with Host(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever).start()
        yield f"http://127.0.0.1:{host.server_port}/cards"
        host.shutdown()


def test_from_another_origin_it_plays_a_game_and_follows_a_stream(new_tab, elsewhere, api):
    player = new_tab(site=elsewhere).open(f"#/deal/golf?pysol={GOLF_DEAL['pysol']}")
    game_id = player.game_id()
    watcher = new_tab(site=elsewhere).open(f"#/replay/{game_id}")
    player.play(GOLF_WIN[:2], player.tap)
    player.resign()
    watcher.expect_board(api.get(f"/v1/games/{game_id}"))
    expect(watcher.page.get_by_text("Verified and signed")).to_be_visible()


def test_a_link_cannot_choose_the_api(new_tab, ada, elsewhere, server):
    tab, requested = new_tab(ada), []
    tab.page.on("request", lambda request: requested.append(request.url))
    query = f"?api={elsewhere}&fairdeal-api={elsewhere}"
    tab.open(f"{query}#/me{query}")
    expect(tab.link("Your profile")).to_have_text("Ada")
    assert {url.startswith(f"{server.url}/") for url in requested} == {True}


def test_a_name_is_shown_as_typed_under_a_strict_policy(tab, ada, api):
    bob = api.sign_up(MARKUP)
    policy = tab.page.goto(f"{tab.site}/#/me").headers["content-security-policy"]
    assert "require-trusted-types-for 'script'" in policy
    assert "unsafe" not in policy
    tab.page.get_by_label("Shown on leaderboards").fill(MARKUP)
    tab.button("Save").click()
    expect(tab.link("Your profile")).to_have_text(MARKUP)

    daily = ada.resign(ada.post("/v1/challenges/golf/today/games"))
    waiting, started = (ada.post("/v1/matches", {"variant": "golf"})["id"] for _ in range(2))
    bob.post(f"/v1/matches/{started}/join")
    ada.post(f"/v1/matches/{started}/start")
    race = ada.post(f"/v1/matches/{started}/games")
    for route, heading in {
        f"daily/golf/{daily['challenge_date']}": "Leaderboard",
        "matches": "Your matches",
        f"match/{waiting}": "Players",
        f"match/{started}": "Scorecard",
        f"game/{race['id']}": "Golf",
        f"replay/{daily['id']}": "Golf replay",
    }.items():
        expect(tab.open(f"#/{route}").heading(heading)).to_be_visible()
        expect(tab.page.locator("main").get_by_text(MARKUP).first).to_be_visible()

import sqlite3
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from fairdeal.app import create_app
from tests.clients.web.article import Newspaper
from tests.clients.web.paper import Paper
from tests.clients.web.tab import PATIENCE_MS, Tab
from tests.support import needs
from tests.support.api import Api

# The address bar's pop-ups cost a second for each window. Naming them replaces Playwright's own list of features,
# so those that call home or hold back input are named again.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,Translate,PaintHolding"
)
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]  # A fifth less work.
FLAGS = ["--disable-gpu", "--disable-quic", *FEWER_PROCESSES, f"--disable-features={UNWANTED_FEATURES}"]
DESKTOP = {"viewport": {"width": 1100, "height": 760}}

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Not for the session: Playwright keeps an event loop running, which other tests in this process would meet."""
    chromium = needs.program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def api(server):
    """A stranger at the real server, which makes `ada` and `bob` players there."""
    with Api.at(server.url) as stranger:
        yield stranger


@pytest.fixture
def new_tab(browser, server):
    """Opens a browser of its own, as a player or a newcomer. Any error in it that the test did not expect fails."""
    tabs = []

    def open_tab(player=None, *, site=server.url, **options):
        context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", **options})
        if player:
            key = f"fairdeal:{site}:token"
            context.add_init_script(f"if (origin === '{site}') localStorage['{key}'] ??= '{player.token}'")
        tabs.append(Tab(context.new_page(), site))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.unexpected_errors()] == []


@pytest.fixture
def tab(new_tab, ada):
    return new_tab(ada)


@pytest.fixture
def age(server):
    """Makes a match some seconds older, since the shared server's clock cannot be moved."""

    def make_older(path, seconds):
        change = {"ms": 1000 * seconds, "id": path.split("/")[-1]}
        with closing(sqlite3.connect(f"{server.env['FAIRDEAL_DATA_DIR']}/fairdeal.db", timeout=30)) as db, db:
            db.execute("UPDATE matches SET started_at = started_at - :ms WHERE id = :id", change)
            db.execute("UPDATE seats SET seen_at = seen_at - :ms WHERE match_id = :id", change)

    return make_older


@pytest.fixture
def url(site):
    """A server in this process, so that the test can set its clock."""
    with make_server("127.0.0.1", 0, create_app(site.node().node), threaded=True) as serving:
        threading.Thread(target=serving.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{serving.port}"
        serving.shutdown()


@pytest.fixture(scope="package")
def newspaper(server):
    with Newspaper(server.url) as running:
        yield running


@pytest.fixture
def paper(new_site, any_face_up_cards):
    with Paper(new_site("sqlite")) as running:
        yield running

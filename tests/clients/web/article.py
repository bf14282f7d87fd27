"""A newspaper's pages, on an origin of their own, with a strict policy and styles that spoil all that they reach."""

import re
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.support.manual import blocks

PLAY = "[part=play]"
GUIDE = "docs/host/embedding.md"
GUIDES_SERVER = "https://cards.example.org"

HOSTILE = """
html { font-size: 4px; --w: 1px; --text: red; --strip: 0px; }
body { margin: 0; font: italic 24px/3 cursive; letter-spacing: 9px; text-transform: uppercase; white-space: pre; }
main { max-width: 680px; margin: auto; white-space: normal; }
@media (prefers-color-scheme: dark) { html { color-scheme: dark; } }
* { box-sizing: content-box !important; text-align: right !important; text-indent: 0; word-spacing: 20px !important; }
div, button, table, td, h2, b, dialog, svg, .card, .frame, .panel { display: none !important; color: red !important; }
iframe { display: block; }
footer { height: 3000px; }
"""
# What the page hears: the elements' events, a frame's messages, its own keys, and shifts of its layout.
LISTENER = """
Object.assign(window, {heard: [], keys: [], shifted: 0});
for (const type of ["fairdeal-start", "fairdeal-finish", "fairdeal-sign-in"]) {
    document.addEventListener(type, ({detail}) => heard.push({type, detail}));
}
addEventListener("message", ({data}) => heard.push(data));
addEventListener("keydown", ({key}) => keys.push(key));
"""
PAGE = """<!doctype html><html lang="{lang}"><meta charset="utf-8"><title>Die Zeitung</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="/icon">
<link rel="stylesheet" href="/style"><script src="/listener"></script>
<main><h1>Rätsel</h1>{content}<footer>Ende</footer></main></html>"""


class Newspaper(ExitStack):
    def __init__(self, fairdeal_url):
        super().__init__()
        self.fairdeal_url = fairdeal_url
        files = self.files = {
            "/style": ("text/css", HOSTILE),
            "/listener": ("text/javascript", LISTENER),
            "/icon": ("image/svg+xml", '<svg xmlns="http://www.w3.org/2000/svg"/>'),
        }
        (needed,) = [block for block in blocks("text", GUIDE) if "script-src" in block]
        needed = re.sub(r"\s+", " ", needed).replace(GUIDES_SERVER, f"'self' {fairdeal_url}")
        policy = (
            f"{needed}; default-src 'none'; style-src 'self'; frame-src {fairdeal_url}; "
            "require-trusted-types-for 'script'"
        )

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                kind, text = files.get(self.path.partition("?")[0], ("text/plain", ""))
                head = f"HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nContent-Security-Policy: {policy}\r\n\r\n"
                self.wfile.write((head + text).encode())

        server = self.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        self.url = f"http://localhost:{server.server_port}"  # To a browser, another site than 127.0.0.1.
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self.callback(server.shutdown)

    def article(self, *elements, lang="en"):
        """The address of a new page with these elements."""
        return self._publish(
            f'<script type="module" src="{self.fairdeal_url}/embed.js"></script>', *elements, lang=lang
        )

    def pasting(self, snippet):
        return self._publish(snippet)

    def framing(self, series):
        source = f"{self.fairdeal_url}/embed?series={series}"
        return self._publish(
            f'<iframe title="Rätsel" src="{source}" width="100%" height="560" frameborder="0"></iframe>'
        )

    def _publish(self, *content, lang="en"):
        path = f"/article/{len(self.files)}"
        self.files[path] = ("text/html", PAGE.format(lang=lang, content="".join(content)))
        return self.url + path


def element(name, **attributes):
    listed = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<fairdeal-{name} {listed}></fairdeal-{name}>"


def series_with(host, deal, variant="golf", **terms):
    """The id of a series whose deal for today is known."""
    series_id = host.post("/v1/series", {"name": "Morgenpost", "variant": variant, "own_shuffle": False, **terms})["id"]
    assert host.call(
        "PUT", f"/v1/series/{series_id}/challenges/today", {"deal": deal, "allow_guessable": True}
    ).is_success
    return series_id


def heard(tab, kind):
    return tab.page.evaluate("kind => heard.filter(({type}) => type === `fairdeal-${kind}`)", kind)


def started(tab):
    return tab.wait_until(lambda: heard(tab, "start"))[-1]["detail"]


def by_touch(view, move):
    card, _, pile = move.partition("-")
    view.locator(f"[data-card='{card}']" if pile else ".stock .slot").tap(position={"x": 12, "y": 4})
    if view.locator(".chosen").count():
        view.locator(f"[data-pile='{pile}'] > :last-child").tap()


def by_keyboard(view, move):
    keys, (card, _, pile) = getattr(view, "page", view).keyboard, move.partition("-")
    if not pile:
        keys.press("d")
        return
    column, above = view.locator(f"[data-card='{card}']").evaluate(
        "card => [card.parentNode.dataset.pile[1], card.parentNode.querySelectorAll(':scope > .card').length"
        " - card.style.getPropertyValue('--layer')]"
    )
    for key in [column, *["ArrowUp"] * above, "Enter"]:
        keys.press(key)
    if view.locator(".chosen").count():
        while not view.locator(f"[data-pile='{pile}'] > :focus").count():
            keys.press("ArrowRight")
        keys.press("Enter")


def play(view, gesture, moves, made=0):
    for number, move in enumerate(moves, start=made + 1):
        gesture(view, move)
        expect(view.locator(".play:not(.unanswered) .stat:nth-child(2) dd")).to_have_text(str(number))

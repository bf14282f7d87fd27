"""A newspaper's series at a server in this process, whose clock a test can set and whose statements it can count."""

import re
import threading
from contextlib import ExitStack, contextmanager

from sqlalchemy import event
from werkzeug.serving import WSGIRequestHandler, make_server

from fairdeal.app import create_app
from tests.clients.web.article import Newspaper, element
from tests.support.api import Api


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Paper(ExitStack):
    def __init__(self, site, **settings):
        super().__init__()
        self.site, self.api = site, site.node(**settings)
        self._app, self._answering = create_app(self.api.node), {}
        serving = self.enter_context(make_server("127.0.0.1", 0, self._serve, threaded=True, request_handler=Quiet))
        threading.Thread(target=serving.serve_forever, args=[0.01]).start()
        self.callback(serving.shutdown)
        self.url = f"http://127.0.0.1:{serving.port}"
        self.newspaper = self.enter_context(Newspaper(self.url))

    def _serve(self, environ, start_response):
        self._answering[threading.get_ident()] = environ["PATH_INFO"]
        try:
            return self._app(environ, start_response)
        finally:
            del self._answering[threading.get_ident()]

    @property
    def is_idle(self):
        return not self._answering

    @contextmanager
    def counting_statements(self):
        """Gives a list that fills with the path and SQL of each statement that reads or writes rows."""
        statements, backend = [], self.api.node.db._backend

        def note(sql):
            # SQLite traces a statement once for each of its rows, which PostgreSQL is sent together.
            statement = (self._answering.get(threading.get_ident()), sql.partition(" VALUES ")[0])
            is_another_row = sql.startswith("INSERT") and statements[-1:] == [statement]
            if re.match(r"\s*(SELECT|INSERT|UPDATE|DELETE|WITH)\b", sql) and not is_another_row:
                statements.append(statement)

        event.listen(backend.engine, "checkout", lambda connection, *_: connection.set_trace_callback(note))
        backend._connections.release_all()  # Those that are kept out of the pool would go untraced.
        yield statements

    def open_series(self, variant="golf", **terms):
        self.host = self.api.sign_up("Editor")
        self.series = self.host.post("/v1/series", {"name": "Morgenpost", "variant": variant, **terms})["id"]
        self.path = f"/v1/series/{self.series}"

    def article(self, period="month", lang="en", **attributes):
        challenge = element("challenge", series=self.series, **attributes)
        return self.newspaper.article(challenge, element("leaderboard", series=self.series, period=period), lang=lang)

    def finish(self, player, moves=60):
        """Play on at today's challenge, a card whenever one fits, and give up after so many moves."""
        game = player.post(f"{self.path}/challenges/today/games")
        while game["status"] == "playing" and game["move_count"] < moves:
            legal = game["board"]["legal_moves"]
            game = player.move(game, next((each for each in legal if each["card"]), legal[0])["move"])
        return player.resign(game) if game["status"] == "playing" else game

    def reader_at(self, tab):
        """The player whom a tab keeps."""
        token = tab.page.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith(':token'))[1]")
        return Api(self.api.http, token, Api(self.api.http, token).get("/v1/me")["id"])


def catch_up(tab):
    """Have the table look at moves that the test has made through the API."""
    tab.page.evaluate("dispatchEvent(new Event('focus'))")


def tap_what_is_lit(tab, times):
    for made in range(1, times + 1):
        tab.page.locator(".chosen, .stock.target .slot").click(position={"x": 10, "y": 4})
        tab.page.locator(".play:not(.unanswered) .stat:nth-child(2) dd", has_text=re.compile(f"^{made}$")).wait_for()

"""Both libraries keep the same receipts and nonces, in each scenario of keeping.json."""

import json
import sqlite3
import subprocess
import threading
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from fairdeal.app import create_app
from fairdeal_client import Client, Problem
from tests.support.needs import program

HERE = Path(__file__).parent
SCENARIOS = json.loads((HERE / "keeping.json").read_text("utf-8"))


@pytest.fixture
def database():
    return "sqlite"


class Line:
    """Stands before the server, and spoils the next start of an attempt if told to."""

    def __init__(self, app):
        self.app, self.fault, self.nonce = app, "", None

    @Request.application
    def __call__(self, request):
        if request.method != "POST" or not request.path.endswith("/games"):
            return self.app
        self.nonce = (request.get_json(silent=True) or {}).get("nonce", self.nonce)
        fault, self.fault = self.fault, ""
        if fault == "lose the request":
            return Response(status=502)
        body = b'{"nonce": "steered"}' if fault == "change the nonce" else request.data
        headers = {name: value for name, value in request.headers if name != "Content-Length"}
        reply = self.app.test_client().post(request.path, data=body, headers=headers)
        return Response(status=502) if fault == "lose the reply" else reply


@contextmanager
def python(url, token, series_id):
    """Gives a function that takes a step, and returns the game's receipt, the kept receipt and the kept nonce."""
    game = {}
    with Client(url, token, patience=0) as client:

        def take(step, game_id):
            steps = {
                "start": lambda: client.attempt_challenge(client.get_series_challenge(series_id)),
                "read": lambda: client.get_game(game_id),
                "draw": lambda: client.play_moves(dict(game), "draw"),
                "resign": lambda: client.resign_game(game_id),
            }
            with suppress(Problem):
                game.update(steps[step]())
            nonce = client.nonces.get(game.get("id"), "").partition(" ")[2]
            return game.get("receipt"), client.receipts.get(game.get("id")), nonce or None

        yield take


@contextmanager
def javascript(*arguments):
    command = [program("node"), HERE / "js/keeping.js", *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def take(step, game_id):
            print(step, game_id, file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield take


@pytest.fixture
def line(api):
    line = Line(create_app(api.node))
    with make_server("127.0.0.1", 0, line, threaded=True) as serving:
        threading.Thread(target=serving.serve_forever, args=(0.01,)).start()
        line.url = f"http://127.0.0.1:{serving.port}"
        yield line
        serving.shutdown()


@pytest.mark.parametrize("library", [python, javascript])
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_scenario(site, ada, line, any_face_up_cards, library, scenario):
    series_id = ada.post("/v1/series", {"name": "Prize", "variant": "golf", "own_shuffle": True})["id"]
    challenge, receipts = f"/v1/series/{series_id}/challenges/today", {}
    with (
        library(line.url, ada.token, series_id) as take,
        closing(sqlite3.connect(site.db.file)) as live,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        outside = {
            "back up": lambda: live.backup(backup),
            "restore": lambda: backup.backup(live),
            "start elsewhere": lambda: ada.post(f"{challenge}/games", {"nonce": "another"}),
            "draw elsewhere": lambda: ada.move(ada.get(f"/v1/games/{game_id}"), "draw"),
        }
        for number, step in enumerate(scenario["steps"]):
            game_id = ada.get(challenge)["my_game_id"]
            if step in outside:
                outside[step]()
            else:
                step, _, line.fault = step.partition(" and ")
                receipts[number], kept_receipt, kept_nonce = take(step, game_id)
    assert line.nonce
    assert kept_nonce == (line.nonce if scenario["keeps_nonce"] else None)
    if "receipt_of_step" in scenario:
        assert kept_receipt
        assert kept_receipt == receipts[scenario["receipt_of_step"]]

"""Calls the API as a frontend would, in process or over a socket, and checks each reply against the spec."""

import json
from contextlib import contextmanager

import httpx

from tests.support.contract import check_reply, note_reply


class Api:
    """A stranger, or with a token a player."""

    def __init__(self, http, token=None, player_id=None):
        self.http, self.token, self.id = http, token, player_id

    @classmethod
    @contextmanager
    def at(cls, url):
        limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
        with httpx.Client(base_url=url, timeout=60, limits=limits, verify=False, trust_env=False) as http:
            yield cls(http)

    def via(self, other):
        """The same player, at another node."""
        return Api(other.http, self.token, self.id)

    def call(self, method, path, body=None, headers=(), **options):
        headers = {**({"Authorization": f"Bearer {self.token}"} if self.token else {}), **dict(headers)}
        response = self.http.request(method, path, json=body, headers=headers, **options)
        check_reply(response)
        return response

    def get(self, path, **query):
        return self._succeeding("GET", path, params=query or None)

    def post(self, path, body=None, **options):
        return self._succeeding("POST", path, body, **options)

    def problem(self, method, path, body=None, **options):
        response = self.call(method, path, body, **options)
        assert response.is_error, f"{method} {path} gave {response.status_code}"
        return response.json()

    def refusal(self, method, path, body=None, **options):
        return self.problem(method, path, body, **options)["code"]

    def all_items(self, path, **query):
        page = self.get(path, **query)
        items = page["items"]
        while page["next"]:
            page = self.get(path, **{**query, "cursor": page["next"]})
            items += page["items"]
        return items

    def sign_up(self, name=None):
        player = self.post("/v1/players", {"name": name})
        return Api(self.http, player["token"], player["id"])

    def deal(self, variant="golf", **fields):
        return self.post("/v1/games", {"variant": variant, **fields})

    def reread(self, game):
        return self.get(f"/v1/games/{game['id']}")

    def move(self, game, *moves):
        return self.post(f"/v1/games/{game['id']}/moves", {"version": game["version"], "moves": moves})

    def refused_move(self, game, *moves):
        return self.problem("POST", f"/v1/games/{game['id']}/moves", {"version": game["version"], "moves": moves})

    def move_each(self, game, moves):
        """One request a move, as a sealed game needs."""
        for move in moves:
            game = self.move(game, move)
        return game

    def undo(self, game):
        return self.post(f"/v1/games/{game['id']}/undo", {"version": game["version"]})

    def resign(self, game):
        return self.post(f"/v1/games/{game['id']}/resign")

    def play_out(self, game):
        """Play the first legal move until a game of Golf ends."""
        while game["status"] == "playing":
            game = self.move(game, game["board"]["legal_moves"][0]["move"])
        return game

    @contextmanager
    def watch(self, path, last_id=None):
        """The events of a stream, each as the resource that it holds."""
        headers = {} if last_id is None else {"Last-Event-ID": str(last_id)}
        with self.http.stream("GET", f"{path}/events", headers=headers) as response:
            assert response.status_code == 200
            note_reply(response)
            yield _events(response.iter_lines())

    def _succeeding(self, method, path, body=None, **options):
        response = self.call(method, path, body, **options)
        assert response.is_success, f"{method} {path}: {response.text}"
        return response.json()


def _events(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
            continue
        if "data" in fields:
            resource = json.loads(fields["data"])
            assert fields["id"] == str(resource["version"])
            assert fields["event"] == ("match" if "standings" in resource else "game")
            yield resource
        fields = {}

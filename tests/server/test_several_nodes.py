"""The arrangement of docker-compose.yml as plain processes: PostgreSQL, two nodes, and nginx with the same file."""

import json
import time
from contextlib import suppress
from functools import partial

import httpx
import pytest

from tests.support.api import Api
from tests.support.challenges import winning_line
from tests.support.matches import host, standing
from tests.support.proxy import COMPOSE, is_ready, proxy_to
from tests.support.servers import wait_until
from tests.support.site import at_once


@pytest.mark.parametrize("database", ["postgresql"])
def test_the_compose_arrangement(site, tmp_path):
    nodes = {
        name: site.serve(
            workers=1, rate_limits="on", trusted_proxies=service["environment"]["FAIRDEAL_TRUSTED_PROXIES"]
        )
        for name, service in COMPOSE.items()
        if "build" in service
    }
    with proxy_to({name: node.port for name, node in nodes.items()}, tmp_path) as api:
        wait_until(partial(is_ready, api))
        ada = api.sign_up()
        api.post("/v1/players", headers={"X-Forwarded-For": "203.0.113.7"})
        assert site.sql("SELECT key, used FROM rate_counters WHERE key LIKE 'sign-ups%'") == [("sign-ups:127.0.0.1", 2)]
        assert api.http.get("/metrics").status_code == 401
        assert api.problem("POST", "/v1/audits", content=b" " * 2_000_000)["code"] == "too_large"

        game = ada.deal()
        with api.watch(f"/v1/games/{game['id']}") as events:
            for _ in range(4):  # A proxy that buffered would hold each of these back.
                assert next(events) == game
                game = ada.move(game, "draw")
        assert all('/moves","status":200' in node.log for node in nodes.values())

        nodes["api1"].kill()
        assert ada.move_each(game, ["draw"] * 4)["version"] == 8
        nodes["api2"].kill()
        assert ada.refusal("GET", "/v1/me") == "busy"
        assert api.call("GET", f"/v1/games/{game['id']}/events").text == "retry: 2000\n\n"
        nodes["api1"].start()
        wait_until(partial(is_ready, api))


class Roaming(httpx.HTTPTransport):
    """Sends each request to the first of some servers that answers it."""

    def __init__(self, servers):
        super().__init__(verify=False, limits=httpx.Limits(keepalive_expiry=2))
        self._ports = [server.port for server in servers]

    def handle_request(self, request):
        for port in self._ports:
            request.url = request.url.copy_with(port=port)
            with suppress(httpx.TransportError):
                response = super().handle_request(request)
                if not request.url.path.endswith("/events"):
                    response.read()
                return response
        raise AssertionError("no server answered")


def follow(watcher, path):
    """Every event until the last, across as many connections as that takes."""
    seen = []
    while not seen or seen[-1]["status"] == "playing":
        with suppress(httpx.TransportError), watcher.watch(path, seen[-1]["version"] if seen else None) as events:
            for match in events:
                seen.append(match)
    return seen


@pytest.mark.parametrize("database", ["postgresql"])
def test_nine_rounds_on_two_servers_outlive_one_of_them(site):
    doomed, survivor = site.serve(workers=1), site.serve(workers=1)
    routes = [
        Api(site.enter_context(httpx.Client(transport=Roaming(servers), base_url="http://127.0.0.1", timeout=60)))
        for servers in ((doomed, survivor), (survivor,))
    ]
    players = [routes[number % 2].sign_up() for number in range(4)]
    path = host(*players, rounds=9)

    def play(player):
        for _ in range(9):
            game = player.post(f"{path}/games")
            while game["status"] == "playing":
                game = player.move(game, player_choice(player, game))

    def player_choice(player, game):
        moves = game["board"]["legal_moves"]
        return moves[players.index(player) % max(1, len(moves) - 1)]["move"]

    def kill_midway():
        wait_until(lambda: len(standing(survivor.api.get(path), players[0])["games"]) > 4 or time.sleep(0.1), 200)
        doomed.kill()

    watchers = [partial(follow, route, path) for route in routes]
    dropped, steady, *_ = at_once(*watchers, kill_midway, *(partial(play, player) for player in players))

    final = survivor.api.get(path)
    assert dropped[-1] == steady[-1] == final
    for seen in (dropped, steady):
        assert [match["version"] for match in seen] == sorted({match["version"] for match in seen})
    assert [(row["done"], len(row["games"])) for row in final["standings"]] == [(True, 9)] * 4
    for row in final["standings"]:
        records = [survivor.api.get(f"/v1/games/{game['game_id']}/record") for game in row["games"]]
        audits = [survivor.api.post("/v1/audits", record) for record in records]
        assert all(audit["signed"] for audit in audits)
        assert sum(audit["result"]["score"] for audit in audits) == row["total"]
    assert site.command("audit").exit_code == 0


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_yukon_race_on_sqlite_with_two_workers(site, solver):
    api = site.serve(workers=2).api
    ada, bob = api.sign_up(), api.sign_up()
    path = host(ada, bob, variant="yukon", winnable=True)
    [(deals,)] = site.sql("SELECT deals FROM matches")
    line = winning_line(solver, json.loads(deals)[0], "yukon")

    seen, *_ = at_once(
        partial(follow, api, path),
        lambda: ada.move_each(ada.post(f"{path}/games"), line),
        lambda: bob.resign(bob.move_each(bob.post(f"{path}/games"), line[:-3])),
    )
    assert [(row["player"]["id"], row["games"][0]["status"]) for row in seen[-1]["standings"]] == [
        (ada.id, "won"),
        (bob.id, "resigned"),
    ]

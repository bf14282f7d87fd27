"""Each race is run with real threads at two nodes, several times. Any 5xx, a deadlock included, fails it."""

from collections import Counter
from functools import partial

import pytest

from tests.support.matches import Clock, ask, host, make_a_move, pair, path_of, standing
from tests.support.site import at_once

TRIES = range(8)


@pytest.fixture
def bob(site, bob):
    return bob.via(site.node())


@pytest.fixture(autouse=True)
def _audited_afterwards(site):
    yield
    audit = site.command("audit")
    assert audit.exit_code == 0, audit.output


def race(*calls):
    """The replies to some requests, each given as player, path and perhaps a body."""
    replies = at_once(*(partial(player.call, "POST", *request) for player, *request in calls))
    assert all(reply.status_code < 500 for reply in replies), [reply.text for reply in replies]
    return [reply.json() for reply in replies]


def draw(player, game):
    return player, f"/v1/games/{game['id']}/moves", {"version": 0, "moves": ["draw"]}


def asking(player):
    return player, "/v1/matches/quick", {"variant": "golf"}


def seated(match):
    return {row["player"]["id"] for row in match["standings"]}


def test_the_last_seat(api, ada, bob):
    rivals = [bob, api.sign_up(), api.sign_up().via(bob)]
    for _ in TRIES:
        path = host(ada, max_players=2)
        replies = race(*((rival, f"{path}/join") for rival in rivals))
        assert sorted(reply.get("code", "") for reply in replies) == ["", "match_full", "match_full"]
        assert len(api.get(path)["standings"]) == 2


def test_start_against_join(api, ada, bob):
    cy = api.sign_up()
    for _ in TRIES:
        path = host(ada, cy, start=False)
        started, again, joined = race((ada, f"{path}/start"), (ada.via(bob), f"{path}/start"), (bob, f"{path}/join"))
        assert started == again == api.get(path)
        assert len(started["standings"]) == (2 if joined.get("code") == "match_started" else 3)


def test_the_last_two_finishers(api, ada, bob):
    for _ in TRIES:
        path = host(ada, bob)
        race(*((player, f"/v1/games/{player.post(f'{path}/games')['id']}/resign") for player in (ada, bob)))
        assert api.get(path)["status"] == "finished"


def test_the_deadline_against_a_move(site, api, ada, bob):
    for minute in TRIES:
        site.set_clock(f"2027-01-31T09:0{minute}:00Z")
        path = host(ada, bob, time_limit_s=60)
        games = [player.post(f"{path}/games") for player in (ada, bob)]
        site.set_clock(f"2027-01-31T09:0{minute}:59.999Z")

        def deadline(minute=minute, path=path):
            site.set_clock(f"2027-01-31T09:0{minute + 1}:00Z")
            return api.get(path)

        requests = (draw(ada, games[0]), (bob, f"/v1/games/{games[1]['id']}/resign"))
        final, (moved, _) = at_once(deadline, partial(race, *requests))
        assert final["status"] == "finished"
        assert final == api.get(path)
        assert standing(final, ada)["games"][0]["move_count"] == (0 if moved.get("code") == "game_over" else 1)


def test_leaving_against_a_move(api, ada, bob):
    for _ in TRIES:
        path = host(ada, bob)
        game = ada.post(f"{path}/games")
        _, moved, _ = race((ada.via(bob), f"{path}/leave"), draw(ada, game), (bob, f"{path}/leave"))
        log = [entry["action"] for entry in api.get(f"/v1/games/{game['id']}/moves")["items"]]
        assert log == (["resign"] if moved.get("code") == "game_over" else ["draw", "resign"])


def test_two_rematch_requests(api, ada, bob):
    for _ in TRIES:
        path = host(ada, bob)
        race((ada, f"{path}/leave"), (bob, f"{path}/leave"))
        first, second = race((ada, f"{path}/rematch"), (bob, f"{path}/rematch"))
        assert first["id"] == second["id"] == api.get(path)["rematch_id"]
        assert len(api.get(f"/v1/matches/{first['id']}")["standings"]) == 2


def test_two_requests_for_the_next_round(ada, bob):
    path = host(ada, bob, rounds=len(TRIES))
    for finished in TRIES:
        first, second = race((ada, f"{path}/games"), (ada.via(bob), f"{path}/games"))
        assert (first, first["round"]) == (second, finished + 1)
        ada.resign(first)


@pytest.mark.slow
def test_two_hundred_who_ask_at_once_get_a_hundred_matches(site, api, bob):
    Clock(site)  # So that no seat goes stale, however slow the machine.
    players = [api.sign_up().via(node) for node in (api, bob) * 100]
    replies = race(*map(asking, players))
    seats = site.sql("SELECT player_id, match_id FROM seats JOIN matches ON id = match_id AND started_at > 0")
    assert sorted(seats) == sorted((player.id, reply["id"]) for player, reply in zip(players, replies, strict=True))
    assert Counter(Counter(match_id for _, match_id in seats).values()) == {2: 100}


def test_one_player_who_asks_two_nodes_gets_one_seat(api, ada, bob):
    for _ in TRIES:
        first, second = race(asking(ada), asking(ada.via(bob)))
        assert (first["id"], seated(first)) == (second["id"], {ada.id})
        ada.post(f"{path_of(first)}/leave")


def test_leaving_against_being_paired(site, api, ada, bob):
    clock = Clock(site)
    for _ in TRIES:
        clock.advance(300)
        race((ada, f"{path_of(ask(ada))}/leave"), asking(bob))
        waiting = ask(bob)
        assert (waiting["status"], seated(waiting)) == ("waiting", {bob.id})
        bob.post(f"{path_of(waiting)}/leave")
    assert site.sql("SELECT * FROM tickets") == site.sql("SELECT * FROM ratings") == []


def test_calling_off_against_coming(site, api, ada, bob):
    clock = Clock(site)
    for _ in TRIES:
        path = pair(ada, bob)
        ada.post(f"{path}/games")
        clock.advance(14.999)

        def call_off(path=path):
            clock.advance(0.001)
            return ada.call("POST", f"{path}/call-off")

        replies = at_once(call_off, partial(bob.call, "POST", f"{path}/games"))
        assert [reply.status_code for reply in replies] in ([200, 409], [403, 201])
        clock.advance(600)
    assert site.sql("SELECT * FROM ratings") == []


def test_two_waiters_who_repeat_at_the_same_moment(site, api, ada, bob):
    clock = Clock(site)
    for _ in TRIES:
        waits = {ask(ada)["id"]}
        clock.advance(6)
        waits.add(ask(bob)["id"])
        clock.advance(6)
        race(asking(ada), asking(bob))
        match = ask(ada)  # If each found the other's seat stale, this is the repeat that pairs them.
        assert (match["status"], seated(match), ask(bob)) == ("playing", {ada.id, bob.id}, match)
        (given_up,) = waits - {match["id"]}
        assert api.get(f"/v1/matches/{given_up}")["status"] == "cancelled"
        race(*((player, f"{path_of(match)}/leave") for player in (ada, bob)))
        clock.advance(300)  # Whoever keeps leaving first is kept out for this long.


def test_two_waiters_who_come_within_reach_at_the_same_moment(site, api, ada, bob):
    clock = Clock(site)
    clock.beat(ada, bob)
    for _ in TRIES:
        assert ask(ada)["status"] == ask(bob)["status"] == "waiting"
        clock.advance(5)
        first, second = race(asking(ada), asking(bob))
        assert (first["status"], seated(first), second) == ("playing", {ada.id, bob.id}, first)
        race(*((player, f"{path_of(first)}/leave") for player in (ada, bob)))
        clock.advance(300)


def test_matches_that_share_players_are_rated_at_the_same_moment(site, api, bob):
    clock, players = Clock(site), [api.sign_up() for _ in range(4)]
    paths = []
    for idler in players[1:]:  # The first player leaves each, and so is free to begin the next.
        paths.append(pair(players[0], idler))
        for player in (players[0], idler):
            make_a_move(player, paths[-1])
        players[0].post(f"{paths[-1]}/leave")
    clock.advance(300)
    at_once(*(partial(node.get, path) for path in paths for node in (api, bob)))
    assert sorted(site.sql("SELECT matches, opponents FROM ratings")) == [(1, 1)] * 3 + [(3, 3)]

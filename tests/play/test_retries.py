from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal.engine import replay, rules_for
from tests.support import vectors
from tests.support.site import at_once

HELLO = {"seed": "hello"}


def test_a_repeated_move_lands_once(ada):
    start = ada.deal(deal=HELLO)
    first = ada.move(start, "draw")
    assert ada.move(start, "draw") == first
    later = ada.move(first, "2H")
    assert ada.move(start, "draw") == ada.move(start, "d", "2♥") == later


def test_shorthand_in_a_retry_is_read_as_of_its_version(ada):
    deal, moves = vectors.won_game("golf")
    before_last = ada.move(ada.deal(deal=deal), *moves[:-1])
    won = ada.move(before_last, moves[-1][:2])
    assert ada.move(before_last, moves[-1][:2].lower()) == won


@pytest.mark.parametrize(
    ("version", "moves"), [(0, ["2H"]), (0, ["draw", "draw"]), (1, ["nonsense"]), (2, ["undo"]), (4, ["draw"])]
)
def test_any_other_mismatch_is_stale(ada, version, moves):
    game = ada.undo(ada.move(ada.deal(deal=HELLO), "draw", "2H"))
    problem = ada.refused_move({**game, "version": version}, *moves)
    assert (problem["code"], problem["version"]) == ("stale_version", 3)


def test_a_repeated_undo_lands_once(ada):
    game = ada.move(ada.deal(deal=HELLO), "draw", "2H")
    assert ada.undo(game) == ada.undo(game)
    assert ada.refusal("POST", f"/v1/games/{game['id']}/undo", {"version": 1}) == "stale_version"


def test_game_over_comes_before_a_stale_version(ada):
    game = ada.deal()
    ada.resign(game)
    assert ada.refused_move({**game, "version": 7}, "draw")["code"] == "game_over"


@pytest.mark.parametrize("path", ["/v1/games", "/v1/matches"])
def test_an_idempotency_key_makes_one_resource_per_player(ada, bob, path):
    key, body = {"Idempotency-Key": "one"}, {"variant": "golf"}
    first, again = (ada.call("POST", path, body, headers=key) for _ in range(2))
    assert (again.status_code, again.json(), again.headers["Location"]) == (
        201,
        first.json(),
        first.headers["Location"],
    )
    assert bob.post(path, body, headers=key)["id"] != first.json()["id"]

    other_path = "/v1/matches" if path == "/v1/games" else "/v1/games"
    assert ada.refusal("POST", path, {"variant": "yukon"}, headers=key) == "idempotency_key_reused"
    assert ada.refusal("POST", other_path, body, headers=key) == "idempotency_key_reused"


def test_a_refused_request_does_not_use_up_its_key(ada):
    key = {"Idempotency-Key": "one"}
    assert ada.refusal("POST", "/v1/games", {"variant": "golf", "deal": {}}, headers=key) == "invalid_request"
    assert ada.post("/v1/games", {"variant": "golf"}, headers=key)["version"] == 0
    assert (
        ada.refusal("POST", "/v1/games", {"variant": "golf"}, headers={"Idempotency-Key": "k" * 256})
        == "invalid_request"
    )


@settings(max_examples=12)
@given(st.sampled_from(["golf", "yukon"]), st.integers(0, 10**6))
def test_the_stored_position_equals_the_replayed_log(site, ada, variant, seed):
    game, random = ada.deal(variant, deal={"seed": seed}), Random(seed)
    for _ in range(20):
        if game["board"]["can_undo"] and random.random() < 0.25:
            game = ada.undo(game)
        elif game["status"] == "playing":
            game = ada.move(game, random.choice(game["board"]["legal_moves"])["move"])

    log = site.sql("SELECT action FROM entries WHERE game_id = :id ORDER BY seq", id=game["id"])
    *_, state = replay(rules_for(variant), game["deal"], [action for (action,) in log])
    stored = site.sql("SELECT position, score, move_count, status FROM games WHERE id = :id", id=game["id"])
    assert stored == [(state.position.encode(), state.score, state.move_count, state.status)]


def test_races_between_two_gunicorn_workers(site):
    ada = site.serve(workers=2).api.sign_up()

    def send(game, move):
        return ada.call("POST", f"/v1/games/{game['id']}/moves", {"version": game["version"], "moves": [move]})

    for attempt in range(8):
        create = partial(
            ada.post, "/v1/games", {"variant": "yukon", "deal": {"pysol": 2}}, headers={"Idempotency-Key": str(attempt)}
        )
        game, *others = at_once(*[create] * 6)
        assert all(other == game for other in others)

        moves = [legal["move"] for legal in game["board"]["legal_moves"]]
        replies = at_once(*(partial(send, game, move) for move in moves))
        assert len(moves) >= 3
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * (len(moves) - 1)
        (game,) = (reply.json() for reply in replies if reply.is_success)

        replies = at_once(*[partial(send, game, game["board"]["legal_moves"][0]["move"])] * 6)
        assert {(reply.status_code, reply.json()["version"]) for reply in replies} == {(200, 2)}

    assert site.sql("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM entries)") == [(8, 16)]

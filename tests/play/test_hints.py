from contextlib import closing
from functools import partial

import pytest

from fairdeal.solver import SolverPool
from tests.support import vectors
from tests.support.site import at_once

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def hint(player, game):
    return player.get(f"/v1/games/{game['id']}/hint")


def follow_hints(player, game):
    while game["status"] == "playing" and (move := hint(player, game)["move"]):
        game = player.move(game, move)
    return game


@on_sqlite
@pytest.mark.parametrize("variant", ["golf", "yukon"])
@pytest.mark.parametrize("ten", range(5))
@pytest.mark.slow
def test_following_hints_wins_fifty_winnable_deals(ada, variant, ten):
    for _ in range(10):
        game = ada.deal(variant, winnable=True)
        assert (game["winnable"], hint(ada, game)["verdict"]) == (True, "winnable"), game["deal"]
        assert follow_hints(ada, game)["status"] == "won", game["deal"]


@pytest.mark.parametrize("variant", ["golf", "yukon"])
def test_hints_still_come_after_straying_and_undoing(ada, variant):
    game = ada.deal(variant, deal={"pysol": 2})
    first = hint(ada, game)
    game = ada.move(game, first["move"])
    assert hint(ada, game) == {**first, "version": 1, "move": first["line"][1], "line": first["line"][1:]}

    game = ada.undo(game)
    assert hint(ada, game) == {**first, "version": 2}
    stray = next(legal["move"] for legal in game["board"]["legal_moves"] if legal["move"] != first["move"])
    game = ada.move(game, stray)
    promised = hint(ada, game)
    assert ada.move(game, *promised["line"])["score"] == promised["best_score"]


def test_hints_on_a_deal_that_cannot_be_won_lead_to_its_best_score(ada):
    game = ada.deal(deal={"pysol": 1})
    first = hint(ada, game)
    assert (first["verdict"], first["best_score"]) == ("unwinnable", vectors.load("golf-verdicts")[0]["best"])
    assert follow_hints(ada, game)["score"] == first["best_score"]


def test_hints_are_for_the_owner_of_a_game_in_play(api, ada, bob):
    path = f"/v1/games/{(game := ada.deal())['id']}"
    assert (api.refusal("GET", f"{path}/hint"), bob.refusal("GET", f"{path}/hint")) == ("unauthorized", "forbidden")
    assert api.refusal("GET", f"{path}/analysis") == "game_in_progress"
    ada.resign(game)
    assert ada.refusal("GET", f"{path}/hint") == "game_over"


def test_the_analysis_names_a_planted_blunder_by_its_seq(api, ada):
    game = ada.undo(ada.move(ada.deal(deal={"pysol": 2}), "draw"))
    while hint(ada, drawn := ada.move(game, "draw"))["best_score"] == 0:
        game = ada.undo(drawn)
        game = ada.move(game, hint(ada, game)["move"])
    lost = follow_hints(ada, drawn)

    analysis = api.get(f"/v1/games/{game['id']}/analysis")
    (mistake,) = analysis["mistakes"]
    assert (analysis["verdict"], analysis["best_score"]) == ("winnable", 0)
    assert {**mistake, "better": None} == {
        "seq": drawn["version"],
        "move": "draw",
        "better": None,
        "best_before": 0,
        "best_after": lost["score"],
    }
    assert api.get(f"/v1/games/{game['id']}/analysis") == analysis

    while lost["move_count"] > game["move_count"]:
        lost = ada.undo(lost)
    assert follow_hints(ada, ada.move(lost, mistake["better"]))["status"] == "won"
    assert api.get(f"/v1/games/{game['id']}/analysis")["mistakes"] == []


@on_sqlite
def test_a_full_pool_answers_busy_and_makes_nothing(site):
    with closing(SolverPool(size=1, queue=0)) as pool:
        ada = site.node(solver=pool).sign_up()
        replies = at_once(*[partial(ada.call, "POST", "/v1/games", {"variant": "yukon", "winnable": True})] * 6)
    refused = [reply for reply in replies if reply.is_error]
    assert {(reply.status_code, reply.json()["code"], reply.headers["Retry-After"]) for reply in refused} == {
        (503, "busy", "2")
    }
    assert site.sql("SELECT count(*) FROM games") == [(6 - len(refused),)]


@on_sqlite
def test_a_hint_says_when_a_game_is_stalled(ada):
    game = ada.deal("yukon", deal={"pysol": 94})
    stalled = ada.move(game, "TS-t6", "6S-t7", "9H-t7", "JC-t6", "3D-t5", "JH-t3", "8C-t2", "8C-t7", "QD-t5")
    assert {"stalled": True, "move": None, "verdict": "unwinnable"}.items() <= hint(ada, stalled).items()
    assert hint(ada, ada.deal("yukon", deal={"pysol": 2}))["stalled"] is False

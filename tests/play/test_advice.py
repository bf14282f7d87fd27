from itertools import pairwise

import pytest

from fairdeal.engine import lay_out, rules_for
from fairdeal.runtime.web import limits
from fairdeal.solver import SolverPool, listed

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])

# Nearly every test plays this deal, so that the solver's child plans for it once.
DEAL = {"pysol": "2"}


def advice(player, game):
    return player.get(f"/v1/games/{game['id']}/advice")


def follow_advice(player, game, lines=100):
    for _ in range(lines):
        if game["status"] == "playing":
            game = player.move(game, *advice(player, game)["line"])
    return game


def review(api, game):
    """A game's review, checked to add up."""
    review = api.get(f"/v1/games/{game['id']}/review")
    assert review["score"] == game["score"] == review["course"][-1]["expected_score"]
    assert review["cost"] == pytest.approx(sum(move["cost"] for move in review["moves"]))
    assert review["score"] == pytest.approx(review["expected_score"] + review["cost"] - review["luck"])
    assert all(move["cost"] > 0 and move["better"] != move["move"] for move in review["moves"])
    return review


@on_sqlite
@pytest.mark.parametrize(("variant", "pile", "hidden"), [("golf", "stock", 16), ("yukon", "t7", 6)])
def test_deals_that_look_alike_get_the_same_advice_but_not_the_same_hint(ada, variant, pile, hidden):
    layout = lay_out(rules_for(variant), DEAL)
    shuffled = {**layout, pile: layout[pile][:hidden][::-1] + layout[pile][hidden:]}
    one, other = (ada.deal(variant, deal={"layout": cards}) for cards in (layout, shuffled))
    assert one["board"] == other["board"]
    assert ada.get(f"/v1/games/{one['id']}/hint") != ada.get(f"/v1/games/{other['id']}/hint")

    given = advice(ada, one)
    assert advice(ada, other) == given
    assert (given["version"], given["move"], given["moves"][0]["move"]) == (0, given["line"][0], given["line"][0])
    assert {rated["move"] for rated in given["moves"]} == {legal["move"] for legal in one["board"]["legal_moves"]}
    assert "turn" in {effect["kind"] for effect in ada.move(one, *given["line"])["board"]["effects"]}


@on_sqlite
def test_advice_is_for_whoever_may_have_a_hint_and_a_review_for_whoever_may_have_an_analysis(api, ada, bob):
    casual, ranked, yukon = ada.deal(deal=DEAL), ada.deal(mode="ranked"), ada.resign(ada.deal("yukon"))

    def refusal(asker, game, route):
        return asker.refusal("GET", f"/v1/games/{game['id']}/{route}")

    assert refusal(api, casual, "advice") == "unauthorized"
    assert refusal(bob, casual, "advice") == "forbidden"
    assert refusal(ada, ranked, "advice") == "ranked_game"
    assert refusal(ada, yukon, "advice") == "game_over"
    assert refusal(ada, casual, "review") == "game_in_progress"
    assert refusal(ada, ranked, "review") == "sealed"
    assert refusal(ada, ada.resign(ada.post("/v1/challenges/golf/today/games")), "review") == "sealed"
    assert refusal(api, yukon, "review") == "no_review"
    assert {game["id"]: game["has_review"] for game in api.all_items("/v1/variants")} == {"golf": True, "yukon": False}


@on_sqlite
def test_following_advice_costs_nothing_and_neither_does_a_move_taken_back(api, ada):
    game = ada.deal(deal=DEAL)
    first = advice(ada, game)["moves"]
    game = follow_advice(ada, ada.undo(ada.move(game, first[-1]["move"])))
    reviewed = review(api, game)
    assert (reviewed["expected_score"], reviewed["cost"], reviewed["moves"]) == (first[0]["expected_score"], 0, [])
    assert [point["seq"] for point in reviewed["course"]] == list(range(3, game["version"] + 1))


@on_sqlite
def test_a_planted_blunder_and_giving_up_are_named_with_what_they_cost(api, ada):
    game = follow_advice(ada, ada.deal(deal=DEAL), lines=8)
    while len(rated := advice(ada, game)["moves"]) < 2:
        game = follow_advice(ada, game, lines=1)
    best, worst = rated[0], rated[-1]
    blundered = ada.move(game, worst["move"])
    last = advice(ada, blundered)["moves"][0]
    ended = ada.resign(blundered)

    blunder, resignation = review(api, ended)["moves"]
    cost = pytest.approx(worst["expected_score"] - best["expected_score"], abs=0.011)
    assert blunder == {"seq": blundered["version"], "move": worst["move"], "better": best["move"], "cost": cost}
    cost = pytest.approx(ended["score"] - last["expected_score"], abs=0.011)
    assert resignation == {"seq": ended["version"], "move": "resign", "better": last["move"], "cost": cost}


def test_a_review_is_paid_for_once_and_again_when_the_game_goes_on(site, api, ada):
    lost = follow_advice(ada, ada.deal(deal=DEAL), lines=10)
    lost = ada.play_out(ada.move(lost, *["draw"] * 6))
    first = review(api, lost)
    stopped = SolverPool()
    stopped.close()
    assert review(site.node(solver=stopped), lost) == first
    resigned = ada.resign(ada.undo(lost))
    assert review(api, resigned)["course"][-1]["seq"] == resigned["version"]


@on_sqlite
def test_a_game_left_to_expire_was_given_up_and_had_no_luck(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    game = ada.deal(mode="ranked")
    site.set_clock("2027-02-02T09:30:00Z")
    reviewed = review(api, ada.reread(game))
    assert ([move["move"] for move in reviewed["moves"]], reviewed["luck"]) == (["expire"], 0)


@on_sqlite
def test_advice_and_new_reviews_are_limited(site):
    ada = site.node(rate_limits="on").sign_up()
    playing, over = ada.deal("yukon"), [ada.resign(ada.deal(deal=DEAL)) for _ in range(2)]
    advice(ada, playing)
    review(ada, over[0])
    site.sql("UPDATE rate_counters SET used = :used", used=max(limits.ADVICE.most, limits.SOLVES.most))
    assert ada.refusal("GET", f"/v1/games/{playing['id']}/advice") == "rate_limited"
    assert ada.refusal("GET", f"/v1/games/{over[1]['id']}/review") == "rate_limited"
    review(ada, over[0])


@on_sqlite
@pytest.mark.parametrize(("variant", "difficulty"), [("golf", "medium"), ("yukon", "easy"), ("yukon", "hard")])
def test_a_deal_of_some_difficulty_is_winnable(ada, variant, difficulty):
    game = ada.deal(variant, difficulty=difficulty)
    rules = rules_for(variant)
    assert (game["winnable"], ada.get(f"/v1/games/{game['id']}/hint")["verdict"]) == (True, "winnable")
    if variant == "yukon":  # Its grading does not depend on the deals that came before.
        assert list(listed.solver_for(rules).deals_of(rules, difficulty, iter([game["deal"]]))) == [game["deal"]]


@on_sqlite
@pytest.mark.parametrize("fields", [{"mode": "ranked"}, {"deal": DEAL}, {"difficulty": "brutal"}])
def test_a_difficulty_that_cannot_be_had_is_named(ada, fields):
    problem = ada.problem("POST", "/v1/games", {"variant": "golf", "difficulty": "easy", **fields})
    assert [error["field"] for error in problem["errors"]] == ["difficulty"]


@on_sqlite
def test_a_variant_without_a_solver_is_played_and_says_what_it_lacks(api, ada, monkeypatch):
    monkeypatch.delitem(listed.SOLVERS, "golf")
    path = f"/v1/games/{(game := ada.move(ada.deal(), 'draw'))['id']}"
    assert [ada.refusal("GET", f"{path}/{route}") for route in ("hint", "advice")] == ["no_solver"] * 2
    ada.resign(game)
    assert [ada.refusal("GET", f"{path}/{route}") for route in ("analysis", "review")] == ["no_solver", "no_review"]
    assert not any(variant["has_review"] for variant in api.all_items("/v1/variants"))
    for problem in (
        ada.problem("POST", "/v1/games", {"variant": "golf", "winnable": True}),
        ada.problem("POST", "/v1/games", {"variant": "golf", "difficulty": "easy"}),
        ada.problem("GET", "/v1/challenges/golf/today"),
    ):
        assert (problem["status"] < 500, "Golf has no solver" in problem["detail"]) == (True, True)


@on_sqlite
def test_only_a_draw_brings_luck(api, ada):
    """In this game the adviser turns from its rough plan to its exact one between two draws."""
    game = follow_advice(ada, ada.deal(deal={"pysol": "22075"}))
    log = ada.all_items(f"/v1/games/{game['id']}/moves")
    reviewed = review(api, game)
    expected = [reviewed["expected_score"], *(point["expected_score"] for point in reviewed["course"])]
    changed_by = {
        entry["action"] for entry, (before, after) in zip(log, pairwise(expected), strict=True) if before != after
    }
    assert (changed_by, reviewed["cost"]) == ({"draw"}, 0)
    assert reviewed["luck"] == pytest.approx(sum(point["luck"] for point in reviewed["course"]))


def test_a_variant_without_a_daily_has_no_streak_in_a_profile(site, api, ada):
    site.sql("DELETE FROM series WHERE id = 'yukon'")
    assert [streak["variant"] for streak in api.get(f"/v1/players/{ada.id}")["streaks"]] == ["golf"]

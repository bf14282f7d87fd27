"""A refused move's `params`, from which a frontend words the refusal in its own language."""

import pytest

NAMES = ("card", "from", "to", "other", "choices")


@pytest.mark.parametrize(
    ("variant", "typed", "why", "params"),
    [
        ("golf", "nonsense", "unreadable_move", ()),
        ("golf", "QD-waste", "card_not_visible", ("QD", None, "waste")),
        ("golf", "KS-waste", "card_covered", ("KS", "t3", "waste", "9H")),
        ("golf", "9S", "wrong_rank", ("9S", "t4", "waste", "7D")),
        ("golf", "9S-t1", "wrong_pile", ("9S", "t4", "t1")),
        ("yukon", "draw", "stock_empty", (None, "stock", "waste")),
    ],
)
def test_a_refusal_gives_its_parts(ada, variant, typed, why, params):
    problem = ada.refused_move(ada.deal(variant=variant, deal={"seed": "hello"}), typed)
    assert (problem["reason"] or problem["code"]) == why
    assert problem["params"] == dict.fromkeys(NAMES) | dict(zip(NAMES, params, strict=False))


def test_an_ambiguous_move_lists_its_choices(ada):
    problem = ada.refused_move(ada.deal(variant="yukon", deal={"seed": "hello"}), "5H")
    assert problem["params"] == {"card": "5H", "from": "t4", "to": None, "other": None, "choices": ["5H-t1", "5H-t6"]}


def test_a_batch_that_crosses_a_reveal_does_not_name_the_card_that_it_would_turn(ada):
    problem = ada.refused_move(ada.deal(mode="ranked"), "draw", "draw")
    assert problem["params"] == {"card": None, "from": "stock", "to": "waste", "other": None, "choices": None}


def test_other_problems_have_no_params(ada):
    assert ada.problem("GET", "/v1/games/none")["params"] is None

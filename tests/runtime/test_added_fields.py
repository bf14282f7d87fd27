"""Fields that a request gained after its release."""

import pytest


@pytest.mark.parametrize("added", [{"difficulty": None}, {"deal": {"seed": "hello", "kpat": None}}])
def test_one_sent_as_null_leaves_the_request_the_same(ada, added):
    key, body = {"Idempotency-Key": "one"}, {"variant": "golf", "deal": {"seed": "hello"}}
    assert ada.post("/v1/games", body, headers=key)["id"] == ada.post("/v1/games", body | added, headers=key)["id"]

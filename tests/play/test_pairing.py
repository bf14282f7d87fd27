"""Pairing codes, and tokens that expire."""

import re

import pytest

from fairdeal.play.players.tokens import token_hash
from fairdeal.runtime.web.limits import PAIRING_GUESSES
from tests.support.api import Api
from tests.support.site import at_once

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def new_code(player):
    return {"code": player.post("/v1/me/pairings")["code"]}


def test_a_code_signs_one_device_in_without_a_key(site, ada):
    stranger, code = site.node(signup_key="sesame"), new_code(ada)
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}", code["code"])
    assert code["code"].replace("-", "") not in str(site.sql("SELECT * FROM pairings")).replace("-", "")

    replies = at_once(*[lambda: stranger.call("POST", "/v1/pairings", code)] * 4)
    signed_in, *refused = sorted(replies, key=lambda reply: reply.status_code)
    assert [reply.status_code for reply in (signed_in, *refused)] == [201, 404, 404, 404]
    assert (signed_in.headers["Cache-Control"], signed_in.json()["expires_at"]) == ("private, no-store", None)
    assert Api(stranger.http, signed_in.json()["token"]).get("/v1/me")["id"] == ada.id
    assert len(ada.get("/v1/me/tokens")["items"]) == 2


@on_sqlite
def test_a_code_is_read_as_people_type_it(site, api, ada):
    for typed in (
        "01abcvxk1920",
        " Ol AB\u00a0CUXK–I92o.\n",
        "０１ａｂーｃｖｘｋ−１９２０",
        "о1ав-сvхк-192Ο\u200b",
    ):
        assert re.fullmatch("-".join(["[0-9A-HJKMNP-TV-Z]{4}"] * 3), new_code(ada)["code"])
        site.sql("UPDATE pairings SET hash = :hash", hash=token_hash("01ABCVXK1920"))
        assert api.refusal("POST", "/v1/pairings", {"code": "01AB-CVXK-1921"}) == "not_found"
        assert api.post("/v1/pairings", {"code": typed})["id"] == ada.id
    assert "this has 11" in api.problem("POST", "/v1/pairings", {"code": "01AB-CVXK-192"})["detail"]


def test_a_code_lasts_ten_minutes(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    first, second = ada.post("/v1/me/pairings"), new_code(ada)
    assert first["expires_at"] == "2027-01-31T09:40:00.000Z"
    site.set_clock("2027-01-31T09:39:59.999Z")
    assert api.post("/v1/pairings", {"code": first["code"]})["id"] == ada.id
    site.set_clock("2027-01-31T09:40:00Z")
    assert api.refusal("POST", "/v1/pairings", second) == "not_found"


def test_a_code_dies_with_its_token_a_ban_or_an_erasure(site, api, ada):
    made = ada.post("/v1/me/tokens")
    code = new_code(Api(api.http, made["token"]))
    ada.call("DELETE", f"/v1/me/tokens/{made['id']}")
    assert api.refusal("POST", "/v1/pairings", code) == "not_found"

    code = new_code(ada)
    site.command("ban", ada.id)
    site.command("ban", ada.id, "--lift")
    assert api.refusal("POST", "/v1/pairings", code) == "not_found"

    code = new_code(ada)
    ada.call("DELETE", "/v1/me")
    assert api.refusal("POST", "/v1/pairings", code) == "not_found"
    assert site.sql("SELECT * FROM pairings") == []


@on_sqlite
def test_only_wrong_guesses_are_limited_and_then_none_is_tried(site, api, ada):
    stranger = site.node(rate_limits="on")
    for _ in range(PAIRING_GUESSES.most):
        assert stranger.post("/v1/pairings", new_code(ada))["id"] == ada.id
        assert stranger.refusal("POST", "/v1/pairings", {"code": "0000-0000-0000"}) == "not_found"
    code = new_code(ada)
    assert stranger.refusal("POST", "/v1/pairings", code) == "rate_limited"
    assert api.post("/v1/pairings", code)["id"] == ada.id


def test_nothing_outlives_the_token_that_made_it(site, api):
    site.set_clock("2027-01-31T09:30:00Z")
    signed_up = api.post("/v1/players", {"expires_in_s": 60})
    guest = Api(api.http, signed_up["token"])
    made = [guest.post("/v1/me/tokens", body) for body in (None, {"expires_in_s": None}, {"expires_in_s": 61})]
    made += [signed_up, guest.get("/v1/me") | {"token": guest.token}, api.post("/v1/pairings", new_code(guest))]
    unused = guest.post("/v1/me/pairings")
    assert {each["expires_at"] for each in (*made, unused)} == {"2027-01-31T09:31:00.000Z"}
    assert guest.post("/v1/me/tokens", {"expires_in_s": 1})["expires_at"] == "2027-01-31T09:30:01.000Z"

    site.set_clock("2027-01-31T09:30:59.999Z")
    assert [token["expires_at"] for token in guest.get("/v1/me/tokens")["items"]] == [unused["expires_at"]] * 5
    site.set_clock("2027-01-31T09:31:00Z")
    assert {Api(api.http, each["token"]).refusal("GET", "/v1/variants") for each in made} == {"unauthorized"}
    assert api.refusal("POST", "/v1/pairings", {"code": unused["code"]}) == "not_found"


@on_sqlite
def test_a_lifetime_is_a_whole_number_of_seconds(ada):
    for path in ("/v1/players", "/v1/me/tokens"):
        for seconds in (0, -1, 1.5, "60", True, 2**62):
            assert ada.problem("POST", path, {"expires_in_s": seconds})["errors"][0]["field"] == "expires_in_s"

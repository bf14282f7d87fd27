"""Telling tokens apart, and ending them when a device or a key is lost."""

import re

import pytest

from tests.support.api import Api
from tests.support.oidc import StandIn

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def works(node, token):
    return Api(node.http, token).call("GET", "/v1/me").status_code == 200


def code_of(player):
    return {"code": player.post("/v1/me/pairings")["code"]}


@pytest.mark.parametrize("key", ["signup_key", "admin_key"])
def test_changing_a_key_ends_the_tokens_that_it_made_for_an_external_id(site, key):
    before, after = site.node(**{key: "leaked"}), site.node(**{key: "fresh"})
    first = Api(before.http, "leaked").post("/v1/players", {"external_id": "user-1"})
    anonymous = Api(before.http, "leaked").post("/v1/players")
    reader = Api(before.http, first["token"])
    tokens = [
        made["token"] for made in (first, reader.post("/v1/me/tokens"), before.post("/v1/pairings", code_of(reader)))
    ]
    unused_code = code_of(reader)

    assert [(works(before, token), works(after, token)) for token in tokens] == [(True, False)] * 3
    assert after.refusal("POST", "/v1/pairings", unused_code) == "not_found"
    assert works(after, anonymous["token"])  # That player has no other way in.
    # The operator may keep the admin key to one node. A node without the sign-up key would let anyone sign up.
    assert works(site.node(), first["token"]) == (key == "admin_key")
    again = Api(after.http, "fresh").post("/v1/players", {"external_id": "user-1"})
    assert (again["id"], len(Api(after.http, again["token"]).all_items("/v1/me/tokens"))) == (first["id"], 1)


@on_sqlite
def test_each_way_of_getting_a_token_takes_a_label(site):
    provider = site.enter_context(StandIn())
    api = site.node(**provider.settings, signup_key="sesame")
    site.set_clock("2027-01-31T09:30:00Z")
    first = Api(api.http, "sesame").post("/v1/players", {"external_id": "reader", "label": " Firefox on Linux "})
    reader = Api(api.http, first["token"])
    api.post("/v1/sign-ins", {"id_token": provider.sign(), "label": "Safari on iPhone"})
    api.post("/v1/pairings", {**code_of(reader), "label": "<Küche>"})
    assert reader.post("/v1/me/tokens", {"label": "Script"})["label"] == "Script"
    reader.post("/v1/me/tokens")
    labels = {token["label"] for token in reader.all_items("/v1/me/tokens")}
    assert labels == {"Firefox on Linux", "Safari on iPhone", "<Küche>", "Script", None}
    assert "Küche" in reader.call("GET", "/v1/me/export").text
    for bad in ("x" * 81, "a\nb", "", 7):
        assert reader.problem("POST", "/v1/me/tokens", {"label": bad})["errors"][0]["field"] == "label"


def invite(site, *arguments, **settings):
    run = site.command("invite", *arguments, **settings)
    assert run.exit_code == 0, run.output
    return {"code": re.search(r"\w{4}-\w{4}-\w{4}", run.stdout)[0]}, run.stdout


def test_the_operator_ends_a_players_tokens_and_invites_them_back(site, ada, bob):
    api = site.node(admin_key="root", signup_key="closed")
    admin, codes = Api(api.http, "root"), [code_of(ada), invite(site, "--player", ada.id)[0]]
    second = ada.post("/v1/me/tokens")["token"]
    assert bob.via(api).refusal("DELETE", f"/v1/admin/players/{ada.id}/tokens") == "forbidden"
    assert admin.refusal("DELETE", "/v1/admin/players/nobody/tokens") == "not_found"
    for _ in range(2):
        assert admin.call("DELETE", f"/v1/admin/players/{ada.id}/tokens").status_code == 204
    assert [works(api, token) for token in (ada.token, second, bob.token)] == [False, False, True]
    assert [api.refusal("POST", "/v1/pairings", code) for code in codes] == ["not_found"] * 2

    code, printed = invite(site, "--player", ada.id, "--url", "https://cards.example/games/")
    assert f"https://cards.example/games/#/pair/{code['code']}" in printed
    back = api.post("/v1/pairings", code)
    assert (back["id"], back["expires_at"], works(api, back["token"])) == (ada.id, None, True)
    assert api.refusal("POST", "/v1/pairings", code) == "not_found"


def test_an_invitation_makes_a_new_player_and_lasts_a_day(site):
    api = site.node(signup_key="closed")
    site.set_clock("2027-01-31T09:30:00Z")
    (named, _), (late, _) = invite(site, "--name", " Zoë "), invite(site)
    site.set_clock("2027-02-01T09:29:59Z")
    editor = api.post("/v1/pairings", named)
    assert (editor["name"], len(Api(api.http, editor["token"]).all_items("/v1/me/tokens"))) == ("Zoë", 1)
    site.set_clock("2027-02-01T09:30:00Z")
    assert api.refusal("POST", "/v1/pairings", late) == "not_found"

    site.command("ban", editor["id"])
    for arguments, cause in [
        (["--player", editor["id"]], "banned"),
        (["--player", "nobody"], "no player"),
        (["--player", "\udcff"], "not a player's id"),
        (["--name", "x" * 41], "40 characters"),
        (["--name", "Zoë", "--player", editor["id"]], "not both"),
        (["--url", "cards.example"], "https://"),
    ]:
        run = site.command("invite", *arguments)
        assert (run.exit_code > 0, cause in run.stderr) == (True, True), run.output
    assert site.sql("SELECT count(*) FROM players") == [(2,)]

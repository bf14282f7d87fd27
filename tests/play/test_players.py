import pytest

from tests.support.api import Api
from tests.support.site import at_once

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SEEN_AS_40 = [FAMILY * 6 + "x" * 33 + "❤\ufe0f", "e\u0301" * 40, "🇰🇭" * 40, "\u200b".join("ក" * 40)]


def test_signing_up_needs_no_body(api):
    response = api.call("POST", "/v1/players")
    player = response.json()
    assert (response.status_code, response.headers["Cache-Control"]) == (201, "private, no-store")
    assert 1 <= len(player["name"]) <= 40
    assert Api(api.http, player.pop("token")).get("/v1/me") == player


@pytest.mark.parametrize(
    "name", ["សុខា", "<b>x</b>", "'); DROP TABLE players;--", "👩\u200d🚀", "%s %(a)s :b", "é" * 40, *SEEN_AS_40]
)
def test_a_name_stays_as_typed(api, name):
    assert api.get(f"/v1/players/{api.sign_up(name).id}")["name"] == name


def test_a_name_is_trimmed(api):
    for name in ("  Ada L  ", "\ufeffAda L\r\n", "\u3164\u00a0Ada L\u2800\u3000"):
        assert api.post("/v1/players", {"name": name})["name"] == "Ada L"


def test_a_bad_name_is_refused(api, ada):
    blank = ["", " ", "\u200b", "\u3164", "\u2800", "\uffa0 \ufe0f", "\u115f\u1160"]
    too_long = ["x" * 41, FAMILY * 21, "a" + "\u0301" * 300]
    for name in [*blank, *too_long, "a\x00", "a\nb", "\x1b[2J", "\u202eabc", 7]:
        for who, method, path in ((api, "POST", "/v1/players"), (ada, "PATCH", "/v1/me")):
            assert [error["field"] for error in who.problem(method, path, {"name": name})["errors"]] == ["name"]


def test_renaming_shows_in_old_games(ada):
    game = ada.deal()
    assert ada.call("PATCH", "/v1/me", {"name": "Countess"}).json()["name"] == "Countess"
    assert ada.reread(game)["player"]["name"] == "Countess"


@pytest.mark.parametrize("header", ["Bearer nonsense", "Bearer", "Basic abc", ""])
def test_a_bad_token_is_401_even_where_none_is_needed(api, header):
    for method, path in (("GET", "/v1/variants"), ("GET", "/v1/me"), ("POST", "/v1/players"), ("POST", "/v1/audits")):
        response = api.call(method, path, headers={"Authorization": header})
        assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, 'Bearer realm="fairdeal"')


def test_a_second_device_gets_its_own_token(site, api, ada, bob):
    made = ada.post("/v1/me/tokens")
    phone = Api(api.http, made["token"])
    assert phone.get("/v1/me")["id"] == ada.id
    assert {token["id"] == made["id"] for token in phone.all_items("/v1/me/tokens", limit=1) if token["current"]} == {
        True
    }
    assert made["token"] not in str(site.sql("SELECT * FROM tokens"))

    assert bob.refusal("DELETE", f"/v1/me/tokens/{made['id']}") == "not_found"
    assert ada.call("DELETE", f"/v1/me/tokens/{made['id']}").status_code == 204
    assert phone.refusal("GET", "/v1/me") == "unauthorized"
    assert len(ada.get("/v1/me/tokens")["items"]) == 1


def test_an_erased_players_games_still_verify(site, api, ada):
    game = ada.resign(ada.deal(mode="ranked"))
    assert ada.call("DELETE", "/v1/me").status_code == 204

    assert ada.refusal("GET", "/v1/me") == "unauthorized"
    assert api.reread(game)["player"] == {"id": ada.id, "name": None}
    assert api.post("/v1/audits", api.get(f"/v1/games/{game['id']}/record"))["signed"]
    assert site.sql("SELECT * FROM tokens") == []


def test_an_external_id_needs_a_sign_up_key(api):
    assert Api(api.http, "guess").refusal("POST", "/v1/players", {"external_id": "7"}) == "forbidden"


def test_a_site_signs_in_its_own_users(site):
    api = site.node(signup_key="sesame")
    backend = Api(api.http, "sesame")
    assert api.refusal("POST", "/v1/players") == Api(api.http, "guess").refusal("POST", "/v1/players") == "unauthorized"
    assert backend.refusal("GET", "/v1/me") == api.refusal("POST", "/v1/players", {"name": ""}) == "unauthorized"

    replies = at_once(*[lambda: backend.call("POST", "/v1/players", {"external_id": "7", "name": "Ada"})] * 4)
    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 201]
    assert len({reply.json()["token"] for reply in replies}) == 4
    (player_id,) = {Api(api.http, reply.json()["token"]).get("/v1/me")["id"] for reply in replies}

    Api(api.http, replies[0].json()["token"]).call("DELETE", "/v1/me")
    assert backend.post("/v1/players", {"external_id": "7"})["id"] != player_id


def test_games_are_listed_newest_first_and_casual_ones_only_for_their_player(site, api, ada):
    made = []
    for second, fields in enumerate([{}, {"mode": "ranked"}, {"variant": "yukon", "mode": "ranked"}]):
        site.set_clock(f"2027-01-31T09:30:0{second}Z")
        made.insert(0, ada.deal(**fields))
    made[0] = ada.resign(made[0])
    path = f"/v1/players/{ada.id}/games"

    def ids(viewer, **filters):
        return [game["id"] for game in viewer.all_items(path, limit=1, **filters)]

    assert ada.get(path)["items"] == [{**game, "board": None} for game in made]
    assert ids(api) == ids(ada, mode="ranked") == [made[0]["id"], made[1]["id"]]
    assert ids(api, variant="yukon") == [made[0]["id"]]
    assert ids(ada, status="playing") == [made[1]["id"], made[2]["id"]]
    assert ids(api, mode="casual") == []
    assert api.refusal("GET", "/v1/players/nobody/games") == "not_found"


def test_statistics_cover_ranked_games_that_are_over(api, ada):
    scores = [ada.resign(ada.deal(mode="ranked"))["score"], ada.play_out(ada.deal(mode="ranked"))["score"]]
    ada.resign(ada.deal(mode="ranked", options={"wrap": True}))
    ada.resign(ada.deal())
    ada.deal(mode="ranked")

    plain, wrap = api.get(f"/v1/players/{ada.id}")["stats"]
    assert plain == {
        "variant": "golf",
        "options": {"queens_on_kings": False, "wrap": False},
        "winnable": False,
        "played": 2,
        "won": scores.count(0),
        "best_score": min(scores),
        "average_score": sum(scores) / 2,
    }
    assert (wrap["options"]["wrap"], wrap["played"]) == (True, 1)


@pytest.mark.parametrize("name", ["x" * 41, "x" * 600, " "], ids=["long", "huge", "blank"])
def test_a_name_is_checked_only_if_it_would_be_used(site, name):
    backend = Api(site.node(signup_key="sesame").http, "sesame")
    refused = backend.problem("POST", "/v1/players", {"external_id": "7", "name": name})
    assert (refused["status"], refused["errors"][0]["field"]) == (422, "name")
    assert backend.call("POST", "/v1/players", {"external_id": "7", "name": "Ada"}).status_code == 201
    assert backend.post("/v1/players", {"external_id": "7", "name": name})["name"] == "Ada"

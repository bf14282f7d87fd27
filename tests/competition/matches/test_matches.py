import json

import pytest

from fairdeal.records.chain import digest
from tests.support.matches import host, standing

START = "2027-01-31T09:30:00.000Z"


def test_a_new_match_has_its_defaults(ada):
    match = ada.post("/v1/matches", {"variant": "yukon"})
    names = ("rounds", "max_players", "time_limit_s", "public", "winnable", "host_id", "status")
    assert [match[name] for name in names] == [1, 8, 1800, False, False, ada.id, "waiting"]
    assert {match[name] for name in ("started_at", "deadline", "commitments", "deals", "rematch_id")} == {None}
    assert standing(match, ada)["total"] == 52


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize(
    ("field", "value"),
    [("rounds", 0), ("rounds", 19), ("max_players", 1), ("max_players", 65), ("time_limit_s", 59), ("public", 1)],
)
def test_a_setting_out_of_range_is_named(ada, field, value):
    assert ada.problem("POST", "/v1/matches", {"variant": "golf", field: value})["errors"][0]["field"] == field


def test_the_lobby(api, ada, bob):
    path, cy = host(ada, max_players=2), api.sign_up()
    assert ada.refusal("POST", f"{path}/start") == "too_few_players"
    assert bob.post(f"{path}/join") == bob.post(f"{path}/join")
    assert cy.refusal("POST", f"{path}/join") == "match_full"
    assert bob.refusal("POST", f"{path}/start") == cy.refusal("POST", f"{path}/games") == "forbidden"
    assert bob.refusal("POST", f"{path}/games") == "match_not_started"

    assert ada.post(f"{path}/leave") == ada.post(f"{path}/leave")
    assert cy.post(f"{path}/join")["host_id"] == bob.id
    assert bob.post(f"{path}/start") == bob.post(f"{path}/start") == cy.post(f"{path}/join")
    assert ada.refusal("POST", f"{path}/join") == "match_started"
    assert ada.refusal("POST", "/v1/matches/nothing/join") == "not_found"


def test_an_empty_or_day_old_lobby_is_cancelled(site, ada, bob):
    site.set_clock(START)
    empty, old = host(ada), host(ada, bob, start=False)
    assert ada.post(f"{empty}/leave")["status"] == "cancelled"
    site.set_clock("2027-02-01T09:29:59.999Z")
    assert bob.get(old)["status"] == "waiting"
    site.set_clock("2027-02-01T09:30:00Z")
    assert ada.refusal("POST", f"{old}/start") == bob.refusal("POST", f"{empty}/join") == "match_over"
    assert (bob.get(old)["status"], bob.get(old)["deals"]) == ("cancelled", None)


def test_only_public_matches_that_can_be_joined_are_listed(site, api, ada, bob):
    site.set_clock("2027-01-30T09:30:00Z")
    stale = host(ada, public=True)
    site.set_clock(START)
    private, started, cancelled = host(ada), host(ada, bob, public=True), host(ada, public=True)
    full = host(ada, bob, start=False, public=True, max_players=2)
    joinable = {host(ada, public=True), host(bob, ada, start=False, public=True)}
    ada.post(f"{cancelled}/leave")

    def listed(viewer, path):
        return {f"/v1/matches/{match['id']}" for match in viewer.all_items(path, limit=1)}

    assert listed(api, "/v1/matches") == joinable
    assert listed(bob, f"/v1/players/{ada.id}/matches") == {*joinable, stale, started, full}
    assert listed(ada, f"/v1/players/{ada.id}/matches") == {*joinable, stale, started, full, private}


def test_two_rounds_from_start_to_finish(site, api, ada, bob):
    site.set_clock(START)
    path = host(ada, bob, rounds=2, options={"wrap": True}, winnable=True)
    versions, games = [api.get(path)["version"]], {}
    for second, player in enumerate((bob, ada), start=1):
        site.set_clock(f"2027-01-31T09:30:0{second}Z")
        for number in (1, 2):
            dealt, again = player.call("POST", f"{path}/games"), player.call("POST", f"{path}/games")
            assert (dealt.status_code, again.status_code, again.json()) == (201, 200, dealt.json())
            versions.append(api.get(path)["version"])
            game = player.move(dealt.json(), "draw")
            versions.append(api.get(path)["version"])
            games[player, number] = player.play_out(game)
            versions.append(api.get(path)["version"])
        if player is bob:
            assert bob.refusal("POST", f"{path}/games") == "no_rounds_left"
            assert standing(bob.post(f"{path}/leave"), bob)["done"]

    match = api.get(path)
    assert versions == sorted(set(versions))
    assert (match["status"], match["deadline"]) == ("finished", "2027-01-31T10:00:00.000Z")
    assert match["commitments"] == [digest(deal) for deal in match["deals"]]
    for (_, number), game in games.items():
        assert (game["round"], game["winnable"], game["options"]["wrap"]) == (number, True, True)
        assert api.reread(game)["deal"] == match["deals"][number - 1]
    assert games[ada, 2]["sealed"] is False
    total = games[ada, 1]["score"] + games[ada, 2]["score"]
    assert [(row["rank"], row["player"]["name"], row["total"], row["elapsed_ms"]) for row in match["standings"]] == [
        (1, "Bob", total, 1000),
        (2, "Ada", total, 2000),
    ]
    assert ada.refusal("POST", f"{path}/games") == "match_over"


def test_at_the_deadline_rounds_expire_with_their_scores_standing(site, api, ada, bob):
    site.set_clock(START)
    cy = api.sign_up("Cy")
    path = host(ada, bob, cy, rounds=2, time_limit_s=60)
    game = ada.post(f"{path}/games")
    while game["score"] == 35:
        game = ada.move(game, game["board"]["legal_moves"][0]["move"])
    site.set_clock("2027-01-31T09:31:00Z")

    assert api.reread(game)["sealed"] is False
    match = api.get(path)
    assert match["status"] == "finished"
    assert [(row["rank"], row["total"], row["elapsed_ms"], row["done"]) for row in match["standings"]] == [
        (1, 69, None, False),
        (2, 70, None, False),
        (2, 70, None, False),
    ]
    assert standing(match, ada)["games"][0]["status"] == "expired"


def test_leaving_resigns_the_round_and_forfeits_the_rest(api, ada, bob):
    path = host(ada, bob, rounds=2)
    game = ada.post(f"{path}/games")
    left = standing(ada.post(f"{path}/leave"), ada)
    assert (left["left"], left["total"], left["elapsed_ms"], ada.reread(game)["status"]) == (True, 70, None, "resigned")
    assert (ada.refusal("POST", f"{path}/games"), ada.refusal("POST", f"{path}/join")) == (
        "no_rounds_left",
        "match_started",
    )

    for _ in range(2):
        bob.resign(bob.post(f"{path}/games"))
    match = api.get(path)
    assert (match["status"], standing(match, bob)["rank"], standing(match, ada)["rank"]) == ("finished", 1, 2)


def test_a_deal_that_is_lost_from_the_start_still_ends_its_round(site, api, ada, bob):
    path = host(ada, bob, variant="yukon")
    site.sql("UPDATE matches SET deals = :deals", deals=json.dumps([{"pysol": "6955"}]))
    assert [player.post(f"{path}/games")["status"] for player in (ada, bob)] == ["lost", "lost"]
    assert api.get(path)["status"] == "finished"


def test_a_rematch_is_one_new_match_for_the_same_players(api, ada, bob):
    path, outsider = host(ada, bob, rounds=3, public=True), api.sign_up()
    assert ada.refusal("POST", f"{path}/rematch") == "match_in_progress"
    ada.post(f"{path}/leave")
    over = bob.post(f"{path}/leave")

    rematch = bob.post(f"{path}/rematch")
    assert (rematch["host_id"], rematch["rounds"], rematch["status"]) == (bob.id, 3, "waiting")
    assert api.get(path) == {**over, "rematch_id": rematch["id"]}
    assert outsider.refusal("POST", f"{path}/rematch") == "forbidden"
    assert outsider.refusal("POST", f"/v1/matches/{rematch['id']}/join") == "forbidden"
    assert api.get("/v1/matches")["items"] == []
    joined = ada.post(f"{path}/rematch")
    assert (joined["id"], len(joined["standings"])) == (rematch["id"], 2)
    assert ada.post(f"{path}/rematch") == joined


def test_no_card_head_receipt_or_deal_gets_out_before_the_end(site, api, ada, bob):
    path = host(ada, bob, rounds=2, public=True)
    played = [ada.post(f"{path}/games")]
    played += [ada.move(played[0], "draw")]
    played += [ada.resign(played[0]), ada.post(f"{path}/games")]
    played += [ada.resign(played[-1])]
    [(deals,)] = site.sql("SELECT deals FROM matches")
    seeds = [deal["seed"] for deal in json.loads(deals)]
    cards = {f'"{card}"' for game in played for pile in game["board"]["piles"] for card in pile["cards"]}
    secrets = [*seeds, *cards, *(game[name] for game in played for name in ("head", "receipt"))]

    addresses = [path, "/v1/matches", *(f"/v1/players/{ada.id}{suffix}" for suffix in ("", "/games", "/matches"))]
    for game in (played[0], played[-1]):
        suffixes = ("", "?at=0", "/moves", "/record", "/record?format=csv", "/analysis", "/hint", "/events")
        addresses += [f"/v1/games/{game['id']}{suffix}" for suffix in suffixes]
    said = "".join(viewer.call("GET", address).text for address in addresses for viewer in (api, bob))
    with api.watch(path) as events:
        said += json.dumps([next(events), bob.post(f"{path}/join")])

    assert [secret for secret in secrets if secret in said] == []
    assert not any(seed in json.dumps([played, ada.get(path), ada.reread(played[0])]) for seed in seeds)
    assert [deal["seed"] for deal in bob.post(f"{path}/leave")["deals"]] == seeds

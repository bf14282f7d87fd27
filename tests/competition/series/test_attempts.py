"""What becomes of attempts: exclusions, bans, erasures, and where they count."""

import json

from tests.support.api import Api
from tests.support.matches import host
from tests.support.series import (
    SIGNUP_KEY,
    assert_audited,
    change,
    exclude,
    follow_line,
    host_series,
    play,
    put_deal,
    start,
    table,
)

DAY = "challenges/2027-01-29"


def test_every_attempt_is_listed_whatever_became_of_it(site, api, club, ada, bob):
    put_deal(ada, club)
    game, idle = start(bob, club), start(api.sign_up(), club)
    for second in (1, 3, 9):
        site.set_clock(f"2027-01-29T09:30:0{second}Z")
        game = bob.move(game, "draw")
    site.set_clock("2027-01-29T09:31:00Z")
    bob.resign(game)
    assert bob.refusal("GET", f"{club}/{DAY}/games") == "sealed"

    def listed(viewer):
        rows = viewer.all_items(f"{club}/{DAY}/games", limit=1)
        return {
            row["game_id"]: [row[name] for name in ("status", "elapsed_ms", "median_move_ms", "rank")] for row in rows
        }

    assert listed(ada) == {game["id"]: ["resigned", 60_000, 2000, 1], idle["id"]: ["playing", None, None, None]}
    site.set_clock("2027-01-30T00:00:00Z")
    assert listed(api)[idle["id"]] == ["expired", 52_200_000, None, None]


def test_nothing_leaves_a_board_in_silence(site, api, club, ada, bob):
    put_deal(ada, club)
    game = follow_line(bob, start(bob, club), 4)
    exclude(ada, game, "<b>Had help</b>")
    site.set_clock("2027-01-29T10:00:00Z")
    exclude(ada, game, "<b>Had help</b>")
    excluded = {"by": "host", "reason": "<b>Had help</b>", "at": "2027-01-29T09:30:00.000Z"}
    assert [viewer.reread(game)["excluded"] for viewer in (bob, ada, api)] == [excluded, excluded, None]
    ended = bob.resign(game)
    assert (table(api, club), api.get(f"{club}/{DAY}/leaderboard")["items"]) == ([], [])

    site.set_clock("2027-02-05T23:59:59.999Z")
    (row,) = api.get(f"{club}/{DAY}/games", excluded=True)["items"]
    assert (row["excluded"], api.reread(game)["excluded"], row["rank"]) == (excluded, excluded, None)
    assert api.get(f"{club}/{DAY}/games", excluded=False)["items"] == []
    for _ in range(2):
        change(ada, "DELETE", f"/v1/games/{game['id']}/exclusion")
    (row,) = api.get(f"{club}/{DAY}/games")["items"]
    assert (row["rank"], [ruling["reason"] for ruling in row["rulings"]]) == (1, [excluded["reason"], None])
    assert (table(api, club)[0][2], bob.reread(game)["head"]) == (ended["score"], ended["head"])
    exported = [json.loads(line) for line in bob.call("GET", "/v1/me/export").text.splitlines()]
    assert [kind for line in exported for kind in line if kind in ("ruling", "membership")] == ["ruling"] * 2 + [
        "membership"
    ]

    site.set_clock("2027-02-06T00:00:00Z")
    assert ada.refusal("PUT", f"/v1/games/{game['id']}/exclusion", {"reason": "Late"}) == "challenge_closed"
    assert_audited(site)


def test_a_host_undoes_only_a_hosts_exclusion(site, api, club, ada, bob, admin):
    put_deal(ada, club)
    game = play(bob, club)
    path = f"/v1/games/{game['id']}/exclusion"
    exclude(admin, game)
    assert ada.refusal("DELETE", path) == ada.refusal("PUT", path, {"reason": "Mine"}) == "forbidden"
    change(admin, "DELETE", path)

    exclude(ada, game)
    for banned in (True, False):
        change(admin, "PATCH", f"/v1/admin/players/{bob.id}", {"banned": banned})
        assert (ada.reread(game)["excluded"]["reason"], table(api, club)) == ("Had help", [])
    site.set_clock("2027-06-01T00:00:00Z")
    change(admin, "DELETE", path)
    assert len(table(api, club)) == 1
    assert admin.refusal("PUT", f"/v1/games/{bob.deal()['id']}/exclusion", {"reason": "Casual"}) == "forbidden"


def test_a_hosted_attempt_counts_there_alone(api, club, ada, bob):
    put_deal(ada, club)
    game, profile = play(bob, club, moves=3), f"/v1/players/{bob.id}"
    assert (api.get(profile)["stats"], bob.get("/v1/me/stats")["stats"]) == ([], [])
    assert {streak["longest"] for streak in api.get(profile)["streaks"]} == {0}
    assert api.get(f"{profile}/challenges")["items"] == api.get(f"{profile}/games")["items"] == []
    (day,) = api.get(f"{profile}/challenges", series=game["series_id"])["items"]
    assert (day["date"], day["rank"], len(bob.get(f"{profile}/games")["items"])) == ("2027-01-29", 1, 1)

    change(ada, "PATCH", club, {"public": True})
    assert [listed["series_id"] for listed in api.get(f"{profile}/games")["items"]] == [game["series_id"]]
    assert api.get(profile)["stats"] == []


def test_own_statistics_include_casual_games(site, club, ada):
    casual = ada.deal()
    site.set_clock("2027-01-29T09:31:00Z")
    assert ada.resign(casual)["updated_at"] == "2027-01-29T09:31:00.000Z"
    assert ada.get(f"/v1/games/{casual['id']}", at=0)["updated_at"] == casual["updated_at"] == casual["created_at"]
    for _ in range(2):
        ada.resign(ada.deal(mode="ranked"))
    assert [(row["mode"], row["played"]) for row in ada.get("/v1/me/stats")["stats"]] == [("casual", 1), ("ranked", 2)]


def test_erasing_an_account_wins_no_second_attempt(site, club):
    door = Api(site.node(signup_key=SIGNUP_KEY).http, SIGNUP_KEY)

    def sign_in(external_id):
        player = door.post("/v1/players", {"external_id": external_id})
        return Api(door.http, player["token"], player["id"])

    dealer = sign_in("host")
    path = host_series(dealer)
    put_deal(dealer, path)
    change(dealer, "DELETE", "/v1/me")
    assert start(sign_in("host"), path)["excluded"]["by"] == "dealer"

    first = sign_in("user")
    for series in (path, "/v1/series/golf"):
        start(first, series)
    change(first, "DELETE", "/v1/me")
    change(sign_in("user"), "DELETE", "/v1/me")
    third = sign_in("user")
    for address in (f"{path}/challenges/today/games", "/v1/challenges/golf/today/games"):
        assert third.refusal("POST", address) == "already_played"
    assert third.post("/v1/challenges/golf/2027-01-28/games")["status"] == "playing"
    assert_audited(site)


def test_a_banned_players_name_is_shown_nowhere(site, api, club, ada, admin):
    rude = api.sign_up("Offensive")
    put_deal(ada, club)
    game, match, theirs = play(rude, club), host(ada, rude, public=True), host_series(rude, public=True)
    change(admin, "PATCH", f"/v1/admin/players/{rude.id}", {"banned": True})
    site.advance_to("2027-01-30T00:00:00Z")
    addresses = [match, theirs, "/v1/series", f"/v1/games/{game['id']}", f"/v1/games/{game['id']}/events"]
    addresses += [f"/v1/players/{rude.id}{suffix}" for suffix in ("", "/games", "/matches")]
    addresses += [f"{club}/{suffix}" for suffix in ("members", "standings", f"{DAY}/games", f"{DAY}/bundle")]
    replies = [ada.call("GET", address) for address in addresses]
    assert [reply.url for reply in replies if reply.is_error or "Offensive" in reply.text] == []

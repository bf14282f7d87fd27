"""Whole lists as CSV, and the count of who came back."""

import csv
import io

import pytest

from fairdeal.competition.series import lists
from tests.support.api import Api
from tests.support.bulk import add_attempts
from tests.support.series import LINE, exclude, play, put_deal, start
from tests.support.site import at_once

CROWD = 201  # More than the longest page.


def sheet(viewer, path, **query):
    response = viewer.call("GET", path, params={"format": "csv", **query})
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_each_list_comes_whole_with_names_as_text(api, club, ada, admin):
    put_deal(ada, club)
    names = {"សុភា": "សុភា", 'Jürgen, "Jo"': 'Jürgen, "Jo"', "=1+1": "'=1+1", "@a;-b": "'@a;'-b", "Zoë": "Zoë"}
    for number, name in enumerate(names):
        player = admin.post("/v1/players", {"name": name, "external_id": f"+{number}"})
        game = play(Api(api.http, player["token"], player["id"]), club, moves=2 * number)
    for path in ("challenges/today/leaderboard", "challenges/today/games", "standings"):
        items, rows = ada.all_items(f"{club}/{path}"), sheet(ada, f"{club}/{path}", limit=1)
        assert rows[0].keys() == items[0].keys() - {"player"} | {"player_id", "player_name"}
        assert [(row["player_id"], row["player_name"], row["rank"]) for row in rows] == [
            (item["player"]["id"], names[item["player"]["name"]], str(item["rank"])) for item in items
        ]
        assert {row["external_id"] for row in sheet(admin, f"{club}/{path}")} == {f'="+{n}"' for n in range(len(names))}
        assert ada.problem("GET", f"{club}/{path}?format=xlsx")["errors"][0]["field"] == "format"
    exclude(ada, game)
    [row] = sheet(ada, f"{club}/challenges/today/games", excluded=True)
    assert (row["rank"], '"reason":"Had help"' in row["excluded"]) == ("", True)


def test_a_list_of_several_pages_comes_whole(api, club, ada, bob):
    add_attempts(api.node, put_deal(ada, club)["id"], CROWD, resigned=True)
    play(bob, club, moves=4)
    for path in ("challenges/today/leaderboard", "challenges/today/games", "standings"):
        listed = [(item["player"]["id"], str(item["rank"])) for item in ada.all_items(f"{club}/{path}", limit=200)]
        assert [(row["player_id"], row["rank"]) for row in sheet(ada, f"{club}/{path}")] == listed
        assert len(listed) == CROWD + 1


@pytest.mark.parametrize("path", ["challenges/today/leaderboard", "standings"])
def test_a_download_shows_one_moment_though_ranks_change_meanwhile(api, club, ada, bob, path, monkeypatch):
    add_attempts(api.node, put_deal(ada, club)["id"], CROWD, resigned=True)
    best = play(bob, club, moves=4)
    before, ruled, read_ids = sheet(ada, f"{club}/{path}"), [], lists.external_ids_of

    def rule_meanwhile(*arguments):
        ruled or ruled.append(at_once(lambda: exclude(ada, best)))
        return read_ids(*arguments)

    monkeypatch.setattr(lists, "external_ids_of", rule_meanwhile)
    assert sheet(ada, f"{club}/{path}") == before
    assert len(sheet(ada, f"{club}/{path}")) == CROWD


@pytest.mark.parametrize("database", ["sqlite"])
def test_an_external_id_that_a_spreadsheet_would_change_comes_as_exact_text(api, club, ada, admin):
    plain = ["1042", "user-1042", "auth0|5f7c", "123e4567-e89b-12d3-a456-426614174000"]
    quoted = ["108346215394827561093", "-Nx7kQ", "007", "12e5", "2027-01-05", "=1+1", "TRUE", "Mar-1"]
    cells = {**{one: one for one in plain}, **{one: f'="{one}"' for one in quoted}, 'a;="b': '="a"&CHAR(59)&"=""b"'}
    put_deal(ada, club)
    for external_id in cells:
        play(Api(api.http, admin.post("/v1/players", {"external_id": external_id})["token"]), club)
    assert {row["external_id"] for row in sheet(admin, f"{club}/standings")} == set(cells.values())


@pytest.mark.parametrize("database", ["sqlite"])
def test_an_empty_daily_board_is_its_header(api):
    text = api.call("GET", "/v1/challenges/golf/today/leaderboard?format=csv").content.decode("utf-8-sig")
    assert set(text.removesuffix("\r\n").split(",")) >= {"rank", "player_id", "player_name", "score"}


def test_activity_tells_new_players_from_those_who_came_back(site, api, club, ada, bob):
    cy, dee = api.sign_up(), api.sign_up()
    for day, winners, quitters, idlers in (
        ("2027-01-30", [bob], [cy], []),
        ("2027-02-01", [], [bob], [dee]),
        ("2027-02-02", [dee], [bob], [cy]),
    ):
        site.set_clock(f"{day}T09:30:00Z")
        put_deal(ada, club)
        for player in winners + quitters:
            play(player, club, moves=len(LINE) if player in winners else 0)
        for player in idlers:
            start(player, club)
    february = ada.get(f"{club}/activity", period="2027-02")
    assert february == {
        "players": 3,
        "items": [
            {"date": "2027-02-01", "started": 2, "finished": 1, "won": 0, "new": 1, "returning": 1},
            {"date": "2027-02-02", "started": 3, "finished": 2, "won": 1, "new": 0, "returning": 3},
        ],
    }
    assert (ada.get(f"{club}/activity")["players"], ada.get(f"{club}/activity", period="2027-01")["players"]) == (3, 2)
    as_text = [{name: str(value) for name, value in item.items()} for item in february["items"]]
    assert sheet(ada, f"{club}/activity", period="2027-02") == as_text

    exclude(ada, start(bob, club))  # No second start, exclusion or expiry changes a count.
    site.advance_to("2027-02-03T09:30:00Z")
    assert ada.get(f"{club}/activity", period="2027-W05") == february
    put_deal(ada, club)
    unplayed = {"date": "2027-02-03", "started": 0, "finished": 0, "won": 0, "new": 0, "returning": 0}
    assert ada.get(f"{club}/activity", period="2027-02")["items"][-1] == unplayed


def test_activity_counts_a_player_once_who_plays_the_dailies_out_of_order(site, admin, bob):
    site.set_clock("2027-01-30T11:00:00Z")
    bob.post("/v1/challenges/golf/2027-01-30/games")
    site.advance_to("2027-02-01T11:00:00Z")
    for day in ("2027-02-02", "2027-02-01", "2027-01-31"):
        bob.post(f"/v1/challenges/golf/{day}/games")
    for period in ("all", "2027-01", "2027-02", "2027-W04", "2027-W05"):
        assert admin.get("/v1/series/golf/activity", period=period)["players"] == 1


def test_the_excluded_attempts_of_one_challenge_come_in_pages(site, api, club, ada):
    crowd = sorted((api.sign_up() for _ in range(4)), key=lambda player: player.id)
    for day in ("2027-02-01", "2027-02-02"):
        site.set_clock(f"{day}T09:30:00Z")
        put_deal(ada, club)
        kept, *excluded = (play(player, club) for player in crowd)
        for game in excluded:
            exclude(ada, game)
    for wanted, games in ((True, excluded), (False, [kept])):
        listed = ada.all_items(f"{club}/challenges/today/games", excluded=wanted, limit=2)
        assert [row["game_id"] for row in listed] == [game["id"] for game in games]

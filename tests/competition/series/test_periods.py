"""Excluding a player for a period, and a table that explains itself."""

from functools import partial
from itertools import product

import pytest

from fairdeal.oversight.jobs import clear_outlived
from tests.support.api import Api
from tests.support.series import assert_audited, change, exclude, follow_line, host_series, play, put_deal, start, table
from tests.support.site import at_once

JANUARY = {"period": "2027-01", "reason": "Two accounts"}


def play_on(site, day, host, path, *players, moves=2):
    site.set_clock(f"{day}T09:30:00Z")
    put_deal(host, path)
    return [play(player, path, moves=moves) for player in players]


def test_an_exclusion_for_a_month_covers_its_earlier_and_later_attempts(site, api, club, ada, bob, admin):
    exclusion = f"{club}/members/{bob.id}/exclusion"
    [first] = play_on(site, "2027-01-29", ada, club, bob)
    exclude(ada, first, "Had help")
    [second] = play_on(site, "2027-01-30", ada, club, bob)
    for _ in range(2):
        change(ada, "PUT", exclusion, JANUARY)
    site.set_clock("2027-01-31T09:30:00Z")
    put_deal(ada, club)
    assert start(bob, club)["excluded"]["by"] == "host"
    [next_month] = play_on(site, "2027-02-01", ada, club, bob)
    change(admin, "PATCH", f"/v1/admin/players/{bob.id}", {"banned": True})
    reasons = [ada.reread(game)["excluded"]["reason"] for game in (first, second, next_month)]
    assert reasons == ["Had help", "Two accounts", "The player is banned."]
    assert_audited(site)
    change(admin, "PATCH", f"/v1/admin/players/{bob.id}", {"banned": False})
    assert (table(api, club, period="2027-01"), len(table(api, club))) == ([], 1)
    assert "its week or month" in ada.problem("DELETE", f"/v1/games/{second['id']}/exclusion")["detail"]
    [listed] = ada.all_items(f"{club}/exclusions")
    assert listed == {
        "series_id": club.split("/")[-1],
        **JANUARY,
        "player": {"id": bob.id, "name": "Bob"},
        "by": "host",
        "at": "2027-01-30T09:30:00.000Z",
    }

    change(ada, "DELETE", f"{exclusion}?period=2027-01")
    assert [row[3] for row in table(api, club, period="2027-01")] == [1]
    assert_audited(site)


def test_a_final_table_is_changed_only_by_the_operator(site, api, club, ada, bob, admin):
    [game] = play_on(site, "2027-01-29", ada, club, bob)
    exclusion, week = f"{club}/members/{bob.id}/exclusion", {**JANUARY, "period": "2027-W04"}

    def stage_at(moment):
        site.advance_to(moment)
        page = api.get(f"{club}/standings", period="2027-01")
        assert page["final_at"] == "2027-02-08T00:00:00.000Z"
        return page["closed"], page["final"]

    assert [stage_at(moment) for moment in ("2027-01-31T23:59:59Z", "2027-02-07T23:59:59Z")] == [
        (False, False),
        (True, False),
    ]
    change(ada, "PUT", exclusion, JANUARY)
    assert stage_at("2027-02-08T00:00:00Z") == (True, True)
    late = [
        ("DELETE", f"{exclusion}?period=2027-01"),
        ("PUT", exclusion, week),
        ("PUT", f"/v1/games/{game['id']}/exclusion", {"reason": "Late"}),
    ]
    assert {ada.refusal(*call) for call in late} == {"challenge_closed"}
    change(admin, "DELETE", f"{exclusion}?period=2027-01")
    assert len(table(api, club, period="2027-01")) == 1
    change(admin, "PUT", exclusion, {**JANUARY, "period": "2027-02"})
    assert ada.refusal("DELETE", f"{exclusion}?period=2027-02") == "forbidden"
    # A week can be changed for as long as its month can.
    assert api.get(f"{club}/standings", period="2027-W05")["final_at"] == "2027-03-08T00:00:00.000Z"


def test_a_month_is_final_after_seven_days_whatever_the_host_then_rules_on_its_last_week(
    site, api, club, ada, bob, admin
):
    eve, week = api.sign_up("Eve"), {"period": "2027-W13", "reason": "Two accounts"}
    for day in ("2027-03-31", "2027-04-01"):
        play_on(site, day, ada, club, bob, eve)
    change(ada, "PUT", f"{club}/members/{eve.id}/exclusion", week)
    site.advance_to("2027-04-08T00:00:00Z")
    march = api.get(f"{club}/standings", period="2027-03")
    assert (march["final"], march["final_at"]) == (True, "2027-04-08T00:00:00.000Z")

    def names():
        return [[row[1] for row in table(api, club, period=month)] for month in ("2027-03", "2027-04")]

    change(ada, "PUT", f"{club}/members/{bob.id}/exclusion", week)
    change(ada, "DELETE", f"{club}/members/{eve.id}/exclusion?period=2027-W13")
    for player, banned in product((bob, eve), (True, False)):  # A ban has each attempt judged afresh.
        change(admin, "PATCH", f"/v1/admin/players/{player.id}", {"banned": banned})
    assert names() == [["Bob"], ["Eve"]]
    assert_audited(site)
    change(admin, "PUT", f"{club}/members/{bob.id}/exclusion", week)
    assert names() == [[], ["Eve"]]


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_bad_period_or_player_is_named(club, ada, bob):
    for period in ("all", "2026-12", "January", "9999-W51"):
        problem = ada.problem("PUT", f"{club}/members/{bob.id}/exclusion", {**JANUARY, "period": period})
        assert problem["errors"][0]["field"] == "period"
    assert ada.refusal("PUT", f"{club}/members/nobody/exclusion", JANUARY) == "not_found"


def test_an_attempt_that_starts_meanwhile_is_excluded_too(site, api, club, ada):
    put_deal(ada, club)
    for player in [api.sign_up() for _ in range(6)]:
        excluding = partial(change, ada, "PUT", f"{club}/members/{player.id}/exclusion", JANUARY)
        game, _ = at_once(partial(start, player, club), excluding)
        assert player.reread(game)["excluded"]["reason"] == "Two accounts"


def test_a_table_keeps_what_was_scored_apart_from_what_is_still_to_play(site, api, club, ada, bob):
    best_two = host_series(ada, best=2)

    def row_at(day, path):
        play_on(site, day, ada, path)
        [row] = api.all_items(f"{path}/standings")
        return row["total"], row["scored"], row["to_play"]

    for path in (club, best_two):
        [game] = play_on(site, "2027-01-29", ada, path, bob, moves=9)
    score = game["score"]
    assert row_at("2027-01-29", club) == (score, score, 0)
    assert row_at("2027-01-30", club) == row_at("2027-01-30", best_two) == (score + 35, score, 1)
    play(bob, best_two, moves=9)
    assert (row_at("2027-01-31", club), row_at("2027-01-31", best_two)) == (
        (score + 70, score + 35, 1),
        (2 * score, 2 * score, 0),
    )


def test_an_attempt_left_open_is_placed_with_the_score_that_it_has(site, api, club, ada, bob):
    kind = host_series(ada, place_expired=True)
    for path in (club, kind):
        put_deal(ada, path)
        game = follow_line(bob, start(bob, path), 9)
    site.advance_to("2027-01-30T00:00:00Z")
    assert (table(api, club), table(api, kind)) == ([], [(1, "Bob", game["score"], 1, 0, 1)])
    assert [row["status"] for row in api.all_items(f"{kind}/challenges/2027-01-29/leaderboard")] == ["expired"]


def test_erasing_an_account_lifts_no_exclusion_and_the_host_can_still_undo_it(site, api, club, ada, admin):
    def sign_in():
        player = admin.post("/v1/players", {"external_id": "user-7"})
        return Api(api.http, player["token"], player["id"])

    play_on(site, "2027-01-29", ada, club, first := sign_in())
    change(ada, "PUT", f"{club}/members/{first.id}/exclusion", JANUARY)
    change(first, "DELETE", "/v1/me")
    site.set_clock("2027-01-30T09:30:00Z")
    clear_outlived(site.db)
    [game] = play_on(site, "2027-01-30", ada, club, second := sign_in())
    assert (game["excluded"]["reason"], table(api, club, period="2027-01")) == ("Two accounts", [])
    change(ada, "DELETE", f"{club}/members/{second.id}/exclusion?period=2027-01")
    assert play_on(site, "2027-01-31", ada, club, second)[0]["excluded"] is None
    site.set_clock("2027-04-02T00:00:00Z")
    clear_outlived(site.db)
    assert site.sql("SELECT * FROM erasures") == []
    assert_audited(site)


def test_nothing_is_to_play_for_one_who_picked_the_deal_or_whose_attempt_was_excluded(site, api, club, ada, bob):
    for player in ada, bob:
        play(player, club)
    site.advance_to("2027-01-30T09:30:00Z")
    put_deal(ada, club)
    assert {row["player"]["name"]: row["to_play"] for row in api.all_items(f"{club}/standings")} == {"Ada": 0, "Bob": 1}
    exclude(ada, play(bob, club))
    assert [row["to_play"] for row in api.all_items(f"{club}/standings")] == [0, 0]


def test_a_player_can_read_what_a_host_has_done_to_them(api, club, ada, bob):
    cy = api.sign_up("Cy")
    for player in bob, cy:
        player.post(f"{club}/join")
    change(ada, "PUT", f"{club}/members/{bob.id}/exclusion", JANUARY)
    change(ada, "DELETE", f"{club}/members/{bob.id}")
    change(ada, "PATCH", club, {"host_id": cy.id})

    (excluded,) = bob.all_items("/v1/me/exclusions")
    assert (f"/v1/series/{excluded['series_id']}", excluded["period"], excluded["reason"]) == (club, *JANUARY.values())
    assert [series["standing"] for series in bob.all_items("/v1/me/series", removed="true")] == ["removed"]
    assert bob.all_items("/v1/me/series") == cy.all_items("/v1/me/series", removed="true") == []
    assert (cy.all_items("/v1/me/exclusions"), cy.get(club)["handed_over_by"]) == ([], {"id": ada.id, "name": "Ada"})

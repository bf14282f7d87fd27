"""Who deals a challenge, and when."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from fairdeal.common.times import HOUR, format_time, to_milliseconds
from fairdeal.competition.series.schedule import Schedule
from fairdeal.records.chain import digest
from tests.support.series import DEAL, LINE, assert_audited, change, host_series, picked, play, put_deal, start, table
from tests.support.servers import wait_until

OTHER = {"seed": "another"}


@pytest.mark.parametrize(
    ("tz", "period_days", "first", "opens", "closes"),
    [
        ("America/New_York", 1, "2027-03-14", "2027-03-14T05:00", "2027-03-15T04:00"),
        ("America/New_York", 1, "2027-11-07", "2027-11-07T04:00", "2027-11-08T05:00"),
        ("America/Santiago", 1, "2027-09-04", "2027-09-04T04:00", "2027-09-05T04:00"),
        ("America/Santiago", 1, "2027-09-05", "2027-09-05T04:00", "2027-09-06T03:00"),  # It begins at 01:00.
        ("America/Havana", 1, "2027-11-07", "2027-11-07T04:00", "2027-11-08T05:00"),  # Midnight comes twice.
        ("Asia/Phnom_Penh", 7, "2026-12-28", "2026-12-27T17:00", "2027-01-03T17:00"),
        ("Europe/Berlin", 31, "2027-03-01", "2027-02-28T23:00", "2027-03-31T22:00"),
    ],
)
def test_a_window_runs_from_midnight_to_midnight(site, api, ada, tz, period_days, first, opens, closes):
    opens, closes = (to_milliseconds(datetime.fromisoformat(f"{moment}Z")) for moment in (opens, closes))
    site.set_clock(format_time(opens - 1))
    path = host_series(ada, tz=tz, period_days=period_days, starts_on=first)
    assert put_deal(ada, path, first)["status"] == "upcoming"
    assert (
        api.refusal("GET", f"{path}/challenges/{first}")
        == ada.refusal("GET", f"{path}/challenges/today")
        == "not_found"
    )
    for moment in (opens, closes - 1):
        site.set_clock(format_time(moment))
        challenge = api.get(f"{path}/challenges/today", tz="Pacific/Kiritimati")
        window = [challenge[name] for name in ("date", "status", "opens_at", "closes_at")]
        assert window == [first, "open", format_time(opens), format_time(closes)]
    last_day = datetime.fromtimestamp((closes - 1) // 1000, ZoneInfo(tz)).date()
    site.set_clock(format_time(closes))
    assert api.get(f"{path}/challenges/{last_day}")["status"] == "closed"
    assert put_deal(ada, path)["opens_at"] == format_time(closes)


@pytest.mark.parametrize("zone", [None, "UTC", "America/Santiago", "Australia/Lord_Howe", "Africa/Cairo"])
@pytest.mark.parametrize("period_days", [1, 7, 31])
def test_the_open_challenges_are_those_whose_windows_hold_the_moment(zone, period_days):
    schedule = Schedule(zone and ZoneInfo(zone), period_days, date(2026, 12, 1), None)
    windows = [(schedule.opens_at(number), schedule.closes_at(number)) for number in range(400 // period_days)]
    assert zone is None or all(closes == opens for (_, closes), (opens, _) in pairwise(windows))
    for number, (opens, closes) in enumerate(windows):
        seen = [number in schedule.open_numbers(moment) for moment in (opens - 1, opens, closes - 1, closes)]
        assert seen == [False, True, True, False]


def test_a_daily_keeps_its_fifty_hours():
    schedule = Schedule(None, 1, date(2027, 1, 31), None)
    opens = to_milliseconds(datetime(2027, 1, 30, 10, tzinfo=UTC))
    assert (schedule.opens_at(0), schedule.closes_at(0)) == (opens, opens + 50 * HOUR)


def test_a_week_that_spans_new_year_is_one_table(site, api, ada, bob):
    site.set_clock("2026-12-31T09:30:00Z")
    path = host_series(ada)
    for day in ("2026-12-31", "2027-01-01", "2027-01-04"):
        site.set_clock(f"{day}T09:30:00Z")
        assert put_deal(ada, path)["week"] == ("2027-W01" if day == "2027-01-04" else "2026-W53")
        play(bob, path)
    played = {
        period: table(api, path, period=period)[0][2:4]
        for period in ("2026-W53", "2027-W01", "2026-12", "2027-01", "all")
    }
    assert list(played.values()) == [(70, 2), (35, 1), (35, 1), (70, 2), (105, 3)]
    assert table(api, path, period="2026-W52") == []


def test_the_host_may_put_and_replace_a_deal_until_it_opens(site, api, club, ada, bob):
    path = f"{club}/challenges/2027-01-30"
    put_deal(ada, club, "2027-01-30", OTHER)
    put = put_deal(ada, club, "2027-01-30")
    assert (put["commitment"], put["deal"], put["par"], put["winnable"]) == (digest(DEAL), None, None, False)
    assert (ada.all_items(f"{club}/challenges"), bob.all_items(f"{club}/challenges")) == ([put], [])
    assert ada.refusal("POST", f"{path}/games") == bob.refusal("GET", f"{path}/leaderboard") == "not_found"
    assert put_deal(ada, club, "2027-03-01")["dealt_by"] == "host"
    assert ada.problem("PUT", f"{club}/challenges/2027-03-02", picked())["errors"][0]["field"] == "date"
    assert ada.problem("PUT", path, {"deal": {"pysol": "x"}})["errors"][0]["field"] == "deal.pysol"

    site.set_clock("2027-01-30T00:00:00Z")
    assert put_deal(ada, club)["id"] == put["id"]
    assert ada.refusal("PUT", path, picked(OTHER)) == "challenge_dealt"
    assert ada.refusal("PUT", f"{club}/challenges/2027-01-29", picked()) == "challenge_closed"
    game = start(bob, club)
    named = [game[name] for name in ("challenge_id", "challenge_date", "series_id", "series_date", "winnable")]
    assert named == [put["id"], None, put["series_id"], "2027-01-30", False]
    site.set_clock("2027-01-31T00:00:00Z")
    assert (api.get(path)["deal"], ada.refusal("PUT", path, picked(OTHER))) == (DEAL, "challenge_closed")
    assert_audited(site)


def test_the_server_deals_what_the_host_has_not(api, club, ada):
    path = host_series(ada, options={"wrap": True})
    dealt = api.get(f"{path}/challenges/today")
    assert (dealt["dealt_by"], dealt["winnable"], dealt["options"]["wrap"]) == ("server", True, True)
    assert ada.refusal("PUT", f"{path}/challenges/today", picked()) == "challenge_dealt"
    assert play(ada, path)["excluded"] is None
    assert len(table(api, path)) == 1


def test_whoever_put_the_deal_plays_it_but_is_not_placed(api, club, ada, bob):
    put_deal(ada, club)
    assert start(ada, club)["excluded"]["by"] == "dealer"
    game = play(ada, club, moves=len(LINE))
    assert (game["status"], table(api, club), api.get(f"{club}/challenges/today")["finishers"]) == ("won", [], 0)
    assert ada.refusal("DELETE", f"/v1/games/{game['id']}/exclusion") == "forbidden"


def test_the_dailies_have_two_addresses(api, club, bob):
    daily, as_series = api.get("/v1/challenges/golf/today"), api.get("/v1/series/golf/challenges/today")
    assert (daily, daily["series_id"]) == (as_series, "golf")
    game = play(bob, "/v1/series/golf")
    assert game == bob.post("/v1/challenges/golf/today/games")
    assert (game["challenge_date"], api.reread(game)["series_id"]) == ("2027-01-29", "golf")
    assert table(api, "/v1/series/golf") == [(1, "Bob", 35, 1, 0, 0)]


@pytest.mark.parametrize("database", ["postgresql"])
@pytest.mark.parametrize(("period_days", "status", "dates"), [(1, 200, ["2027-01-12"]), (2, 404, [])])
def test_a_deal_that_is_put_while_the_series_is_moved_keeps_its_date(site, ada, period_days, status, dates):
    site.set_clock("2027-01-05T12:00:00Z")
    club = host_series(ada, starts_on="2027-01-10", period_days=period_days)
    limited = ada.via(site.node(rate_limits="on"))
    with ThreadPoolExecutor() as pool, site.db.write() as holder:
        holder.exec_driver_sql("LOCK TABLE rate_counters")  # A request is counted after it has read its series.
        put = pool.submit(limited.call, "PUT", f"{club}/challenges/2027-01-12", picked())
        wait_until(site.lock_waits)
        change(ada, "PATCH", club, {"starts_on": "2027-01-11"})
    assert put.result().status_code == status
    assert [challenge["date"] for challenge in ada.all_items(f"{club}/challenges")] == dates


def test_a_host_cannot_put_a_reshuffled_deal(club, ada):
    refused = ada.call("PUT", f"{club}/challenges/today", {"deal": {"reshuffled": {"seed": "hello", "salt": "x:y"}}})
    assert (refused.status_code, "reshuffled" in refused.text) == (422, True)


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_deal_that_players_could_guess_is_refused_unless_the_host_allows_it(club, ada):
    path = f"{club}/challenges/2027-02-03"
    for deal in ({"pysol": "24"}, {"kpat": "24"}, {"seed": "x" * 19}):
        assert ada.refusal("PUT", path, {"deal": deal}) == "guessable_deal"
        assert ada.call("PUT", path, picked(deal)).is_success
    assert ada.call("PUT", path, {"deal": {"seed": "x" * 20}}).is_success


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_new_series_has_own_shuffles_unless_it_is_by_invitation_and_places_expired_attempts(api, ada):
    def terms(**given):
        made = ada.post("/v1/series", {"name": "Club", "variant": "golf", **given})
        return made["own_shuffle"], made["place_expired"]

    assert (terms(), terms(invite_only=True)) == ((True, True), (False, True))
    assert terms(own_shuffle=False, place_expired=False) == (False, False)
    assert terms(invite_only=True, own_shuffle=True) == (True, True)
    for daily in ("golf", "yukon"):
        assert [api.get(f"/v1/series/{daily}")[name] for name in ("own_shuffle", "place_expired")] == [False, True]

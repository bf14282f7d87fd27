import json
from functools import partial

import pytest

from fairdeal.competition.series.challenges import dealing
from fairdeal.engine import lay_out, rules_for
from fairdeal.records.chain import digest
from tests.support.challenges import secret_deal, winning_line
from tests.support.site import at_once

TODAY = "/v1/challenges/golf/today"


def test_many_first_requests_on_two_nodes_give_one_deal_that_survives_a_restart(site):
    nodes = [site.serve(workers=1), site.serve(workers=2)]
    first, *others = at_once(*(partial(node.api.get, TODAY) for node in nodes * 6))
    assert all(other == first for other in others)
    assert site.sql("SELECT (SELECT count(*) FROM challenges), (SELECT count(*) FROM seals)") == [(1, 1)]
    for node in nodes:
        node.kill()
    assert nodes[0].start().api.get(f"/v1/challenges/golf/{first['date']}") == first


def test_nothing_in_the_code_or_the_date_predicts_the_deal(site, api):
    site.set_clock("2027-01-31T09:30:00Z")
    first = api.get(TODAY)
    site.sql("DELETE FROM challenges")
    assert site.node().get(TODAY)["commitment"] != first["commitment"]


@pytest.mark.parametrize("variant", ["golf", "yukon"])
def test_the_deal_can_be_won(site, solver, ada, variant):
    game = ada.post(f"/v1/challenges/{variant}/today/games")
    challenge = ada.get(f"/v1/challenges/{variant}/{game['challenge_date']}")
    line = winning_line(solver, secret_deal(site, variant), variant)

    assert (game["mode"], game["winnable"], game["deadline"]) == ("ranked", True, challenge["closes_at"])
    assert (game["challenge_id"], game["commitment"]) == (challenge["id"], challenge["commitment"])
    assert challenge["my_game_id"] == game["id"]
    assert challenge["par"] == len(line)
    assert ada.move_each(game, line)["status"] == "won"


def test_a_date_has_one_deal_in_every_time_zone(site, api):
    seen = []
    for zone, its_first_moment in (
        ("Pacific/Kiritimati", "2027-01-30T10:00:00Z"),
        ("Asia/Phnom_Penh", "2027-01-30T17:00:00Z"),
        ("Pacific/Honolulu", "2027-01-31T10:00:00Z"),
    ):
        site.set_clock(its_first_moment)
        seen.append(api.get(TODAY, tz=zone))
    assert seen[0] == seen[1] == seen[2]
    assert (seen[0]["date"], api.get(TODAY, tz="Pacific/Kiritimati")["date"]) == ("2027-01-31", "2027-02-01")


def test_the_first_and_last_millisecond_of_a_leap_day(site, ada, bob):
    path = "/v1/challenges/golf/2028-02-29"
    site.set_clock("2028-02-28T09:59:59.999Z")
    assert ada.refusal("GET", path) == ada.refusal("POST", f"{path}/games") == "not_found"
    site.set_clock("2028-02-28T10:00:00.000Z")
    challenge = ada.get(path)
    assert (challenge["opens_at"], challenge["closes_at"]) == ("2028-02-28T10:00:00.000Z", "2028-03-01T12:00:00.000Z")

    site.set_clock("2028-03-01T11:59:59.999Z")
    game = ada.resign(ada.post(f"{path}/games"))
    assert (ada.get(path)["status"], game["sealed"]) == ("open", True)
    site.set_clock("2028-03-01T12:00:00.000Z")
    assert bob.refusal("POST", f"{path}/games") == "challenge_closed"
    assert (ada.get(path)["status"], ada.get(path)["finishers"]) == ("closed", 1)
    assert ada.post(f"{path}/games")["id"] == game["id"]
    assert ada.refusal("GET", "/v1/challenges/golf/2028-02-27") == "not_found"


def test_today_follows_daylight_saving_time(site, api):
    """New York's 14 March 2027 lasts 23 hours."""
    for moment, day in (
        ("2027-03-14T04:59:59.999Z", "2027-03-13"),
        ("2027-03-14T05:00:00.000Z", "2027-03-14"),
        ("2027-03-15T03:59:59.999Z", "2027-03-14"),
        ("2027-03-15T04:00:00.000Z", "2027-03-15"),
    ):
        site.set_clock(moment)
        assert api.get(TODAY, tz="America/New_York")["date"] == day
    archive = api.all_items("/v1/challenges/golf", limit=2)
    assert [challenge["date"] for challenge in archive] == ["2027-03-15", "2027-03-14", "2027-03-13"]


def test_what_names_no_challenge(api):
    for zone in ("Mars/Olympus", "../../etc/passwd", "America", "%00", ""):
        assert api.problem("GET", f"{TODAY}?tz={zone}")["errors"][0]["field"] == "tz"
    for day in ("2027-02-29", "20270131", "2027-W05-1", "yesterday"):
        assert api.problem("GET", f"/v1/challenges/golf/{day}")["errors"][0]["field"] == "date"
    for path in ("golf/0001-01-01", "golf/9999-12-31", "spider/today", "spider"):
        assert api.refusal("GET", f"/v1/challenges/{path}") == "not_found"


def test_an_attempt_finished_after_midnight_counts_for_its_own_date(site, api, ada):
    site.set_clock("2027-01-31T23:59:00Z")
    game = ada.post(f"{TODAY}/games")
    site.set_clock("2027-02-01T00:01:00Z")
    ada.resign(game)
    (row,) = api.get("/v1/challenges/golf/2027-01-31/leaderboard")["items"]
    assert (row["game_id"], row["elapsed_ms"]) == (game["id"], 120_000)
    assert api.get(f"{TODAY}/leaderboard")["items"] == []


def test_an_attempt_left_open_expires_and_is_placed(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    ada.move(ada.post(f"{TODAY}/games"), "draw")
    site.set_clock("2027-02-01T12:00:00Z")
    (day,) = api.get(f"/v1/players/{ada.id}/challenges")["items"]
    assert (day["status"], day["rank"]) == ("expired", 1)
    assert len(api.get("/v1/challenges/golf/2027-01-31/leaderboard")["items"]) == 1


def test_starts_at_once_make_one_attempt(site, ada):
    here, there = ada, ada.via(site.node())
    replies = at_once(*(partial(player.call, "POST", f"{TODAY}/games") for player in (here, there) * 3))
    assert sorted(reply.status_code for reply in replies) == [200] * 5 + [201]
    assert len({reply.json()["id"] for reply in replies}) == 1


def test_nothing_gives_the_deal_away_until_the_close(site, api, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    path = "/v1/challenges/golf/2027-01-31"
    versions = [ada.post(f"{path}/games")]
    versions += [ada.move(versions[0], "draw")]
    versions += [ada.resign(versions[0])]
    bobs = bob.resign(bob.post(f"{path}/games"))
    game, deal = f"/v1/games/{versions[0]['id']}", secret_deal(site)
    drawn = lay_out(rules_for("golf"), deal)["stock"][-2]
    secrets = [deal["seed"], f'"{drawn}"', *(version[name] for version in versions for name in ("head", "receipt"))]

    addresses = ["/v1/challenges/golf", path, f"{path}/leaderboard", f"{path}/leaderboard?around={ada.id}"]
    addresses += [game + suffix for suffix in ("", "?at=0", "?at=2", "/moves", "/hint", "/analysis", "/events")]
    addresses += [f"{game}/record?format={form}" for form in ("json", "text", "csv")]
    addresses += [f"/v1/players/{ada.id}{suffix}" for suffix in ("", "/games", "/challenges", "/matches")]
    addresses += [f"/v1/games/{bobs['id']}{suffix}" for suffix in ("", "/moves", "/record", "/analysis")]
    for viewer in (api, bob):
        said = "".join(viewer.call("GET", address).text for address in addresses)
        assert [secret for secret in secrets if secret in said] == []
    assert deal["seed"] not in json.dumps([versions, ada.get(game), ada.problem("GET", f"{game}/record")])

    site.set_clock("2027-02-01T12:00:00Z")
    for attempt in (versions[0], bobs):
        assert api.post("/v1/audits", api.get(f"/v1/games/{attempt['id']}/record"))["signed"]
    closed = api.get(path)
    assert (closed["deal"], digest(deal)) == (deal, closed["commitment"])
    assert bob.deal(deal=closed["deal"])["board"]["piles"] == versions[0]["board"]["piles"]


def test_nobody_waits_without_end_for_another_request_to_deal(api, monkeypatch):
    monkeypatch.setattr(dealing, "DEALING_WAIT_SECONDS", 0.01)
    with dealing._turns.take("golf", 0):
        assert api.refusal("GET", TODAY) == "busy"
    assert api.get(TODAY)["status"] == "open"

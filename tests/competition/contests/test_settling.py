"""Every contest is settled once, read or not, whoever else is at it and wherever a node is killed."""

from functools import partial

import pytest

from fairdeal.competition.contests.settling import PLAYERS_PER_STEP
from tests.support.bulk import add_attempts
from tests.support.matches import host
from tests.support.servers import wait_until
from tests.support.site import at_once

PLAYERS = 5


@pytest.fixture
def ended(site, api):
    """The ids of a challenge and a match whose time is up, each with a game in play for every player."""
    site.set_clock("2021-01-31T09:30:00Z")
    players = [api.sign_up() for _ in range(PLAYERS)]
    match = host(*players)
    for player in players:
        attempt = player.post("/v1/challenges/golf/today/games")
        player.post(f"{match}/games")
    site.set_clock(None)
    return [attempt["challenge_id"], match.split("/")[-1]]


@pytest.fixture
def attempts(site, api, ended):
    """Gives the challenge more attempts than one step settles, and says how many it has."""
    site.set_clock("2021-01-31T09:30:00Z")
    add_attempts(api.node, ended[0], PLAYERS_PER_STEP)
    site.set_clock(None)
    return PLAYERS + PLAYERS_PER_STEP


def assert_settled(site, attempts=PLAYERS):
    assert site.sql("SELECT count(*) FROM seals WHERE opened AND settled") == [(2,)]
    assert site.sql("SELECT status, version FROM games") == [("expired", 1)] * (attempts + PLAYERS)
    told = site.sql("SELECT type FROM events WHERE type <> 'table.closed' ORDER BY seq")
    assert told == [("attempt.finished",)] * attempts + [("challenge.certified",)]
    assert site.command("audit").exit_code == 0


def test_a_server_settles_what_nobody_reads(site, attempts):
    site.serve(workers=1)
    wait_until(lambda: not site.sql("SELECT 1 FROM seals WHERE NOT settled"))
    assert_settled(site, attempts)


def test_processes_that_settle_together_take_each_step_once(site, ended, attempts):
    at_once(
        *(partial(node.contests.settle, node, one) for node in [site.node().node for _ in range(3)] for one in ended)
    )
    assert_settled(site, attempts)


@pytest.mark.parametrize("steps", [1, 2])
def test_another_process_goes_on_from_where_one_stopped(site, api, ended, attempts, steps):
    for _ in range(steps):
        assert api.node.contests.take_step(api.node, ended[0])
    [(expired,)] = site.sql("SELECT count(*) FROM games WHERE status = 'expired'")
    assert expired == min(PLAYERS_PER_STEP * steps, attempts)
    site.run_jobs()
    assert_settled(site, attempts)


def test_a_read_shows_the_deal_and_leaves_the_rest_to_the_job_process(site, api, ended):
    challenge = api.get("/v1/challenges/golf/2021-01-31")
    assert (challenge["status"], list(challenge["deal"]), challenge["certificate"]) == ("closed", ["seed"], None)
    assert not api.get("/v1/series/golf/standings", period="2021-01")["closed"]
    assert api.refusal("GET", "/v1/series/golf/challenges/2021-01-31/bundle") == "busy"
    assert site.sql("SELECT count(*) FROM games WHERE status = 'expired'") == [(0,)]


def test_a_clock_stepped_back_past_an_end_is_no_flaw(site, api, ended):
    site.run_jobs()
    site.set_clock("2021-01-31T09:31:00Z")
    assert_settled(site)
    assert api.get(f"/v1/matches/{ended[1]}")["status"] == "finished"

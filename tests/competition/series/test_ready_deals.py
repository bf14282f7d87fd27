"""The next deal of a series in use is found before midnight."""

import json

import pytest

from fairdeal.oversight.jobs import JOBS
from fairdeal.records.chain import digest
from fairdeal.server.job_process import do_job
from fairdeal.solver import SolverPool
from tests.support.challenges import winning_line
from tests.support.series import host_series, put_deal
from tests.support.site import at_once


@pytest.fixture
def no_solver(site):
    """A stranger at a node whose solvers have been shut down, so that any search there fails."""
    pool = SolverPool()
    pool.close()
    return site.node(solver=pool)


def ready(site):
    """The deals that wait for their day. One that is still being sought is None."""
    return [deal and json.loads(deal) for (deal,) in site.sql("SELECT deal FROM ready_deals")]


def dates(api, dealt_club):
    return [challenge["date"] for challenge in api.all_items(f"{dealt_club}/challenges")]


def test_the_first_reader_gets_a_deal_that_one_worker_found_the_evening_before(
    site, api, dealt_club, no_solver, solver
):
    do_job(api.node, "deal")
    assert ready(site) == []
    site.set_clock("2027-01-15T18:00:00Z")
    at_once(*[lambda: do_job(api.node, "deal")] * 3)
    [deal] = ready(site)
    JOBS["deal"].do(no_solver.node, dealt_club.split("/")[-1])  # A worker that also saw the work begins no search.
    assert api.call("GET", f"{dealt_club}/challenges/2027-01-16").status_code == 404
    site.set_clock("2027-01-16T00:00:00Z")
    assert no_solver.get(f"{dealt_club}/challenges/today")["par"] == len(winning_line(solver, deal))
    site.set_clock("2027-01-17T00:00:00Z")
    assert no_solver.get(f"{dealt_club}/challenges/2027-01-16")["deal"] == deal


def test_a_day_that_nobody_asks_for_has_no_challenge_and_its_deal_is_never_used(site, api, dealt_club):
    found = set()
    for moment in ("15T23", "16T23", "17T23"):
        site.set_clock(f"2027-01-{moment}:00:00Z")
        site.run_jobs("deal")
        found.update(map(digest, ready(site)))
        site.run_jobs("sweep")
    assert (len(found), dates(api, dealt_club), ready(site)) == (1, ["2027-01-15"], [])
    assert api.get(f"{dealt_club}/challenges/today")["commitment"] not in found


def test_no_deal_is_sought_for_a_series_that_is_idle_ending_or_dealt_by_its_host(site, api, ada, dealt_club):
    put_deal(ada, dealt_club, "2027-01-16")
    put_deal(ada, host_series(ada, tz="UTC", ends_on="2027-01-15"))
    host_series(ada, tz="UTC")
    site.set_clock("2027-01-15T23:00:00Z")
    do_job(api.node, "deal")
    assert ready(site) == []


def test_a_daily_is_ready_before_it_opens_in_the_east(site, api, no_solver, solver):
    site.set_clock("2027-01-15T12:00:00Z")
    api.get("/v1/challenges/golf/2027-01-15")
    site.set_clock("2027-01-16T09:00:00Z")
    do_job(api.node, "deal")
    [deal] = ready(site)
    site.set_clock("2027-01-16T10:00:00Z")
    daily = no_solver.get("/v1/challenges/golf/2027-01-17")
    assert (daily["commitment"], daily["par"]) == (digest(deal), len(winning_line(solver, deal)))


def test_a_search_that_failed_is_left_to_its_worker_for_a_while_and_then_tried_again(site, api, dealt_club, no_solver):
    site.set_clock("2027-01-15T23:00:00Z")
    do_job(no_solver.node, "deal")
    JOBS["deal"].do(api.node, dealt_club.split("/")[-1])
    assert ready(site) == [None]
    site.set_clock("2027-01-15T23:05:00Z")
    do_job(api.node, "deal")
    assert [list(deal) for deal in ready(site)] == [["seed"]]

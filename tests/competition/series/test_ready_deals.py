"""The next deal of a series in use is found before midnight."""

import pytest

from fairdeal.server.job_process import do_job
from fairdeal.solver import SolverBusy
from tests.support.series import host_series, put_deal
from tests.support.site import at_once


@pytest.fixture
def searches(solver, monkeypatch):
    """The deals that the solver has been asked for."""
    found, search = [], solver.winnable_deal

    def noted(*arguments, **options):
        found.append(search(*arguments, **options))
        return found[-1]

    monkeypatch.setattr(solver, "winnable_deal", noted)
    return found


def dates(api, dealt_club):
    return [challenge["date"] for challenge in api.all_items(f"{dealt_club}/challenges")]


def test_the_first_reader_gets_a_deal_that_one_worker_found_the_evening_before(site, api, dealt_club, searches):
    do_job(api.node, "deal")
    assert not searches
    site.set_clock("2027-01-15T18:00:00Z")
    at_once(*[lambda: do_job(api.node, "deal")] * 3)
    [(deal, line)] = searches
    assert api.call("GET", f"{dealt_club}/challenges/2027-01-16").status_code == 404
    site.set_clock("2027-01-16T00:00:00Z")
    assert api.get(f"{dealt_club}/challenges/today")["par"] == len(line)
    site.set_clock("2027-01-17T00:00:00Z")
    assert api.get(f"{dealt_club}/challenges/2027-01-16")["deal"] == deal
    assert len(searches) == 1


def test_a_day_that_nobody_asks_for_has_no_challenge_and_its_deal_is_never_used(site, api, dealt_club, searches):
    for moment in ("15T23", "16T23", "17T23"):
        site.set_clock(f"2027-01-{moment}:00:00Z")
        site.run_jobs("deal", "sweep")
    assert (len(searches), dates(api, dealt_club), site.sql("SELECT * FROM ready_deals")) == (1, ["2027-01-15"], [])
    api.get(f"{dealt_club}/challenges/today")
    assert len(searches) == 2


def test_no_deal_is_sought_for_a_series_that_is_idle_ending_or_dealt_by_its_host(site, api, ada, dealt_club, searches):
    put_deal(ada, dealt_club, "2027-01-16")
    put_deal(ada, host_series(ada, tz="UTC", ends_on="2027-01-15"))
    host_series(ada, tz="UTC")
    site.set_clock("2027-01-15T23:00:00Z")
    do_job(api.node, "deal")
    assert not searches


def test_a_daily_is_ready_before_it_opens_in_the_east(site, api, searches):
    site.set_clock("2027-01-15T12:00:00Z")
    api.get("/v1/challenges/golf/2027-01-15")
    site.set_clock("2027-01-16T09:00:00Z")
    do_job(api.node, "deal")
    assert len(searches) == 2
    site.set_clock("2027-01-16T10:00:00Z")
    assert (api.get("/v1/challenges/golf/2027-01-17")["par"], len(searches)) == (len(searches[1][1]), 2)


def test_a_search_that_failed_is_tried_again(site, api, dealt_club, solver, searches):
    def refuse(*_, **__):
        raise SolverBusy

    site.set_clock("2027-01-15T23:00:00Z")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "winnable_deal", refuse)
        do_job(api.node, "deal")
    assert not searches
    site.set_clock("2027-01-15T23:05:00Z")
    do_job(api.node, "deal")
    assert len(searches) == 1

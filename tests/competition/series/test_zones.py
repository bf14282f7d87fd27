"""Windows come from the pinned time zone data, and meet those that are stored."""

import zoneinfo
from datetime import datetime
from importlib.resources import files

import pytest

from fairdeal.common.times import HOUR
from fairdeal.competition.series.schedule import load_zone
from tests.support.series import assert_audited, put_deal


def test_the_machines_own_zone_files_are_not_read(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Dili").write_bytes(files("tzdata.zoneinfo").joinpath("UTC").read_bytes())
    zoneinfo.reset_tzpath([tmp_path])
    try:
        assert datetime(2027, 1, 1, tzinfo=load_zone("Asia/Dili")).isoformat() == "2027-01-01T00:00:00+09:00"
    finally:
        zoneinfo.reset_tzpath()


@pytest.mark.parametrize(
    ("hours", "last_moment", "meeting"),
    [
        (+1, "2027-01-30T00:59:59Z", "2027-01-30T01:00:00.000Z"),
        (-1, "2027-01-29T22:59:59Z", "2027-01-29T23:00:00.000Z"),
    ],
)
def test_a_window_stored_under_other_rules_stands_and_the_next_meets_it(site, club, ada, hours, last_moment, meeting):
    put_deal(ada, club)
    site.sql("UPDATE seals SET ends_at = ends_at + :shift", shift=hours * HOUR)
    site.set_clock(last_moment)
    assert ada.get(club)["current_date"] == ada.get(f"{club}/challenges/today")["date"] == "2027-01-29"
    assert ada.refusal("GET", f"{club}/challenges/2027-01-30") == "not_found"
    site.set_clock(meeting)
    today = ada.get(f"{club}/challenges/today")
    assert (today["date"], today["opens_at"], today["closes_at"]) == ("2027-01-30", meeting, "2027-01-31T00:00:00.000Z")
    assert_audited(site)

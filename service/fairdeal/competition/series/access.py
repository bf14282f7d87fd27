"""Finding the series and challenge that a request names, for a caller who may have them."""

import datetime

from fairdeal.common.periods import read_date
from fairdeal.common.problems import invalid
from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.challenges.dealing import find_or_deal
from fairdeal.competition.series.schedule import read_zone
from fairdeal.competition.series.series import Series, read_series, require_access, require_host
from fairdeal.runtime.node import current_node
from fairdeal.runtime.routing import Access
from fairdeal.runtime.web.caller import viewer_or_admin
from fairdeal.runtime.web.replies import Json


def any_series(series_id: str) -> Series:
    with current_node().db.read() as connection:
        return read_series(connection, series_id)


def entered_series(series_id: str) -> Series:
    with current_node().db.read() as connection:
        series = read_series(connection, series_id)
        require_access(connection, series, viewer_or_admin())
    return series


def hosted_series(series_id: str) -> Series:
    series = any_series(series_id)
    require_host(series, viewer_or_admin())
    return series


HOSTS = Access("host", find_series=hosted_series)
READERS = Access(errors=("not_a_member",), find_series=entered_series)
"""Anyone, or for an invite-only series its members and hosts."""


def named_day(series: Series, date: str, query: Json) -> datetime.date:
    zone = read_zone(query.get("tz", "UTC"))
    day = series.schedule.today(series.now, zone) if date == "today" and zone else read_date(date)
    if day is None:
        raise invalid("date", "Must be a date such as 2027-01-31, or today.")
    return day


def named_challenge(series: Series, date: str, query: Json) -> Challenge:
    return find_or_deal(current_node(), series, named_day(series, date, query), viewer_or_admin())

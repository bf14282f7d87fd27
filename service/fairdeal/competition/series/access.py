"""Finds the series and challenge that a request names, and checks the caller's access.

Also caches the replies to anonymous requests, so that one database look-up answers them until the series changes.
"""

import datetime
from typing import Any

from flask import Response
from sqlalchemy import bindparam, select

from fairdeal.common.periods import read_date
from fairdeal.common.problems import invalid
from fairdeal.common.times import SECOND
from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.challenges.dealing import find_or_deal
from fairdeal.competition.series.roles import require_access, require_host
from fairdeal.competition.series.schedule import read_zone
from fairdeal.competition.series.series import Series, read_series
from fairdeal.competition.series.tables import series
from fairdeal.runtime.node import current_node
from fairdeal.runtime.routing import Access, Served
from fairdeal.runtime.storage.database import NOW
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.caching import Body, KeptReply, cacheable
from fairdeal.runtime.web.caller import this_request, viewer_or_admin


def any_series(series_id: str) -> Series:
    # `public_read` leaves the series that it has read here, to save a second query.
    return this_request().environ.get("fairdeal.series") or read_series(current_node().db, series_id)


def entered_series(series_id: str) -> Series:
    series = any_series(series_id)
    require_access(current_node().db, series, viewer_or_admin())
    return series


def hosted_series(series_id: str) -> Series:
    series = any_series(series_id)
    require_host(series, viewer_or_admin())
    return series


HOSTS = Access("host", find_series=hosted_series)
READERS = Access(errors=("not_a_member",), find_series=entered_series)
"""Access for anyone, except that an invite-only series admits only its members and hosts."""


def named_day(series: Series, date: str, query: Json) -> datetime.date:
    zone = read_zone(query.get("tz", "UTC"))
    day = series.schedule.today(series.now, zone) if date == "today" and zone else read_date(date)
    if day is None:
        raise invalid("date", "Must be a date such as 2027-01-31, or today.")
    return day


def named_challenge(series: Series, date: str, query: Json) -> Challenge:
    return find_or_deal(current_node(), series, named_day(series, date, query), viewer_or_admin())


SHARED_FOR_SECONDS = 3

_REVISION = select(series.c.revision, NOW).where(series.c.id == bindparam("key"), ~series.c.invite_only)


def public_read(build: Served) -> Served:
    """Wrap a series route so that its replies to requests without a token are cached by URL.

    A cached reply is used until the series' revision changes or its next challenge closes.
    """

    def serve(**path: Any) -> Response:
        node, environ = current_node(), this_request().environ
        series_id = path.get("series_id") or path["variant"]
        found = None if "HTTP_AUTHORIZATION" in environ else node.db.look_up(_REVISION, series_id)
        if found is None:
            return cacheable(build(**path))
        address, (revision, now) = f"{environ['PATH_INFO']}?{environ.get('QUERY_STRING', '')}", found
        if not (kept := node.replies.find(address, revision, now)):
            with node.replies.builders.take(address, seconds=2):
                latest = environ["fairdeal.series"] = any_series(series_id)
                now, schedule = latest.now, latest.schedule
                if not (kept := node.replies.find(address, revision, now)):
                    response = build(**path)
                    if response.is_streamed:
                        return response
                    # An exclusion can change a table's root at any moment, so no shared cache may keep a root.
                    has_root = response.get_json().get("root")
                    next_close = now if has_root else schedule.closes_at(schedule.open_numbers(now)[0])
                    kept = KeptReply(Body(response.get_data(), "application/json"), latest.revision, next_close)
                    node.replies.keep(address, kept, now)
        # Shared caches must drop the reply before the challenge closes. Subtract a second, since they may round up.
        seconds = max(0, min(SHARED_FOR_SECONDS, (kept.closes_at - now) // SECOND - 1))
        control = f"public, max-age=0, s-maxage={seconds}"
        return kept.body.reply({"Cache-Control": control, "Vary": "Accept-Encoding, Authorization"})

    return serve

"""Finding the series and challenge that a request names, for a caller who may have them."""

import datetime
from functools import partial

from flask import Response

from fairdeal.common.periods import read_date
from fairdeal.common.problems import invalid
from fairdeal.competition.series.challenge import HAS_OPENED, SELECT_CHALLENGES, Challenge, find_challenges
from fairdeal.competition.series.challenges.attempts import start_attempt
from fairdeal.competition.series.challenges.dealing import find_or_deal
from fairdeal.competition.series.challenges.views import challenge_viewer
from fairdeal.competition.series.hosting.schemas import PlacingSchema
from fairdeal.competition.series.leaderboards.leaderboard import leaderboard_page
from fairdeal.competition.series.lists import list_reply
from fairdeal.competition.series.series import Series, read_series, require_access, require_host
from fairdeal.competition.series.tables import challenges
from fairdeal.competition.series.zones import read_zone
from fairdeal.play.games.routes import game_reply
from fairdeal.runtime.node import current_node
from fairdeal.runtime.web.caller import OPERATOR, caller, viewer, viewer_or_admin
from fairdeal.runtime.web.limits import CREATIONS
from fairdeal.runtime.web.paging import page, paged
from fairdeal.runtime.web.replies import Json, reply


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


def rate_limited_caller() -> str:
    """The player or operator who asks for a change, counted against their limit."""
    asker = viewer_or_admin() or caller()
    if asker != OPERATOR:
        current_node().limiter.spend(CREATIONS, asker)
    return asker


def named_day(series: Series, date: str, query: Json) -> datetime.date:
    zone = read_zone(query.get("tz", "UTC"))
    day = series.schedule.today(series.now, zone) if date == "today" and zone else read_date(date)
    if day is None:
        raise invalid("date", "Must be a date such as 2027-01-31, or today.")
    return day


def named_challenge(series: Series, date: str, query: Json) -> Challenge:
    return find_or_deal(current_node(), series, named_day(series, date, query), viewer_or_admin())


def challenge_reply(challenge: Challenge, *, as_daily: bool = False) -> Response:
    return reply(challenge_viewer(current_node().db, [challenge], viewer(), as_daily=as_daily)(challenge))


def archive_reply(series: Series, query: Json, *, as_daily: bool = False) -> Response:
    node, archive = current_node(), SELECT_CHALLENGES.where(challenges.c.series_id == series.id)
    if not series.is_hosted_by(viewer_or_admin()):
        archive = archive.where(HAS_OPENED)
    found = find_challenges(node, paged(archive, query, challenges.c.date, descending=True))
    view = challenge_viewer(node.db, found, viewer(), as_daily=as_daily)
    return reply(page(found, query, view, key=lambda row: [row.date]))


def attempt_reply(series: Series, date: str, query: Json, body: Json) -> Response:
    node = current_node()
    challenge = named_challenge(series, date, query)
    with node.starts:
        node.limiter.spend(CREATIONS, caller())
        game_id, is_new = start_attempt(node, series, challenge, caller(), body.get("nonce") or "")
    return game_reply(node, game_id, is_new=is_new)


def leaderboard_reply(series: Series, date: str, query: Json) -> Response:
    challenge = named_challenge(series, date, query)
    read_page = partial(leaderboard_page, current_node().db, challenge.id)
    return list_reply(read_page, query, PlacingSchema, f"{series.id}-{challenge.date}")

from functools import partial

from flask import Response
from sqlalchemy import ColumnElement, case, select

from fairdeal.competition.series import access, tables
from fairdeal.competition.series.hosting import changes as hosting
from fairdeal.competition.series.hosting import luck, members, schemas, staff
from fairdeal.competition.series.hosting.activity import activity
from fairdeal.competition.series.hosting.views import series_viewer
from fairdeal.competition.series.public_reads import public_read
from fairdeal.competition.series.schemas import PeriodQuery
from fairdeal.competition.series.series import SELECT_SERIES, Series, lock_series, reaches
from fairdeal.runtime.node import current_node
from fairdeal.runtime.storage.database import read_clock
from fairdeal.runtime.web.caller import caller, network, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV, spreadsheet
from fairdeal.runtime.web.idempotency import KEY_PARAMETER, create_once
from fairdeal.runtime.web.limits import CREATIONS, WHOLE_LISTS
from fairdeal.runtime.web.paging import PageQuery, page, paged
from fairdeal.runtime.web.replies import Json, no_content, reply
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes(
    "series",
    "A series is a run of challenges with its own rules, clock and boards, and any player may host one. `{date}` is "
    "`today`, or any date in a challenge's period. The admin key is a host of every series.",
)

_PATH = "/series/<id:series_id>"
_MEMBER_PATH = f"{_PATH}/members/<id:player_id>"
_HIDDEN_NAME_PATH = f"{_MEMBER_PATH}/hidden-name"
_COHOST_PATH = f"{_PATH}/cohosts/<id:player_id>"
_SERIES = {200: Answer("The series.", schemas.SeriesSchema)}
_LIST = {200: Answer("Newest first, and those whose last date has passed after the rest.", schemas.SeriesPageSchema)}


@routes.operation(
    "POST",
    "/series",
    {201: Answer("The new series, with the caller as its host.", schemas.SeriesSchema)},
    needs_token=True,
    body=schemas.NewSeriesSchema,
    errors=["too_many_series", "idempotency_key_reused", "rate_limited"],
    parameters=[KEY_PARAMETER],
)
def create_series(body: Json) -> Response:
    """Host a series

    Its terms of play never change. A player hosts at most 20 that have not ended, and 1,000 in all.
    """
    node, terms = current_node(), {name: value for name, value in body.items() if value is not None}
    series_id = create_once(node.db, partial(hosting.prepare_series, node, caller(), terms))
    return reply(_view(series_id), 201, location=f"/v1/series/{series_id}")


@routes.operation("GET", "/series", _LIST, query=PageQuery)
def list_series(query: Json) -> Response:
    """List the public series"""
    return _list(query, tables.series.c.public)


@routes.operation("GET", "/me/series", _LIST, needs_token=True, query=schemas.OwnSeriesQuery)
def list_my_series(query: Json) -> Response:
    """List the series that you host or have joined"""
    joined = select(tables.members.c.series_id).filter_by(player_id=caller(), removed=query["removed"])
    hosted = select(tables.series.c.id).filter_by(host_id=caller()).correlate(None)
    return _list(query, tables.series.c.id.in_(joined if query["removed"] else joined.union(hosted)))


@routes.operation("GET", _PATH, _SERIES, cache=public_read)
def get_series(series_id: str) -> Response:
    """Read a series

    Anyone with its id may, but what lies under an `invite_only` one is for its members and host.
    """
    return reply(_view(series_id))


@routes.operation(
    "PATCH",
    _PATH,
    _SERIES,
    only_for="host",
    body=schemas.SeriesChangeSchema,
    errors=["too_many_series", "rate_limited"],
)
def update_series(series_id: str, body: Json) -> Response:
    """Rename, list, move, end or hand over a series

    A name that the admin key sets is locked, and so is a series that it unlists, until it unlocks them.
    """
    hosting.change_series(current_node().db, access.hosted_series(series_id).id, access.rate_limited_caller(), body)
    return reply(_view(series_id))


@routes.operation(
    "POST",
    f"{_PATH}/join",
    _SERIES,
    needs_token=True,
    body=schemas.JoiningSchema,
    errors=["not_a_member", "rate_limited"],
)
def join_series(series_id: str, body: Json) -> Response:
    """Join a series

    Harmless to repeat.
    """
    node = current_node()
    node.limiter.spend(CREATIONS, caller())
    members.join(node.db, series_id, caller(), body.get("invite"))
    return reply(_view(series_id))


@routes.operation("POST", f"{_PATH}/leave", _SERIES, needs_token=True, errors=["rate_limited"])
def leave_series(series_id: str) -> Response:
    """Leave a series

    Your attempts and places stay, and a host stays its host. Harmless to repeat.
    """
    node = current_node()
    node.limiter.spend(CREATIONS, caller())
    members.leave(node.db, series_id, caller())
    return reply(_view(series_id))


@routes.operation("POST", f"{_PATH}/invite", _SERIES, only_for="host", errors=["rate_limited"])
def replace_invite(series_id: str) -> Response:
    """Replace the invitation

    The old one stops working. Those who joined with it stay.
    """
    hosting.replace_invite(current_node().db, access.hosted_series(series_id).id, access.rate_limited_caller())
    return reply(_view(series_id))


@routes.operation(
    "GET",
    f"{_PATH}/members",
    {200: Answer("Oldest first.", schemas.MemberPageSchema)},
    only_for="host",
    query=PageQuery,
)
def list_members(series_id: str, query: Json) -> Response:
    """List the members, and those who were removed"""
    return reply(members.member_page(current_node().db, access.hosted_series(series_id).id, query))


@routes.operation("PUT", _MEMBER_PATH, {204: Answer("Admitted.")}, only_for="host", errors=["rate_limited"])
def admit_member(series_id: str, player_id: str) -> Response:
    """Admit a player, with no invitation"""
    return _admit_or_remove(series_id, player_id, removed=False)


@routes.operation("DELETE", _MEMBER_PATH, {204: Answer("Removed.")}, only_for="host", errors=["rate_limited"])
def remove_member(series_id: str, player_id: str) -> Response:
    """Remove a player until they are admitted again

    They can start no attempt. One that they have begun can be finished, and those that they have made keep their
    places unless you exclude them.
    """
    return _admit_or_remove(series_id, player_id, removed=True)


@routes.operation("PUT", _HIDDEN_NAME_PATH, {204: Answer("Hidden.")}, only_for="host", errors=["rate_limited"])
def hide_name(series_id: str, player_id: str) -> Response:
    """Hide a player's name

    In everything under this series it is then null to others, whatever the player renames themselves to.
    """
    return _hide_or_show(series_id, player_id, is_hidden=True)


@routes.operation("DELETE", _HIDDEN_NAME_PATH, {204: Answer("Shown.")}, only_for="host", errors=["rate_limited"])
def show_name(series_id: str, player_id: str) -> Response:
    """Show a hidden name again"""
    return _hide_or_show(series_id, player_id, is_hidden=False)


@routes.operation("PUT", _COHOST_PATH, _SERIES, only_for="host", errors=["too_many_cohosts", "rate_limited"])
def appoint_cohost(series_id: str, player_id: str) -> Response:
    """Make a member a co-host

    A series has five at most. They can do all that the host can, except hand it over, end it or choose co-hosts.
    """
    series, asker = access.hosted_series(series_id), access.rate_limited_caller()
    staff.appoint_cohost(current_node().db, series.id, player_id, asker)
    return reply(_view(series_id))


@routes.operation("DELETE", _COHOST_PATH, _SERIES, only_for="host", errors=["rate_limited"])
def dismiss_cohost(series_id: str, player_id: str) -> Response:
    """Make a co-host an ordinary member

    A co-host may do this only to themselves.
    """
    series, asker = access.hosted_series(series_id), access.rate_limited_caller()
    with current_node().db.write() as connection:
        staff.dismiss_cohost(lock_series(connection, series.id), player_id, asker)
    return reply(_view(series_id))


@routes.operation(
    "GET",
    f"{_MEMBER_PATH}/luck",
    {200: Answer("Their luck, and what honest players have.", schemas.MemberLuckSchema)},
    only_for="host",
    query=PeriodQuery,
    errors=["rate_limited", "corrupt_game"],
)
def get_member_luck(series_id: str, player_id: str, query: Json) -> Response:
    """See a player's luck, cost and pace in their last seven closed challenges of a period

    One who knows a deal's hidden cards seems lucky, and one who copies the adviser's moves has no cost. Standing out is
    a reason to look, not proof. Yukon has only pace. A request works out three new reviews at most, and answers 503
    `busy` while more are needed: repeat it.
    """
    series, asker = access.hosted_series(series_id), viewer_or_admin() or caller()
    return reply(luck.luck_of(current_node(), series, player_id, query["period"], asker))


@routes.operation(
    "GET",
    f"{_PATH}/activity",
    {200: Answer("The counts.", schemas.ActivitySchema, texts=(CSV,))},
    only_for="host",
    query=schemas.ActivityQuery,
    errors=["rate_limited"],
)
def get_activity(series_id: str, query: Json) -> Response:
    """Count the players of each challenge, new and returning"""
    node, series = current_node(), access.hosted_series(series_id)
    node.limiter.spend(WHOLE_LISTS, viewer_or_admin() or network())
    counts = activity(node.db, series.id, query["period"])
    if query["format"] == "json":
        return reply(counts)
    columns = list(schemas.ChallengeActivitySchema().fields)
    return spreadsheet(columns, counts["items"], f"{series.id}-{query['period']}-activity.csv")


def _view(series_id: str) -> Json:
    series = access.any_series(series_id)
    return series_viewer(current_node().db, [series], viewer_or_admin())(series)


def _list(query: Json, which: ColumnElement[bool]) -> Response:
    db = current_node().db
    with db.read() as connection:
        order = (case((reaches(read_clock(connection)), 1), else_=0), tables.series.c.created_at, tables.series.c.id)
        listed = paged(SELECT_SERIES.add_columns(order[0]).where(which), query, *order, descending=True)
        rows = [(Series.of(columns), is_running) for *columns, is_running in connection.execute(listed)]
    view = series_viewer(db, [series for series, _ in rows], viewer_or_admin())
    return reply(page(rows, query, lambda row: view(row[0]), key=lambda row: (row[1], row[0].created_at, row[0].id)))


def _admit_or_remove(series_id: str, player_id: str, *, removed: bool) -> Response:
    series, asker = access.hosted_series(series_id), access.rate_limited_caller()
    members.admit_or_remove(current_node().db, series.id, player_id, asker, removed=removed)
    return no_content()


def _hide_or_show(series_id: str, player_id: str, *, is_hidden: bool) -> Response:
    series = access.hosted_series(series_id)
    access.rate_limited_caller()
    staff.set_name_hidden(current_node().db, series.id, player_id, is_hidden=is_hidden)
    return no_content()

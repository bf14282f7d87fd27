from functools import partial

from flask import Response
from sqlalchemy import ColumnElement, case, select

from fairdeal.competition.series import tables
from fairdeal.competition.series.access import HOSTS, any_series, public_read
from fairdeal.competition.series.hosting import changes as hosting
from fairdeal.competition.series.hosting import luck, members, schemas
from fairdeal.competition.series.hosting.activity import activity
from fairdeal.competition.series.hosting.views import series_viewer
from fairdeal.competition.series.roles import is_name_hidden, name_in
from fairdeal.competition.series.schemas import PeriodQuery
from fairdeal.competition.series.series import SELECT_SERIES, Series, lock_series, reaches, read_series
from fairdeal.play.players.accounts import require_present
from fairdeal.play.players.schemas import named
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.storage.database import AnyRow, read_clock
from fairdeal.runtime.web import Answer, Json, created
from fairdeal.runtime.web.caller import caller, caller_or_admin, viewer_or_admin
from fairdeal.runtime.web.downloads import CSV, spreadsheet
from fairdeal.runtime.web.idempotency import create_once
from fairdeal.runtime.web.limits import CREATIONS, WHOLE_LISTS
from fairdeal.runtime.web.paging import PageQuery, listing, page, paged, read_page
from fairdeal.runtime.web.replies import reply

routes = Routes(
    "series",
    "A series is a run of challenges with its own rules, clock and boards, and any player may host one. `{date}` is "
    "`today`, or any date in a challenge's period. The admin key is a host of every series.",
)

one_series = routes.under("/series/<id:series_id>")
hosted = one_series.under("", by=HOSTS)
one_member = hosted.under("/members/<id:player_id>")

_SERIES = Answer("The series.", schemas.SeriesSchema)
_LIST = listing("Newest first, and those whose last date has passed after the rest.", schemas.SeriesSchema)


@routes.post(
    "/series",
    created("The new series, with the caller as its host.", schemas.SeriesSchema),
    by=PLAYER,
    body=schemas.NewSeriesSchema,
    errors=["too_many_series"],
    idempotent=True,
)
def create_series(node: Node, body: Json) -> Response:
    """Host a series

    Its terms of play never change. A player hosts at most 20 that have not ended, and 1,000 in all.
    """
    terms = {name: value for name, value in body.items() if value is not None}
    series_id = create_once(node.db, partial(hosting.prepare_series, node, caller(), terms))
    return reply(_view(node, series_id), 201, location=f"/v1/series/{series_id}")


@routes.get("/series", _LIST, query=PageQuery)
def list_series(node: Node, query: Json) -> Json:
    """List the public series"""
    return _list(node, query, tables.series.c.public)


@routes.get("/me/series", _LIST, by=PLAYER, query=schemas.OwnSeriesQuery)
def list_my_series(node: Node, query: Json) -> Json:
    """List the series that you host or have joined"""
    joined = select(tables.members.c.series_id).filter_by(player_id=caller(), removed=query["removed"])
    own = select(tables.series.c.id).filter_by(host_id=caller()).correlate(None)
    return _list(node, query, tables.series.c.id.in_(joined if query["removed"] else joined.union(own)))


@one_series.get("", _SERIES, cache=public_read)
def get_series(node: Node, series_id: str) -> Json:
    """Read a series

    Anyone with its id may, but what lies under an `invite_only` one is for its members and host.
    """
    return _view(node, series_id)


@hosted.patch("", _SERIES, body=schemas.SeriesChangeSchema, errors=["too_many_series"])
def update_series(node: Node, series: Series, body: Json) -> Json:
    """Rename, list, move, end or hand over a series

    A name that the admin key sets is locked, and so is a series that it unlists, until it unlocks them.
    """
    hosting.change_series(node.db, series.id, caller_or_admin(), body)
    return _view(node, series.id)


@one_series.post("/join", _SERIES, by=PLAYER, body=schemas.JoiningSchema, errors=["not_a_member"], limit=CREATIONS)
def join_series(node: Node, series_id: str, body: Json) -> Json:
    """Join a series

    Harmless to repeat.
    """
    with node.db.write() as connection:
        require_present(connection, caller())
        members.enter(connection, read_series(connection, series_id), caller(), body.get("invite"))
    return _view(node, series_id)


@one_series.post("/leave", _SERIES, by=PLAYER, limit=CREATIONS)
def leave_series(node: Node, series_id: str) -> Json:
    """Leave a series

    Your attempts and places stay, and a host stays its host. Harmless to repeat.
    """
    members.leave(node.db, series_id, caller())
    return _view(node, series_id)


@hosted.post("/invite", _SERIES)
def replace_invite(node: Node, series: Series) -> Json:
    """Replace the invitation

    The old one stops working. Those who joined with it stay.
    """
    hosting.replace_invite(node.db, series.id, caller_or_admin())
    return _view(node, series.id)


@hosted.get("/members", listing("Oldest first.", schemas.MemberSchema), query=PageQuery)
def list_members(node: Node, series: Series, query: Json) -> Json:
    """List the members, and those who were removed"""
    member = tables.members.c
    listed = select(tables.members, name_in(series.id), is_name_hidden(series.id).label("name_hidden")).join(players)
    listed = listed.where(member.series_id == series.id, players.c.name.is_not(None))
    return read_page(node.db, listed, query, member["joined_at", "player_id"], _member_view)


@one_member.put("", Answer("Admitted."))
def admit_member(node: Node, series: Series, player_id: str) -> None:
    """Admit a player, with no invitation"""
    members.admit_or_remove(node.db, series.id, player_id, caller_or_admin(), removed=False)


@one_member.delete("", Answer("Removed."))
def remove_member(node: Node, series: Series, player_id: str) -> None:
    """Remove a player until they are admitted again

    They can start no attempt. One that they have begun can be finished, and those that they have made keep their
    places unless you exclude them.
    """
    members.admit_or_remove(node.db, series.id, player_id, caller_or_admin(), removed=True)


@one_member.put("/hidden-name", Answer("Hidden."))
def hide_name(node: Node, series: Series, player_id: str) -> None:
    """Hide a player's name

    In everything under this series it is then null to others, whatever the player renames themselves to.
    """
    members.set_name_hidden(node.db, series.id, player_id, is_hidden=True)


@one_member.delete("/hidden-name", Answer("Shown."))
def show_name(node: Node, series: Series, player_id: str) -> None:
    """Show a hidden name again"""
    members.set_name_hidden(node.db, series.id, player_id, is_hidden=False)


@hosted.put("/cohosts/<id:player_id>", _SERIES, errors=["too_many_cohosts"])
def appoint_cohost(node: Node, series: Series, player_id: str) -> Json:
    """Make a member a co-host

    A series has five at most. They can do all that the host can, except hand it over, end it or choose co-hosts.
    """
    members.appoint_cohost(node.db, series.id, player_id, caller_or_admin())
    return _view(node, series.id)


@hosted.delete("/cohosts/<id:player_id>", _SERIES)
def dismiss_cohost(node: Node, series: Series, player_id: str) -> Json:
    """Make a co-host an ordinary member

    A co-host may do this only to themselves.
    """
    with node.db.write() as connection:
        members.dismiss_cohost(lock_series(connection, series.id), player_id, caller_or_admin())
    return _view(node, series.id)


@one_member.get(
    "/luck",
    Answer("Their luck, and what honest players have.", schemas.MemberLuckSchema),
    query=PeriodQuery,
    errors=["rate_limited", "corrupt_game"],
)
def get_member_luck(node: Node, series: Series, player_id: str, query: Json) -> Json:
    """See a player's luck, cost and pace in their last seven closed challenges of a period

    One who knows a deal's hidden cards seems lucky, and one who copies the adviser's moves has no cost. Standing out is
    a reason to look, not proof. Yukon has only pace. A request works out three new reviews at most, and answers 503
    `busy` while more are needed: repeat it.
    """
    return luck.luck_of(node, series, player_id, query["period"], caller_or_admin())


@hosted.get(
    "/activity", Answer("The counts.", schemas.ActivitySchema, (CSV,)), query=schemas.ActivityQuery, limit=WHOLE_LISTS
)
def get_activity(node: Node, series: Series, query: Json) -> Json | Response:
    """Count the players of each challenge, new and returning"""
    counts = activity(node.db, series.id, query["period"])
    if query["format"] == "json":
        return counts
    columns = list(schemas.ChallengeActivitySchema().fields)
    return spreadsheet(columns, counts["items"], f"{series.id}-{query['period']}-activity.csv")


def _member_view(row: AnyRow) -> Json:
    return schemas.MemberSchema.of(row, player=named(row), accepted=row.has_accepted)


def _view(node: Node, series_id: str) -> Json:
    series = any_series(series_id)
    return series_viewer(node.db, [series], viewer_or_admin())(series)


def _list(node: Node, query: Json, which: ColumnElement[bool]) -> Json:
    with node.db.read() as connection:
        order = (case((reaches(read_clock(connection)), 1), else_=0), tables.series.c.created_at, tables.series.c.id)
        listed = paged(SELECT_SERIES.add_columns(order[0]).where(which), query, *order, descending=True)
        # The running series and the ended ones are read apart, since an index has the order of each but not of both.
        by_age = listed.order_by(None).order_by(*(column.desc() for column in order[1:]))
        rows: list[tuple[Series, int]] = []
        for is_running in (1, 0):
            part = by_age.where(order[0] == is_running).limit(query["limit"] + 1 - len(rows))
            rows += [(Series(*columns), is_running) for *columns, _ in connection.execute(part)]
    view = series_viewer(node.db, [series for series, _ in rows], viewer_or_admin())
    return page(rows, query, lambda row: view(row[0]), key=lambda row: (row[1], row[0].created_at, row[0].id))

from marshmallow import ValidationError
from sqlalchemy import select

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.competition.series.access import HOSTS
from fairdeal.competition.series.exclusions.rulings import set_exclusion, set_period_exclusion
from fairdeal.competition.series.roles import name_in
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import period_exclusions
from fairdeal.play.players.schemas import PlayerNameSchema, named
from fairdeal.play.players.tables import players
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Access, Routes
from fairdeal.runtime.web import Answer, Json, Query, Reply, RequestBody, fields
from fairdeal.runtime.web.caller import caller, caller_or_admin
from fairdeal.runtime.web.paging import PageQuery, listing, read_page


class NewExclusionSchema(RequestBody):
    reason = fields.Name("Shown to the player at once, and to all after the close.", longest=200, required=True)


def _week_or_month() -> fields.String:
    def check(text: str) -> None:
        if text == ALL_TIME or read_period(text) is None:
            raise ValidationError("Must be a month such as 2027-01, or an ISO week such as 2027-W05.")

    description = "A month such as `2027-01`, or an ISO week such as `2027-W05`."
    return fields.String(description, required=True, validate=check)


class WeekOrMonthQuery(Query):
    period = _week_or_month()


class NewPeriodExclusionSchema(NewExclusionSchema):
    period = _week_or_month()


class PeriodExclusionSchema(Reply):
    player = fields.nested(PlayerNameSchema)
    series_id = fields.String()
    period = fields.String()
    by = fields.one_of(("host", "admin"), "Who made it.")
    reason = fields.String()
    at = fields.Timestamp("When it was made.")


routes = Routes("series")
# `set_exclusion` checks that the caller hosts the game's series.
of_attempt = routes.under("/games/<id:game_id>/exclusion", by=Access("host", ("challenge_closed", "too_many_rulings")))
of_series = routes.under("/series/<id:series_id>", by=HOSTS)
of_member = of_series.under("/members/<id:player_id>/exclusion", errors=["challenge_closed"])


@of_attempt.put("", Answer("Excluded."), body=NewExclusionSchema)
def exclude_attempt(node: Node, game_id: str, body: Json) -> None:
    """Take an attempt off its board and out of the standings

    A host may until 7 days after the close, and may rule on one attempt 20 times. The log is untouched. The player
    sees the reason at once, and after the close so does everyone who may read the challenge.
    """
    set_exclusion(node.db, game_id, caller_or_admin(), body["reason"])


@of_attempt.delete("", Answer("Put back."))
def restore_attempt(node: Node, game_id: str) -> None:
    """Put an excluded attempt back

    A host undoes only a host's exclusion.
    """
    set_exclusion(node.db, game_id, caller_or_admin(), None)


@of_series.get("/exclusions", listing("In order of player id.", PeriodExclusionSchema), query=PageQuery)
def list_member_exclusions(node: Node, series: Series, query: Json) -> Json:
    """List the players who are excluded for a week or a month"""
    return _list(node, query, series_id=series.id)


@routes.get("/me/exclusions", listing("In order of period.", PeriodExclusionSchema), by=PLAYER, query=PageQuery)
def list_my_exclusions(node: Node, query: Json) -> Json:
    """List the weeks and months for which you are excluded, in any series"""
    return _list(node, query, player_id=caller())


@of_member.put("", Answer("Excluded."), body=NewPeriodExclusionSchema)
def exclude_member(node: Node, series: Series, player_id: str, body: Json) -> None:
    """Exclude all of a player's attempts in a week or a month

    It covers those that they have yet to make. A host may until 7 days after the period's last close. Each attempt
    shows an ordinary exclusion.
    """
    set_period_exclusion(node.db, series.id, player_id, body["period"], caller_or_admin(), body["reason"])


@of_member.delete("", Answer("Put back."), query=WeekOrMonthQuery)
def restore_member(node: Node, series: Series, player_id: str, query: Json) -> None:
    """Undo a player's exclusion for a week or a month

    An attempt that was also excluded by itself stays so.
    """
    set_period_exclusion(node.db, series.id, player_id, query["period"], caller_or_admin(), None)


def _list(node: Node, query: Json, **whose: str) -> Json:
    order = period_exclusions.c["player_id", "period", "series_id"]
    listed = select(period_exclusions, name_in(period_exclusions.c.series_id)).filter_by(**whose).join(players)
    return read_page(node.db, listed, query, order, lambda row: PeriodExclusionSchema.of(row, player=named(row)))

from marshmallow import Schema, ValidationError, fields

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.competition.series.access import HOSTS
from fairdeal.competition.series.exclusions.rulings import period_exclusion_page, set_exclusion, set_period_exclusion
from fairdeal.competition.series.series import Series
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.node import Node
from fairdeal.runtime.routing import PLAYER, Access, Routes
from fairdeal.runtime.web.caller import caller, caller_or_admin
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.replies import Answer, Json
from fairdeal.runtime.web.schemas import Name, Query, Reply, doc, one_of, timestamp


class NewExclusionSchema(Schema):
    reason = Name("Shown to the player at once, and to all after the close.", longest=200, required=True)


def _week_or_month() -> fields.String:
    def check(text: str) -> None:
        if text == ALL_TIME or read_period(text) is None:
            raise ValidationError("Must be a month such as 2027-01, or an ISO week such as 2027-W05.")

    description = "A month such as `2027-01`, or an ISO week such as `2027-W05`."
    return fields.String(required=True, validate=check, metadata=doc(description))


class WeekOrMonthQuery(Query):
    period = _week_or_month()


class NewPeriodExclusionSchema(NewExclusionSchema):
    period = _week_or_month()


class PeriodExclusionSchema(Reply):
    player = fields.Nested(PlayerNameSchema)
    series_id = fields.String()
    period = fields.String()
    by = one_of(("host", "admin"), "Who made it.")
    reason = fields.String()
    at = timestamp("When it was made.")


PeriodExclusionPageSchema = page_of(PeriodExclusionSchema)


routes = Routes("exclusions", tag="series")

_PATH = "/series/<id:series_id>"
_EXCLUSION_PATH = f"{_PATH}/members/<id:player_id>/exclusion"
_HOST_OF_GAME = Access("host", errors=("challenge_closed", "too_many_rulings"))  # `set_exclusion` checks the host.
_OWN_EXCLUSIONS = Answer("In order of period.", PeriodExclusionPageSchema)


@routes.put("/games/<id:game_id>/exclusion", Answer("Excluded."), by=_HOST_OF_GAME, body=NewExclusionSchema)
def exclude_attempt(node: Node, game_id: str, body: Json) -> None:
    """Take an attempt off its board and out of the standings

    A host may until 7 days after the close, and may rule on one attempt 20 times. The log is untouched. The player
    sees the reason at once, and after the close so does everyone who may read the challenge.
    """
    set_exclusion(node.db, game_id, caller_or_admin(), body["reason"])


@routes.delete("/games/<id:game_id>/exclusion", Answer("Put back."), by=_HOST_OF_GAME)
def restore_attempt(node: Node, game_id: str) -> None:
    """Put an excluded attempt back

    A host undoes only a host's exclusion.
    """
    set_exclusion(node.db, game_id, caller_or_admin(), None)


@routes.get(
    f"{_PATH}/exclusions", Answer("In order of player id.", PeriodExclusionPageSchema), by=HOSTS, query=PageQuery
)
def list_member_exclusions(node: Node, series: Series, query: Json) -> Json:
    """List the players who are excluded for a week or a month"""
    return period_exclusion_page(node.db, query, series_id=series.id)


@routes.get("/me/exclusions", _OWN_EXCLUSIONS, by=PLAYER, query=PageQuery)
def list_my_exclusions(node: Node, query: Json) -> Json:
    """List the weeks and months for which you are excluded, in any series"""
    return period_exclusion_page(node.db, query, player_id=caller())


@routes.put(_EXCLUSION_PATH, Answer("Excluded."), by=HOSTS, body=NewPeriodExclusionSchema, errors=["challenge_closed"])
def exclude_member(node: Node, series: Series, player_id: str, body: Json) -> None:
    """Exclude all of a player's attempts in a week or a month

    It covers those that they have yet to make. A host may until 7 days after the period's last close. Each attempt
    shows an ordinary exclusion.
    """
    set_period_exclusion(node.db, series.id, player_id, body["period"], caller_or_admin(), body["reason"])


@routes.delete(_EXCLUSION_PATH, Answer("Put back."), by=HOSTS, query=WeekOrMonthQuery, errors=["challenge_closed"])
def restore_member(node: Node, series: Series, player_id: str, query: Json) -> None:
    """Undo a player's exclusion for a week or a month

    An attempt that was also excluded by itself stays so.
    """
    set_period_exclusion(node.db, series.id, player_id, query["period"], caller_or_admin(), None)

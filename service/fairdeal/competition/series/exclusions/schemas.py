from marshmallow import ValidationError, fields

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.competition.series.hosting.schemas import NewExclusionSchema, calendar_date
from fairdeal.competition.series.schemas import PeriodQuery
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.paging import page_of
from fairdeal.runtime.web.schemas import Query, Reply, doc, one_of, timestamp
from fairdeal.runtime.web.spreadsheets import FormatQuery


def _week_or_month() -> fields.String:
    def check(text: str) -> None:
        if text == ALL_TIME or read_period(text) is None:
            raise ValidationError("Must be a month such as 2027-01, or an ISO week such as 2027-W05.")

    description = "A month such as `2027-01`, or an ISO week such as `2027-W05`."
    return fields.String(required=True, validate=check, metadata=doc(description))


class ActivityQuery(PeriodQuery, FormatQuery):
    pass


class WeekOrMonthQuery(Query):
    period = _week_or_month()


class NewPeriodExclusionSchema(NewExclusionSchema):
    period = _week_or_month()


class PeriodExclusionSchema(Reply):
    player = fields.Nested(PlayerNameSchema)
    period = fields.String()
    by = one_of(("host", "admin"), "Who made it.")
    reason = fields.String()
    at = timestamp("When it was made.")


class ChallengeActivitySchema(Reply):
    date = calendar_date("That of the challenge.")
    started = fields.Integer(metadata=doc("How many attempts were begun."))
    finished = fields.Integer(metadata=doc("How many were won, lost or resigned in time."))
    won = fields.Integer()
    new = fields.Integer(metadata=doc("How many of the players had no earlier attempt in the series."))
    returning = fields.Integer(metadata=doc("How many had."))


class ActivitySchema(Reply):
    players = fields.Integer(metadata=doc("How many different people began an attempt in the period."))
    items = fields.List(fields.Nested(ChallengeActivitySchema), metadata=doc("Oldest first."))


PeriodExclusionPageSchema = page_of(PeriodExclusionSchema)

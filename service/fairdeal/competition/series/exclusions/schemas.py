from marshmallow import Schema, ValidationError, fields

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.paging import page_of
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

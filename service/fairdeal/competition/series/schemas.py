"""The query parameters and fields that several of the series' route modules share."""

from typing import Any

from marshmallow import ValidationError

from fairdeal.common.periods import ALL_TIME, read_date, read_period
from fairdeal.competition.series.schedule import read_zone
from fairdeal.runtime.web import Query, fields

OWN_SHUFFLE = "Everyone gets the same face-up cards, and the face-down ones in an order of their own."
PLACE_EXPIRED = "An attempt that is still in play at the close is placed with the score that it has."
BEST = "Only so many of a player's lowest scores count in a table. Null if all do."
PACE = "The usual wait before a move. Null with no move."


class Zone(fields.String):
    """A time zone field. It accepts any letter case, and loads as the name's official spelling."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        zone = read_zone(super()._deserialize(value, *args, **kwargs))
        if zone is None:
            raise ValidationError("Must be an IANA time zone, such as Asia/Phnom_Penh. In a URL, write + as %2B.")
        return zone.key


def known_period(text: str) -> None:
    if read_period(text) is None:
        raise ValidationError("Must be all, a month such as 2027-01, or an ISO week such as 2027-W05.")


class ZoneQuery(Query):
    tz = Zone("The IANA time zone of `today`. A hosted series has its own.", load_default="UTC")


class PeriodQuery(Query):
    period = fields.String(
        "`all`, a month such as `2027-01`, or an ISO week such as `2027-W05`.",
        load_default=ALL_TIME,
        validate=known_period,
    )


class ThisMonthQuery(Query):
    period = fields.String("As for the standings, but this month by default.", validate=known_period)


def calendar_date(description: str, **options: Any) -> fields.String:
    def check(text: str) -> None:
        if read_date(text) is None:
            raise ValidationError("Must be a date such as 2027-01-31.")

    return fields.String(description, validate=check, spec={"format": "date"}, **options)

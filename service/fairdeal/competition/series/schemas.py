"""What may follow the question mark in the address of a series' challenges and lists."""

from typing import Any

from marshmallow import ValidationError, fields

from fairdeal.common.periods import ALL_TIME, read_period
from fairdeal.competition.series.zones import read_zone
from fairdeal.runtime.web.paging import PageQuery
from fairdeal.runtime.web.schemas import Query, doc, identifier
from fairdeal.runtime.web.spreadsheets import FormatQuery


class Zone(fields.String):
    """Gives the zone's name as the time zone database spells it."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        zone = read_zone(super()._deserialize(value, *args, **kwargs))
        if zone is None:
            raise ValidationError("Must be an IANA time zone, such as Asia/Phnom_Penh. In a URL, write + as %2B.")
        return zone.key


def _known_period(text: str) -> None:
    if read_period(text) is None:
        raise ValidationError("Must be all, a month such as 2027-01, or an ISO week such as 2027-W05.")


class ZoneQuery(Query):
    tz = Zone(load_default="UTC", metadata=doc("The IANA time zone of `today`. A hosted series has its own."))


class AroundQuery(PageQuery):
    around = identifier("A player on the board: give the page around them. A `cursor` goes on from there.")


class LeaderboardQuery(AroundQuery, ZoneQuery, FormatQuery):
    pass


class PeriodQuery(Query):
    period = fields.String(
        load_default=ALL_TIME,
        validate=_known_period,
        metadata=doc("`all`, a month such as `2027-01`, or an ISO week such as `2027-W05`."),
    )


class StandingsQuery(AroundQuery, PeriodQuery, FormatQuery):
    pass


class AttemptsQuery(PageQuery, ZoneQuery, FormatQuery):
    excluded = fields.Boolean(metadata=doc("List only the attempts that are excluded, or only those that are not."))

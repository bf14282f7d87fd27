"""When a date is open: for as long as it is that date anywhere on Earth, from UTC+14 to UTC-12."""

import re
from datetime import UTC, date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from fairdeal.times import DAY, HOUR, SECOND, to_milliseconds


def opens_at(day: date) -> int:
    return _utc_midnight(day) - 14 * HOUR


def closes_at(day: date) -> int:
    return _utc_midnight(day) + DAY + 12 * HOUR


def read_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text) else None
    except ValueError:
        return None


def read_zone(name: str) -> ZoneInfo | None:
    # Looked up in the list, because ZoneInfo would treat the name as a path.
    known = _zone_names().get(name.lower())
    return ZoneInfo(known) if known else None


def today(now: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(now // SECOND, zone).date()


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def _utc_midnight(day: date) -> int:
    return to_milliseconds(datetime.combine(day, time(), UTC))
